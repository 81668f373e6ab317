package system

import (
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
)

// Selection says which of Kubernetes' objects are judged. The zero value takes them all.
type Selection struct {
	// Excluded are patterns of namespaces, as path.Match reads them.
	Excluded []string
	// Labels must all hold of a judged object. Its related objects need not have them.
	Labels labels.Requirements
}

// And returns a selection that also asks for the selector's labels. The selector may be nil.
func (s Selection) And(selector labels.Selector) Selection {
	if selector != nil {
		more, _ := selector.Requirements()
		s.Labels = slices.Concat(s.Labels, more)
	}
	return s
}

// Selector gives Labels in the form that the API server takes.
func (s Selection) Selector() labels.Selector { return labels.NewSelector().Add(s.Labels...) }

// Keys are the labels that must be kept for Selects.
func (s Selection) Keys() (keys []string) {
	for _, requirement := range s.Labels {
		keys = append(keys, requirement.Key())
	}
	return keys
}

// Selects reports whether the object has the labels.
func (s Selection) Selects(meta *Meta) bool {
	return !slices.ContainsFunc(s.Labels, func(r labels.Requirement) bool { return !r.Matches(labels.Set(meta.Labels)) })
}

// Excludes reports whether the namespace is left out. A cluster-scoped object has none, and never is.
func (s Selection) Excludes(namespace string) bool {
	return namespace != "" && slices.ContainsFunc(s.Excluded, func(pattern string) bool {
		matches, _ := path.Match(pattern, namespace)
		return matches
	})
}

// Narrows reports whether the resource's objects are of no use in a namespace that is left out.
func (s Selection) Narrows(resource *Resource) bool {
	return len(s.Excluded) > 0 && resource.InKubernetes() && !resource.AnyNamespace
}

// PlainExcluded lists the patterns that are names, which an API server can leave out itself.
func (s Selection) PlainExcluded() []string {
	return slices.DeleteFunc(slices.Clone(s.Excluded), func(pattern string) bool { return strings.ContainsAny(pattern, "*?[") })
}

// workloadKinds are those that an owner can speak for, and take labels from.
var workloadKinds = []string{"Deployment", "StatefulSet", "DaemonSet", "Job", "CronJob"}

// Keeping returns copies of the resources of judged objects, workloads and namespaces, which keep more label
// and annotation keys. The others, such as pods, are too many to carry what nobody reads of them.
func Keeping(systems []*System, keys []string) map[*Resource]*Resource {
	copies := map[*Resource]*Resource{}
	for _, sys := range systems {
		for _, resource := range sys.Resources() {
			if len(keys) > 0 && (resource == sys.Primary || resource == Namespaces || slices.Contains(workloadKinds, resource.Kind)) {
				kept := *resource
				kept.Labels, kept.Annotations = slices.Concat(kept.Labels, keys), slices.Concat(kept.Annotations, keys)
				copies[resource] = &kept
			}
		}
	}
	return copies
}
