package main

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/alecthomas/kingpin/v2"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/rbac"
	"github.com/headway/headway/internal/system"
)

type rbacCommand struct {
	chosenKinds
	namespaces, labels *[]string
	publishing         publishFlags
	stateConfigMap     *string
	logs               *bool
}

func addRBAC(app *kingpin.Application) (*kingpin.CmdClause, command) {
	cmd := app.Command("rbac", "Print a ClusterRole with the least rules that the chosen kinds need.")
	// They change no rule, but let serve's flags be passed as they are.
	addSelectionFlags(cmd)
	return cmd, rbacCommand{
		chosenKinds:    addChosenKinds(cmd, "Print the rules of these kinds alone, as for a pipeline that waits for them."),
		namespaces:     namespacesOf(cmd.Flag("kube.namespace", "Print a Role for this namespace. Repeatable.").Short('n')),
		labels:         cmd.Flag("object.label", "As for serve. It needs no more rules.").PlaceHolder("NAME[=KEY]").Strings(),
		publishing:     addPublishFlags(cmd),
		stateConfigMap: addConfigMapFlag(cmd, "As for serve, which then reads and writes this one object."),
		logs:           cmd.Flag("logs", "Also grant reading the logs of pods, for `why` and `wait --logs`. The exporter never needs that.").Bool(),
	}.run
}

func (c rbacCommand) run(ctx context.Context, env environment) error {
	systems, err := c.systems(ctx, env)
	if err != nil {
		return err
	}
	writes, err := c.publishing.writes(systems)
	if err != nil {
		return err
	}
	writes.Logs = *c.logs
	if *c.stateConfigMap != "" {
		if writes.StateNamespace, writes.State, err = splitObjectName("--state.configmap", *c.stateConfigMap); err != nil {
			return err
		} else if writes.StateNamespace == "" {
			return errors.New("--state.configmap needs its namespace here: pass NAMESPACE/NAME")
		}
	}
	resources := system.KubernetesResources(systems)
	if len(resources) == 0 {
		return errors.New("what is chosen is not in Kubernetes, and needs no rules")
	}
	if _, err := engine.ParseObjectLabels(*c.labels); err != nil {
		return err
	}
	namespaces := slices.Compact(slices.Sorted(slices.Values(*c.namespaces)))
	if slices.Contains(namespaces, "") {
		namespaces = nil
	}
	if writes.Lease != "" && writes.LeaseNamespace == "" {
		env.note("the Lease is granted wherever Headway watches; to grant it in Headway's namespace alone, pass --publish.lease=NAMESPACE/NAME")
	}
	_, err = io.WriteString(env.stdout, rbac.Roles(resources, namespaces, writes))
	return err
}
