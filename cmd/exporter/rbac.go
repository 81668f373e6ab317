package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/alecthomas/kingpin/v2"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/internal/rbac"
	"github.com/headway/headway/internal/source/kube"
	"github.com/headway/headway/internal/system"
)

type rbacCommand struct {
	only, namespaces, labels *[]string
	kubeconfig, context      *string
	kinds                    *kinds.Choice
}

func addRBAC(app *kingpin.Application) (*kingpin.CmdClause, command) {
	cmd := app.Command("rbac", "Print a ClusterRole with the least rules that the chosen kinds need.")
	return cmd, rbacCommand{
		only:       cmd.Arg("KIND", "Print the rules of these kinds alone, as for a pipeline that waits for them.").Strings(),
		kinds:      addKindFlags(cmd),
		namespaces: cmd.Flag("kube.namespace", "Print a Role for this namespace. Repeatable.").Short('n').Strings(),
		labels:     cmd.Flag("object.label", "As for serve, which then reads namespaces too.").PlaceHolder("NAME[=KEY]").Strings(),
		kubeconfig: cmd.Flag("kubeconfig", "The cluster to ask about a kind that has no definition. The default is as for kubectl.").String(),
		context:    cmd.Flag("context", "The kubeconfig context to use.").String(),
	}.run
}

func (c rbacCommand) run(ctx context.Context, env environment) error {
	cluster, err := kube.Connect(*c.kubeconfig, *c.context)
	if err != nil && !errors.Is(err, kube.ErrNoCluster) {
		return err
	}
	chooser, err := kinds.NewChooser(withDiscovery(ctx, *c.kinds, cluster))
	if err != nil {
		return err
	}
	systems, err := c.systems(chooser)
	if err != nil {
		return err
	}
	for _, note := range chooser.Guesses() {
		env.note(note)
	}
	resources := system.KubernetesResources(systems)
	if len(resources) == 0 {
		return fmt.Errorf("%s is not in Kubernetes, and needs no rules", systems[0].Kind())
	}
	if labels, err := engine.ParseObjectLabels(*c.labels); err != nil {
		return err
	} else if len(labels) > 0 {
		resources = append(resources, engine.Namespaces)
	}
	namespaces := slices.Compact(slices.Sorted(slices.Values(*c.namespaces)))
	if slices.Contains(namespaces, "") {
		namespaces = nil
	}
	_, err = io.WriteString(env.stdout, rbac.Roles(resources, namespaces))
	return err
}

// systems are those in the arguments, or without any all that the flags choose.
func (c rbacCommand) systems(chooser *kinds.Chooser) ([]*system.System, error) {
	var named []*system.System
	for _, kind := range *c.only {
		sys, err := chooser.Add(kind)
		if err != nil {
			return nil, err
		}
		named = append(named, sys)
	}
	registry, err := chooser.Registry()
	if err != nil || len(named) > 0 {
		return named, err
	}
	return registry.Systems(), nil
}
