package main

import (
	"context"
	"errors"

	"github.com/alecthomas/kingpin/v2"

	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/internal/source/kube"
	"github.com/headway/headway/internal/system"
)

// chosenKinds are the arguments and flags of a command that prints configuration for some kinds.
type chosenKinds struct {
	only                *[]string
	kinds               *kinds.Choice
	kubeconfig, context *string
}

func addChosenKinds(cmd *kingpin.CmdClause, argumentHelp string) chosenKinds {
	return chosenKinds{
		only:       cmd.Arg("KIND", argumentHelp).Strings(),
		kinds:      addKindFlags(cmd),
		kubeconfig: cmd.Flag("kubeconfig", "The cluster to ask about a kind that has no definition. The default is as for kubectl.").String(),
		context:    cmd.Flag("context", "The kubeconfig context to use.").String(),
	}
}

// systems are those in the arguments, or without any all that the flags choose.
func (c chosenKinds) systems(ctx context.Context, env environment) ([]*system.System, error) {
	cluster, err := kube.Connect(*c.kubeconfig, *c.context)
	if err != nil && !errors.Is(err, kube.ErrNoCluster) {
		return nil, err
	}
	chooser, err := kinds.NewChooser(withDiscovery(ctx, *c.kinds, cluster))
	if err != nil {
		return nil, err
	}
	var named []*system.System
	for _, kind := range *c.only {
		sys, err := chooser.Add(kind)
		if err != nil {
			return nil, err
		}
		named = append(named, sys)
	}
	registry, err := chooser.Registry()
	if err != nil {
		return nil, err
	}
	for _, note := range chooser.Guesses() {
		env.note(note)
	}
	if len(named) > 0 {
		return named, nil
	}
	return registry.Systems(), nil
}
