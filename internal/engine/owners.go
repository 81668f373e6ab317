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
	// names are what an owner speaks for, itself included. aliases are what a dependent may be claimed as:
	// itself and its owners. Their kinds are Kubernetes' own. A CronJob has both.
	names, aliases []health.ObjectID
	// owner is the entry that a dependent is reported through, or nil.
	owner *entry
	// relays are the dependents whose findings an owner shows.
	relays map[*entry]struct{}
	// lent are an owner's settings as of when its dependents were last judged by them.
	lent *health.Settings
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

// The tiers of systems. An object is reported only through one of an earlier tier.
const (
	topTier = iota
	// middleTier is that of a dependent with dependents of its own.
	middleTier
	bottomTier
	tiers
)

func tierOf(sys *system.System) int {
	switch {
	case !sys.Dependent:
		return topTier
	case len(sys.Follows) > 0:
		return middleTier
	default:
		return bottomTier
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
			if judged = append(judged, sys); slices.Contains(owner.Related, system.Namespaces) {
				sys = sys.WithNamespaces()
			}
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
	syncing := tiers
	for _, src := range e.sources {
		if src.system.Primary.Origin() == system.Kubernetes && src.state == system.Syncing {
			syncing = min(syncing, tierOf(src.system))
		}
	}
	for _, src := range e.sources {
		switch {
		case !src.system.Dependent || src.followed || src.begun || src.state != system.Up:
		case syncing < tierOf(src.system):
			src.state = system.Syncing
		default:
			src.begun, changed[src] = true, true
		}
	}
}

// touch marks the entry's report as out of date, and with it those that show it.
func (f *family) touch(en *entry) {
	if f.changed == nil {
		f.changed = map[*entry]struct{}{}
	}
	for ; en != nil; en = en.owner {
		f.changed[en] = struct{}{}
	}
}

// assessDirty takes owners first, since their claims and windows bear on their dependents.
func (e *Engine) assessDirty() {
	for tier := range tiers {
		batch := slices.DeleteFunc(slices.Collect(maps.Keys(e.dirty)), func(en *entry) bool { return tierOf(en.source.system) != tier })
		// Judged in order, objects get their facts side by side in memory, where a large scrape finds them sooner.
		slices.SortFunc(batch, byID)
		for _, en := range batch {
			e.assessOrRest(en)
		}
	}
}

// assessInFamily assesses an entry, and notes whose reports that changes.
func (e *Engine) assessInFamily(en *entry) {
	f := &e.family
	if en.source.system.Dependent {
		f.setAliases(en, aliasesOf(en, e.metaOf(en)))
	}
	if en.unselected && en.owner == nil {
		e.shelve(en)
		return
	}
	if e.assess(en); en.object == nil {
		return
	}
	f.touch(en)
	en.offerToOwner()
	if tierOf(en.source.system) == bottomTier || f.owners == nil {
		return
	}
	f.setNames(en, namesOf(en))
	if !en.object.Policy.SameAs(en.lent) {
		en.lent = en.object.Policy
		for _, name := range en.names {
			for _, dependent := range f.dependents[name] {
				f.reassess(dependent)
			}
		}
	}
}

func (e *Engine) metaOf(en *entry) *system.Meta {
	return &e.primaryOf(en).Head().Metadata
}
