package publish

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/gate"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
	st "github.com/headway/headway/internal/system/systemtest"
)

var start = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

// world is one widget, a cluster that takes writes, and a replica of Headway, in virtual time.
type world struct {
	*testing.T
	now       time.Time
	widget    st.Thing
	engine    *engine.Engine
	publisher *publisher
	follows   bool
	// afterWrite is the cluster's reaction. An error refuses the write.
	afterWrite     func() error
	writes, events []string
}

func newWorld(t *testing.T) *world {
	w := &world{T: t, now: start, widget: *st.New("a", ""), afterWrite: func() error { return nil }}
	w.widget.Metadata.Generation = 1
	w.restart()
	return w
}

func (w *world) restart() {
	log := slog.New(slog.DiscardHandler)
	w.engine = engine.New(engine.Config{Systems: st.Systems, Namespaces: []string{""}, Windows: health.DefaultWindows(), Log: log})
	w.engine.Replace(system.Watch{Resource: st.Widgets}, nil)
	w.engine.Replace(system.Watch{Resource: st.Gears}, nil)
	w.publisher = &publisher{Options: Options{Annotation: true, Events: true}, writer: w, log: log}
}

func (w *world) annotate(_ context.Context, _ *system.Resource, _ *system.Meta, v Verdict) error {
	w.writes = append(w.writes, fmt.Sprint(v.State, v.Generation))
	err := w.afterWrite()
	if err == nil {
		w.widget.Metadata.Annotations = map[string]string{health.VerdictAnnotation: v.String()}
	}
	return err
}

func (w *world) announce(_ context.Context, _ *system.Resource, _ *system.Meta, v Verdict) error {
	w.events = append(w.events, string(v.State))
	return nil
}

func (w *world) pass(d time.Duration) {
	for end := w.now.Add(d); w.now.Before(end); w.now = w.now.Add(tick) {
		w.engine.Put(st.Widgets, new(w.widget))
		w.engine.Advance(w.now)
		w.publisher.step(w.Context(), w.now, w.engine.Snapshot(), func() bool { return !w.follows })
	}
}

// edit sets the time of the last edit, and leaves the generation alone.
func (w *world) edit() {
	fields := fmt.Sprintf(`{"managedFields": [{"time": %q, "fieldsV1": {"f:spec": {}}}]}`, w.now.Format(time.RFC3339))
	if err := json.Unmarshal([]byte(fields), &w.widget.Metadata); err != nil {
		w.Fatal(err)
	}
}

func (w *world) expect(writes, events string) {
	w.Helper()
	if got := strings.Join(w.writes, " ") + " / " + strings.Join(w.events, " "); got != writes+" / "+events {
		w.Errorf("at %s got %q, want %q", w.now.Sub(start), got, writes+" / "+events)
	}
	w.writes, w.events = nil, nil
}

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
