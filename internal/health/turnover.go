package health

import "time"

// Probation is how long a new member must stay ready to be established. One that flaps never is.
const Probation = 5 * time.Minute

// Turnover tells members that are lost in turn, as when hosts are replaced, from one that flaps.
// The zero value has seen nothing yet.
type Turnover struct {
	// establishedAt is when each ready member becomes established. It is nil before the first look.
	establishedAt map[string]time.Time
	losses        int
}

// Follow takes the members that are ready now, and returns how many established ones have been lost
// so far. Those at the first look count as established.
func (t *Turnover) Follow(ready []string, now time.Time) (losses int) {
	newcomer := now.Add(Probation)
	if t.establishedAt == nil {
		newcomer = now
	}
	establishedAt := make(map[string]time.Time, len(ready))
	for _, name := range ready {
		at, known := t.establishedAt[name]
		if !known {
			at = newcomer
		}
		establishedAt[name] = at
	}
	for name, at := range t.establishedAt {
		if _, still := establishedAt[name]; !still && !now.Before(at) {
			t.losses++
		}
	}
	t.establishedAt = establishedAt
	return t.losses
}

// Turnover is Turnover.Follow, remembered under name.
func (m *Memory) Turnover(name string, ready []string) (losses int) {
	t, _ := recall[Turnover](m, name)
	return t.Follow(ready, m.now)
}
