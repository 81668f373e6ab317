package timeline

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/headway/headway/internal/document"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/source/lattice"
	"github.com/headway/headway/internal/system"
)

// MaxStepBytes limits one step. etcd refuses objects of a fifth of this size.
const MaxStepBytes = 8 << 20

// Timeline is a checked timeline, with its patches applied and its objects trimmed.
type Timeline struct {
	Skipped document.Skipped

	systems []*system.System
	events  []event
	// mentioned are the Kubernetes kinds that are readable from the start.
	mentioned map[*system.Resource]bool
	// namespaces are those that source steps name. Without any, all namespaces are one scope.
	namespaces []string
}

// Start is the time of the first step.
func (t *Timeline) Start() time.Time { return t.events[0].At.Time }

// End is the time of the last step.
func (t *Timeline) End() time.Time { return t.events[len(t.events)-1].At.Time }

// event is a step that is ready to be played. Its Apply, Patch and Delete have become changes.
type event struct {
	Step
	// position is for messages: "file: step 3 (line 40)".
	position string
	changes  []change
	// watched are the resources that a Source is about.
	watched []*system.Resource
}

// change is the new form of an object under one resource. A nil object is a removal.
type change struct {
	resource        *system.Resource
	namespace, name string
	object          system.Object
}

type manifestKey struct {
	kind            schema.GroupKind
	namespace, name string
}

type reader struct {
	timeline  *Timeline
	resources []*system.Resource
	keeping   map[*system.Resource]*system.Resource
	// whole holds each object as last written, for patches to apply to.
	whole map[manifestKey][]byte
}

// Read reads and checks a whole timeline. An error names the file, the step and the cause.
// Keep are the keys of the labels that a player will select by.
func Read(name string, r io.Reader, systems []*system.System, keep ...string) (*Timeline, error) {
	t := &Timeline{Skipped: document.Skipped{}, systems: systems, mentioned: map[*system.Resource]bool{}}
	rd := reader{timeline: t, resources: system.KubernetesResources(systems), keeping: system.Keeping(systems, keep), whole: map[manifestKey][]byte{}}
	for doc, err := range document.Split(r, MaxStepBytes) {
		position := fmt.Sprintf("%s: step %d (line %d)", name, len(t.events)+1, doc.Line)
		if err == nil {
			err = rd.add(doc.JSON, position)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", position, err)
		}
	}
	if len(t.events) == 0 {
		return nil, fmt.Errorf("%s: the timeline has no steps", name)
	}
	t.dropUnstarted()
	return t, nil
}

func (rd *reader) add(data []byte, position string) error {
	if data = bytes.TrimSpace(data); data[0] != '{' {
		return errors.New("a step is a mapping with `at`; write one a YAML document, or one a line of JSON")
	}
	ev := event{position: position}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&ev.Step); err != nil {
		return errors.New(system.DescribeJSONError(err))
	}
	if err := ev.validate(); err != nil {
		return err
	}
	if t := rd.timeline; len(t.events) > 0 && ev.At.Before(t.End()) {
		return fmt.Errorf("steps must be in time order, and this one is %s before the one above", t.End().Sub(ev.At.Time))
	}
	if err := rd.resolve(&ev); err != nil {
		return err
	}
	ev.Apply, ev.Patch, ev.Delete = nil, nil, nil
	rd.timeline.events = append(rd.timeline.events, ev)
	return nil
}

func (rd *reader) resolve(ev *event) error {
	switch {
	case ev.Apply != nil:
		return rd.rewrite(ev, "apply", ev.Apply, func(_, given []byte) ([]byte, error) { return given, nil })
	case ev.Patch != nil:
		return rd.rewrite(ev, "patch", ev.Patch, mergePatch)
	case ev.Delete != nil:
		return rd.rewrite(ev, "delete", ev.Delete, func(_, _ []byte) ([]byte, error) { return nil, nil })
	case ev.Source != nil:
		return rd.checkSource(ev)
	case ev.Expect != nil:
		return ev.Expect.validate(rd.timeline.systems)
	}
	return nil
}

func mergePatch(old, patch []byte) ([]byte, error) {
	if old == nil {
		return nil, errors.New("no earlier step applies this object")
	}
	return jsonpatch.MergePatch(old, patch)
}

// rewrite replaces each object that data names with what edit makes of it. Nil deletes it.
func (rd *reader) rewrite(ev *event, action string, data []byte, edit func(old, given []byte) ([]byte, error)) error {
	manifests, err := document.Manifests(data)
	if err != nil {
		return fmt.Errorf("%s: %w", action, err)
	}
	for _, m := range manifests {
		if m.APIVersion == "" || m.Kind == "" || m.Metadata.Name == "" {
			return fmt.Errorf("%s needs apiVersion, kind and metadata.name", action)
		}
		key := manifestKey{m.GroupKind(), m.Metadata.Namespace, m.Metadata.Name}
		whole, err := edit(rd.whole[key], m.JSON)
		if err == nil {
			err = rd.store(ev, m, key, whole)
		}
		if err != nil {
			return fmt.Errorf("%s of %s %s/%s: %w", action, m.Kind, key.namespace, key.name, err)
		}
	}
	return nil
}

func (rd *reader) store(ev *event, m document.Manifest, key manifestKey, whole []byte) error {
	rd.whole[key] = whole
	resources, err := m.ReadAs(rd.resources)
	if err != nil {
		return err
	} else if len(resources) == 0 {
		rd.timeline.Skipped.Add(m)
	}
	for _, resource := range rd.readFor(ev.For, resources) {
		rd.timeline.mentioned[resource] = true
		c := change{resource: resource, namespace: key.namespace, name: key.name}
		if resource.ClusterScoped {
			c.namespace = ""
		}
		if whole != nil {
			object, err := cmp.Or(rd.keeping[resource], resource).Decode(whole)
			if err != nil {
				return err
			}
			if resource.Selects(object) {
				object.Head().Metadata.Namespace, c.object = c.namespace, object
			}
		}
		ev.changes = append(ev.changes, c)
	}
	return nil
}

func (rd *reader) checkSource(ev *event) error {
	source := ev.Source
	switch {
	case (source.Kind == "") == (source.Lattice == ""):
		return errors.New("source needs either kind or lattice")
	case !slices.Contains(system.WatchStates, source.State):
		return fmt.Errorf("source: state is %s, not one of %v", prose.Quote(string(source.State)), system.WatchStates)
	case lattice.IsToken(source.Lattice):
		return nil
	case source.Lattice != "":
		return fmt.Errorf("source: %s is not a lattice's name, which has no dot, space or wildcard", prose.Quote(source.Lattice))
	}
	named := rd.named(source)
	switch {
	case len(named) > 0:
	case source.Group != "" || ev.For != nil:
		// The recording was made with more kinds than it is played with.
		rd.timeline.Skipped[schema.GroupKind{Group: source.Group, Kind: source.Kind}.String()] = true
	default:
		return fmt.Errorf("source: Headway reads no kind %s; see --kinds", prose.Quote(source.Kind))
	}
	for _, resource := range rd.readFor(ev.For, named) {
		rd.timeline.mentioned[resource] = true
		if source.Selector == "" || source.Selector == resource.LabelSelector() {
			ev.watched = append(ev.watched, resource)
		}
	}
	if t := rd.timeline; source.Namespace != "" && !slices.Contains(t.namespaces, source.Namespace) {
		t.namespaces = append(t.namespaces, source.Namespace)
	}
	return nil
}

// named returns the resources of the kind that a source step names, by its label or else by its own name.
func (rd *reader) named(source *Source) []*system.Resource {
	kind := schema.GroupKind{Group: source.Group, Kind: source.Kind}
	for _, sys := range rd.timeline.systems {
		if sys.Kind() == source.Kind && source.Group == "" {
			kind = sys.Primary.GroupKind()
		}
	}
	return slices.DeleteFunc(slices.Clone(rd.resources), func(r *system.Resource) bool {
		return r.Kind != kind.Kind || (kind.Group != "" && r.Group != kind.Group)
	})
}

// readFor keeps the resources that the judges of some kinds read. Nil kinds stands for all.
func (rd *reader) readFor(kinds []string, resources []*system.Resource) []*system.Resource {
	if kinds == nil {
		return resources
	}
	return slices.DeleteFunc(slices.Clone(resources), func(r *system.Resource) bool {
		return !slices.ContainsFunc(readersOf(rd.timeline.systems, r), func(kind string) bool { return slices.Contains(kinds, kind) })
	})
}

// readersOf lists the kinds whose judges read resource.
func readersOf(systems []*system.System, resource *system.Resource) []string {
	var kinds []string
	for _, sys := range systems {
		if sys.Primary == resource || slices.Contains(sys.Related, resource) {
			kinds = append(kinds, sys.Kind())
		}
	}
	return kinds
}
