package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/alecthomas/kingpin/v2"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/gate"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/source/kube"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/terminal"
)

// waitTick is how often the display, the settling and the timeout move on while nothing happens.
const waitTick = 250 * time.Millisecond

// needs names the flag that brings each origin within reach.
var needs = map[system.Origin]string{system.Kubernetes: "a cluster: pass --kubeconfig", system.NATS: "--nats.url"}

type waitCommand struct {
	targets     *[]string
	namespace   *string
	selector    *string
	timeout     *time.Duration
	settle      *time.Duration
	settleGiven bool
	sources     *sourceFlags
	windows     *health.Windows
}

func addWait(app *kingpin.Application) (*kingpin.CmdClause, command) {
	cmd := app.Command("wait", "Wait through a rollout. Exits 0 when Healthy, 1 when Degraded or deleted, 2 on a usage or access error, 3 on timeout.")
	c := &waitCommand{
		targets:   cmd.Arg("KIND/NAME", "The objects to wait for, or kinds with --selector.").Strings(),
		namespace: cmd.Flag("namespace", "The namespace or lattice. The default is the context's.").Short('n').String(),
		selector:  cmd.Flag("selector", "Wait for all objects with these labels.").Short('l').String(),
		timeout:   cmd.Flag("timeout", "Give up after this long. By default only the verdict ends the wait.").Duration(),
	}
	c.settle = cmd.Flag("settle", "How long Healthy, or a Degraded that was there at the start, must hold. The default is 30s, or two intervals for a Canary.").
		IsSetByUser(&c.settleGiven).Duration()
	c.sources, c.windows = addSourceFlags(cmd), addWindowFlags(cmd)
	return cmd, c.run
}

func (c *waitCommand) run(ctx context.Context, env environment) error {
	if *c.timeout < 0 || *c.settle < 0 {
		return errors.New("--timeout and --settle must not be negative")
	}
	watched, chooser, err := c.sources.connect(ctx)
	if err != nil {
		return err
	}
	reachable := slices.DeleteFunc(chooser.Systems(), func(sys *system.System) bool { return !watched.reaches(sys) })
	targets, err := gate.ParseTargets(*c.targets, *c.selector, chooser.Add, reachable)
	if err != nil {
		return err
	}
	if err := watched.register(chooser); err != nil {
		return err
	}
	if err := c.narrow(watched, targets); err != nil {
		return err
	}
	var settle *time.Duration
	if c.settleGiven {
		settle = c.settle
	}
	g := gate.New(targets, func(sys *system.System) string { return watched.scopesOf(sys)[0] }, settle)
	return watched.judgeUntil(ctx, *c.windows, env.quietLog(), func(ctx context.Context, judged *engine.Engine, turns <-chan struct{}) error {
		return c.follow(ctx, g, judged, turns, terminal.NewScreen(env.stdout))
	})
}

// narrow leaves only what the targets need, so that a Role in one namespace is enough.
func (c *waitCommand) narrow(watched *sources, targets gate.Targets) error {
	watched.kube.Systems = targets.Systems
	watched.kube.Filters = map[*system.System]kube.Filter{}
	for _, sys := range targets.Systems {
		if !watched.reaches(sys) {
			return fmt.Errorf("%s needs %s", sys.Kind(), needs[sys.Primary.Origin()])
		}
		filter := kube.Filter{Labels: *c.selector}
		if names := targets.Names[sys]; len(names) == 1 {
			filter.Name = names[0]
		}
		watched.kube.Filters[sys] = filter
	}
	if watched.cluster != nil && (*c.namespace != "" || len(*c.sources.namespaces) == 0) {
		watched.limitTo(cmp.Or(*c.namespace, watched.cluster.Namespace))
	}
	if !slices.ContainsFunc(targets.Systems, func(sys *system.System) bool { return sys.Primary.Origin() == system.NATS }) {
		watched.lattices = nil
	} else if *c.namespace != "" {
		if err := watched.limitToLattice(*c.namespace); err != nil {
			return err
		}
	}
	if targets.Selector == nil && (len(watched.lattices) > 1 || len(watched.kube.Namespaces) > 1 || slices.Contains(watched.kube.Namespaces, "")) {
		return errors.New("named objects are looked for in one namespace or lattice: give it with -n")
	}
	return nil
}

func (c *waitCommand) follow(ctx context.Context, g *gate.Gate, judged *engine.Engine, turns <-chan struct{}, screen terminal.Screen) error {
	start := time.Now()
	progress := terminal.NewProgress(screen, start)
	ticks := time.NewTicker(waitTick)
	defer ticks.Stop()
	for {
		now, snapshot := time.Now(), judged.Snapshot()
		outcome, standings, err := g.Step(now, snapshot)
		if err == nil {
			for _, note := range terminal.WaitNotes(snapshot) {
				progress.Note(now, note)
			}
			if len(standings) == 0 && snapshot.Synced() {
				progress.Note(now, "nothing matches the selector yet")
			}
			progress.Show(now, standings)
			err = c.ending(ctx, outcome, now.Sub(start))
		}
		if err != nil || outcome == gate.Passed {
			progress.End(now, standings)
			return err
		}
		select {
		case <-ctx.Done():
		case <-turns:
		case <-ticks.C:
		}
	}
}

func (c *waitCommand) ending(ctx context.Context, outcome gate.Outcome, waited time.Duration) error {
	switch {
	case outcome == gate.Passed:
		return nil
	case outcome == gate.Failed:
		return exitError{exitFailed, errors.New("the rollout did not succeed")}
	case ctx.Err() != nil:
		return errInterrupted
	case *c.timeout > 0 && waited >= *c.timeout:
		return exitError{exitTimeout, fmt.Errorf("timed out after %s", prose.Duration(*c.timeout))}
	}
	return nil
}
