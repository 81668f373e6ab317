package wadm

import (
	"fmt"
	"slices"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/source/lattice/view"
)

// retryGap is the longest between two of wadm's attempts: it waits 60s for a provider to start,
// and then for a heartbeat.
const retryGap = 95 * time.Second

// failure is the memo of a spell of failed attempts.
type failure struct {
	first, last time.Time
	// showing means that wadm's status was a failure at the last judgement.
	showing  bool
	culprits []string
}

// followFailure reports whether the application is failing: wadm says so, or did a moment ago and is retrying.
func (j *judgement) followFailure() bool {
	f := &j.failure
	if isAtRest(j.app.Status) {
		*f = failure{}
		return false
	}
	isNew := isFailed(j.app.Status) || j.app.FailedAt.After(f.last)
	if f.showing || isFailed(j.app.Status) {
		f.last = j.now
	}
	f.showing = isFailed(j.app.Status)
	f.last = health.Latest(f.last, j.app.FailedAt)
	f.first = health.Earliest(f.first, f.last)
	if blamed := slices.Concat(j.scalers(isFailed), j.app.FailedParts); isNew && len(blamed) > 0 {
		f.culprits = slices.Compact(slices.Sorted(slices.Values(blamed)))
	}
	if f.showing || f.last.IsZero() {
		return f.showing
	}
	// One failure followed by a slow success must end well within grace. Only those that go on are held for longer.
	hold := min(retryGap, j.windows.Grace/8*5)
	if f.last.Sub(f.first) >= j.windows.Grace/2 {
		hold = retryGap
	}
	j.WakeAt(j.now, f.last.Add(hold))
	return j.now.Before(f.last.Add(hold))
}

func (j *judgement) raiseFailure() {
	culprits := j.failure.culprits
	if len(culprits) == 0 {
		culprits = slices.Concat(j.scalers(func(status string) bool { return status != view.StatusDeployed }), ids(j.starting))
		culprits = slices.Compact(slices.Sorted(slices.Values(culprits)))
	}
	message := fmt.Sprintf("wadm says that version %s is %s", prose.Quote(j.app.Version), j.app.Status)
	if !j.failure.showing {
		message = fmt.Sprintf("version %s failed, and wadm is trying again", prose.Quote(j.app.Version))
	}
	if len(culprits) > 0 {
		message += fmt.Sprintf("; %s at fault: %s", prose.Count(len(culprits), "part"), prose.List(culprits))
	}
	j.Raise(health.Finding{
		Reason: applicationFailed, Window: j.windows.Grace, Culprits: health.Blame(culprits...),
		Marks:   []health.Mark{j.mark(j.deployedAt, "deployed"), {Name: j.spell}},
		Message: fmt.Sprintf("%s; the lattice has %s", message, prose.Count(j.app.Hosts, "live host")),
	})
}
