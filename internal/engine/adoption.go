package engine

import (
	"slices"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

func aliasesOf(en *entry, meta *system.Meta) []health.ObjectID {
	aliases := []health.ObjectID{en.id}
	for _, owner := range meta.OwnerReferences {
		// A reference does not say whether the owner is cluster-scoped.
		aliases = append(aliases, health.ObjectID{Kind: owner.Kind, Namespace: en.id.Namespace, Name: owner.Name}, health.ObjectID{Kind: owner.Kind, Name: owner.Name})
	}
	return aliases
}

func namesOf(en *entry) []health.ObjectID {
	// What is shown nowhere speaks for nothing.
	if en.source.followed && en.owner == nil {
		return nil
	}
	names := []health.ObjectID{{Kind: en.source.system.Primary.Kind, Namespace: en.id.Namespace, Name: en.id.Name}}
	for _, claim := range en.Claims {
		names = append(names, health.ObjectID{Kind: claim.Kind, Namespace: en.id.Namespace, Name: claim.Name})
	}
	return names
}

// setAliases takes nil for a dependent that has gone.
func (f *family) setAliases(en *entry, aliases []health.ObjectID) {
	if !slices.Equal(en.aliases, aliases) {
		f.dependents.move(en, en.aliases, aliases)
		en.aliases = aliases
		f.adopt(en)
	}
}

// setNames takes nil for an owner that has gone, and finds each dependent's owner anew.
func (f *family) setNames(en *entry, names []health.ObjectID) {
	before := en.names
	if slices.Equal(before, names) {
		return
	}
	en.names = names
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
	for _, alias := range en.aliases {
		for _, candidate := range f.owners[alias] {
			if tierOf(candidate.source.system) < tierOf(en.source.system) && (owner == nil || candidate.id.Compare(owner.id) < 0) {
				owner = candidate
			}
		}
	}
	if owner == en.owner {
		return
	}
	if f.touch(en); en.owner != nil {
		delete(en.owner.relays, en)
	}
	en.owner = owner
	en.offerToOwner()
	f.touch(owner)
}

// offerToOwner leaves a run that has ended to its schedule's own judge. So a report costs the same however many runs are kept.
func (en *entry) offerToOwner() {
	switch owner := en.owner; {
	case owner == nil:
	case en.Ended && owner.source.system.Schedules:
		delete(owner.relays, en)
	case owner.relays == nil:
		owner.relays = map[*entry]struct{}{en: {}}
	default:
		owner.relays[en] = struct{}{}
	}
}
