package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kingpin/v2"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/source/files"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/terminal"
)

const (
	failOnHazard   = "hazard"
	failOnDegraded = "degraded"
)

var errEmptyInput = errors.New("the input holds no Kubernetes objects")

type statusCommand struct {
	files         *[]string
	namespace     *string
	allNamespaces *bool
	output        *string
	failOn        *[]string
	sources       *sourceFlags
	windows       *health.Windows
}

func addStatus(app *kingpin.Application) (*kingpin.CmdClause, command) {
	cmd := app.Command("status", "Print one verdict for each object, worst first, from the cluster or from saved manifests.")
	return cmd, statusCommand{
		files:         cmd.Flag("filename", "Judge this file or folder of manifests, or - for standard input. Repeatable.").Short('f').Strings(),
		namespace:     cmd.Flag("namespace", "Show only this namespace or lattice. The default is the context's, or all that the files hold.").Short('n').String(),
		allNamespaces: cmd.Flag("all-namespaces", "Show every namespace.").Short('A').Bool(),
		output:        addOutputFlag(cmd),
		failOn:        cmd.Flag("fail-on", "Exit 1 if any object has a hazard, or is degraded. Repeatable.").PlaceHolder("hazard|degraded").Enums(failOnHazard, failOnDegraded),
		sources:       addSourceFlags(cmd),
		windows:       addWindowFlags(cmd),
	}.run
}

func (c statusCommand) run(ctx context.Context, env environment) error {
	look := c.lookLive
	if len(*c.files) > 0 {
		look = c.lookAtFiles
	}
	snapshot, err := look(ctx, env)
	if err != nil {
		return err
	}
	objects := slices.DeleteFunc(snapshot.WorstFirst(), func(o *engine.Object) bool { return !c.shows(o.Namespace) })
	if *c.output == outputJSON {
		encoder := json.NewEncoder(terminal.PlainJSON{Out: env.stdout})
		encoder.SetIndent("", "  ")
		if err := encoder.Encode(objects); err != nil {
			return err
		}
	} else {
		terminal.Table(terminal.NewScreen(env.stdout), objects, time.Now())
	}
	return c.check(objects)
}

func (c statusCommand) shows(namespace string) bool {
	switch watched := *c.sources.namespaces; {
	case *c.allNamespaces, namespace == "":
		return true
	case *c.namespace != "":
		return namespace == *c.namespace
	default:
		// A live look has applied --kube.namespace already, and its lattices are not subject to it.
		return len(*c.files) == 0 || len(watched) == 0 || slices.Contains(watched, "") || slices.Contains(watched, namespace)
	}
}

func (c statusCommand) lookAtFiles(_ context.Context, env environment) (engine.Snapshot, error) {
	namespace := *c.namespace
	if watched := *c.sources.namespaces; namespace == "" && len(watched) > 0 {
		namespace = watched[0]
	}
	registry, err := kinds.Choose(*c.sources.kinds)
	if err != nil {
		return engine.Snapshot{}, err
	}
	set := files.NewSet(registry.Systems(), cmp.Or(namespace, "default"))
	for _, path := range *c.files {
		var err error
		if isStdin(path) {
			err = set.Read(stdinName, env.stdin)
		} else {
			err = set.ReadPath(path)
		}
		if err != nil {
			return engine.Snapshot{}, err
		}
	}
	for _, note := range set.Notes() {
		env.note(note)
	}
	if set.Empty() && len(*c.failOn) > 0 {
		return engine.Snapshot{}, errEmptyInput
	} else if set.Empty() {
		env.note(errEmptyInput.Error())
	}
	judged := engine.New(engine.Config{Systems: registry.Systems(), Namespaces: []string{""}, Windows: *c.windows, Log: env.log})
	set.Feed(judged)
	judged.Advance(time.Now())
	return judged.Snapshot(), nil
}

func (c statusCommand) lookLive(ctx context.Context, env environment) (snapshot engine.Snapshot, err error) {
	watched, err := c.sources.resolve(ctx)
	if err != nil {
		return snapshot, err
	}
	if err := c.narrow(watched); err != nil {
		return snapshot, err
	}
	err = watched.judgeUntil(ctx, *c.windows, env.quietLog(), func(ctx context.Context, judged *engine.Engine, turns <-chan struct{}) error {
		err := awaitSync(ctx, judged, turns)
		snapshot = judged.Snapshot()
		return err
	})
	if err != nil {
		return snapshot, err
	}
	return snapshot, c.reportSources(env, snapshot)
}

func (c statusCommand) narrow(watched *sources) error {
	watched.kube.ListOnly = true
	switch {
	case *c.allNamespaces:
		watched.limitTo()
	case *c.namespace != "":
		watched.limitTo(*c.namespace)
		if watched.cluster == nil || slices.Contains(watched.lattices, *c.namespace) {
			return watched.limitToLattice(*c.namespace)
		}
		watched.lattices = nil
	case len(*c.sources.namespaces) == 0 && watched.cluster != nil:
		watched.limitTo(watched.cluster.Namespace)
	}
	return nil
}

// reportSources says what could not be read. That is an error if nothing could be, or if a
// pipeline would take the silence for a pass.
func (c statusCommand) reportSources(env environment, snapshot engine.Snapshot) error {
	var unread []string
	anyUp := false
	for _, source := range snapshot.Sources {
		anyUp = anyUp || source.State == system.Up
		if source.State != system.Up && source.State != system.Absent {
			unread = append(unread, source.System.Kind())
		}
	}
	for _, note := range terminal.SourceNotes(snapshot) {
		env.note(note)
	}
	if len(unread) > 0 && (!anyUp || len(*c.failOn) > 0) {
		return fmt.Errorf("cannot read %s", strings.Join(slices.Compact(unread), ", "))
	}
	return nil
}

func (c statusCommand) check(objects []*engine.Object) error {
	hazardous, degraded := 0, 0
	for _, object := range objects {
		if slices.ContainsFunc(object.Findings, func(f health.TimedFinding) bool { return f.Reason.Class == health.ClassHazard }) {
			hazardous++
		}
		if object.State == health.Degraded {
			degraded++
		}
		// A manifest that cannot be read may hold any mistake.
		if len(*c.failOn) > 0 && len(object.Findings) > 0 && object.Findings[0].Reason == health.Unreadable {
			return errors.New("cannot check " + object.String() + ": " + object.Findings[0].Message)
		}
	}
	switch {
	case hazardous > 0 && slices.Contains(*c.failOn, failOnHazard):
		return exitError{exitFailed, fmt.Errorf("found a hazard in %s", prose.Count(hazardous, "object"))}
	case degraded > 0 && slices.Contains(*c.failOn, failOnDegraded):
		return exitError{exitFailed, fmt.Errorf("found %s Degraded", prose.Count(degraded, "object"))}
	}
	return nil
}
