package health

import (
	"testing"
	"time"
)

func TestAYoungProcessReportsAnEndOnlyAfterAWholeGrace(t *testing.T) {
	const grace = 2 * time.Minute
	begin := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	present := []TimedFinding{{Reason: Deleting}}
	var s Succession
	for _, step := range []struct {
		minute   int
		findings []TimedFinding
		ended    bool
	}{
		{0, present, false},
		{1, nil, false},
		{2, present, false},
		{4, nil, false},
		{6, nil, true},
		{20, nil, false},
		// No alert of an earlier process can still be kept, so there is nothing to end.
		{40, present, false},
		{41, nil, false},
		{45, nil, false},
	} {
		now := begin.Add(time.Duration(step.minute) * time.Minute)
		s.Observe(now, grace, step.findings)
		if notes := s.Notes(); (len(notes) > 0 && notes[0].Ended(now)) != step.ended {
			t.Errorf("at minute %d the notes are %+v, want ended: %t", step.minute, notes, step.ended)
		}
	}
}
