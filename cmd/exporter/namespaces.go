package main

import (
	"context"
	"errors"
	"slices"

	"github.com/alecthomas/kingpin/v2"

	"github.com/headway/headway/internal/source/kube"
	"github.com/headway/headway/internal/system"
)

// namespacesValue is a repeatable flag that takes only names which a namespace can have.
type namespacesValue []string

func (n *namespacesValue) String() string { return "" }

func (n *namespacesValue) IsCumulative() bool { return true }

func (n *namespacesValue) Set(name string) error {
	*n = append(*n, name)
	return kube.CheckNamespaceNames(name)
}

func namespacesOf(flag *kingpin.FlagClause) *[]string {
	names := new([]string)
	flag.SetValue((*namespacesValue)(names))
	return names
}

// namedNamespaces lists the namespaces that must exist. -n also takes a lattice, which need not be one.
func (s *sources) namedNamespaces() []string {
	namespaced := slices.ContainsFunc(s.kube.Systems, func(sys *system.System) bool { return inKubernetes(sys) && !sys.Primary.ClusterScoped })
	return slices.DeleteFunc(slices.Clone(s.kube.Namespaces), func(name string) bool {
		return !namespaced || name == "" || slices.Contains(s.lattices, name)
	})
}

// findNamespaces tells which of those do not exist, and of which Headway may not ask. Any other
// failure is left for the watches to report.
func (s *sources) findNamespaces(ctx context.Context) (missing, unconfirmed []error, err error) {
	names := s.namedNamespaces()
	if err := kube.CheckNamespaceNames(names...); err != nil {
		return nil, nil, err
	}
	for _, name := range names {
		switch err := s.cluster.FindNamespace(ctx, name); {
		case errors.Is(err, kube.ErrNoNamespace):
			missing = append(missing, err)
		case errors.Is(err, kube.ErrMayNotAsk):
			unconfirmed = append(unconfirmed, err)
		case err != nil:
			return missing, unconfirmed, nil
		}
	}
	return missing, unconfirmed, nil
}
