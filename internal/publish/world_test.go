package publish

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/internal/engine"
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
	log, sys := slog.New(slog.DiscardHandler), *st.System
	sys.NewJudge = func() system.Judge { return &judge{widgets: st.System.NewJudge()} }
	w.engine = engine.New(engine.Config{Systems: []*system.System{&sys}, Namespaces: []string{""}, Windows: health.DefaultWindows(), Log: log})
	w.engine.Replace(system.Watch{Resource: st.Widgets}, nil)
	w.engine.Replace(system.Watch{Resource: st.Gears}, nil)
	w.publisher = &publisher{Options: Options{Annotation: true, Events: true}, writer: w, log: log}
}

// judge adds two things to the widget's own: the phase "turning 2" gives a count, and "crashed" is remembered for good.
type judge struct {
	widgets system.Judge
	crashed bool
}

func (j *judge) Judge(in system.Input) system.Assessment {
	a, phase := j.widgets.Judge(in), in.Object.(*st.Thing).Status.Phase
	if count, counted := strings.CutPrefix(phase, "turning "); counted {
		a.Raise(health.Finding{Reason: st.Turning, Window: time.Hour, Message: count + " turns made"})
	}
	if j.crashed = j.crashed || phase == "crashed"; j.crashed {
		a.Raise(health.Finding{Reason: st.Jammed, Window: in.Windows.Grace, Message: "it keeps crashing"})
	}
	return a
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
