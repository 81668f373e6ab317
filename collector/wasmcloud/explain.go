package wasmcloud

import (
	"fmt"
	"slices"
	"strings"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// operatorSelector is the label that wasmCloud's chart gives the operator's pods.
const operatorSelector = "wasmcloud.com/name=runtime-operator"

// explain says what the deployment waits for, and names it.
func (p *pass) explain() (message string, culprits []findings.Culprit) {
	message = fmt.Sprintf("%d of %s ready", min(p.updated(), p.desired()), prose.Count(p.desired(), "workload"))
	if old := p.ready() - p.updated(); old > 0 && p.previous.name != "" {
		message += fmt.Sprintf(", and %d of the previous revision", old)
	}
	unmet := p.Status.Conditions.firstUnmet(deploymentConditions...)
	switch artifact := knownPhrase.FindStringSubmatch(unmet.Message); {
	case len(p.Status.Conditions) == 0:
		return "the operator has not reported on it yet", nil
	case artifact != nil && artifact[1] != "":
		return message + "; " + unmet.Message, append([]findings.Culprit{p.blame("Artifact", artifact[1])}, p.blameWorkloads()...)
	// The revision that the status still calls current is the old one, and has done nothing wrong.
	case unmet.Type == "Sync" && unmet.Status == "False":
		return "the template has changed, and the operator has yet to start its revision (condition Sync is False)",
			[]findings.Culprit{p.blame(deployments.Kind, p.Metadata.Name)}
	case len(p.current.unready) > 0:
		worst := p.current.worst()
		message += "; " + worst.name + " " + worst.trouble
		if len(p.lostHosts) > 0 && !strings.Contains(message, p.lostHosts[0].Metadata.Name) {
			message += "; host " + p.lostHosts[0].Metadata.Name + " was lost"
		}
		return message, p.blameWorkloads()
	case unmet.Type != "":
		message += "; condition " + unmet.Type + " is " + health.Word(unmet.Status)
	case p.Status.Conditions.get("Ready").met():
		message += ", although it says Ready"
	}
	return message, append(p.blameWorkloads(), p.blame("WorkloadReplicaSet", p.current.name).Presumed())
}

// unattended is true while the operator has yet to look at the deployment, or to start its new revision.
func (p *pass) unattended() bool {
	unmet := p.Status.Conditions.firstUnmet(deploymentConditions...)
	return len(p.Status.Conditions) == 0 || (unmet.Type == "Sync" && unmet.Status == "False")
}

func (p *pass) blame(kind, name string) findings.Culprit {
	return findings.Object(p.Metadata.Namespace, kind, strings.ToLower(kind)+"."+group, name)
}

// blameWorkloads names the lost hosts and the unready workloads, the one that the message speaks of first.
func (p *pass) blameWorkloads() []findings.Culprit {
	var culprits []findings.Culprit
	if len(p.current.unready) > 0 {
		culprits = append(culprits, p.blame(workloads.Kind, p.current.worst().name))
	}
	for _, h := range p.lostHosts {
		// The operator deletes a silent Host within seconds, so there is none to describe.
		culprits = append(culprits, findings.Culprit{
			Name: h.Metadata.Name, Detail: "lost host " + h.Metadata.Name, Commands: []string{"kubectl get hosts." + group + " -A"},
		})
	}
	for _, u := range p.current.unready {
		culprits = append(culprits, p.blame(workloads.Kind, u.name))
	}
	return culprits
}

// addCommands adds the two places in which the operator says what it does.
func (p *pass) addCommands() {
	describe := p.blame(deployments.Kind, p.Metadata.Name).Commands[0]
	for i := range p.Findings {
		if f := &p.Findings[i]; !slices.Contains(autoscaler.Reasons, f.Reason) {
			f.Commands = slices.Compact(append(f.Commands, describe, findings.OperatorLog(operatorSelector, p.Metadata.Name)))
		}
	}
}
