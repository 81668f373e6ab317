package files

import (
	"cmp"
	"encoding/json"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/headway/headway/internal/system"
)

const kustomizeGroup = "kustomize.config.k8s.io/"

// addKustomization notes the namespace that it gives to what is in its own folder. A base outside
// that may serve several overlays, each with another namespace.
func (s *Set) addKustomization(data []byte, file string) {
	var kustomization struct {
		Namespace string   `json:"namespace"`
		Resources []string `json:"resources"`
	}
	if json.Unmarshal(data, &kustomization) != nil || kustomization.Namespace == "" {
		return
	}
	for _, resource := range kustomization.Resources {
		if filepath.IsLocal(resource) {
			s.kustomized[filepath.Join(filepath.Dir(file), resource)] = kustomization.Namespace
		}
	}
}

// placed returns the items, each in its namespace.
func (s *Set) placed() []*item {
	var placed, loose []*item
	for _, it := range s.items {
		switch namespace := s.namespaceOf(it); {
		case it.decoded[0].resource.ClusterScoped:
			placed = append(placed, it.in(""))
		case namespace == "":
			loose = append(loose, it)
		default:
			placed = append(placed, it.in(namespace))
		}
	}
	anchors := indexBy(placed, (*item).names)
	for _, group := range connected(loose) {
		for _, namespace := range s.namespacesFor(group, anchors) {
			for _, it := range group {
				placed = append(placed, it.in(namespace))
			}
		}
	}
	slices.SortStableFunc(placed, func(a, b *item) int { return a.order - b.order })
	return placed
}

// namespaceOf lets the outermost kustomization override the manifest, as kustomize does.
func (s *Set) namespaceOf(it *item) string {
	if s.options.Namespace != "" {
		return cmp.Or(it.namespace, s.options.Namespace)
	}
	namespace := it.namespace
	for path := it.file; path != filepath.Dir(path); path = filepath.Dir(path) {
		if given := s.kustomized[path]; given != "" {
			namespace = given
		}
	}
	return namespace
}

// namespacesFor puts objects that have no namespace with the nearest ones that they refer to, or that
// refer to them: a tool will give both the same one. A group that is complete in itself stays apart.
func (s *Set) namespacesFor(group []*item, anchors map[reference][]*item) []string {
	members := map[reference]bool{}
	for _, it := range group {
		members[reference{Kind: it.kind.Kind, Name: it.name}] = true
	}
	complete := slices.ContainsFunc(group, func(it *item) bool {
		return len(it.references) > 0 && len(s.systemsOf(it)) > 0 &&
			!slices.ContainsFunc(it.references, func(r reference) bool { return !members[reference{Kind: r.Kind, Name: r.Name}] })
	})
	nearest, namespaces := -1, map[string]bool{}
	for _, it := range group {
		for _, name := range it.names() {
			for _, anchor := range anchors[name] {
				// Two objects that merely have one name are not related.
				if anchor.kind == it.kind || anchor.namespace == "" {
					continue
				}
				if shared := sharedFolders(it.file, anchor.file); shared > nearest {
					nearest, namespaces = shared, map[string]bool{anchor.namespace: true}
				} else if shared == nearest {
					namespaces[anchor.namespace] = true
				}
			}
		}
	}
	if complete || len(namespaces) == 0 {
		return []string{"default"}
	}
	return slices.Sorted(maps.Keys(namespaces))
}

// names lists the item's own kind and name, and those that it refers to.
func (it *item) names() []reference {
	names := []reference{{Kind: it.kind.Kind, Name: stem(it.name)}}
	for _, ref := range it.references {
		names = append(names, reference{Kind: ref.Kind, Name: stem(ref.Name)})
	}
	return names
}

// stem drops the suffix that ties Flagger's copy of a workload or autoscaler to the original.
func stem(name string) string { return strings.TrimSuffix(name, "-primary") }

// connected splits items into groups that refer to one another.
func connected(items []*item) [][]*item {
	var groups [][]*item
	byName, grouped := indexBy(items, (*item).names), map[*item]bool{}
	for _, first := range items {
		var group []*item
		for queue := []*item{first}; len(queue) > 0; queue = queue[1:] {
			if it := queue[0]; !grouped[it] {
				grouped[it], group = true, append(group, it)
				for _, name := range it.names() {
					queue = append(queue, byName[name]...)
					delete(byName, name)
				}
			}
		}
		if len(group) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
}

func indexBy[K comparable](items []*item, keysOf func(*item) []K) map[K][]*item {
	index := map[K][]*item{}
	for _, it := range items {
		for _, k := range keysOf(it) {
			if all := index[k]; len(all) == 0 || all[len(all)-1] != it {
				index[k] = append(all, it)
			}
		}
	}
	return index
}

// in returns the item as it is in a namespace. One item may be put in several.
func (it *item) in(namespace string) *item {
	if namespace == it.namespace && !it.generated {
		return it
	}
	moved := *it
	moved.namespace, moved.decoded = namespace, slices.Clone(it.decoded)
	for i, d := range moved.decoded {
		object := reflect.New(reflect.TypeOf(d.object).Elem())
		object.Elem().Set(reflect.ValueOf(d.object).Elem())
		moved.decoded[i].object = object.Interface().(system.Object)
		meta := &moved.decoded[i].object.Head().Metadata
		meta.Namespace, meta.Name = namespace, it.name
	}
	return &moved
}
