package lattice

import (
	"testing"
	"time"
)

func TestPollsDoNotKeepStepWithAHostsRestarts(t *testing.T) {
	const polls, restartEvery, downFor = 2000, 5 * time.Second, 2 * time.Second
	interval := DefaultConfig().Interval
	elapsed, foundDown := downFor, 0
	for range polls {
		if elapsed += jittered(interval); elapsed%restartEvery < downFor {
			foundDown++
		}
	}
	if mean := elapsed / polls; foundDown < polls/4 || (mean-interval).Abs() > time.Second {
		t.Errorf("%d of %d polls find the provider down, and they are %s apart on average", foundDown, polls, mean)
	}
}
