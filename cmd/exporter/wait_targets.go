package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/headway/headway/internal/gate"
	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/internal/source/files"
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

// targetsInFiles takes each object that has a judge or a definition: a manifest names its kind as an argument does.
func (c *waitCommand) targetsInFiles(ctx context.Context, env environment) (watched *sources, targets gate.Targets, err error) {
	if len(*c.targets) > 0 || *c.all || *c.allNamespaces {
		return nil, targets, errors.New("-f says what to wait for, so it takes no names, --all or --all-namespaces")
	}
	c.sources.kinds.Kinds = append(c.sources.kinds.Kinds, kinds.Everything)
	if watched, err = c.sources.resolve(ctx); err != nil {
		return nil, targets, err
	}
	if watched.cluster == nil {
		return nil, targets, errors.New("-f needs a cluster: pass --kubeconfig")
	}
	options := files.Options{Systems: watched.registry.Systems(), Namespace: cmp.Or(*c.namespace, watched.kube.Namespaces[0], watched.cluster.Namespace)}
	if options.Selector, err = labels.Parse(*c.selector); err != nil {
		return nil, targets, fmt.Errorf("the selector: %w", err)
	}
	set, err := c.manifests.read(ctx, env, options)
	if err != nil {
		return nil, targets, err
	}
	var namespaces []string
	for _, object := range set.Deployed() {
		if object.Generated {
			env.note(fmt.Sprintf("skipped %s %s: it has only a generateName; `kubectl create -o yaml` prints it with its name", object.System.Kind(), object.Name))
			continue
		}
		targets.Add(object.System, object.Namespace, object.Name)
		namespaces = append(namespaces, cmp.Or(object.Namespace, options.Namespace))
	}
	if len(targets.Named) == 0 {
		return nil, targets, errors.New("the input holds nothing to wait for; name a kind that has no definition with --kinds")
	}
	watched.limitTo(namespaces...)
	return watched, targets, watched.focus(targets)
}
