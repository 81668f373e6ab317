package spec

import (
	"fmt"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/headway/headway/internal/document"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// Given is a manifest whose spec a cluster must have.
type Given struct {
	health.ObjectID
	Resource *system.Resource
	Manifest document.Manifest
	// Schema is for a custom kind, and may be nil.
	Schema *Schema
	// Awaited is the object itself, or the Canary or Rollout that releases it and runs its replicas.
	Awaited health.ObjectID
}

// Match says how an awaited object, and the workload that it releases, compare with their manifests.
type Match struct {
	Differences []string
	// current is false while any of that is out of sight, or not seen yet.
	current bool
	// live and gone are the awaited object's.
	live system.Meta
	gone bool
}

// Covers reports whether the match is of the spec that was judged, which comes by another watch.
// Deleting an object can raise its generation.
func (m Match) Covers(judged *system.Meta) bool {
	return m.current && m.live.UID == judged.UID && (m.gone || m.live.Generation == judged.Generation)
}

// compared is a manifest, and what was found of its live object.
type compared struct {
	Given
	kind  kind
	body  object
	watch system.Watch
	// live is nil until the object is seen. What was found stays when it is deleted, since a finished Job may go at once.
	live        *system.Meta
	gone        bool
	differences []difference
}

// Mirror is a system.Sink that compares each live object with its manifest as it arrives, and keeps none.
type Mirror struct {
	systems []*system.System

	mu       sync.Mutex
	byObject map[place]*compared
	awaited  map[health.ObjectID][]*compared
	states   map[system.Watch]system.WatchState
	refusal  error
	scalers  scalers
}

// place is where an object is found.
type place struct {
	resource        *system.Resource
	namespace, name string
}

// NewMirror takes one manifest for each object, and refuses one that no cluster would take.
func NewMirror(manifests []Given) (*Mirror, error) {
	m := &Mirror{byObject: map[place]*compared{}, awaited: map[health.ObjectID][]*compared{}, states: map[system.Watch]system.WatchState{}, scalers: scalers{}}
	byKind := map[schema.GroupVersionKind]*system.System{}
	for _, given := range manifests {
		// Asking in the manifest's own version leaves any conversion to the server.
		version := schema.FromAPIVersionAndKind(given.Manifest.APIVersion, given.Manifest.Kind)
		if byKind[version] == nil {
			byKind[version] = &system.System{Primary: wholeResource(given.Resource, version.Version)}
			m.systems = append(m.systems, byKind[version])
		}
		sys := byKind[version]
		if hasReplicas(given.Manifest) {
			sys.Related = scalerResources
		}
		k := kindOf(given.Resource, given.Schema)
		body, err := k.bodyOf(given.Manifest.JSON)
		if err != nil {
			return nil, fmt.Errorf("%s cannot be applied: %s", given.ObjectID, system.DescribeJSONError(err))
		}
		c := &compared{Given: given, kind: k, body: body, watch: system.Watch{Resource: sys.Primary, Scope: given.Namespace}}
		m.byObject[place{sys.Primary, given.Namespace, given.Name}] = c
		m.awaited[given.Awaited] = append(m.awaited[given.Awaited], c)
	}
	for _, sys := range m.systems {
		sys.Primary.Unneeded = func(object system.Object) bool { return m.byObject[placeOf(sys.Primary, object)] == nil }
	}
	return m, nil
}

// Systems says what to watch, in the namespaces of the manifests.
func (m *Mirror) Systems() []*system.System { return m.systems }

// Match returns an error if a kind has been out of reach from the start.
func (m *Mirror) Match(id health.ObjectID) (Match, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	match := Match{current: true}
	for _, c := range m.awaited[id] {
		isUp, isOwn, prefix := m.states[c.watch] == system.Up, c.ObjectID == id, ""
		match.current = match.current && isUp && c.live != nil
		switch {
		case isOwn && c.live != nil:
			match.live, match.gone = *c.live, c.gone
		case !isOwn && isUp && (c.live == nil || c.gone):
			match.Differences = append(match.Differences, fmt.Sprintf("%s %s is not found", c.Kind, c.Name))
			continue
		case !isOwn:
			prefix = fmt.Sprintf("in %s %s, ", c.Kind, c.Name)
		}
		for _, d := range c.differences {
			if d.scaled {
				scaled, known := m.isAutoscaled(c)
				if match.current = match.current && known; scaled || !known || !isOwn {
					continue
				}
			}
			match.Differences = append(match.Differences, prefix+d.text)
		}
	}
	return match, m.refusal
}
