package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/alecthomas/kingpin/v2"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/explain"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/terminal"
)

type whyCommand struct {
	target    *[]string
	namespace *string
	output    *string
	logs      *bool
	sources   *sourceFlags
	windows   *health.Windows
}

func addWhy(app *kingpin.Application) (*kingpin.CmdClause, command) {
	cmd := app.Command("why", "Explain one object: its verdict, what changed, the cause, the failing container's log, and what to do.")
	return cmd, whyCommand{
		target:    cmd.Arg("KIND/NAME", "The object to explain. Its kind needs no --kinds.").Required().Strings(),
		namespace: cmd.Flag("namespace", "The namespace or lattice. The default is the context's.").Short('n').String(),
		output:    addOutputFlag(cmd),
		logs:      cmd.Flag("logs", "Print the failing container's last log lines and termination message. --no-logs leaves them out.").Default("true").Bool(),
		sources:   addSourceFlags(cmd),
		windows:   addWindowFlags(cmd),
	}.run
}

func (c whyCommand) run(ctx context.Context, env environment) error {
	watched, id, err := c.find(ctx)
	if err != nil {
		return err
	}
	inquiry := inquiry{sources: watched, windows: *c.windows, log: env.quietLog(), readsLogs: *c.logs}
	snapshot, err := inquiry.lookAround(ctx, []health.ObjectID{id})
	if err != nil {
		return err
	}
	object := snapshot.Find(id)
	if object == nil {
		return whyMissing(id, snapshot)
	}
	report := explain.New(object, snapshot)
	if inquiry.complete(ctx, snapshot, report); ctx.Err() != nil {
		return errInterrupted
	}
	if *c.output == outputJSON {
		return indentedJSON(env.stdout, report)
	}
	screen := terminal.NewScreen(env.stdout)
	terminal.Why(screen, report, time.Now())
	return screen.Err()
}

func (c whyCommand) find(ctx context.Context) (watched *sources, id health.ObjectID, err error) {
	watched, chooser, err := c.sources.connect(ctx)
	if err != nil {
		return nil, id, err
	}
	targets, err := watched.parseTargets(chooser, *c.target, "")
	if err != nil {
		return nil, id, err
	}
	if len(targets.Named) != 1 {
		return nil, id, errors.New("say which one object to explain, as KIND/NAME; `headway status` lists them")
	}
	if err := watched.focus(targets); err != nil {
		return nil, id, err
	}
	if err := c.sources.place(watched, targets, *c.namespace, false); err != nil {
		return nil, id, err
	}
	id = targets.Named[0]
	id.Namespace = watched.scopesOf(targets.Systems[0])[0]
	return watched, id, nil
}

func whyMissing(id health.ObjectID, snapshot engine.Snapshot) error {
	if source := snapshot.SourceOf(id); source != nil {
		switch primary := source.Watches[0]; primary.State {
		case system.Absent:
			return fmt.Errorf("not found: %s; the CRD %s is not installed", id, primary.Resource)
		case system.Down, system.Forbidden:
			return fmt.Errorf("cannot read %s: %s", id, primary.Cause)
		case system.Up, system.Syncing:
		}
	}
	return fmt.Errorf("not found: %s", id)
}
