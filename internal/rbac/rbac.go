// Package rbac works out the least rights that let Headway read some kinds, and publish their verdicts.
package rbac

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/headway/headway/internal/system"
)

// Writes are what publishing, saving and reading logs need besides. The zero value needs nothing.
type Writes struct {
	// Annotated are the kinds that get the annotation, and Announced those that get Events.
	Annotated, Announced []*system.Resource
	// Lease is the name of the Lease. If its namespace is not known, it is granted wherever Headway watches.
	Lease, LeaseNamespace string
	// State is the name of the ConfigMap that holds the saved state.
	State, StateNamespace string
	// Logs is for `why` and `wait --logs`.
	Logs bool
}

// grant is the content of one role.
type grant struct {
	reads, patches             []*system.Resource
	events, lease, state, logs bool
}

// Roles writes a ClusterRole that is enough for the resources. With namespaces it writes a Role in
// each, and the ClusterRole only for cluster-scoped kinds that a verdict depends on.
func Roles(resources []*system.Resource, namespaces []string, writes Writes) string {
	// The empty namespace is the whole cluster.
	order, grants := append([]string{""}, namespaces...), map[string]*grant{}
	in := func(places []string, add func(*grant)) {
		if len(places) == 0 {
			places = []string{""}
		}
		for _, place := range places {
			if !slices.Contains(order, place) {
				order = append(order, place)
			}
			grants[place] = cmp.Or(grants[place], &grant{})
			add(grants[place])
		}
	}
	placesOf := func(resource *system.Resource, ifClusterScoped ...string) []string {
		if resource.ClusterScoped && len(namespaces) > 0 {
			return ifClusterScoped
		}
		return namespaces
	}
	for _, resource := range resources {
		if len(namespaces) == 0 || !resource.ClusterScoped || (!resource.Optional && !resource.Explains) {
			in(placesOf(resource), func(g *grant) { g.reads = append(g.reads, resource) })
		}
	}
	if writes.Logs {
		in(namespaces, func(g *grant) { g.logs = true })
	}
	for _, resource := range writes.Annotated {
		in(placesOf(resource), func(g *grant) { g.patches = append(g.patches, resource) })
	}
	for _, resource := range writes.Announced {
		// Kubernetes keeps the Events of cluster-scoped objects in the default namespace.
		in(placesOf(resource, "default"), func(g *grant) { g.events = true })
	}
	if writes.LeaseNamespace != "" {
		namespaces = []string{writes.LeaseNamespace}
	}
	if writes.Lease != "" {
		in(namespaces, func(g *grant) { g.lease = true })
	}
	if writes.State != "" {
		in([]string{writes.StateNamespace}, func(g *grant) { g.state = true })
	}
	var roles []string
	for _, namespace := range order {
		if g := grants[namespace]; g != nil {
			roles = append(roles, g.role(namespace, writes))
		}
	}
	return strings.Join(roles, "---\n")
}

func (g *grant) role(namespace string, writes Writes) string {
	head := "kind: ClusterRole\nmetadata:\n  name: headway\n"
	if namespace != "" {
		head = fmt.Sprintf("kind: Role\nmetadata:\n  name: headway\n  namespace: %q\n", namespace)
	}
	text := "apiVersion: rbac.authorization.k8s.io/v1\n" + head + "rules:\n" + Rules(g.reads) + rules(g.patches, "patch")
	if g.logs {
		text += rule("", "pods/log", "get")
	}
	if g.events {
		text += rule("", "events", "create, patch")
	}
	if g.lease {
		// A name cannot limit create.
		text += rule(leaseGroup, "leases", "create") + rule(leaseGroup, "leases", "get, update") + fmt.Sprintf("  resourceNames: [%q]\n", writes.Lease)
	}
	if g.state {
		text += rule("", "configmaps", "create, get, patch") + fmt.Sprintf("  resourceNames: [%q]\n", writes.State)
	}
	return text
}

const leaseGroup = "coordination.k8s.io"

// Rules writes the rules that let Headway read the resources.
func Rules(resources []*system.Resource) string { return rules(resources, "list, watch") }

// rules writes one rule for each API group, since a rule grants every pairing of its groups and resources.
func rules(resources []*system.Resource, verbs string) string {
	plurals := map[string][]string{}
	for _, resource := range resources {
		plurals[resource.Group] = append(plurals[resource.Group], resource.Plural)
	}
	var text strings.Builder
	for _, group := range slices.Sorted(maps.Keys(plurals)) {
		text.WriteString(rule(group, strings.Join(slices.Compact(slices.Sorted(slices.Values(plurals[group]))), ", "), verbs))
	}
	return text.String()
}

func rule(group, resources, verbs string) string {
	return fmt.Sprintf("- apiGroups: [%q]\n  resources: [%s]\n  verbs: [%s]\n", group, resources, verbs)
}
