package health_test

import (
	"testing"

	"github.com/headway/headway/internal/health"
)

func TestPeakFallsOnlyWithScaling(t *testing.T) {
	var peak health.Peak
	for _, step := range []struct {
		what                  string
		serving, wanted, peak int
	}{
		{"a start", 0, 3, 0},
		{"two serve", 2, 3, 2},
		{"both are lost", 0, 3, 2},
		{"scaled up while down", 0, 5, 2},
		{"scaled down", 0, 1, 1},
		{"resting", 0, 0, 0},
		{"waking", 0, 3, 0},
	} {
		if got := peak.Follow(step.serving, step.wanted); got != step.peak {
			t.Errorf("%s: the peak is %d, want %d", step.what, got, step.peak)
		}
	}
}
