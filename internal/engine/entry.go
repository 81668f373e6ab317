package engine

import (
	"cmp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

const maxHistory = 20

// entry is one judged object.
type entry struct {
	id       health.ObjectID
	source   *source
	judge    system.Judge
	memory   health.Memory
	tracker  health.Tracker
	rollouts health.Rollouts
	reads    []*slot
	// exported outlasts an outage, so that alerts keep their route.
	exported []Label
	// object is nil until the entry has a verdict.
	object *Object

	dueAt    time.Time
	dueIndex int
}

func newEntry(id health.ObjectID, src *source) *entry {
	return &entry{id: id, source: src, judge: src.system.NewJudge()}
}

// assess brings the entry's verdict up to date, and schedules its next judgement.
func (e *Engine) assess(en *entry) {
	if en.source.state == system.Syncing && en.object == nil {
		return
	}
	primary := e.stores[en.source.system.Primary].objects[objectKey{en.id.Namespace, en.id.Name}]
	meta := &primary.Head().Metadata
	settings := health.ReadSettings(e.config.Windows, meta.Annotations, e.config.Catalogue)
	assessment := system.Assessment{Stale: true}
	if en.source.state == system.Up {
		assessment = e.runJudge(en, primary, settings.Windows)
	}

	object := &Object{Labels: meta.Labels, Exported: en.exported}
	if assessment.Stale {
		en.tracker.Lose(e.now)
	} else {
		en.tracker.Observe(health.Observation{
			Now:      e.now,
			Created:  meta.CreationTimestamp.Time,
			Grace:    settings.Windows.Grace,
			Findings: settings.Filter(assessment.Findings),
		})
		object.Facts = inScrapeOrder(assessment.Facts)
		object.Summary, object.Parts, object.Settle = assessment.Summary, assessment.Parts, assessment.Settle
	}
	object.Verdict = en.tracker.Verdict(en.id)
	object.Progress = en.rollouts.Observe(e.now, named(assessment.Rollout, meta), object.Verdict)
	object.Finished, object.LongestGap = en.rollouts.Finished, en.rollouts.LongestGap
	object.History = en.historyWith(object.Verdict, e.now)
	en.object = object

	next := health.Earliest(en.tracker.Next(), en.rollouts.Next(e.now))
	if assessment.Next.After(e.now) {
		next = health.Earliest(next, assessment.Next)
	}
	e.due.schedule(en, next)
}

// named gives a rollout its default ID.
func named(rollout health.Rollout, meta *system.Meta) health.Rollout {
	if rollout.ID == "" {
		rollout.ID = strconv.FormatInt(meta.Generation, 10)
	}
	return rollout
}

// runJudge returns the judge's assessment, or an Unreadable finding where that cannot be believed.
func (e *Engine) runJudge(en *entry, primary system.Object, windows health.Windows) (assessment system.Assessment) {
	related := &view{engine: e, entry: en}
	related.check(en.source.system.Primary, primary)
	en.exported = related.exportedLabels(&primary.Head().Metadata)
	defer func() {
		// One object's bug must not take the alerts of all the others down with it.
		if failure := recover(); failure != nil {
			e.config.Log.Error("Judge failed", "object", en.id.String(), "err", failure, "stack", string(debug.Stack()))
			related.damage = "Headway failed on this object; its log has the details"
			en.judge, en.memory = en.source.system.NewJudge(), health.Memory{}
		}
		en.setReads(related.reads)
		if related.damage != "" {
			assessment = system.Assessment{}
			assessment.Raise(health.Finding{
				Reason: health.Unreadable, Window: windows.Grace, Culprits: related.damaged, Message: related.damage,
			})
		}
	}()
	if related.damage != "" {
		return assessment
	}
	en.memory.Begin(e.now)
	return en.judge.Judge(system.Input{Now: e.now, Windows: windows, Object: primary, Related: related, Memory: &en.memory})
}

func (en *entry) setReads(reads []*slot) {
	if slices.Equal(en.reads, reads) {
		return
	}
	for _, sl := range en.reads {
		sl.readers = slices.DeleteFunc(sl.readers, func(reader *entry) bool { return reader == en })
	}
	for _, sl := range reads {
		sl.readers = append(sl.readers, en)
	}
	for _, sl := range en.reads {
		sl.dropIfUnused()
	}
	en.reads = slices.Clone(reads)
}

func (en *entry) historyWith(verdict health.Verdict, now time.Time) []Transition {
	var history []Transition
	if en.object != nil {
		history = en.object.History
		if en.object.State == verdict.State {
			return history
		}
	}
	transition := Transition{At: now, State: verdict.State}
	if verdict.Observed && verdict.State != health.Healthy {
		transition.Reason, transition.Message = verdict.Findings[0].Reason.Name, verdict.Findings[0].Message
	}
	return slices.Concat(history[max(0, len(history)-maxHistory+1):], []Transition{transition})
}

// inScrapeOrder sorts facts by metric and labels. It drops repeats, which would fail a whole scrape.
func inScrapeOrder(facts []health.Fact) []health.Fact {
	compare := func(a, b health.Fact) int {
		return cmp.Or(strings.Compare(a.Metric.Name, b.Metric.Name), slices.Compare(a.Labels, b.Labels))
	}
	slices.SortStableFunc(facts, compare)
	return slices.Clone(slices.CompactFunc(facts, func(a, b health.Fact) bool { return compare(a, b) == 0 }))
}
