package spec

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/headway/headway/internal/system"
)

// Put implements system.Sink.
func (m *Mirror) Put(resource *system.Resource, object system.Object) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.put(resource, object)
}

func (m *Mirror) put(resource *system.Resource, object system.Object) {
	at := placeOf(resource, object)
	if s, ok := object.(*scaler); ok {
		m.scalers[at] = s
	} else if c := m.byObject[at]; c != nil {
		c.live, c.gone = new(object.Head().Metadata), false
		c.differences = c.kind.compare(c.body, object.(*whole).json)
	}
}

// Remove implements system.Sink.
func (m *Mirror) Remove(resource *system.Resource, namespace, name string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.remove(place{resource, namespace, name})
}

func (m *Mirror) remove(at place) {
	delete(m.scalers, at)
	if c := m.byObject[at]; c != nil {
		c.gone = true
	}
}

// Replace implements system.Sink.
func (m *Mirror) Replace(watch system.Watch, objects []system.Object) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, at := range slices.Concat(slices.Collect(maps.Keys(m.byObject)), slices.Collect(maps.Keys(m.scalers))) {
		if at.resource == watch.Resource && watch.Covers(at.namespace) {
			m.remove(at)
		}
	}
	for _, object := range objects {
		m.put(watch.Resource, object)
	}
	m.states[watch] = system.Up
}

// SetState implements system.Sink.
func (m *Mirror) SetState(watch system.Watch, state system.WatchState, cause string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.states[watch] == "" && (state == system.Down || state == system.Forbidden) && !slices.Contains(scalerResources, watch.Resource) {
		m.refusal = cmp.Or(m.refusal, fmt.Errorf("cannot read %s in %s: %s", watch.Resource.Kind, cmp.Or(watch.Scope, "the cluster"), cause))
	}
	m.states[watch] = state
}

func placeOf(resource *system.Resource, object system.Object) place {
	return place{resource, object.Head().Metadata.Namespace, object.Head().Metadata.Name}
}
