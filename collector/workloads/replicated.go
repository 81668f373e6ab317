package workloads

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// replicatedJudge judges a Deployment, StatefulSet or DaemonSet.
type replicatedJudge struct {
	kind string `json:"-"`
	// SawPods means that an empty list of pods is now to be believed over the status.
	SawPods   bool `json:"sawPods,omitzero"`
	WasPaused bool `json:"wasPaused,omitzero"`

	Follower  replicas.Follower `json:"follower,omitzero"`
	Pods      causes.Memory     `json:"pods,omitzero"`
	Evictions pods.Evictions    `json:"evictions,omitzero"`
}

// replicatedPass is a pass with the workload's survey and census.
type replicatedPass struct {
	pass
	survey survey
	census
	scalers []*autoscaler.Scaler
	stand   replicas.Stand
	// window is how long a change may go without progress.
	window time.Duration
	// resumedAt is the end of the last pause, which gives the pods of a rollout a new window.
	resumedAt time.Time
	// evicted is the last pod that was evicted soon after it was made, if one was lately, and evictionLoop says that this goes on and on.
	evicted      pods.Evidence
	evictionLoop health.Loop
}

func (j *replicatedJudge) Judge(in system.Input) system.Assessment {
	p := &replicatedPass{pass: newPass(in, j.kind), survey: surveyOf(in)}
	if !p.survey.perNode {
		p.scalers = autoscaler.Targeting(in, p.kind, p.meta.Name)
	}
	switch {
	case !p.meta.DeletionTimestamp.IsZero():
		p.raiseDeleting(j.Pods.Read(in, &p.result, p.survey.pods))
	case p.isManifest() && !p.survey.hasStatus:
		p.result.Summary = manifestSummary
		p.raiseHazards()
	default:
		j.judgeLive(p)
		p.raiseHazards()
	}
	return p.result
}

const manifestSummary = "a manifest with no status; only its settings were checked"

func (j *replicatedJudge) judgeLive(p *replicatedPass) {
	s := &p.survey
	all := j.Pods.Read(p.Input, &p.result, s.pods)
	p.followEvictions(&j.Evictions, all)
	living := slices.DeleteFunc(all, func(r pods.Reading) bool { return !takesAPlace(r.Pod) })
	// A file can hold the pods of one workload and not those of the next.
	j.SawPods = j.SawPods || len(living) > 0
	if p.Related.Readable(allPods) && (j.SawPods || s.reportedPods == 0) {
		p.census = censusOfPods(s, living, p.Now)
	} else {
		p.census = censusOfStatus(s)
	}
	p.result.WakeAt(p.Now, p.next)
	p.Wanted = max(s.reported.Wanted-max(p.lost-s.misscheduled, 0), 0)
	p.window = p.Windows.Stall
	if !p.Windows.StallAnnotated {
		p.window = cmp.Or(s.deadline, p.window)
	}
	p.window = health.Extend(p.window, s.minReady)

	short := p.Available < p.Wanted || (s.ordered && len(p.awaited) > 0)
	p.stand = j.Follower.Follow(p.Input, p.fleet(short))
	held := p.isHeld(short)
	j.WasPaused = j.WasPaused || (held && s.hold.Reason == paused)
	p.resumedAt = health.Latest(s.resumedAt, p.Memory.Since("resumed", j.WasPaused && s.hold == nil))

	p.findObstacle(&j.Pods, living)
	lapse := p.Memory.Since("short of pods", short)
	switch {
	case held:
		p.raiseHold()
	case p.stand.Rolling:
		p.raiseRolling()
	case short:
		p.raiseShort(lapse)
	}
	p.raiseLoop(held)
	p.raiseUnobserved()
	p.raiseFailures()
	if p.stand.Service == health.Down {
		p.raiseOutage()
	}
	p.describe()
}

// isHeld reports whether the workload rests on purpose. A hold suppresses changes, so it must not
// cover a pod that is missing or unavailable for another reason.
func (p *replicatedPass) isHeld(short bool) bool {
	switch hold := p.survey.hold; {
	case hold == nil:
		return false
	case hold.Reason != paused:
		return p.Old > 0 && p.Old == p.spared && !short
	default:
		// People pause a rollout because its new pods are not ready.
		return !short || (p.Old > 0 && !slices.ContainsFunc(p.awaited, func(s pods.Reading) bool { return p.isOld(s) }))
	}
}

func (p *replicatedPass) isOld(s pods.Reading) bool {
	return p.survey.isOld != nil && p.survey.isOld(s.Pod)
}

func (p *replicatedPass) raiseHold() {
	f := *p.survey.hold
	f.Window, f.Message = p.Windows.Hold, f.Message+", with "+p.tally()
	p.raise(f, nil)
}

// tally is the counts for people: "3 of 4 pods available, 2 updated".
func (p *replicatedPass) tally() string {
	text := p.Availability()
	if p.Old > 0 {
		text += fmt.Sprintf(", %d updated", p.Updated)
	}
	return text
}

func (p *replicatedPass) raiseHazards() {
	if len(p.scalers) == 0 {
		return
	}
	if limit := autoscaler.PastLimit(p.scalers); limit != "" {
		p.result.Raise(health.Finding{Reason: health.Unreadable, Window: p.Windows.Grace, Message: limit})
		return
	}
	// A scaler that has put the workload at zero must also be able to wake it.
	resting := p.survey.reported.Wanted == 0 && !slices.ContainsFunc(p.scalers, (*autoscaler.Scaler).MayRestAtZero)
	autoscaler.RaiseHazards(&p.result, p.Windows, autoscaler.Workload{Name: p.meta.Name, Scalers: p.scalers, Resting: resting})
}
