package rollouts

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/collector/workloads"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// operatorSelector is the label that Argo Rollouts' manifests and chart give its pods.
const operatorSelector = "app.kubernetes.io/name=argo-rollouts"

func (p *pass) kubectl(words ...string) string { return prose.Kubectl(p.Metadata.Namespace, words...) }

// plugin is a command of Argo's kubectl plugin for this Rollout. A plugin's flags must follow its name.
func (p *pass) plugin(words ...string) string {
	return prose.Command(slices.Concat([]string{"kubectl", "argo", "rollouts"}, words, []string{p.Metadata.Name, "-n", cmp.Or(p.Metadata.Namespace, "default")})...)
}

func (p *pass) blame(revisions ...revision) []findings.Culprit {
	culprits := make([]findings.Culprit, len(revisions))
	for i, r := range revisions {
		culprits[i] = findings.Object(p.Metadata.Namespace, "ReplicaSet", "replicaset", r.name)
		if r.unready() || !r.seen {
			culprits[i].Commands = append(culprits[i].Commands, p.kubectl("describe", "pods", "-l", hashLabel+"="+r.hash))
		}
	}
	return culprits
}

func (p *pass) blameRun(name string) findings.Culprit {
	return findings.Object(p.Metadata.Namespace, "AnalysisRun", "analysisrun", name)
}

// blameExperiment falls back on the new revision while there is no Experiment.
func (p *pass) blameExperiment() findings.Culprit {
	if name := p.Status.Canary.Experiment; name != "" {
		return findings.Object(p.Metadata.Namespace, "Experiment", "experiment", name)
	}
	return p.blame(p.current)[0]
}

// laggards names the ReplicaSets that the controller waits for. Its own message blames the new
// one even when it is the stable one that is broken.
func (p *pass) laggards() []findings.Culprit {
	late := slices.DeleteFunc([]revision{p.current, p.stable}, func(r revision) bool { return !r.unready() })
	if len(late) == 0 && !p.updating() && !p.keepsOldPods() {
		late = p.oldWithPods()
	}
	if len(late) == 0 {
		return []findings.Culprit{p.blame(p.current)[0].Presumed()}
	}
	return p.blame(late...)
}

// namePods adds the pods that hold up the first blamed ReplicaSet that has any.
func (p *pass) namePods(f *health.Finding) {
	if f.Reason.Class == health.ClassHazard {
		return
	}
	for _, culprit := range f.Culprits {
		if workloads.ExplainReplicaSet(p.readings, culprit.Name, f) {
			return
		}
	}
}

// refusal says why the API server refuses the pods of its ReplicaSets, or is nil.
func (p *pass) refusal() *pods.Why {
	if !p.readsPods || p.Status.Conditions.Get("ReplicaFailure").Status != "True" {
		return nil
	}
	var makers []causes.Subject
	for _, set := range p.sets {
		makers = append(makers, causes.SubjectOf(replicaSets.Kind, set))
	}
	return p.Pods.Refusal(p.in, causes.Shortage{Makers: append(makers, causes.SubjectOf(rollouts.Kind, p.rollout)), Pods: p.readings})
}

// addAdvice gives each finding the places in which the controller says what it does, and the decisions that are open.
func (p *pass) addAdvice() {
	refusal := p.refusal()
	for i := range p.Findings {
		f := &p.Findings[i]
		if slices.Contains(autoscaler.Reasons, f.Reason) {
			continue
		}
		p.namePods(f)
		causes.Attach(f, refusal)
		f.Commands = append(f.Commands, p.kubectl("describe", "rollout/"+p.Metadata.Name), findings.OperatorLog(operatorSelector, p.Metadata.Name))
		switch f.Reason {
		case rolloutAwaitingPromotion, rolloutInconclusive:
			f.Fix = "Go on with `" + p.plugin("promote") + "`, or back with `" + p.plugin("abort") + "`."
		case rolloutPaused:
			f.Fix = "Resume it with `" + p.plugin("promote") + "`."
		case rolloutAborted:
			f.Fix = "Deploy a fix, or put the stable pod template back. To try the same revision again: `" + p.plugin("retry", "rollout") + "`."
		}
	}
}

// position opens a message with the step, counted from 1, where there is one.
func (p *pass) position() string {
	if !p.updating() || p.stepIndex() >= len(p.steps()) {
		return ""
	}
	return fmt.Sprintf("step %d of %d: ", p.stepIndex()+1, len(p.steps()))
}

func (p *pass) availability() string { return p.fleet().Availability() }

// pods gives the counts that matter to a wait for pods.
func (p *pass) pods() string {
	var text string
	switch old := p.Status.Replicas - p.Status.UpdatedReplicas; {
	case !p.updating() && old > 0 && !p.keepsOldPods():
		text = p.availability() + ", and " + prose.Count(int(old), "old pod") + " still running"
	case !p.updating():
		text = p.availability()
	case p.current.seen && p.stable.seen:
		text = fmt.Sprintf("%d of %d new pods and %d of %d stable pods available", p.current.available, p.current.pods, p.stable.available, p.stable.pods)
	default:
		text = fmt.Sprintf("%d updated and %s", p.Status.UpdatedReplicas, p.availability())
	}
	if p.Status.Conditions.Get("ReplicaFailure").Status == "True" {
		text += "; pods cannot be created, often for a quota or an admission policy"
	}
	return text
}
