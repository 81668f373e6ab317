package system

import "slices"

// Origin is where the objects of a kind come from.
type Origin string

// The origins.
const (
	Kubernetes Origin = "Kubernetes"
	NATS       Origin = "NATS"
)

// Origin tells which source delivers the kind.
func (r *Resource) Origin() Origin {
	if r.InKubernetes() {
		return Kubernetes
	}
	return NATS
}

// KubernetesResources lists what systems read from an API server, once each.
func KubernetesResources(systems []*System) []*Resource {
	return slices.DeleteFunc(Resources(systems), func(r *Resource) bool { return !r.InKubernetes() })
}

// Scopes say where objects are looked for.
type Scopes struct {
	// Namespaces is nil without a cluster, and holds one "" for all namespaces.
	Namespaces []string
	Lattices   []string
}

// AllNamespaces is a whole cluster, and no lattice.
func AllNamespaces() Scopes { return Scopes{Namespaces: []string{""}} }

// Of lists the scopes that a kind is watched in. There are none if its origin is out of reach.
func (s Scopes) Of(resource *Resource) []string {
	switch {
	case !resource.InKubernetes():
		return s.Lattices
	case resource.ClusterScoped && len(s.Namespaces) > 0:
		return []string{""}
	default:
		return s.Namespaces
	}
}

// WatchesOf lists what a system reads to judge the objects of one scope, the primary kind first.
func (s Scopes) WatchesOf(sys *System, scope string) []Watch {
	watches := []Watch{{Resource: sys.Primary, Scope: scope}}
	for _, resource := range sys.Related {
		scopes := []string{scope}
		if resource.ClusterScoped || sys.Primary.ClusterScoped {
			scopes = s.Of(resource)
		}
		for _, scope := range scopes {
			watches = append(watches, Watch{Resource: resource, Scope: scope})
		}
	}
	return watches
}

// Watches lists all that systems read, once each.
func (s Scopes) Watches(systems []*System) []Watch {
	var watches []Watch
	for _, resource := range Resources(systems) {
		for _, scope := range s.Of(resource) {
			watches = append(watches, Watch{Resource: resource, Scope: scope})
		}
	}
	return watches
}
