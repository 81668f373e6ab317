package publish

import (
	"context"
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

// step takes in a snapshot, and writes what has changed if this replica leads.
func (p *publisher) step(ctx context.Context, now time.Time, snapshot engine.Snapshot, leads func() bool) {
	systems, annotated := map[string]*system.System{}, map[string]bool{}
	for _, source := range snapshot.Sources {
		if sys := source.System; systems[sys.Kind()] == nil && sys.Primary.InKubernetes() {
			systems[sys.Kind()], annotated[sys.Kind()] = sys, p.Annotation && Annotates(sys)
		}
	}
	subjects, writes := make(map[health.ObjectID]*subject, len(p.subjects)), 0
	for _, object := range snapshot.Objects {
		sys := systems[object.Kind]
		if sys == nil || (!p.Events && !annotated[object.Kind]) {
			continue
		}
		s := p.subjects[object.ObjectID]
		if s == nil || s.uid != object.Meta.UID {
			s = newSubject(now, object)
		}
		subjects[object.ObjectID] = s
		verdict, known := s.verdict(now, object)
		if !known {
			continue
		}
		if s.announces(verdict) && p.Events && leads() {
			p.report(ctx, object, "Cannot record an Event", p.writer.announce(ctx, sys.Primary, object.Meta, verdict))
		}
		if annotated[object.Kind] && writes < writesPerTick && leads() && s.needsWrite(now, verdict, publishedOn(object)) {
			writes++
			p.annotate(ctx, now, s, sys, object, verdict)
		}
	}
	p.subjects = subjects
}

func (p *publisher) annotate(ctx context.Context, now time.Time, s *subject, sys *system.System, object *engine.Object, verdict Verdict) {
	if s.wrote(now, verdict); s.causesRolls() {
		p.log.Error("No longer annotating this object: it starts to roll whenever it is annotated. Set copiesAnnotations in its kind's definition",
			"object", object.String())
		return
	}
	p.report(ctx, object, "Cannot write the verdict; will try again", p.writer.annotate(ctx, sys.Primary, object.Meta, verdict))
}

func (p *publisher) report(ctx context.Context, object *engine.Object, message string, err error) {
	if err != nil && ctx.Err() == nil {
		p.log.Warn(message, "object", object.String(), "err", err)
	}
}
