package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kingpin/v2"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/explain"
	"github.com/headway/headway/internal/gate"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/terminal"
)

// waitTick is how often the display, the settling and the timeout move on while nothing happens.
const waitTick = 250 * time.Millisecond

type waitCommand struct {
	targets       *[]string
	namespace     *string
	allNamespaces *bool
	selector      *string
	all           *bool
	manifests     manifestFlags
	output        *string
	logs          *bool
	timeout       *time.Duration
	settle        *time.Duration
	settleGiven   bool
	sources       *sourceFlags
	windows       *health.Windows

	start    time.Time
	progress *terminal.Progress
	tracer   tracer
	// unjudged is nil unless the wait is for objects of every kind.
	unjudged func() []string
	// snapshot and statuses are those with which the wait ended.
	snapshot engine.Snapshot
	statuses []gate.Status
}

func addWait(app *kingpin.Application) (*kingpin.CmdClause, command) {
	cmd := app.Command("wait", "Wait through a rollout. Exits 0 when Healthy, 1 when Degraded or deleted, 2 on a usage or access error, 3 on timeout.")
	c := &waitCommand{
		targets:       cmd.Arg("KIND/NAME", "The objects to wait for, or kinds with --selector or --all. A kind named here needs no --kinds.").Strings(),
		namespace:     cmd.Flag("namespace", "The namespace or lattice. The default is the context's.").Short('n').String(),
		allNamespaces: cmd.Flag("all-namespaces", "With --selector or --all, look in every namespace.").Short('A').Bool(),
		selector:      cmd.Flag("selector", "Wait for all objects with these labels.").Short('l').String(),
		all:           cmd.Flag("all", "Wait for all objects of the named kinds, or of every kind that is judged.").Bool(),
		manifests:     addManifestFlags(cmd, "Wait for"),
		output:        addOutputFlag(cmd),
		logs:          cmd.Flag("logs", "On failure or timeout, also print the culprit's last log lines and termination message.").Bool(),
		timeout:       cmd.Flag("timeout", "Give up after this long. By default only the verdict ends the wait.").Duration(),
	}
	c.settle = cmd.Flag("settle", "How long Healthy, or a Degraded that was there at the start, must hold. "+
		"The default is 30s, two intervals for a Canary, and 2s for a status that is known to be current. "+
		"The newest pod must also stay ready for this long, or by default for 15s.").IsSetByUser(&c.settleGiven).Duration()
	c.sources, c.windows = addSourceFlags(cmd), addWindowFlags(cmd)
	return cmd, c.run
}

func (c *waitCommand) run(ctx context.Context, env environment) error {
	if *c.timeout < 0 || *c.settle < 0 {
		return errors.New("--timeout and --settle must not be negative")
	}
	choose := c.targetsInArguments
	if c.manifests.given() {
		choose = c.targetsInFiles
	}
	watched, targets, err := choose(ctx, env)
	if err != nil {
		return err
	}
	var settle *time.Duration
	if c.settleGiven {
		settle = c.settle
	}
	g := gate.New(targets, func(sys *system.System) string { return watched.scopesOf(sys)[0] }, settle)

	// With -o json, standard output holds the result and nothing else.
	screen := terminal.NewScreen(env.stdout)
	if *c.output == outputJSON {
		screen = terminal.NewScreen(env.stderr)
	}
	c.start = time.Now()
	c.progress = terminal.NewProgress(screen, c.start)
	c.tracer.inquiry = &inquiry{sources: watched, windows: *c.windows, log: env.quietLog(), readsLogs: *c.logs}
	if err = c.awaitNamespaces(ctx, env, watched); err == nil {
		err = watched.judgeUntil(ctx, *c.windows, env.quietLog(), func(ctx context.Context, judged *engine.Engine, turns <-chan struct{}) error {
			defer watched.watchSpecs(ctx, env, targets.Specs)()
			return c.follow(ctx, g, judged, turns)
		})
	}
	ended := time.Now()
	var reports []*explain.Report
	if exit, ok := errors.AsType[exitError](err); ok && exit.code != exitInterrupted {
		reports = c.tracer.inquiry.explainEnd(ctx, c.statuses, c.snapshot, c.tracer.snapshot())
	}
	c.progress.End(ended, c.statuses, reports)
	env.summarize(err, c.statuses, reports)
	if *c.output == outputJSON {
		return cmp.Or(err, writeJSON(env.stdout, c.statuses))
	}
	return cmp.Or(err, screen.Err())
}

// awaitNamespaces waits as for an object that is not found: the deploy may be about to make its namespace.
func (c *waitCommand) awaitNamespaces(ctx context.Context, env environment, watched *sources) error {
	for first := true; ; first = false {
		missing, _, err := watched.findNamespaces(ctx)
		if err != nil || len(missing) == 0 {
			return err
		}
		for _, problem := range missing {
			if first {
				env.note(problem.Error() + "; waiting for it")
			}
		}
		select {
		case <-ctx.Done():
		case <-time.After(time.Second):
		}
		if err := c.ending(ctx, gate.Waiting); err != nil {
			return err
		}
	}
}

func (c *waitCommand) follow(ctx context.Context, g *gate.Gate, judged *engine.Engine, turns <-chan struct{}) error {
	ticks := time.NewTicker(waitTick)
	defer ticks.Stop()
	defer c.tracer.end()
	for {
		now, snapshot := time.Now(), judged.Snapshot()
		g.See(c.tracer.snapshot())
		outcome, statuses, err := g.Step(now, snapshot)
		if err == nil {
			for _, note := range terminal.WaitNotes(snapshot) {
				c.progress.Note(now, note)
			}
			if c.unjudged != nil {
				for _, note := range unjudgedNotes(c.unjudged()) {
					c.progress.Note(now, note)
				}
			}
			if len(statuses) == 0 && snapshot.Synced() {
				c.progress.Note(now, c.noMatch(snapshot))
			}
			c.progress.Show(now, statuses)
			err = c.ending(ctx, outcome)
		}
		if err != nil || outcome == gate.Passed {
			c.snapshot, c.statuses = snapshot, statuses
			return err
		}
		c.tracer.follow(ctx, statuses, snapshot)
		select {
		case <-ctx.Done():
		case <-turns:
		case <-ticks.C:
		}
	}
}

func (c *waitCommand) noMatch(snapshot engine.Snapshot) string {
	var sought []string
	for _, source := range snapshot.Sources {
		sought = append(sought, source.System.Kind())
	}
	text := "nothing matches the selector yet"
	if *c.selector == "" {
		text = "there is nothing to wait for yet"
	}
	return text + "; looking for " + strings.Join(slices.Compact(sought), ", ")
}

func (c *waitCommand) ending(ctx context.Context, outcome gate.Outcome) error {
	switch {
	case outcome == gate.Passed:
		return nil
	case outcome == gate.Failed:
		return exitError{exitFailed, errors.New("the rollout did not succeed")}
	case ctx.Err() != nil:
		return errInterrupted
	case *c.timeout > 0 && time.Since(c.start) >= *c.timeout:
		return exitError{exitTimeout, fmt.Errorf("timed out after %s", prose.Duration(*c.timeout))}
	}
	return nil
}
