package strimzi

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/internal/health"
)

const podSetWord = "StrimziPodSet"

// podCounts adds up the PodSets' own counts of their pods. They stand in for pods that cannot be read.
type podCounts struct {
	pods, current, ready float64
	// outdated and unready name PodSets.
	outdated, unready []string
	counters          []health.Counter
	// lastComeback is when a pod last became ready, and lastStep the same until a third roll for one revision.
	lastComeback, lastStep time.Time
}

func (c *pass) countPods() (counts podCounts) {
	for _, set := range c.sets {
		name, status, current := set.Metadata.Name, &set.Status, set.Status.Pods
		if status.CurrentPods != nil {
			current = *status.CurrentPods
		}
		counts.pods, counts.current, counts.ready = counts.pods+status.Pods, counts.current+current, counts.ready+status.ReadyPods
		if current < status.Pods {
			counts.outdated = append(counts.outdated, name)
		}
		if status.ReadyPods < status.Pods {
			counts.unready = append(counts.unready, name)
		}

		revision := fmt.Sprintf("%s at generation %d after %d edits", name, set.Metadata.Generation, c.generations())
		counts.counters = append(counts.counters, health.High(revision, int(current)))
		// Each pod that comes back is a step, for two rolls of one revision. More can be a crash loop.
		key := "comebacks of " + revision
		pace := c.in.Memory.Follow(key, health.Progress{Counters: []health.Counter{health.Rises("ready", int(status.ReadyPods))}})
		if counts.lastComeback = health.Latest(counts.lastComeback, pace.At); pace.Advances <= 2*int(status.Pods) {
			counts.lastStep = health.Latest(counts.lastStep, pace.At)
		}
		if !pace.At.IsZero() && c.in.Now.Sub(pace.At) >= c.Stall && status.ReadyPods == status.Pods {
			c.in.Memory.Forget(key)
		}
	}
	return counts
}

// raiseFromCounts names PodSets, since nothing tells which of their pods is at fault.
func (c *pass) raiseFromCounts(pending bool, notes []string) {
	t := &c.counts
	finding := health.Finding{
		Reason: brokers.RollingUpgrade, Window: c.Stall, Counters: t.counters, ProgressAt: t.lastStep,
		Culprits: health.BlameEach(podSetWord, t.unready...), Unattended: len(t.unready) == 0 && c.outcome.Type != notReady && !slices.ContainsFunc(c.sets, (*podSet).askedToRoll),
	}
	if len(t.unready) == 0 {
		finding.Culprits = health.BlameEach(podSetWord, t.outdated...)
	}
	if c.Rollout.UnderWay = c.restartsPending(); !pending {
		finding.Reason = brokers.NotReady
	} else if len(t.outdated) > 0 {
		c.Rollout.Done, c.Rollout.Total = int(t.current), int(t.pods)
	}
	if t.pods > 0 {
		notes = slices.Insert(notes, 0, fmt.Sprintf("of %g pods, %g are of the new revision and %g ready", t.pods, t.current, t.ready))
	}
	finding.Message = strings.Join(append(notes, "pods are not readable"), "; ")
	if pending || len(t.unready) > 0 {
		c.RaiseChange(finding)
	}
}
