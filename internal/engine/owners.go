package engine

import (
	"slices"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// One incident is one alert, so the object of a Dependent system is reported through the judged
// object that owns or claims it. It is still judged and timed by itself, and its findings are folded
// into its owner's: an owner's judge need not look at a workload for a wedge of it to be reported.

// report is how an entry is shown.
type report struct {
	// shown is the entry's object as snapshots have it. It is nil until there is a verdict.
	shown *Object
	// names are what an owner speaks for, itself included, or what a dependent may be claimed as:
	// itself and its owners. Their kinds are Kubernetes' own.
	names []health.ObjectID
	// claims are an owner's at its last good pass, and so outlast an outage.
	claims []system.Claim
	// owner is the entry that a dependent is reported through, or nil.
	owner *entry
}

// directory files entries under their names.
type directory map[health.ObjectID][]*entry

func (d directory) move(en *entry, from, to []health.ObjectID) {
	for _, name := range from {
		if d[name] = slices.DeleteFunc(d[name], func(other *entry) bool { return other == en }); len(d[name]) == 0 {
			delete(d, name)
		}
	}
	for _, name := range to {
		d[name] = append(d[name], en)
	}
}

// family knows who speaks for whom. Its zero value serves an engine without Dependent systems.
type family struct {
	owners, dependents directory
	// changed holds the entries whose report is out of date.
	changed map[*entry]struct{}
}

// addFollowed adds the systems that are judged only for their owners' sake. Their watches are among
// their owners' related kinds, and so are fed already.
func (e *Engine) addFollowed(scopes system.Scopes) {
	judged := slices.Clone(e.config.Systems)
	for _, owner := range e.config.Systems {
		for _, sys := range owner.Follows {
			if slices.ContainsFunc(judged, func(other *system.System) bool { return other.Kind() == sys.Kind() }) {
				continue
			}
			judged = append(judged, sys)
			for _, scope := range scopes.Of(sys.Primary) {
				e.addSource(sys, scopes.WatchesOf(sys, scope))
				e.sources[len(e.sources)-1].followed = true
			}
		}
	}
	if slices.ContainsFunc(judged, func(sys *system.System) bool { return sys.Dependent }) {
		e.family = family{owners: directory{}, dependents: directory{}}
	}
}

// awaitOwners keeps workloads unjudged until their possible owners have first been listed. Shown
// any sooner, a workload would raise the alert that is its owner's at each restart.
func (e *Engine) awaitOwners(changed map[*source]bool) {
	syncing := slices.ContainsFunc(e.sources, func(src *source) bool {
		return src.state == system.Syncing && !src.system.Dependent && src.system.Primary.Origin() == system.Kubernetes
	})
	for _, src := range e.sources {
		switch {
		case !src.system.Dependent || src.followed || src.begun || src.state != system.Up:
		case syncing:
			src.state = system.Syncing
		default:
			src.begun, changed[src] = true, true
		}
	}
}

func (f *family) touch(en *entry) {
	if en == nil {
		return
	}
	if f.changed == nil {
		f.changed = map[*entry]struct{}{}
	}
	f.changed[en] = struct{}{}
}

// enlist files an entry that has just been assessed.
func (e *Engine) enlist(en *entry) {
	f := &e.family
	f.touch(en)
	switch {
	case f.owners == nil:
	case en.source.system.Dependent:
		f.rename(en, dependentNames(en, e.metaOf(en)))
		f.touch(en.owner)
	default:
		f.rename(en, ownerNames(en))
	}
}

func (e *Engine) metaOf(en *entry) *system.Meta {
	return &e.stores[en.source.system.Primary].objects[objectKey{en.id.Namespace, en.id.Name}].Head().Metadata
}

func dependentNames(en *entry, meta *system.Meta) []health.ObjectID {
	names := []health.ObjectID{en.id}
	for _, owner := range meta.OwnerReferences {
		// A reference does not say whether the owner is cluster-scoped.
		names = append(names, health.ObjectID{Kind: owner.Kind, Namespace: en.id.Namespace, Name: owner.Name}, health.ObjectID{Kind: owner.Kind, Name: owner.Name})
	}
	return names
}

func ownerNames(en *entry) []health.ObjectID {
	names := []health.ObjectID{{Kind: en.source.system.Primary.Kind, Namespace: en.id.Namespace, Name: en.id.Name}}
	for _, claim := range en.claims {
		names = append(names, health.ObjectID{Kind: claim.Kind, Namespace: en.id.Namespace, Name: claim.Name})
	}
	return names
}

// rename gives an entry new names, or none when it has gone, and finds each dependent's owner anew.
func (f *family) rename(en *entry, names []health.ObjectID) {
	before := en.names
	if slices.Equal(before, names) {
		return
	}
	en.names = names
	if en.source.system.Dependent {
		f.dependents.move(en, before, names)
		f.adopt(en)
		return
	}
	f.owners.move(en, before, names)
	for _, name := range slices.Concat(before, names) {
		for _, dependent := range f.dependents[name] {
			f.adopt(dependent)
		}
	}
}

// adopt picks the first of several owners by name, so that all replicas of Headway pick the same.
func (f *family) adopt(en *entry) {
	var owner *entry
	for _, name := range en.names {
		for _, candidate := range f.owners[name] {
			if owner == nil || candidate.id.Compare(owner.id) < 0 {
				owner = candidate
			}
		}
	}
	if owner != en.owner {
		f.touch(en.owner)
		f.touch(owner)
		f.touch(en)
		en.owner = owner
	}
}

// publish brings the reports up to date, and returns the verdicts that are news.
func (e *Engine) publish() []health.Verdict {
	var changes []health.Verdict
	for en := range e.family.changed {
		if e.entries[en.id] != en {
			continue
		}
		before := en.shown
		en.shown = e.reportOf(en)
		if before == nil || before.Through != en.shown.Through || !before.SameAs(en.shown.Verdict) {
			changes = append(changes, en.shown.Verdict)
		}
	}
	e.family.changed = nil
	return changes
}

// isUnlisted reports whether the verdict is on an object that is not shown in its own right.
func (e *Engine) isUnlisted(verdict health.Verdict) bool {
	en := e.entries[verdict.ObjectID]
	return en != nil && !en.listed()
}

// listed reports whether the entry is shown in its own right.
func (en *entry) listed() bool {
	return en.shown != nil && en.shown.Through == nil && !en.source.followed
}

func (e *Engine) reportOf(en *entry) *Object {
	dependents := e.family.dependentsOf(en)
	// A history that once differed from the object's own goes on differing.
	if len(dependents) == 0 && en.owner == nil && len(en.object.Findings) < 2 && (en.shown == nil || !en.shown.folded) {
		return en.object
	}
	settings := health.ReadSettings(e.config.Windows, e.metaOf(en).Annotations, e.config.Catalogue)
	shown := *en.object
	if en.source.system.Dependent {
		shown.Verdict = shown.Distinct(e.now, settings.Windows.Grace)
	}
	if en.owner != nil {
		shown.Through = &en.owner.id
	}
	var theirs []health.TimedFinding
	for _, dependent := range dependents {
		theirs = append(theirs, relayed(en, dependent, &settings)...)
		// As with a related kind that is lost, the owner's alerts must neither start nor resolve.
		if !dependent.object.Observed {
			shown.Observed, shown.State = false, health.Unknown
		}
		if shown.Progress == nil {
			shown.Progress = dependent.object.Progress
		}
	}
	shown.Verdict = shown.Fold(theirs, e.now, settings.Windows.Grace)
	shown.Succession = notesOf(&shown, dependents)
	shown.History, shown.folded = historyAfter(en.shown, shown.Verdict, e.now), true
	return &shown
}

// notesOf gives the rules one note for each reason: of a finding that is shown, or of one that has ended.
func notesOf(shown *Object, dependents []*entry) []health.Note {
	all := slices.Clone(shown.Succession)
	for _, dependent := range dependents {
		all = append(all, dependent.object.Succession...)
	}
	var notes []health.Note
	for _, note := range all {
		overdue := slices.ContainsFunc(shown.Findings, func(f health.TimedFinding) bool { return f.Reason == note.Reason && f.Overdue })
		if overdue == note.EndedAt.IsZero() && !slices.ContainsFunc(notes, func(n health.Note) bool { return n.Reason == note.Reason }) {
			notes = append(notes, note)
		}
	}
	return notes
}

// dependentsOf lists them in order of name.
func (f *family) dependentsOf(en *entry) []*entry {
	var dependents []*entry
	for _, name := range en.names {
		for _, dependent := range f.dependents[name] {
			if dependent.owner == en {
				dependents = append(dependents, dependent)
			}
		}
	}
	slices.SortFunc(dependents, func(a, b *entry) int { return a.id.Compare(b.id) })
	return slices.Compact(dependents)
}

// relayed leaves out what the owner's annotation ignores, and the hazards that its own judge checks.
func relayed(owner, dependent *entry, settings *health.Settings) []health.TimedFinding {
	standby := slices.ContainsFunc(owner.claims, func(claim system.Claim) bool {
		return claim.Standby && slices.Contains(dependent.names, health.ObjectID{Kind: claim.Kind, Namespace: owner.id.Namespace, Name: claim.Name})
	})
	findings := slices.DeleteFunc(slices.Clone(dependent.object.Findings), func(f health.TimedFinding) bool {
		return settings.Ignores(f.Reason) || (standby && f.Reason.Class == health.ClassFault) ||
			(f.Reason.Class == health.ClassHazard && slices.Contains(owner.source.system.Reasons, f.Reason))
	})
	for i, f := range findings {
		findings[i].Message = dependent.id.Kind + " " + dependent.id.Name + ": " + f.Message
		findings[i].Fix, findings[i].Commands = f.FixFor(dependent.id), f.CommandsFor(dependent.id)
	}
	return findings
}
