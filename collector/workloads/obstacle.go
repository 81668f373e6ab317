package workloads

import (
	"fmt"

	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/collector/internal/pods"
)

// controllerSilence is how long a status must be behind before the controller is blamed for it.
const controllerSilence = 3 * controllerLag

// findObstacle works out why pods are not made: the API server refuses them, or no controller asks for them.
func (p *replicatedPass) findObstacle(memory *causes.Memory, living []pods.Reading) {
	s := &p.survey
	if p.isRefused() || p.isUnobserved() || len(s.makers) > 0 || p.Updated+p.Old < p.Wanted || p.stand.Rolling {
		p.obstacle = memory.Refusal(p.Input, causes.Shortage{
			Makers: append(s.makers, causes.SubjectOf(p.kind, p.Object)), Pods: living, Refused: p.isRefused(), Says: s.refusal.Message,
		})
	}
	unobserved := p.hasLasted("spec unobserved", p.isUnobserved())
	uncounted := p.hasLasted("pods uncounted", p.fromPods && len(living) < min(s.reportedPods, p.Wanted))
	switch {
	case p.obstacle != nil:
	case unobserved:
		p.obstacle = causes.NoController(p.Input, p.kind, p.generationWords())
	case uncounted:
		p.obstacle = causes.NoController(p.Input, p.kind, "its status still counts pods that have gone")
	}
}

// findObstacle is for a Job that has no running pod.
func (p *jobPass) findObstacle(all []pods.Reading) {
	p.obstacle = p.Pods.Refusal(p.Input, causes.Shortage{Makers: []causes.Subject{causes.SubjectOf(kindJob, p.job)}, Pods: all})
	if p.obstacle == nil && p.hasLasted("no status", !p.hasStatus() && len(all) == 0 && p.Spec.ManagedBy == "") {
		p.obstacle = causes.NoController(p.Input, kindJob, "has no status")
	}
}

func (p *pass) hasLasted(condition string, holds bool) bool {
	since := p.Memory.Since(condition, holds)
	if !holds {
		return false
	}
	p.result.WakeAt(p.Now, since.Add(controllerSilence))
	return p.Now.Sub(since) >= controllerSilence
}

// isUnobserved allows for older recordings, which hold a Deployment's status without its observedGeneration.
func (p *replicatedPass) isUnobserved() bool {
	observed := p.survey.observedGeneration
	return observed < p.meta.Generation && (observed > 0 || !p.survey.hasStatus)
}

func (p *replicatedPass) generationWords() string {
	return fmt.Sprintf("the controller has seen generation %d, and the spec is at %d", p.survey.observedGeneration, p.meta.Generation)
}
