package publish

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/headway/headway/internal/gate"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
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

func TestWritingStopsIfItMakesTheObjectRoll(t *testing.T) {
	w := newWorld(t)
	w.afterWrite = func() error {
		w.widget.Status.Phase = "turning"
		return nil
	}
	for range 20 {
		w.pass(35 * time.Second)
		w.widget.Status.Phase = ""
	}
	if got := strings.Join(w.writes, " "); got != "Healthy1 Progressing1 Healthy1" {
		t.Errorf("wrote %s", got)
	}
	w.writes, w.events, w.widget.Status.Phase = nil, nil, "turning"
	if w.pass(time.Hour); !slices.Equal(w.writes, []string{"Degraded1"}) {
		t.Errorf("of a wedge after that, wrote %s", w.writes)
	}
}

func TestOnlyCustomResourcesThatKeepTheirAnnotationsToThemselvesAreAnnotated(t *testing.T) {
	of := func(group string) *system.System {
		return &system.System{Primary: &system.Resource{Group: group, Versions: []string{"v1"}}}
	}
	copying := of("example.com")
	copying.CopiesAnnotations = true
	for sys, want := range map[*system.System]bool{
		of("example.com"): true, of("gateway.networking.k8s.io"): true,
		of(""): false, of("apps"): false, of("networking.k8s.io"): false, copying: false, {Primary: &system.Resource{Kind: "App"}}: false,
	} {
		if Annotates(sys) != want {
			t.Errorf("%+v: want %t", sys.Primary, want)
		}
	}
}

func TestNoGroupOfKubernetesItselfIsAnnotated(t *testing.T) {
	for _, version := range append(scheme.Scheme.PrioritizedVersionsAllGroups(), schema.GroupVersion{Group: "apiextensions.k8s.io"}) {
		if Annotates(&system.System{Primary: &system.Resource{Group: version.Group, Versions: []string{"v1"}}}) {
			t.Errorf("%s is annotated", version.Group)
		}
	}
}

func TestAReplicaWithYoungerClocksKeepsTheLastLeadersDegraded(t *testing.T) {
	w := newWorld(t)
	w.follows, w.widget.Status.Phase = true, "turning"
	w.pass(2 * time.Minute)
	w.widget.Metadata.Annotations = map[string]string{health.VerdictAnnotation: Verdict{State: health.Degraded, Generation: 1, Reason: "Turning"}.String()}
	w.pass(time.Minute)
	w.follows = false
	w.pass(5 * time.Minute)
	w.expect("", "")
	w.pass(time.Hour)
	w.expect("Degraded1", "")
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
	for range maxEchoes + 1 {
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

func TestWritingStopsIfEachNewMessageRestartsTheRoll(t *testing.T) {
	w := newWorld(t)
	var began time.Time
	w.afterWrite = func() error {
		began = w.now
		return nil
	}
	for range 3600 {
		if w.widget.Status.Phase = ""; w.now.Sub(began) < 90*time.Second {
			w.widget.Status.Phase = fmt.Sprint("turning ", int(w.now.Sub(began)/(20*time.Second)))
		}
		w.pass(tick)
	}
	if quiet := w.now.Sub(began); quiet < 30*time.Minute || w.writes[len(w.writes)-1] != "Healthy1" {
		t.Errorf("the last write was %s ago, of %s", quiet, w.writes)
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
