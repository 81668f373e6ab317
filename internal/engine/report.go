package engine

import (
	"maps"
	"slices"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// publish brings the reports up to date, and returns the verdicts that are news.
func (e *Engine) publish() []health.Verdict {
	var changes []health.Verdict
	// An owner's report is made from those of its dependents.
	for tier := bottomTier; tier >= topTier; tier-- {
		for en := range e.family.changed {
			if tierOf(en.source.system) != tier || e.entries[en.id] != en || en.object == nil {
				continue
			}
			before := en.shown
			en.shown = e.withLabels(en, e.reportOf(en))
			if before == nil || before.Through != en.shown.Through || !before.SameAs(en.shown.Verdict) || (e.config.Wordy && !before.SameWordsAs(en.shown.Verdict)) {
				changes = append(changes, en.shown.Verdict)
			} else if len(e.awaited.by[en.id]) > 0 && !slices.EqualFunc(before.Findings, en.shown.Findings, explainsAlike) {
				e.awaited.passedOn = append(e.awaited.passedOn, en.id)
			}
		}
	}
	e.family.changed = nil
	return changes
}

// isUnlisted reports whether the verdict is on an object that is not shown in its own right.
func (e *Engine) isUnlisted(verdict health.Verdict) bool {
	en := e.entries[verdict.ObjectID]
	return en != nil && !en.listed() && verdict.State != health.Gone
}

// listed reports whether the entry is shown in its own right.
func (en *entry) listed() bool {
	return en.shown != nil && en.shown.Through == nil && !en.source.followed
}

func (e *Engine) reportOf(en *entry) *Object {
	dependents := en.dependents()
	// A history that once differed from the object's own goes on differing.
	if len(dependents) == 0 && en.owner == nil && len(en.object.Findings) < 2 && (en.shown == nil || !en.shown.folded) {
		return en.object
	}
	settings := en.object.Policy
	shown := *en.object
	if en.source.system.Dependent {
		shown.Verdict = shown.Distinct(e.now, settings.Windows.Grace)
	}
	if en.owner != nil {
		shown.Through = &en.owner.id
	}
	var theirs []health.TimedFinding
	for _, dependent := range dependents {
		// As with a related kind that is lost or not yet listed, the owner's alerts must neither start nor resolve.
		if dependent.shown == nil || !dependent.shown.Observed {
			shown.Observed, shown.State = false, health.Unknown
		}
		if dependent.shown == nil {
			continue
		}
		theirs = append(theirs, relayed(en, dependent, settings)...)
		if en.source.system.Schedules || dependent.source.system.Schedules {
			// A run is no part of a release.
			continue
		}
		// Flagger scales a standby down as it fails a release, and that edit is no fix.
		if !isStandby(en, dependent) {
			shown.Edited = health.Latest(shown.Edited, dependent.object.Edited)
		}
		shown.Pending = shown.Pending || dependent.object.Pending
		shown.Proof.Add(dependent.object.Proof)
		if shown.Progress == nil {
			shown.Progress = dependent.object.Progress
		}
	}
	shown.Verdict = shown.Fold(theirs, e.now, settings.Windows.Grace)
	shown.Change, shown.Failing = changeOf(en.object, dependents), failingOf(&shown, dependents)
	shown.History, shown.folded = historyAfter(en.shown, shown.Verdict, e.now), true
	return &shown
}

// dependents lists, in order of name, those whose findings the entry shows. A schedule on hold shows none.
func (en *entry) dependents() []*entry {
	if len(en.relays) == 0 || (en.source.system.Schedules && en.Tracker.Held) {
		return nil
	}
	return slices.SortedFunc(maps.Keys(en.relays), byID)
}

// relayed leaves out what the owner's annotation ignores, and the hazards that its own judge checks.
func relayed(owner, dependent *entry, settings *health.Settings) []health.TimedFinding {
	standby := isStandby(owner, dependent)
	theirs, schedules := dependent.object.Findings, dependent.source.system.Schedules
	if schedules {
		theirs = dependent.shown.Findings
	}
	findings := slices.DeleteFunc(slices.Clone(theirs), func(f health.TimedFinding) bool {
		// A run under way, or a schedule that is switched off, says nothing of the schedule's owner.
		return settings.Ignores(f.Reason) || (schedules && f.Window == health.Forever) || (standby && f.Reason.Class == health.ClassFault) ||
			(f.Reason.Class == health.ClassHazard && slices.Contains(owner.source.system.Reasons, f.Reason))
	})
	for i, f := range findings {
		findings[i].Message = dependent.id.Kind + " " + dependent.id.Name + ": " + f.Message
		findings[i].Aside = slices.Contains(owner.source.system.Weighs, f.Reason) && (standby || !f.Overdue)
		// What its owner deploys is the thing to fix.
		if f.Cause == dependent.id.Path() {
			findings[i].Cause = owner.id.Path()
		}
		findings[i].Fix, findings[i].Commands = f.FixFor(dependent.id), f.CommandsFor(dependent.id)
	}
	return findings
}

func isStandby(owner, dependent *entry) bool {
	return slices.ContainsFunc(owner.Claims, func(claim system.Claim) bool {
		return claim.Standby && slices.Contains(dependent.aliases, health.ObjectID{Kind: claim.Kind, Namespace: owner.id.Namespace, Name: claim.Name})
	})
}
