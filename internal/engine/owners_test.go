package engine

import (
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
	st "github.com/headway/headway/internal/system/systemtest"
)

// A machine speaks for widgets. Its phase says which, and what its own judge finds: "claim a, turning".
var (
	machineKind = &system.Resource{Group: "test.example", Kind: "Machine", Plural: "machines", Versions: []string{"v1"}}
	machines    = system.Watch{Resource: machineKind}
	machineID   = health.ObjectID{Kind: "Machine", Namespace: "shop", Name: "m"}
	busy        = &health.Reason{Name: "Busy", Class: health.ClassChange}
	resting     = &health.Reason{Name: "Resting", Class: health.ClassHold}
)

type machineJudge struct{}

func (machineJudge) Judge(in system.Input) (a system.Assessment) {
	for words := range strings.SplitSeq(in.Object.(*st.Thing).Status.Phase, ", ") {
		switch verb, what, _ := strings.Cut(words, " "); verb {
		case "claim":
			a.SpeakFor("Widget", what)
		case "standby":
			a.SpeakForStandby("Widget", what)
		case "claim-batch":
			a.SpeakFor("Batch", what)
		case "busy":
			window, _ := time.ParseDuration(what)
			a.Raise(health.Finding{Reason: busy, Window: window, Message: "busy"})
		case "resting":
			a.Raise(health.Finding{Reason: resting, Window: health.Forever, Message: "resting"})
		}
	}
	return a
}

func newFamily(followOnly bool, phase string, things ...system.Object) *Engine {
	dependent := *st.System
	dependent.Dependent = true
	owner := &system.System{Primary: machineKind, NewJudge: func() system.Judge { return machineJudge{} }}
	systems := []*system.System{owner, &dependent}
	if followOnly {
		owner.Follows, owner.Related, systems = systems[1:], dependent.Resources(), systems[:1]
	}
	e := New(Config{Systems: systems, Namespaces: []string{""}, Windows: health.DefaultWindows(), Log: slog.New(slog.DiscardHandler)})
	e.Replace(machines, []system.Object{st.New("m", phase)})
	e.Replace(widgets, things)
	e.Replace(gears, nil)
	return e
}

func ownedBy(kind, name string, thing *st.Thing) *st.Thing {
	thing.Metadata.OwnerReferences = []system.Owner{{Kind: kind, Name: name}}
	return thing
}

func expectReasons(t *testing.T, e *Engine, id health.ObjectID, want string) {
	t.Helper()
	got := []string{}
	for _, f := range e.Snapshot().Verdict(id).Findings {
		got = append(got, f.Reason.Name)
	}
	if fmt.Sprint(got) != want {
		t.Errorf("%s has %v, want %s", id, got, want)
	}
}

func TestAWedgeIsReportedThroughItsOwnerAlone(t *testing.T) {
	for phase, widget := range map[string]*st.Thing{
		"":                 ownedBy("Machine", "m", st.New("a", "turning")),
		"claim a":          st.New("a", "turning"),
		"claim-batch b":    ownedBy("Batch", "b", st.New("a", "turning")),
		"claim a, resting": st.New("a", "turning"),
		"claim a, busy 6h": st.New("a", "turning"),
	} {
		for _, followOnly := range []bool{false, true} {
			t.Run(fmt.Sprint(phase, followOnly), func(t *testing.T) {
				e := newFamily(followOnly, phase, widget)
				expectChanges(t, e, 0, "[m:Progressing]")
				expectChanges(t, e, e.NextDue().Sub(start), "[m:Degraded]")
				snapshot := e.Snapshot()
				f := snapshot.Find(machineID).Findings[0]
				if len(snapshot.Objects) != 1 || f.Message != "Widget a: 1 of 3 turns made" || f.FixFor(machineID) != "Oil a." {
					t.Errorf("%d objects are listed, and the owner's finding is %+v", len(snapshot.Objects), f)
				}
				if own := e.SnapshotOf(st.ID("a")).Find(st.ID("a")); own.State != health.Degraded || *own.Through != machineID {
					t.Errorf("asked for by name, the widget is %+v", own)
				}
			})
		}
	}
}

func TestAnOwnersOwnAlertStandsForItsWorkloads(t *testing.T) {
	e := newFamily(false, "claim a, claim b, busy 16m", st.New("a", "turning"), st.New("b", "turning"))
	expectChanges(t, e, 0, "[m:Progressing]")
	expectChanges(t, e, 15*time.Minute, "[]")
	expectChanges(t, e, 16*time.Minute, "[m:Degraded]")
	expectReasons(t, e, machineID, "[Busy]")

	// A warning cannot stand for an outage, unless the workload is only on standby.
	e.Put(st.Gears, st.New("g", "jammed", "a"))
	e.Advance(start.Add(20 * time.Minute))
	expectReasons(t, e, machineID, "[Busy Jammed]")
	e.Put(machineKind, st.New("m", "standby a, busy 16m"))
	expectChanges(t, e, 21*time.Minute, "[m:Degraded b:Degraded]")
	expectReasons(t, e, machineID, "[Busy]")
}

func TestAWorkloadKeepsItsClockWhenItsOwnerGoes(t *testing.T) {
	e := newFamily(false, "claim a", st.New("a", "turning"))
	e.Advance(start)
	e.Remove(machineKind, "shop", "m")
	expectChanges(t, e, 10*time.Minute, "[m:Gone a:Progressing]")
	expectChanges(t, e, 15*time.Minute, "[a:Degraded]")
	e.Put(machineKind, st.New("m", "claim a"))
	expectChanges(t, e, 16*time.Minute, "[m:Degraded]")
	e.Remove(st.Widgets, "shop", "a")
	expectChanges(t, e, 17*time.Minute, "[m:Healthy]")
	if history := e.Snapshot().Find(machineID).History; len(history) != 2 || history[0].Reason != "Turning" {
		t.Errorf("the owner's history is %+v", history)
	}
}

func TestAnOwnersWindowsAreItsWorkloadsDefaults(t *testing.T) {
	e := newFamily(false, "claim a", st.New("a", "turning"))
	e.Advance(start)
	expectChanges(t, e, 15*time.Minute, "[m:Degraded]")
	patient := st.New("m", "claim a")
	patient.Metadata.Annotations = map[string]string{"headway/window-stall": "1h"}
	e.Put(machineKind, patient)
	expectChanges(t, e, 16*time.Minute, "[m:Progressing]")
	expectChanges(t, e, 59*time.Minute, "[]")
	e.Remove(machineKind, "shop", "m")
	expectChanges(t, e, 59*time.Minute, "[m:Gone a:Degraded]")
}

func TestAFollowedWorkloadWithNoOwnerIsNotShown(t *testing.T) {
	e := newFamily(true, "", st.New("a", "turning"))
	expectChanges(t, e, 0, "[m:Healthy]")
	if snapshot := e.Snapshot(); len(snapshot.Objects)+len(snapshot.Dependents) != 1 || len(snapshot.Sources) != 1 {
		t.Errorf("the snapshot is %+v", snapshot)
	}
}

func TestMissingEvidenceMovesNoAlert(t *testing.T) {
	e := newFamily(false, "claim a", st.New("a", "turning"))
	e.SetState(machines, system.Syncing, "")
	expectChanges(t, e, 0, "[]")
	if state := e.Snapshot().Verdict(st.ID("a")).State; state != health.Unknown {
		t.Errorf("before its owner is listed, the widget is %s", state)
	}
	e.Replace(machines, []system.Object{st.New("m", "claim a")})
	e.SetState(gears, system.Syncing, "")
	expectChanges(t, e, 0, "[m:Unknown]")
	e.Replace(gears, nil)
	expectChanges(t, e, time.Second, "[m:Progressing]")

	for i, lost := range []system.Watch{gears, machines} {
		e.SetState(lost, system.Down, "")
		expectChanges(t, e, time.Duration(2*i+1)*time.Minute, "[m:Unknown]")
		expectReasons(t, e, machineID, "[Turning]")
		e.SetState(lost, system.Up, "")
		expectChanges(t, e, time.Duration(2*i+2)*time.Minute, "[m:Progressing]")
	}
}

func TestABurstAmongManyObjectsIsJudgedOnce(t *testing.T) {
	e := newEngine(st.New("a", ""))
	var all []system.Object
	for i := range 5000 {
		all = append(all, st.New(fmt.Sprint("g", i), "", "a"))
	}
	e.Replace(gears, all)
	e.Advance(start)
	for i := range 999 {
		e.Put(st.Gears, st.New(fmt.Sprint("g", i), "jammed", "a"))
		e.Advance(start.Add(time.Duration(i+1) * time.Millisecond))
	}
	expectChanges(t, e, e.NextDue().Sub(start), "[a:Progressing]")
	widget := e.Snapshot().Find(st.ID("a"))
	if widget.Summary != "run 2" || !widget.Findings[0].Start.Equal(start.Add(time.Second)) || !slices.Contains(widget.Findings[0].Culprits, "g998") {
		t.Errorf("after the burst it is at %s, since %s", widget.Summary, widget.Findings[0].Start)
	}
}
