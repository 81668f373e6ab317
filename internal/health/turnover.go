package health

import "time"

// Probation is how long a new member must stay ready to be established. One that flaps never is.
const Probation = 5 * time.Minute

// Turnover tells members that are lost in turn, as when hosts are replaced, from one that flaps.
// The zero value has seen nothing yet.
type Turnover struct {
	// EstablishedAt is when each ready member becomes established. It is nil before the first look.
	EstablishedAt map[string]time.Time `json:"establishedAt,omitzero"`
	Losses        int                  `json:"losses,omitzero"`
}

// Follow takes the members that are ready now, and returns how many established ones have been lost
// so far. Those at the first look count as established.
func (t *Turnover) Follow(ready []string, now time.Time) (losses int) {
	newcomer := now.Add(Probation)
	if t.EstablishedAt == nil {
		newcomer = now
	}
	establishedAt := make(map[string]time.Time, len(ready))
	for _, name := range ready {
		at, known := t.EstablishedAt[name]
		if !known {
			at = newcomer
		}
		establishedAt[name] = at
	}
	for name, at := range t.EstablishedAt {
		if _, still := establishedAt[name]; !still && !now.Before(at) {
			t.Losses++
		}
	}
	t.EstablishedAt = establishedAt
	return t.Losses
}

// Turnover is Turnover.Follow, remembered under name.
func (m *Memory) Turnover(name string, ready []string) (losses int) {
	t, _ := recall(&m.entry(name).Turnover)
	return t.Follow(ready, m.now)
}
