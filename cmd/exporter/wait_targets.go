package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/headway/headway/internal/gate"
)

// targetsInArguments leaves only what the targets need, so that a Role in one namespace is enough.
func (c *waitCommand) targetsInArguments(ctx context.Context, _ environment) (watched *sources, targets gate.Targets, err error) {
	watched, chooser, err := c.sources.connect(ctx)
	if err != nil {
		return nil, targets, err
	}
	switch targets, err = watched.parseTargets(chooser, *c.targets, *c.selector); {
	case err != nil:
		return nil, targets, err
	case targets.Selector != nil && *c.selector == "" && !*c.all:
		return nil, targets, errors.New("say what to wait for: KIND/NAME, KIND with -l SELECTOR or --all, or -f FILE")
	case targets.Selector == nil && *c.all:
		return nil, targets, errors.New("give either names or --all, not both; several kinds are written KIND,KIND")
	}
	if err := watched.focus(targets); err != nil {
		return nil, targets, err
	}
	if *c.allNamespaces {
		watched.limitTo()
	} else if watched.cluster != nil && (*c.namespace != "" || len(*c.sources.namespaces) == 0) {
		watched.limitTo(cmp.Or(*c.namespace, watched.cluster.Namespace))
	}
	if len(watched.lattices) > 0 && *c.namespace != "" {
		if err := watched.limitToLattice(*c.namespace); err != nil {
			return nil, targets, err
		}
	}
	for _, sys := range targets.Systems {
		if scopes := watched.scopesOf(sys); targets.Selector == nil && (len(scopes) > 1 || (scopes[0] == "" && !sys.Primary.ClusterScoped)) {
			return nil, targets, errors.New("named objects are looked for in one namespace or lattice: give it with -n")
		}
	}
	return watched, targets, nil
}
