package gate

import (
	"fmt"
	"testing"
	"time"

	"github.com/headway/headway/internal/system"
)

func TestAnObjectThatIsDeletedAndMadeAgain(t *testing.T) {
	const succeeded, failed, running = "current: true", "current: true, findings: {Abort: null}", "current: true, findings: {Roll: null}"
	deleted := func(at string) string {
		return fmt.Sprintf("{at: %s, delete: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: a}}}\n", at)
	}
	const first, second, leaving = "uid: a", "uid: b", `uid: a, deletionTimestamp: "2026-01-01T00:00:01Z"`
	for name, c := range map[string]struct {
		steps  string
		settle *time.Duration
		want   string
	}{
		"the last success is not this run's": {
			step("0s", first, succeeded) + deleted("10s") + step("40s", second, running) + step("2m", second, failed), new(time.Minute), "failed at 2m0s",
		},
		"nor is the last failure": {
			step("0s", first, failed) + deleted("10s") + step("40s", second, running) + step("2m", second, succeeded), new(time.Minute), "passed at 3m0s",
		},
		"a short gap needs no flag":    {step("0s", first, succeeded) + deleted("1s") + step("4s", second, failed), nil, "failed at 4s"},
		"either way round":             {step("0s", first, failed) + deleted("1s") + step("4s", second, succeeded), nil, "passed at 6s"},
		"a gap may go unseen":          {step("0s", first, succeeded) + step("50s", second, succeeded), new(time.Minute), "passed at 1m50s"},
		"a deletion may take a while":  {step("0s", first, succeeded) + step("1s", leaving, running) + deleted("3s") + step("4s", second, failed), nil, "failed at 4s"},
		"a run may be cut short":       {step("0s", first, running) + deleted("1m") + step("62s", second, succeeded), nil, "passed at 1m4s"},
		"a success may be cleaned up":  {step("0s", first, running) + step("1m", first, succeeded) + deleted("61s"), new(time.Minute), "passed at 2m1s"},
		"a failure that is cleaned up": {step("0s", first, failed) + deleted("1s"), new(time.Minute), "failed at 1m1s"},
	} {
		targets := Targets{}
		targets.Add(jobs, "shop", "a")
		if got := playTo(t, c.steps, []*system.System{jobs}, targets, c.settle); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}
