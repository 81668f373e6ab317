// Package rbac works out the least rights that let Headway read some kinds.
package rbac

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/headway/headway/internal/system"
)

// Roles writes a ClusterRole that is enough for the resources. With namespaces it writes a Role in
// each, and the ClusterRole only for cluster-scoped kinds that a verdict depends on.
func Roles(resources []*system.Resource, namespaces []string) string {
	if len(namespaces) == 0 {
		return role("ClusterRole", "", resources)
	}
	var namespaced, clusterScoped []*system.Resource
	for _, resource := range resources {
		if !resource.ClusterScoped {
			namespaced = append(namespaced, resource)
		} else if !resource.Optional {
			clusterScoped = append(clusterScoped, resource)
		}
	}
	var roles []string
	if len(clusterScoped) > 0 {
		roles = append(roles, role("ClusterRole", "", clusterScoped))
	}
	for _, namespace := range namespaces {
		if len(namespaced) > 0 {
			roles = append(roles, role("Role", namespace, namespaced))
		}
	}
	return strings.Join(roles, "---\n")
}

func role(kind, namespace string, resources []*system.Resource) string {
	text := fmt.Sprintf("apiVersion: rbac.authorization.k8s.io/v1\nkind: %s\nmetadata:\n  name: headway\n", kind)
	if namespace != "" {
		text += fmt.Sprintf("  namespace: %q\n", namespace)
	}
	return text + "rules:\n" + Rules(resources)
}

// Rules writes one rule for each API group, since a rule grants every pairing of its groups and resources.
func Rules(resources []*system.Resource) string {
	plurals := map[string][]string{}
	for _, resource := range resources {
		plurals[resource.Group] = append(plurals[resource.Group], resource.Plural)
	}
	var text strings.Builder
	for _, group := range slices.Sorted(maps.Keys(plurals)) {
		names := slices.Compact(slices.Sorted(slices.Values(plurals[group])))
		fmt.Fprintf(&text, "- apiGroups: [%q]\n  resources: [%s]\n  verbs: [list, watch]\n", group, strings.Join(names, ", "))
	}
	return text.String()
}
