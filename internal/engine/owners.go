package engine

import (
	"maps"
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
	// owner is the entry that a dependent is reported through, or nil.
	owner *entry
	// windows are an owner's, with its annotations applied. They are its dependents' defaults.
	windows *health.Windows
}

// directory files entries under their names.
type directory map[health.ObjectID][]*entry

func (d directory) move(en *entry, from, to []health.ObjectID) {
	for _, name := range from {
		if d[name] = without(d[name], en); len(d[name]) == 0 {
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
	// reassess asks for a dependent to be judged again.
	reassess func(*entry)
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
		e.family = family{owners: directory{}, dependents: directory{}, reassess: e.markDirty}
	}
}

// awaitOwners keeps workloads unjudged until their possible owners have first been listed. Shown
// any sooner, a workload would raise the alert that is its owner's at each restart.
func (e *Engine) awaitOwners(changed map[*source]bool) {
	syncing := slices.ContainsFunc(e.sources, func(src *source) bool {
		return !src.system.Dependent && src.system.Primary.Origin() == system.Kubernetes && src.state == system.Syncing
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

// assessDirty takes owners first, since their claims and windows bear on their dependents.
func (e *Engine) assessDirty() {
	for _, dependent := range []bool{false, true} {
		batch := slices.DeleteFunc(slices.Collect(maps.Keys(e.dirty)), func(en *entry) bool { return en.source.system.Dependent != dependent })
		// Judged in order, objects get their facts side by side in memory, where a large scrape finds them sooner.
		slices.SortFunc(batch, byID)
		for _, en := range batch {
			e.assessOrRest(en)
		}
	}
}

// assessInFamily assesses an entry, and notes whose reports that changes.
func (e *Engine) assessInFamily(en *entry) {
	f, dependent := &e.family, en.source.system.Dependent
	if dependent {
		f.rename(en, dependentNames(en, e.metaOf(en)))
	}
	if e.assess(en); en.object == nil {
		return
	}
	f.touch(en)
	f.touch(en.owner)
	if dependent || f.owners == nil {
		return
	}
	f.rename(en, ownerNames(en))
	if windows := health.ReadSettings(e.config.Windows, e.metaOf(en).Annotations, e.config.Catalogue).Windows; en.windows == nil || windows != *en.windows {
		en.windows = new(windows)
		for _, each := range f.dependentsOf(en) {
			f.reassess(each)
		}
	}
}

// defaultWindows lets a user tune a workload that an operator makes, by annotating its owner.
func (e *Engine) defaultWindows(en *entry) health.Windows {
	if en.owner != nil {
		return *en.owner.windows
	}
	return e.config.Windows
}

func (e *Engine) metaOf(en *entry) *system.Meta {
	return &e.primaryOf(en).Head().Metadata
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
	for _, claim := range en.Claims {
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
			f.reassess(dependent)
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
