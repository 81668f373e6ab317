package kube

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/fields"
)

// selectable returns the demands whose objects are of no use without the selection's labels. A kind
// that a judge reads as a related one is not among them, and nor is a workload once an operator may own it.
func (w *watcher) selectable() map[*demand]bool {
	installed := slices.DeleteFunc(slices.Clone(w.sources), func(src *source) bool { return w.locator.locations[src.primary.Resource].absent() })
	hasOperator := slices.ContainsFunc(installed, func(src *source) bool { return !src.system.Dependent })
	selectable := map[*demand]bool{}
	for _, src := range installed {
		selectable[src.primary] = !src.system.Dependent || !hasOperator
	}
	for _, src := range installed {
		for _, d := range src.related {
			delete(selectable, d)
		}
	}
	return selectable
}

// targetOf has the API server leave out all that it can.
func (w *watcher) targetOf(d *demand, selectable bool) target {
	at := w.locator.locations[d.Resource]
	labelTerms, fieldTerms := []string{d.Resource.LabelSelector()}, []string{d.Resource.Fields}
	if selectable {
		labelTerms = append(labelTerms, w.selection.Selector().String())
	}
	if d.name != "" {
		fieldTerms = append(fieldTerms, fields.OneTermEqualSelector("metadata.name", d.name).String())
	}
	to := target{GroupVersionResource: at.GroupVersionResource}
	if !at.clusterScoped {
		to.namespace = d.Scope
	}
	if !at.clusterScoped && d.Scope == "" && w.selection.Narrows(d.Resource) {
		for _, name := range w.selection.PlainExcluded() {
			fieldTerms = append(fieldTerms, fields.OneTermNotEqualSelector("metadata.namespace", name).String())
		}
	}
	to.labels, to.fields = joinTerms(labelTerms), joinTerms(fieldTerms)
	return to
}

func joinTerms(terms []string) string {
	return strings.Join(slices.DeleteFunc(terms, func(term string) bool { return term == "" }), ",")
}

// leavesOut drops, before it is decoded, what a pattern excludes and the API server therefore could not.
func (e *endpoint) leavesOut(object encoded) bool {
	return len(e.selection.Excluded) > 0 && e.selection.Excludes(object.meta(namespaceField))
}
