package main

import (
	"context"

	"github.com/alecthomas/kingpin/v2"

	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/internal/source/kube"
	"github.com/headway/headway/internal/system"
)

func addKindFlags(cmd *kingpin.CmdClause) *kinds.Choice {
	choice := &kinds.Choice{}
	cmd.Flag("kinds", "Kinds to judge besides the workloads and the built-in systems: a kind as kubectl takes it, Kind.group, or all for every bundled definition. "+
		"A minus leaves kinds out, as in -Job or -workloads. Repeatable, and comma-separated.").
		PlaceHolder("LIST").StringsVar(&choice.Kinds)
	cmd.Flag("definitions", "A file or folder of your own definitions, whose kinds are judged. Repeatable.").
		PlaceHolder("PATH").StringsVar(&choice.Definitions)
	return choice
}

// withDiscovery lets the cluster, if there is one, say what a kind's name stands for.
func withDiscovery(ctx context.Context, choice kinds.Choice, cluster *kube.Client) kinds.Choice {
	if cluster != nil {
		choice.Discover = func() ([]system.Resource, error) { return cluster.Kinds(ctx) }
	}
	return choice
}
