package gate

import (
	"testing"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

func TestAHealthyObjectPassesOnlyOnceItsPodsHaveProvedThemselves(t *testing.T) {
	const never = -1
	at := func(second int) time.Time { return time.Unix(1767225600+int64(second), 0) }
	readyAt := func(second int) system.Proof { return system.Proof{ReadySince: at(second)} }
	for name, c := range map[string]struct {
		proof  func(second int) system.Proof
		settle *time.Duration
		passes int
	}{
		"no pods are read":       {proof: func(int) system.Proof { return system.Proof{} }, passes: 2},
		"long ready":             {proof: func(int) system.Proof { return readyAt(-3600) }, passes: 2},
		"just ready":             {proof: func(int) system.Proof { return readyAt(-5) }, passes: 10},
		"a shorter settle":       {proof: func(int) system.Proof { return readyAt(0) }, settle: new(time.Second), passes: 1},
		"a node's clock is fast": {proof: func(int) system.Proof { return readyAt(3600) }, passes: 15},
		"a node's clock is slow": {proof: func(s int) system.Proof { return readyAt(-3600 + min(s, 1)) }, passes: 16},
		"one crash": {
			proof:  func(int) system.Proof { return system.Proof{ReadySince: at(0), Until: at(60)} },
			settle: new(time.Second), passes: 60,
		},
		"killed in place every 40 s": {
			proof:  func(s int) system.Proof { return readyAt(s - s%40) },
			settle: new(2 * time.Minute), passes: never,
		},
	} {
		var a awaited
		passed := never
		for second := 0; second < 600 && passed == never; second++ {
			verdict := health.Verdict{State: health.Healthy, Observed: true}
			object := &engine.Object{Verdict: verdict, Meta: &system.Meta{}, Settle: system.BriefSettle, Proof: c.proof(second)}
			if a.status(at(second), verdict, object, c.settle).Outcome == Passed {
				passed = second
			}
		}
		if passed != c.passes {
			t.Errorf("%s: passed at %d s, want %d", name, passed, c.passes)
		}
	}
}

func TestTheFixForAnOutageGetsItsOwnWindow(t *testing.T) {
	edited := time.Unix(1767225600, 0)
	a := awaited{edited: edited}
	outage := []health.TimedFinding{{
		Reason: &health.Reason{Class: health.ClassFault}, Start: edited.Add(-time.Hour), Window: 2 * time.Minute, Overdue: true,
		Reprieve: edited.Add(10 * time.Minute),
	}}
	if !a.allLeftOver(edited.Add(9*time.Minute), outage, 0) || a.allLeftOver(edited.Add(10*time.Minute), outage, 0) {
		t.Error("a replacement that is still starting should have until its own deadline, and no longer")
	}
}
