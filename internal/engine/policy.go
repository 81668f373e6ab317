package engine

import (
	"slices"
	"strings"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// settingsOf applies, each over the last: the flags, the namespace, the owners and the object. An
// owner's kind counts as the object's too, since the alert will be about the owner.
func (e *Engine) settingsOf(en *entry) *health.Settings {
	var owners []*entry
	kinds := []string{en.id.Kind}
	for owner := en.owner; owner != nil; owner = owner.owner {
		owners, kinds = append(owners, owner), append(kinds, owner.id.Kind)
	}
	settings := health.NewSettings(e.config.Windows, e.config.Catalogue, kinds...)
	if en.namespace != nil {
		settings.FromNamespace(en.id.Namespace, en.namespace.Annotations, kinds...)
	}
	for _, owner := range slices.Backward(owners) {
		settings.FromOwner(owner.id, e.metaOf(owner).Annotations)
	}
	if settings.FromObject(e.metaOf(en).Annotations); settings.Plain() {
		return e.plain
	}
	return settings
}

// namespaceOf is nil if the object has no namespace, or if that cannot be read.
func (e *Engine) namespaceOf(en *entry) *system.Meta {
	if !en.source.readable(system.Namespaces) {
		return nil
	}
	if object := e.stores[system.Namespaces].get(objectKey{name: en.id.Namespace}); object != nil {
		return &object.Head().Metadata
	}
	return nil
}

// namespaceChanged has its objects judged again. They do not register as its readers, as they do
// with other related objects, since leaving a list of thousands would cost each pass a search.
func (e *Engine) namespaceChanged(name string) {
	for _, src := range e.sources {
		if src.scope != "" && src.scope != name {
			continue
		}
		for object := range e.stores[src.system.Primary].objects[name] {
			if en := e.entries[src.idOf(objectKey{name, object})]; en != nil {
				e.markDirty(en)
			}
		}
	}
}

// logMistakes says once for a namespace what would otherwise be said of each of its objects.
func (e *Engine) logMistakes(namespace *system.Meta) {
	kinds, settings := health.KindsIn(namespace.Annotations), health.NewSettings(e.config.Windows, e.config.Catalogue)
	settings.FromNamespace(namespace.Name, namespace.Annotations, kinds...)
	for _, mistake := range slices.Compact(slices.Sorted(slices.Values(settings.NamespaceMistakes))) {
		e.config.Log.Warn("Cannot use an annotation of a namespace", "err", mistake)
	}
	for _, kind := range kinds {
		if !slices.ContainsFunc(e.sources, func(src *source) bool { return strings.EqualFold(src.system.Kind(), kind) }) {
			e.config.Log.Warn("A namespace sets a window for a kind that is not judged", "namespace", namespace.Name, "kind", kind)
		}
	}
}
