package publish

import (
	"context"
	"encoding/json"
	"errors"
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
	// named makes the widget's kind one that the user has named, rather than one that is known to be safe.
	named bool
	// rehearsal is what a dry run finds.
	rehearsal  error
	rehearsals int
	// afterWrite is the cluster's reaction. An error refuses the write.
	afterWrite     func() error
	writes, events []string
}

func newWorld(t *testing.T) *world {
	w := &world{T: t}
	w.begin()
	return w
}

func (w *world) begin() {
	w.now, w.widget, w.afterWrite = start, *st.New("a", ""), func() error { return nil }
	w.widget.Metadata.Generation = 1
	w.restart()
}

// restart hands the saved state to a new exporter.
func (w *world) restart() {
	log, sys := slog.New(slog.DiscardHandler), *st.System
	sys.NewJudge = func() system.Judge { return &judge{Widgets: st.System.NewJudge()} }
	sys.IgnoresAnnotations = !w.named
	before := w.engine
	w.engine = engine.New(engine.Config{Systems: []*system.System{&sys}, Namespaces: []string{""}, Windows: health.DefaultWindows(), Log: log})
	if before != nil {
		saved, err := before.Save(w.now)
		if err = errors.Join(err, w.engine.Restore(saved, w.now)); err != nil {
			w.Fatal(err)
		}
	}
	w.engine.Replace(system.Watch{Resource: st.Widgets}, []system.Object{new(w.widget)})
	w.engine.Replace(system.Watch{Resource: st.Gears}, nil)
	w.publisher = newPublisher(Options{Annotated: []*system.System{&sys}, Events: true}, w, log)
}

// judge adds two things to the widget's own: the phase "turning 2" gives a count, and "crashed" is remembered for good.
type judge struct {
	Widgets system.Judge `json:"widgets"`
	Crashed bool         `json:"crashed"`
}

func (j *judge) Judge(in system.Input) system.Assessment {
	a, phase := j.Widgets.Judge(in), in.Object.(*st.Thing).Status.Phase
	if count, counted := strings.CutPrefix(phase, "turning "); counted {
		a.Raise(health.Finding{Reason: st.Turning, Window: time.Hour, Message: count + " turns made"})
	}
	if j.Crashed = j.Crashed || phase == "crashed"; j.Crashed {
		a.Raise(health.Finding{Reason: st.Jammed, Window: in.Windows.Grace, Message: "it keeps crashing"})
	}
	return a
}

func (w *world) rehearse(context.Context, *system.Resource, *system.Meta, Verdict) error {
	w.rehearsals++
	return w.rehearsal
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
