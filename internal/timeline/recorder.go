package timeline

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// Recorder is a system.Sink that writes what it is told of Kubernetes kinds as JSON lines.
// It only ever sees trimmed objects, and writes one again only when it has changed.
type Recorder struct {
	out io.Writer
	now func() time.Time
	// failed is told of each write that fails.
	failed func(error)
	// readers holds Step.For of the resources that need it.
	readers map[*system.Resource][]string

	mu      sync.Mutex
	last    time.Time
	written map[*system.Resource]map[[2]string][sha256.Size]byte
	states  map[system.Watch]system.WatchState
	// lastSource is a step that changes nothing when it is repeated.
	lastSource *Step
}

// NewRecorder begins a timeline in which each watch of the systems is still syncing, so that replay
// judges nothing before the exporter would have.
func NewRecorder(out io.Writer, systems []*system.System, namespaces []string, now func() time.Time, failed func(error)) *Recorder {
	r := &Recorder{
		out: out, now: now, failed: failed, readers: readersOfShared(systems),
		written: map[*system.Resource]map[[2]string][sha256.Size]byte{},
		states:  map[system.Watch]system.WatchState{},
	}
	var steps []Step
	for _, watch := range (system.Scopes{Namespaces: namespaces}).Watches(systems) {
		r.written[watch.Resource] = map[[2]string][sha256.Size]byte{}
		steps = append(steps, r.stateSteps(watch, system.Syncing)...)
	}
	r.Record(steps...)
	return r
}

// readersOfShared finds the resources whose objects another resource also delivers, trimmed in its own way.
func readersOfShared(systems []*system.System) map[*system.Resource][]string {
	readers, resources := map[*system.Resource][]string{}, system.KubernetesResources(systems)
	for _, a := range resources {
		if slices.ContainsFunc(resources, func(b *system.Resource) bool { return a != b && a.GroupKind() == b.GroupKind() }) {
			readers[a] = readersOf(systems, a)
		}
	}
	return readers
}

// Record writes steps that take effect together, now.
func (r *Recorder) Record(steps ...Step) {
	r.record(func() []Step { return steps })
}

// Close marks when the recording ended, since quiet time is evidence too.
func (r *Recorder) Close() {
	r.record(func() []Step {
		if r.lastSource == nil {
			return nil
		}
		return []Step{*r.lastSource}
	})
}

// Put implements system.Sink.
func (r *Recorder) Put(resource *system.Resource, object system.Object) {
	r.recordKind(resource, func() []Step { return r.applySteps(resource, object) })
}

// Remove implements system.Sink.
func (r *Recorder) Remove(resource *system.Resource, namespace, name string) {
	r.recordKind(resource, func() []Step { return r.deleteSteps(resource, [2]string{namespace, name}) })
}

// Replace implements system.Sink.
func (r *Recorder) Replace(watch system.Watch, objects []system.Object) {
	r.recordKind(watch.Resource, func() []Step {
		return append(r.replaceSteps(watch, objects), r.stateSteps(watch, system.Up)...)
	})
}

// SetState implements system.Sink. The cause is left out, since it can name hosts and users.
func (r *Recorder) SetState(watch system.Watch, state system.WatchState, _ string) {
	r.recordKind(watch.Resource, func() []Step {
		steps := r.stateSteps(watch, state)
		if state == system.Absent {
			steps = append(steps, r.replaceSteps(watch, nil)...)
		}
		return steps
	})
}

// recordKind passes over lattices, which are recorded as the NATS messages that they are made from.
func (r *Recorder) recordKind(resource *system.Resource, steps func() []Step) {
	if r.written[resource] != nil {
		r.record(steps)
	}
}

func (r *Recorder) record(steps func() []Step) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.last = health.Latest(r.last, r.now().UTC().Truncate(time.Millisecond))
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	for _, step := range steps() {
		step.At = Instant{r.last}
		if step.Source != nil {
			r.lastSource = &step
		}
		if err := encoder.Encode(step); err != nil {
			r.failed(err)
		}
	}
	// One write for the whole instant, so that a recorder that is killed leaves whole lines.
	if _, err := lines.WriteTo(r.out); err != nil {
		r.failed(err)
	}
}

func (r *Recorder) stateSteps(watch system.Watch, state system.WatchState) []Step {
	if r.states[watch] == state {
		return nil
	}
	r.states[watch] = state
	return []Step{{For: r.readers[watch.Resource], Source: &Source{
		Kind: watch.Resource.Kind, Group: watch.Resource.Group, State: state, Namespace: watch.Scope, Selector: watch.Resource.LabelSelector(),
	}}}
}

func (r *Recorder) replaceSteps(watch system.Watch, objects []system.Object) []Step {
	var steps []Step
	unlisted := maps.Clone(r.written[watch.Resource])
	for _, object := range objects {
		delete(unlisted, nameOf(object))
		steps = append(steps, r.applySteps(watch.Resource, object)...)
	}
	for _, key := range slices.SortedFunc(maps.Keys(unlisted), func(a, b [2]string) int { return slices.Compare(a[:], b[:]) }) {
		if watch.Covers(key[0]) {
			steps = append(steps, r.deleteSteps(watch.Resource, key)...)
		}
	}
	return steps
}

func (r *Recorder) applySteps(resource *system.Resource, object system.Object) []Step {
	if resource.Explains && !resource.Needs(object) {
		return r.deleteSteps(resource, nameOf(object))
	}
	manifest := r.manifest(resource, object)
	digest := sha256.Sum256(manifest)
	if manifest == nil || r.written[resource][nameOf(object)] == digest {
		return nil
	}
	r.written[resource][nameOf(object)] = digest
	return []Step{{For: r.readers[resource], Apply: manifest}}
}

func (r *Recorder) deleteSteps(resource *system.Resource, key [2]string) []Step {
	if _, written := r.written[resource][key]; !written && resource.Explains {
		return nil
	}
	delete(r.written[resource], key)
	return []Step{{For: r.readers[resource], Delete: r.manifest(resource, &system.Header{Metadata: system.Meta{Namespace: key[0], Name: key[1]}})}}
}

// manifest puts apiVersion and kind, which a trimmed object lacks, before its fields.
func (r *Recorder) manifest(resource *system.Resource, object system.Object) json.RawMessage {
	fields, err := json.Marshal(object)
	if err != nil {
		r.failed(err)
		return nil
	}
	apiVersion := schema.GroupVersion{Group: resource.Group, Version: resource.Versions[0]}
	if apiVersion.Version == system.AnyVersion {
		// Replay reads only the group.
		apiVersion.Version = "v1"
	}
	return fmt.Appendf(nil, `{"apiVersion":%q,"kind":%q,%s`, apiVersion, resource.Kind, fields[1:])
}

func nameOf(object system.Object) [2]string {
	meta := &object.Head().Metadata
	return [2]string{meta.Namespace, meta.Name}
}
