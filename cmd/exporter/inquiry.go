package main

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/explain"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// logTimeout bounds the wait for a log, which a node that is down never ends.
const logTimeout = 10 * time.Second

// inquiry reads what it takes to explain some objects, which is more than it takes to judge them.
// Whatever it may not read becomes a note.
type inquiry struct {
	sources   *sources
	windows   health.Windows
	log       *slog.Logger
	readsLogs bool
	// everywhere is the look at all namespaces, once it has been taken.
	everywhere *engine.Snapshot
}

// around returns sources for every kind of the cluster in those namespaces.
func (q *inquiry) around(namespaces []string) (*sources, error) {
	wide := *q.sources
	registry, err := wide.chooser.Widened()
	if err != nil {
		return nil, err
	}
	wide.registry, wide.kube.Systems, wide.kube.Names, wide.kube.Selection = registry, registry.Systems(), nil, wide.selection
	wide.lattices = nil
	wide.limitTo(namespaces...)
	return &wide, nil
}

func (q *inquiry) look(ctx context.Context, namespaces []string) (snapshot engine.Snapshot, err error) {
	wide, err := q.around(namespaces)
	if err != nil {
		return snapshot, err
	}
	return wide.lookOnce(ctx, q.windows, q.log)
}

// lookAround looks at the objects' namespaces, and then also at those of the objects that they wait for.
func (q *inquiry) lookAround(ctx context.Context, ids []health.ObjectID) (engine.Snapshot, error) {
	if !slices.ContainsFunc(q.sources.kube.Systems, inKubernetes) {
		return q.sources.lookOnce(ctx, q.windows, q.log)
	}
	for namespaces := q.homesOf(ids); ; {
		snapshot, err := q.look(ctx, namespaces)
		further := explain.Beyond(ids, snapshot)
		if err != nil || len(further) == 0 {
			return snapshot, err
		}
		namespaces = append(namespaces, further...)
	}
}

// homesOf gives a cluster-scoped object the namespaces that the command watches.
func (q *inquiry) homesOf(ids []health.ObjectID) (namespaces []string) {
	for _, id := range ids {
		if id.Namespace == "" {
			namespaces = append(namespaces, q.sources.kube.Namespaces...)
		} else {
			namespaces = append(namespaces, id.Namespace)
		}
	}
	return namespaces
}

// complete adds to a report what its snapshot cannot give: the log, and who else has the cause.
func (q *inquiry) complete(ctx context.Context, snapshot engine.Snapshot, report *explain.Report) {
	report.NoteUnread(snapshot)
	if culprit := report.Culprit(); q.readsLogs && culprit.Failing != nil && culprit.State != health.Healthy {
		q.readOutput(ctx, report, culprit.Namespace, *culprit.Failing)
	}
	if report.CauseIsClusterWide() && q.sources.cluster != nil && slices.ContainsFunc(q.sources.kube.Systems, inKubernetes) {
		q.findOthers(ctx, report)
	}
}

func (q *inquiry) findOthers(ctx context.Context, report *explain.Report) {
	if q.everywhere == nil {
		// After an error the snapshot lacks sources, which the note tells of.
		snapshot, _ := q.look(ctx, nil)
		q.everywhere = &snapshot
	}
	report.AddOthers(*q.everywhere)
	if source := q.everywhere.SourceOf(report.Culprit().ObjectID); source == nil || source.State != system.Up {
		report.Note("cannot read every namespace, so more objects may have this cause")
	}
}

// readOutput takes the run that has ended, unless a container that has not just crashed is running.
func (q *inquiry) readOutput(ctx context.Context, report *explain.Report, namespace string, failing system.Failing) {
	ctx, cancel := context.WithTimeout(ctx, logTimeout)
	defer cancel()
	cannotRead := func(err error) {
		report.Note(fmt.Sprintf("cannot read the log of pod %s: %s", failing.Pod, prose.Outside(err.Error())))
	}
	status, err := q.sources.cluster.ContainerStatus(ctx, namespace, failing.Pod, failing.Container)
	if err != nil {
		cannotRead(err)
		return
	}
	output, ended := &explain.Output{Pod: failing.Pod, Container: failing.Container}, status.State.Terminated
	if last := status.LastTerminationState.Terminated; ended == nil && last != nil && (failing.Crashed || status.State.Running == nil) {
		output.Previous, ended = true, last
	}
	if ended != nil {
		output.TerminationMessage = explain.LastLines(ended.Message)
	} else if status.State.Running == nil {
		return
	}
	text, err := q.sources.cluster.Log(ctx, namespace, failing.Pod, failing.Container, output.Previous, explain.ReadLines)
	if err != nil {
		cannotRead(err)
	} else if strings.TrimSpace(text) == "" {
		report.Note(fmt.Sprintf("container %s of pod %s has written no log", failing.Container, failing.Pod))
	}
	if output.Lines = explain.LastLines(text); len(output.Lines)+len(output.TerminationMessage) > 0 {
		report.Output = output
	}
}
