package publish

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

const (
	// tick is how often verdicts are compared with what has been published.
	tick = time.Second
	// writesPerTick spreads the first annotations of a large fleet over time.
	writesPerTick = 20
)

// Options say what to publish.
type Options struct {
	Annotation, Events bool
	// LeaseNamespace and LeaseName name the Lease that the replicas elect their writer with.
	LeaseNamespace, LeaseName string
}

// writer is the cluster's side of publishing.
type writer interface {
	annotate(ctx context.Context, kind *system.Resource, meta *system.Meta, verdict Verdict) error
	announce(ctx context.Context, kind *system.Resource, meta *system.Meta, verdict Verdict) error
}

type publisher struct {
	Options
	writer   writer
	log      *slog.Logger
	subjects map[health.ObjectID]*subject
}

// write is an annotation that is due.
type write struct {
	subject *subject
	kind    *system.Resource
	object  *engine.Object
	verdict Verdict
}

// step takes in a snapshot, and writes what has changed if this replica leads.
func (p *publisher) step(ctx context.Context, now time.Time, snapshot engine.Snapshot, leads func() bool) {
	// A slow API server must not have this step write from an ever older snapshot.
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	systems, annotated := map[string]*system.System{}, map[string]bool{}
	for _, source := range snapshot.Sources {
		if sys := source.System; systems[sys.Kind()] == nil && sys.Primary.InKubernetes() {
			systems[sys.Kind()], annotated[sys.Kind()] = sys, p.Annotation && Annotates(sys)
		}
	}
	subjects, leading := make(map[health.ObjectID]*subject, len(p.subjects)), leads()
	var changes, firsts []write
	for _, object := range snapshot.Objects {
		sys := systems[object.Kind]
		if sys == nil || (!p.Events && !annotated[object.Kind]) {
			continue
		}
		s := p.subjects[object.ObjectID]
		if s == nil || s.uid != object.Meta.UID {
			s = newSubject(object)
		}
		subjects[object.ObjectID] = s
		// An annotation that nothing keeps up to date, such as one copied from an owner, proves nothing.
		if annotated[object.Kind] {
			s.read(now, object.Meta.Annotations[health.VerdictAnnotation])
		}
		verdict, known := s.verdict(now, object)
		if !known {
			continue
		}
		if p.Events && s.announces(now, verdict, leading) {
			p.report(ctx, object, "Cannot record an Event", p.writer.announce(ctx, sys.Primary, object.Meta, verdict))
		}
		switch due := (write{s, sys.Primary, object, verdict}); {
		case !leading || !annotated[object.Kind] || !s.needsWrite(now, verdict, object.Edited):
		case s.annotation == "":
			firsts = append(firsts, due)
		default:
			changes = append(changes, due)
		}
	}
	p.subjects = subjects
	// A wrong annotation can end a sync, and a missing one only delays it.
	for i, due := range append(changes, firsts...) {
		if i == writesPerTick || ctx.Err() != nil || !leads() {
			break
		}
		p.annotate(ctx, now, due)
	}
}

func (p *publisher) annotate(ctx context.Context, now time.Time, due write) {
	if !due.subject.writes(now, due.verdict, due.object.Edited) {
		p.log.Error("This object starts to roll whenever it is annotated, so Progressing is now written only after an edit. "+
			"Set copiesAnnotations in its kind's definition", "object", due.object.String())
		return
	}
	p.report(ctx, due.object, "Cannot write the verdict; will try again", p.writer.annotate(ctx, due.kind, due.object.Meta, due.verdict))
}

func (p *publisher) report(ctx context.Context, object *engine.Object, message string, err error) {
	if err != nil && !errors.Is(ctx.Err(), context.Canceled) {
		p.log.Warn(message, "object", object.String(), "err", err)
	}
}
