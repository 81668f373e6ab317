package engine

import (
	"fmt"
	"slices"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// view is the system.Related of one judgement. It notes what is read, so that only a change to
// that calls for the next one.
type view struct {
	engine    *Engine
	entry     *entry
	reads     []*slot
	questions []*question
	damage    string
	damaged   []health.Culprit
}

func (v *view) Readable(resource *system.Resource) bool {
	return v.entry.source.readable(resource)
}

func (v *view) Named(resource *system.Resource, name string) system.Object {
	if !v.Readable(resource) {
		return nil
	}
	objects, key := v.engine.stores[resource], objectKey{v.entry.id.Namespace, name}
	if resource.ClusterScoped {
		key.namespace = ""
	}
	v.reads = append(v.reads, objects.slot(nameKey(key)))
	object := objects.get(key)
	if object != nil {
		v.check(resource, object)
	}
	return object
}

func (v *view) Linked(resource *system.Resource, link string) []system.Object {
	if !v.Readable(resource) {
		return nil
	}
	objects := v.engine.stores[resource]
	sl := objects.slot(objects.linkKey(v.entry.id.Namespace, link))
	v.reads = append(v.reads, sl)
	for _, object := range sl.objects {
		v.check(resource, object)
	}
	return sl.objects
}

func (v *view) Newest(resource *system.Resource, link string) system.Object {
	if !v.Readable(resource) {
		return nil
	}
	objects := v.engine.stores[resource]
	sl := objects.slot(objects.linkKey(v.entry.id.Namespace, link))
	v.reads = append(v.reads, sl)
	if sl.newest == nil && len(sl.objects) > 0 {
		sl.newest = slices.MaxFunc(sl.objects, system.ByCreation)
	}
	if sl.newest != nil {
		v.check(resource, sl.newest)
	}
	return sl.newest
}

func (v *view) check(resource *system.Resource, object system.Object) {
	if head := object.Head(); head.Damage != "" {
		v.damage = fmt.Sprintf("%s %s: %s", resource.Kind, head.Metadata.Name, head.Damage)
		v.damaged = append(v.damaged, health.Culprit{Name: head.Metadata.Name})
	}
}
