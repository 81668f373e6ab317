package metrics

import (
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// These let the rules carry an alert from one process to the next, whatever its clock says and however
// late its samples arrive. docs/alerts.md and docs/scaling.md show how.
var (
	exporterClock = &health.Metric{
		Name: "headway_clock_timestamp_seconds",
		Help: "The exporter's clock at the scrape. The rules correct its other timestamps by the difference from Prometheus's.",
	}
	sourceSynced = &health.Metric{
		Name:   "headway_source_synced_timestamp_seconds",
		Help:   "The time of the scrape while the source's list of objects is known to be whole, else 0.",
		Labels: []string{"kind", "scope"},
	}
	findingOverdue = &health.Metric{
		Name:   "headway_finding_overdue_timestamp_seconds",
		Help:   "Only for a finding that this process finds overdue: the time of the scrape, or 0 while its source is down. It has the labels of --object.label.",
		Labels: []string{"reason", "class"},
	}
	findingNeedsHistory = &health.Metric{
		Name:   "headway_finding_needs_history",
		Help:   "1 for an overdue finding that a new process would not find overdue at once. The rules keep its alert across a restart.",
		Labels: []string{"reason", "class"},
	}
	findingFirstSight = &health.Metric{
		Name:   "headway_finding_first_sight_info",
		Help:   "1 for 15 minutes for a fault or failure that was there when this process first saw the object.",
		Labels: []string{"reason", "class"},
	}
	findingEnd = &health.Metric{
		Name:   "headway_finding_end_timestamp_seconds",
		Help:   "When this process saw a finding that may have been alerting clear or make progress. Exported for 10 minutes.",
		Labels: []string{"reason", "class"},
	}
)

func writeSuccession(text *exposition, snapshot engine.Snapshot, identities []identity, now time.Time) {
	syncedAt := func(source *engine.SourceStatus) float64 {
		return timestamp(now) * flag(source != nil && (source.State == system.Up || source.State == system.Absent))
	}
	text.sample(exporterClock, nil, timestamp(now))
	for _, source := range snapshot.Sources {
		text.sample(sourceSynced, nil, syncedAt(&source), source.System.Kind(), source.Scope)
	}

	objects := snapshot.Objects
	troubled := indexesWhere(objects, func(o *engine.Object) bool { return len(o.Findings)+len(o.Succession) > 0 })
	var labelled identity
	for _, i := range troubled {
		for _, f := range objects[i].Findings {
			if f.Overdue {
				labelled = withObjectLabels(labelled, identities[i], objects[i])
				text.sample(findingOverdue, labelled, syncedAt(snapshot.SourceOf(objects[i].ObjectID)), f.Reason.Name, string(f.Reason.Class))
			}
		}
	}
	// writeNotes leaves out the notes whose value is 0.
	writeNotes := func(metric *health.Metric, valueOf func(health.Note) float64) {
		for _, i := range troubled {
			for _, note := range objects[i].Succession {
				if value := valueOf(note); value != 0 {
					text.sample(metric, identities[i], value, note.Reason.Name, string(note.Reason.Class))
				}
			}
		}
	}
	writeNotes(findingNeedsHistory, func(n health.Note) float64 { return flag(n.NeedsHistory && n.EndedAt.IsZero()) })
	writeNotes(findingFirstSight, func(n health.Note) float64 { return flag(n.Doubtful(now)) })
	writeNotes(findingEnd, func(n health.Note) float64 { return timestamp(n.EndedAt) * flag(n.Ended(now)) })
}
