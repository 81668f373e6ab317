package publish

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/internal/gate"
	"github.com/headway/headway/internal/health"
)

func TestARollIsWrittenOnceForEachChangeAndNeverHealthyBeforeItStarts(t *testing.T) {
	w := newWorld(t)
	w.pass(time.Hour)
	w.expect("Healthy1", "")
	w.widget.Metadata.Generation = 2
	w.pass(20 * time.Second)
	w.expect("", "")
	w.widget.Status.Phase = "turning"
	w.pass(5 * time.Minute)
	w.widget.Status.Phase = ""
	w.pass(time.Hour)
	w.expect("Progressing2 Healthy2", "Progressing Healthy")
	if findings := w.engine.Snapshot().Objects[0].Findings; len(findings) > 0 {
		t.Errorf("the annotation raised %s", findings[0].Reason.Name)
	}
}

func TestARestartLeavesAWedgeDegradedUntilItEnds(t *testing.T) {
	w := newWorld(t)
	w.widget.Status.Phase = "turning"
	w.pass(20 * time.Minute)
	w.expect("Progressing1 Degraded1", "Degraded")
	const want = `{"state":"Degraded","generation":1,"reason":"Turning","message":"it turns no more: 1 of 3 turns made"}`
	if got := w.widget.Metadata.Annotations[health.VerdictAnnotation]; got != want {
		t.Errorf("the annotation is %s", got)
	}
	w.restart()
	w.pass(time.Hour)
	w.expect("", "")
	w.restart()
	w.pass(time.Minute)
	w.widget.Status.Phase = ""
	w.pass(time.Minute)
	w.expect("Healthy1", "Healthy")
}

func TestTheEditThatMayFixAWedgeIsNotCalledDegraded(t *testing.T) {
	w := newWorld(t)
	w.widget.Status.Phase = "turning"
	w.pass(20 * time.Minute)
	w.writes, w.events, w.widget.Metadata.Generation = nil, nil, 2
	w.pass(10 * time.Minute)
	w.expect("Progressing2", "Progressing")
	w.pass(10 * time.Minute)
	w.expect("Degraded2", "Degraded")
}

func TestAFollowerWritesNothingAndRepeatsNoEventWhenItTakesOver(t *testing.T) {
	w := newWorld(t)
	w.follows = true
	w.pass(time.Minute)
	w.widget.Status.Phase = "turning"
	w.pass(time.Minute)
	w.expect("", "")
	w.follows = false
	w.pass(time.Minute)
	w.expect("Progressing1", "")
}

func TestARefusedWriteIsTriedEverLessOften(t *testing.T) {
	w := newWorld(t)
	w.afterWrite = func() error { return errors.New("forbidden") }
	if w.pass(time.Hour); len(w.writes) < 5 || len(w.writes) > 15 {
		t.Errorf("%d writes in an hour", len(w.writes))
	}
}

func TestANewLeaderAnnouncesWhatChangedWhileNobodyLed(t *testing.T) {
	w := newWorld(t)
	w.widget.Status.Phase = "turning"
	w.pass(time.Minute)
	w.follows, w.widget.Status.Phase = true, ""
	w.pass(gate.DefaultSettle + leaseDuration)
	w.follows = false
	w.pass(time.Minute)
	w.expect("Progressing1 Healthy1", "Healthy")
}

func TestEveryOneOfManyFixesGetsItsTime(t *testing.T) {
	w := newWorld(t)
	w.widget.Status.Phase = "turning"
	for generation := range int64(6) {
		w.writes, w.widget.Metadata.Generation = nil, generation+1
		w.pass(20 * time.Minute)
		if got, want := strings.Join(w.writes, " "), fmt.Sprintf("Progressing%d Degraded%[1]d", generation+1); got != want {
			t.Errorf("wrote %q, want %q", got, want)
		}
	}
}

func TestAnEditThatLeavesTheGenerationAloneTakesHealthyBack(t *testing.T) {
	w := newWorld(t)
	w.pass(time.Minute)
	w.expect("Healthy1", "")
	for range 3 {
		w.edit()
		w.pass(tick)
		w.expect("Progressing1", "")
		w.pass(gate.DefaultSettle + tick)
		w.expect("Healthy1", "")
	}
}

func TestAfterARestartScalingLeavesAWedgeDegradedAndAnEditDoesNot(t *testing.T) {
	w := newWorld(t)
	w.edit()
	w.widget.Status.Phase = "turning"
	w.pass(20 * time.Minute)
	w.expect("Progressing1 Degraded1", "Degraded")
	w.restart()
	w.pass(time.Minute)
	w.widget.Metadata.Generation++
	w.pass(time.Minute)
	w.expect("Degraded2", "")
	w.widget.Metadata.Generation++
	w.edit()
	w.pass(time.Minute)
	w.expect("Progressing3", "Progressing")
}

func TestARollThatIsSeenJustBeforeItsEditGoesStraightToDegraded(t *testing.T) {
	w := newWorld(t)
	w.widget.Status.Phase = "turning"
	w.pass(2 * tick)
	w.widget.Metadata.Generation = 2
	w.pass(time.Hour)
	w.expect("Progressing1 Progressing2 Degraded2", "Degraded")
}

func TestARestartLeavesALoopDegradedThoughItLooksWell(t *testing.T) {
	w := newWorld(t)
	w.widget.Status.Phase = "crashed"
	w.pass(5 * time.Minute)
	w.widget.Status.Phase = ""
	w.pass(time.Minute)
	w.expect("Progressing1 Degraded1", "Degraded")
	w.restart()
	w.pass(time.Hour)
	w.expect("", "")
}

func TestAnEditJustBeforeARestartTakesHealthyBack(t *testing.T) {
	w := newWorld(t)
	w.pass(time.Minute)
	w.edit()
	w.restart()
	w.pass(time.Minute)
	w.expect("Healthy1 Progressing1 Healthy1", "")
}

func TestWhatHappenedWhileHeadwayWasDownIsToldApart(t *testing.T) {
	for name, c := range map[string]struct {
		before    string
		meanwhile func(*world)
		want      string
	}{
		"scaling":                     {"turning", func(w *world) { w.widget.Metadata.Generation++ }, "Degraded2"},
		"an edit":                     {"turning", func(w *world) { w.widget.Metadata.Generation++; w.edit() }, "Progressing2"},
		"an edit of a node pool":      {"turning", (*world).edit, "Progressing1"},
		"a fix that has no timestamp": {"crashed", func(w *world) { w.widget.Status.Phase = "turning" }, "Progressing1"},
	} {
		w := newWorld(t)
		w.edit()
		w.widget.Status.Phase = c.before
		w.pass(20 * time.Minute)
		w.writes = nil
		w.restart()
		c.meanwhile(w)
		if w.pass(time.Minute); strings.Join(w.writes, " ") != c.want {
			t.Errorf("after %s, wrote %s, want %s", name, w.writes, c.want)
		}
	}
}

func TestFixesThatFollowEachOtherWithinTheWindowEachGetTheirTime(t *testing.T) {
	w := newWorld(t)
	w.widget.Status.Phase = "turning"
	w.pass(20 * time.Minute)
	w.writes, w.events = nil, nil
	for range 5 {
		w.widget.Metadata.Generation++
		w.pass(8 * time.Minute)
	}
	w.expect("Progressing2 Progressing3 Progressing4 Progressing5 Progressing6", "Progressing")
}
