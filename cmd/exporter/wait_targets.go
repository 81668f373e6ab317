package main

import (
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
	if len(*c.targets) == 0 {
		if c.unjudged, err = watched.seekUnjudged(); err != nil {
			return nil, targets, err
		}
	}
	if err := watched.focus(targets); err != nil {
		return nil, targets, err
	}
	return watched, targets, c.sources.place(watched, targets, *c.namespace, *c.allNamespaces)
}
