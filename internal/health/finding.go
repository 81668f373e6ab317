package health

import "time"

// Finding is one thing that keeps an object from being plainly fine.
type Finding struct {
	Reason *Reason
	// Window is how long the finding may last without progress. It may be 0 or Forever.
	Window time.Duration
	// Since is the start, where the object dates it reliably. For a change it is the latest
	// datable activity. It is read only when the finding's clock starts.
	Since    time.Time
	Culprits []Culprit
	// Marks are the steps achieved so far. One that is new to the episode restarts the window.
	Marks []Mark
	// Quiet hides the finding for its first moments.
	Quiet   time.Duration
	Message string
}

// Culprit names a broker, provider or scaler.
type Culprit struct {
	Name string
	// Since dates this culprit's own fault, in place of Finding.Since.
	Since time.Time
}

// Blame makes undated culprits.
func Blame(names ...string) []Culprit {
	culprits := make([]Culprit, len(names))
	for i, name := range names {
		culprits[i].Name = name
	}
	return culprits
}

// Mark is a named step of real progress, such as "weight 30". An undated mark counts when it
// first shows, unless it is already there when the clock starts.
type Mark struct {
	Name string
	At   time.Time
}
