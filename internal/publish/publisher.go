package publish

import (
	"context"
	"errors"
	"log/slog"
	"slices"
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
	// Annotated are the kinds that get the annotation; see Annotated.
	Annotated []*system.System
	Events    bool
	// LeaseNamespace and LeaseName name the Lease that the replicas elect their writer with.
	LeaseNamespace, LeaseName string
}

// writer is the cluster's side of publishing.
type writer interface {
	// rehearse returns an error if the annotation would be out of date once written.
	rehearse(ctx context.Context, kind *system.Resource, meta *system.Meta, verdict Verdict) error
	annotate(ctx context.Context, kind *system.Resource, meta *system.Meta, verdict Verdict) error
	announce(ctx context.Context, kind *system.Resource, meta *system.Meta, verdict Verdict) error
}

type publisher struct {
	Options
	writer   writer
	log      *slog.Logger
	subjects map[health.ObjectID]*subject
	// unfitUntil is when to look again at a kind that has no status subresource.
	unfitUntil map[*system.System]time.Time
}

func newPublisher(options Options, writer writer, log *slog.Logger) *publisher {
	return &publisher{Options: options, writer: writer, log: log, unfitUntil: map[*system.System]time.Time{}}
}

// write is an annotation that is due.
type write struct {
	subject *subject
	system  *system.System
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
			systems[sys.Kind()], annotated[sys.Kind()] = sys, slices.Contains(p.Annotated, sys) && !now.Before(p.unfitUntil[sys])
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
			s = newSubject(now, object)
		}
		subjects[object.ObjectID] = s
		// An annotation that nothing keeps up to date, such as one copied from an owner, proves nothing.
		if annotated[object.Kind] {
			s.read(object.Meta.Annotations[health.VerdictAnnotation])
		}
		verdict, known := s.verdict(now, object)
		if !known {
			continue
		}
		if p.Events && s.announces(now, verdict, leading) {
			p.report(ctx, object, "Cannot record an Event", p.writer.announce(ctx, sys.Primary, object.Meta, verdict))
		}
		switch due := (write{s, sys, object, verdict}); {
		case !leading || !annotated[object.Kind] || !s.needsWrite(now, verdict, sys.IgnoresAnnotations):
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
	if now.Before(p.unfitUntil[due.system]) {
		return
	}
	due.subject.writes(now, due.verdict)
	var err error
	if !due.system.IgnoresAnnotations {
		err = p.writer.rehearse(ctx, due.system.Primary, due.object.Meta, due.verdict)
	}
	if errors.Is(err, errNoStatusSubresource) {
		p.unfitUntil[due.system] = now.Add(longestRetry)
		p.log.Error("Cannot annotate this kind; take it out of --publish.kinds", "kind", due.system.Kind(), "err", err)
		return
	}
	if err == nil {
		err = p.writer.annotate(ctx, due.system.Primary, due.object.Meta, due.verdict)
	}
	p.report(ctx, due.object, "Cannot write the verdict; will try again", err)
}

func (p *publisher) report(ctx context.Context, object *engine.Object, message string, err error) {
	if err != nil && !errors.Is(ctx.Err(), context.Canceled) {
		p.log.Warn(message, "object", object.String(), "err", err)
	}
}
