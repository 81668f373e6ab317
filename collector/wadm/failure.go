package wadm

import (
	"fmt"
	"slices"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

const (
	// retryGap is the longest between two of wadm's attempts: it waits 60s for a provider to start,
	// and then for a heartbeat.
	retryGap = 95 * time.Second
	// loneFailureShare is the most of grace that one failure counts for, so that a slow success after it
	// is never overdue. Failures that have gone on for half of grace each count for a whole retryGap.
	loneFailureShare = 0.625
)

// followFailure reports whether the application is failing: wadm says so, or did a moment ago and is retrying.
func (p *pass) followFailure() bool {
	failed, atRest := isFailed(p.app.Status), isAtRest(p.app.Status)
	p.SawFailed = !atRest && (p.SawFailed || failed)
	p.Retried = p.Retried && !atRest
	first := p.Memory.Since("failing", p.SawFailed || (!atRest && !p.app.FailedAt.IsZero()))
	last := health.Latest(p.app.FailedAt, p.Memory.Since("retrying", p.SawFailed && !failed))
	if blamed := slices.Concat(p.scalers(isFailed), p.app.FailedParts); atRest || (len(blamed) > 0 && (failed || last.After(p.BlamedAt))) {
		p.FailedParts, p.BlamedAt = blamed, last
	}
	if failed || first.IsZero() {
		return failed
	}
	hold := retryGap
	if last.Sub(first) < p.Windows.Grace/2 {
		hold = min(hold, time.Duration(float64(p.Windows.Grace)*loneFailureShare))
	}
	p.WakeAt(p.Now, last.Add(hold))
	return p.Now.Before(last.Add(hold))
}

func (p *pass) raiseFailure() {
	culprits := p.FailedParts
	if len(culprits) == 0 {
		culprits = slices.Concat(p.scalers(isUnsettled), ids(p.starting))
	}
	culprits = slices.Compact(slices.Sorted(slices.Values(culprits)))
	message := fmt.Sprintf("wadm says that version %s is %s", prose.Quote(p.app.Version), p.app.Status)
	// wadm swings between failed and reconciling at every attempt, and the message is a label.
	if p.Retried = p.Retried || !isFailed(p.app.Status); p.Retried {
		message = fmt.Sprintf("version %s failed, and wadm is trying again", prose.Quote(p.app.Version))
	}
	if len(culprits) > 0 {
		message += fmt.Sprintf("; %s at fault: %s", prose.Count(len(culprits), "part"), prose.List(culprits))
	}
	p.Raise(health.Finding{
		Reason: applicationFailed, Window: p.Windows.Grace, Culprits: p.blame(culprits),
		Revision: p.Version, Marks: p.milestones(),
		Message: fmt.Sprintf("%s; the lattice has %s", message, prose.Count(p.app.Hosts, "live host")),
	})
}
