package spec

import (
	"encoding/json"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// eachOwned visits the leaves of a set of managed fields that the live object has, each with the paths above it.
func eachOwned(fields object, live node, visit func(at node, above []string)) {
	var walk func(object, node, []string)
	walk = func(fields object, live node, above []string) {
		if len(fields) == 0 && live.path != "" {
			visit(live, above)
		}
		items := itemsByKey{list: live}
		for key, below := range fields {
			var at node
			switch form, text, _ := strings.Cut(key, ":"); form {
			case "f":
				at = live.field(text)
			case "k", "v":
				at = items.find(text)
			}
			if below, _ := below.(object); at.value != nil {
				walk(below, at, append(above, live.path))
			}
		}
	}
	walk(fields, live, nil)
}

// itemsByKey finds the items of a list as managedFields names them: by some of their fields, or by their value.
type itemsByKey struct {
	list node
	// named spares a search of a long env for each of its items.
	named map[string][]int
}

func (b *itemsByKey) find(keyAsJSON string) node {
	items, _ := b.list.value.(list)
	if b.named == nil {
		b.named = map[string][]int{}
		for at, item := range items {
			b.named[nameOf(item)] = append(b.named[nameOf(item)], at)
		}
	}
	var key any
	if json.Unmarshal([]byte(keyAsJSON), &key) != nil {
		return node{}
	}
	for at, item := range items {
		if name := nameOf(key); name != "" && len(b.named[name]) == 1 {
			return b.list.item(b.named[name][0])
		} else if resembles(key, item) {
			return b.list.item(at)
		}
	}
	return node{}
}

// addApplied adds the places that a manifest and the live object both have, and reports whether there are any.
func (p paths) addApplied(applied any, live node) bool {
	found := isScalar(applied) && live.value != nil
	if fields, ok := applied.(object); ok {
		for name, value := range fields {
			found = p.addApplied(value, live.field(name)) || found
		}
	}
	if items, ok := applied.(list); ok && is[list](live.value) {
		for i, at := range pair(items, live.value.(list)) {
			if at >= 0 {
				p.addApplied(items[i], live.item(at))
				p[live.item(at).path], found = true, true
			}
		}
	}
	p[live.path] = p[live.path] || found
	return found
}

// addWritten adds what a writer's manifest held, going by the fields that it manages.
func (k kind) addWritten(to paths, w writer, live node) {
	eachOwned(w.Fields, live, func(at node, above []string) {
		// An update is noted with the server's defaults in it, and a server-side apply without.
		unknowable := k.builtIn == nil && at.schema == nil && w.Operation != metav1.ManagedFieldsOperationApply
		if !unknowable && isManagedWhole(at) && k.addValue(to, at, false) {
			for _, path := range above {
				to[path] = true
			}
		}
	})
}

// isManagedWhole tells the mappings that are only ever replaced whole. To manage any other as a leaf
// is to have written it empty, like the securityContext that a webhook then fills.
func isManagedWhole(at node) bool {
	return !is[object](at.value) || slices.ContainsFunc([]string{"selector", "Selector", "Ref", "DuringExecution"}, func(ending string) bool {
		return strings.HasSuffix(at.name, ending)
	})
}

// addValue adds a value that has one manager as a whole, less what admission may have put into it,
// and reports whether any of it is left.
func (k kind) addValue(to paths, at node, inList bool) bool {
	// Webhooks add tolerations to those of a manifest.
	if k.isDefault(at) || at.name == "tolerations" {
		return false
	}
	found := isScalar(at.value) && (!inList || !k.mayHaveWebhook)
	switch value := at.value.(type) {
	case object:
		for name := range value {
			found = k.addValue(to, at.field(name), inList) || found
		}
	case list:
		for i := range value {
			k.addValue(to, at.item(i), true)
			to[at.item(i).path], found = true, true
		}
	}
	to[at.path] = to[at.path] || found
	return found
}
