package main

import (
	"context"
	"errors"
	"os"
	"sync"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/explain"
	"github.com/headway/headway/internal/gate"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/terminal"
)

const (
	// mostExplained bounds the reports at the end of a wait. Each other object gets a line.
	mostExplained = 5
	// explainTimeout bounds how long the reports hold up the exit.
	explainTimeout = 20 * time.Second
	// summaryVariable names the file that GitHub Actions shows on the page of a run.
	summaryVariable = "GITHUB_STEP_SUMMARY"
)

// explainEnd reports on the objects that failed or, if none did, on those that were still awaited.
func (q *inquiry) explainEnd(ctx context.Context, statuses []gate.Status, timed, traced engine.Snapshot) (reports []*explain.Report) {
	var ids []health.ObjectID
	for _, status := range statuses {
		if status.Outcome == statuses[0].Outcome && len(ids) < mostExplained && status.InTrouble() {
			ids = append(ids, status.ObjectID)
		}
	}
	if len(ids) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, explainTimeout)
	defer cancel()
	look := sync.OnceValues(func() (engine.Snapshot, error) { return q.lookAround(ctx, ids) })
	for _, id := range ids {
		// What the tracer has watched has clocks, which one look lacks.
		snapshot, err := traced, error(nil)
		if source := timed.SourceOf(id); source != nil && !inKubernetes(source.System) {
			snapshot = timed
		} else if len(traced.Verdict(id).Chain()) == 0 {
			snapshot, err = look()
		}
		report := explain.New(explain.Enriched(timed.Find(id), snapshot.Find(id)), snapshot)
		if err != nil {
			report.Note("the cluster did not answer in time, so only what the wait itself saw is told")
		}
		q.complete(ctx, snapshot, report)
		reports = append(reports, report)
	}
	return reports
}

// summarize does not fail the command: its exit code is about the rollout.
func (env environment) summarize(ending error, statuses []gate.Status, reports []*explain.Report) {
	path := os.Getenv(summaryVariable)
	if path == "" {
		return
	}
	title := "the rollout succeeded"
	if ending != nil {
		title = prose.Outside(ending.Error())
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err == nil {
		_, err = file.WriteString(terminal.Summary(title, statuses, reports, time.Now()))
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		env.note("cannot write the summary to $" + summaryVariable + ": " + err.Error())
	}
}
