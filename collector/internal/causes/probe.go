package causes

import (
	"fmt"
	"time"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
)

const (
	// longestKill is how long after a probe's last failure its container has usually ended: the default grace period, and a little.
	longestKill = 35 * time.Second
	// failuresPerKill is fewer than the default threshold of a probe, and more than a crash makes it fail.
	failuresPerKill = 2
)

// probes explains a container that a probe has killed or keeps unready.
func (q *inquiry) probes(r pods.Reading) *pods.Why {
	c := r.Container
	if c.LastRun != nil && c.LastRun.Reason != "OOMKilled" && r.Cause == "" && !c.LastRun.Finished().Add(longestKill).Before(r.Since) {
		for _, probe := range []topic{ofLiveness, ofStartup} {
			if says := q.memory.ask(q.Input, killedBy(r, probe)); says != "" {
				return ownWith(r, "the kubelet kills it: "+says,
					fmt.Sprintf("Check the %s probe of %s. If it is only slow to start, give it a startup probe that allows for that.", probe, c))
			}
		}
	}
	if r.Trouble > pods.LostReadiness || !c.Running() {
		return nil
	}
	for _, probe := range []topic{ofReadiness, ofStartup} {
		// A probe fails three times before a pod loses its readiness, and the kubelet may throttle the Events after those.
		if says := q.memory.ask(q.Input, ofPod(r, probe).from(health.Latest(r.Since.Add(-longestKill), c.RunningSince()))); says != "" {
			return ownWith(r, says, "")
		}
	}
	return nil
}

// killedBy asks whether the probe ended the container's last run. The Event that says so outright is a
// Normal one, which is not watched. A probe also fails when its container crashes, so an exit that does
// not look like a stop counts only if the probe had been failing for a while, right up to it.
func killedBy(r pods.Reading, probe topic) question {
	run := r.Container.LastRun
	q := ofPod(r, probe)
	q.key, q.since = fmt.Sprint(q.key, " exit ", run.ExitCode), run.Finished().Add(-run.Length())
	ofContainer := q.fits
	switch {
	case !run.MayHaveBeenStopped():
		q.since = run.Finished().Add(-longestKill)
		q.fits = func(e *event) bool {
			return probe == ofLiveness && ofContainer(e) && int(e.Count) > failuresPerKill*max(r.Container.Restarts, 1)
		}
	case len(r.Exits) > 0:
		// The kubelet throttles a pod's Events, so the last one can be several runs old.
		q.since = health.Earliest(q.since, r.Exits[0].Add(-run.Length()))
	}
	return q
}
