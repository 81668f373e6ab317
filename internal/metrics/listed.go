package metrics

import (
	"math"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// PromQL cannot tell when a series had its last sample, and so cannot tell a finding that ended from one
// whose exporter was lost. These series have the time of the scrape as their value, which settles that:
// whatever was listed when its source was last in sync still stands.
var (
	sourceSynced = &health.Metric{
		Name:   "headway_source_synced_timestamp_seconds",
		Help:   "For the rules: the time of the scrape while the source's list of objects is known to be whole, else 0.",
		Labels: []string{"kind", "scope"},
	}
	objectListed = &health.Metric{
		Name:   "headway_object_listed_timestamp_seconds",
		Help:   "For the rules: the time of the scrape while the object's source is in sync, else when its state became Unknown.",
		Labels: []string{"scope"},
	}
	findingListed = &health.Metric{
		Name:   "headway_finding_listed_timestamp_seconds",
		Help:   "For the rules: the time of the scrape while the finding's source is in sync, else 0.",
		Labels: []string{"scope", "reason", "class"},
	}
	culpritListed = &health.Metric{
		Name:   "headway_finding_culprit_listed_timestamp_seconds",
		Help:   "For the rules: the same for each culprit.",
		Labels: []string{"scope", "reason", "culprit"},
	}
	labelsListed = &health.Metric{
		Name:   "headway_finding_labels_listed_timestamp_seconds",
		Help:   "For the rules: the same, with the labels that --object.label names, for a finding that has a deadline. Absent without that flag.",
		Labels: []string{"reason", "class"},
	}
	findingStale = &health.Metric{
		Name:   "headway_finding_stale",
		Help:   "For the rules: 1 while a finding is as last seen, because its object is out of sight or cannot be read. Absent otherwise.",
		Labels: []string{"reason", "class"},
	}
	findingOverdue = &health.Metric{
		Name:   "headway_finding_overdue_seconds",
		Help:   "For the rules, which use it while nobody sees the finding: seconds past its deadline when it was last seen.",
		Labels: []string{"reason", "class"},
	}
)

// listing is what a scrape says of an object's source.
type listing struct {
	scope string
	// syncedAt is the value of sourceSynced.
	syncedAt float64
}

func listingOf(source *engine.SourceStatus, now time.Time) listing {
	if source == nil {
		return listing{}
	}
	return listing{source.Scope, timestamp(now) * flag(source.State == system.Up || source.Off)}
}

// listingsOf looks a source up once for each kind and namespace, whose objects come together.
func listingsOf(snapshot engine.Snapshot, now time.Time) []listing {
	objects := snapshot.Objects
	listings := make([]listing, len(objects))
	for i, object := range objects {
		if i > 0 && object.Kind == objects[i-1].Kind && object.Namespace == objects[i-1].Namespace {
			listings[i] = listings[i-1]
		} else {
			listings[i] = listingOf(snapshot.SourceOf(object.ObjectID), now)
		}
	}
	return listings
}

func writeListed(text *exposition, snapshot engine.Snapshot, identities []identity, now time.Time) {
	for _, source := range snapshot.Sources {
		text.sample(sourceSynced, nil, listingOf(&source, now).syncedAt, source.System.Kind(), source.Scope)
	}
	objects, listings := snapshot.Objects, listingsOf(snapshot, now)
	for i, object := range objects {
		// An object can appear while a related kind is lost. With 0 it would pass for one deleted before the loss.
		at := listings[i].syncedAt
		if at == 0 && len(object.History) > 0 {
			at = timestamp(object.History[len(object.History)-1].At)
		}
		text.sample(objectListed, identities[i], at, listings[i].scope)
	}

	findings := findingsOf(objects)
	for i, f := range findings {
		text.sample(findingListed, identities[i], listings[i].syncedAt, listings[i].scope, f.Reason.Name, string(f.Reason.Class))
	}
	for i, f := range findings {
		for _, culprit := range exportedCulprits(f) {
			text.sample(culpritListed, identities[i], listings[i].syncedAt, listings[i].scope, f.Reason.Name, culprit)
		}
	}
	// PromQL cannot join the unknown labels of headway_object_info onto several findings of one object.
	var labelled identity
	for i, f := range findings {
		if canAlert(f) && len(objects[i].Exported) > 0 {
			labelled = withObjectLabels(labelled, identities[i], objects[i])
			text.sample(labelsListed, labelled, listings[i].syncedAt, f.Reason.Name, string(f.Reason.Class))
		}
	}
	for i, f := range findings {
		if !f.LastSeen.IsZero() {
			text.sample(findingStale, identities[i], 1, f.Reason.Name, string(f.Reason.Class))
		}
	}
	for i, f := range findings {
		text.sample(findingOverdue, identities[i], overdueSeconds(f, now), f.Reason.Name, string(f.Reason.Class))
	}
}

func overdueSeconds(f *health.TimedFinding, now time.Time) float64 {
	if f.Window == health.Forever {
		return math.Inf(-1)
	}
	past := health.Earliest(f.LastSeen, now).Sub(f.Deadline()).Truncate(time.Millisecond)
	switch {
	case f.Overdue:
		past = max(past, 0)
	// Sight can be lost after the deadline and before the pass that would have found it overdue.
	case !f.LastSeen.IsZero():
		past = min(past, -time.Millisecond)
	}
	return past.Seconds()
}
