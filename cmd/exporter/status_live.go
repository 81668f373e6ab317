package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/source/files"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/terminal"
)

func (c statusCommand) lookLive(ctx context.Context, env environment) (found look, err error) {
	watched, chooser, err := c.sources.connect(ctx)
	if err != nil {
		return found, err
	}
	if found.targets, err = watched.parseTargets(chooser, *c.targets, *c.selector); err != nil {
		return found, err
	}
	if err := watched.focus(found.targets); err != nil {
		return found, err
	}
	if err := cmp.Or(c.narrow(watched), watched.dropExcluded()); err != nil {
		return found, err
	}
	unjudged, err := watched.seekUnjudged()
	if err != nil {
		return found, err
	}
	missing, unconfirmed, err := watched.findNamespaces(ctx)
	if err != nil {
		return found, err
	}
	for _, problem := range missing {
		env.note(problem.Error())
	}
	if len(missing) > 0 && len(*c.failOn) > 0 {
		return found, errors.New("--fail-on cannot pass on a namespace that is not there")
	}
	snapshot, err := watched.lookOnce(ctx, *c.windows, env.quietLog())
	if err != nil {
		return found, err
	}
	if err := c.reportSources(env, snapshot); err != nil {
		return found, err
	}
	if len(*c.targets) == 0 {
		env.note(unjudgedNotes(unjudged())...)
	}
	for _, object := range slices.Concat(snapshot.Objects, snapshot.Dependents) {
		if found.targets.Includes(object) {
			found.results = append(found.results, files.Result{Object: object})
		}
	}
	if len(found.results) > 0 || len(missing) > 0 {
		return found, nil
	}
	for _, doubt := range unconfirmed {
		env.note(doubt.Error())
	}
	if found.targets.Selector != nil {
		noteNothingFound(env, watched.kube.Systems, whereLooked(watched))
	}
	return found, nil
}

func (c statusCommand) narrow(watched *sources) error {
	switch {
	case *c.allNamespaces:
		watched.limitTo()
	case *c.namespace != "":
		watched.limitTo(*c.namespace)
		if len(watched.lattices) > 0 && (!slices.ContainsFunc(watched.kube.Systems, inKubernetes) || slices.Contains(watched.lattices, *c.namespace)) {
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
	notes := terminal.SourceNotes
	if len(*c.targets) > 0 {
		notes = terminal.WaitNotes
	}
	for _, note := range notes(snapshot) {
		env.note(note)
	}
	if len(unread) > 0 && (!anyUp || len(*c.failOn) > 0) {
		return fmt.Errorf("cannot read %s", strings.Join(slices.Compact(unread), ", "))
	}
	return nil
}

func whereLooked(watched *sources) string {
	where := "anywhere"
	if scopes := slices.Concat(watched.kube.Namespaces, watched.lattices); !slices.Contains(scopes, "") {
		where = "in " + strings.Join(scopes, ", ")
		if watched.cluster != nil {
			where += " (-A looks in every namespace)"
		}
	}
	if selection := watched.kube.Selection; len(selection.Labels) > 0 {
		where += " with the labels " + selection.Selector().String()
	}
	return where
}
