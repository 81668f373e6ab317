package pods

import (
	"encoding/json"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/internal/system"
)

// These types are the parts of the API's pod that trim reads.
type (
	podJSON struct {
		Metadata struct {
			system.Meta
			GraceSeconds int64 `json:"deletionGracePeriodSeconds,omitempty"`
		} `json:"metadata"`
		Damage string `json:"headwayDamage,omitempty"`
		Spec   struct {
			NodeName       string               `json:"nodeName,omitempty"`
			RestartPolicy  corev1.RestartPolicy `json:"restartPolicy,omitempty"`
			InitContainers []sidecarJSON        `json:"initContainers,omitempty"`
			needsJSON
		} `json:"spec,omitzero"`
		Status struct {
			Phase          corev1.PodPhase `json:"phase,omitempty"`
			Reason         string          `json:"reason,omitempty"`
			Message        string          `json:"message,omitempty"`
			Conditions     []conditionJSON `json:"conditions,omitempty"`
			InitContainers []containerJSON `json:"initContainerStatuses,omitempty"`
			Containers     []containerJSON `json:"containerStatuses,omitempty"`
		} `json:"status"`
	}
	sidecarJSON struct {
		Name          string                        `json:"name"`
		RestartPolicy corev1.ContainerRestartPolicy `json:"restartPolicy"`
	}
	conditionJSON struct {
		Type    corev1.PodConditionType `json:"type"`
		Status  corev1.ConditionStatus  `json:"status"`
		Reason  string                  `json:"reason,omitempty"`
		Message string                  `json:"message,omitempty"`
		Since   system.Time             `json:"lastTransitionTime,omitzero"`
	}
	containerJSON struct {
		Name         string    `json:"name"`
		Image        string    `json:"image,omitempty"`
		Ready        bool      `json:"ready,omitempty"`
		RestartCount int       `json:"restartCount,omitempty"`
		State        stateJSON `json:"state,omitzero"`
		LastState    stateJSON `json:"lastState,omitzero"`
	}
	stateJSON struct {
		Waiting    *corev1.ContainerStateWaiting `json:"waiting,omitempty"`
		Running    *runJSON                      `json:"running,omitempty"`
		Terminated *runJSON                      `json:"terminated,omitempty"`
	}
	runJSON struct {
		ExitCode   int32       `json:"exitCode,omitempty"`
		Reason     string      `json:"reason,omitempty"`
		Message    string      `json:"message,omitempty"`
		StartedAt  system.Time `json:"startedAt,omitzero"`
		FinishedAt system.Time `json:"finishedAt,omitzero"`
	}
)

// MarshalJSON writes a pod that trims to this one again.
func (p *Pod) MarshalJSON() ([]byte, error) {
	out, d := podJSON{Damage: p.Damage}, p.details()
	out.Metadata.Meta, out.Metadata.GraceSeconds = p.Metadata, d.graceSeconds
	out.Metadata.Labels = system.With(p.Metadata.Labels, revisionLabel(p.Metadata.OwnerOfKind(kindReplicaSet) != ""), p.Revision())
	out.Spec.NodeName, out.Spec.RestartPolicy = p.Node(), d.restartPolicy
	out.Status.Phase, out.Status.Reason, out.Status.Message = d.phase, d.reason, d.kubeletSays
	out.Status.Conditions = d.conditions(p.readinessAt)
	if d.needs != nil {
		out.Spec.needsJSON = d.needs.asJSON()
	}
	for i := range d.containers {
		c := &d.containers[i]
		if c.Role == Sidecar {
			out.Spec.InitContainers = append(out.Spec.InitContainers, sidecarJSON{c.Name, corev1.ContainerRestartPolicyAlways})
		}
		if c.Role == App {
			out.Status.Containers = append(out.Status.Containers, c.asJSON())
		} else {
			out.Status.InitContainers = append(out.Status.InitContainers, c.asJSON())
		}
	}
	return json.Marshal(out)
}

func (d *detail) conditions(readinessAt instant) []conditionJSON {
	ready := conditionJSON{Type: corev1.PodReady, Status: corev1.ConditionFalse, Since: readinessAt.timestamp()}
	if d.ready {
		ready.Status = corev1.ConditionTrue
	}
	if d.gated {
		ready.Reason = readinessGatesNotReady
	}
	all := []conditionJSON{ready}
	if d.nodeLost {
		all = append(all, conditionJSON{Type: corev1.ContainersReady, Status: corev1.ConditionTrue})
	}
	if d.disruption != "" {
		all = append(all, conditionJSON{Type: corev1.DisruptionTarget, Status: corev1.ConditionTrue, Reason: d.disruption, Since: d.disruptedAt.timestamp()})
	}
	if d.placedAt != 0 {
		all = append(all, conditionJSON{Type: corev1.PodInitialized, Status: corev1.ConditionTrue, Since: d.placedAt.timestamp()})
	}
	if d.phase == corev1.PodPending && d.needs == nil {
		all = append(all, conditionJSON{Type: corev1.PodReadyToStartContainers, Status: corev1.ConditionTrue})
	}
	if d.unscheduled != "" {
		all = append(all, conditionJSON{Type: corev1.PodScheduled, Status: corev1.ConditionFalse, Reason: d.unscheduled, Message: d.schedulerSays})
	}
	return all
}

func (c *Container) asJSON() containerJSON {
	out := containerJSON{Name: c.Name, Image: c.Image, Ready: c.ready, RestartCount: c.Restarts}
	if r := c.LastRun; r != nil {
		out.LastState.Terminated = &runJSON{ExitCode: r.ExitCode, Reason: r.Reason, StartedAt: r.started.timestamp(), FinishedAt: r.finished.timestamp()}
		if r.neverStarted() {
			out.LastState.Terminated.Message = c.says
		}
	}
	switch {
	case c.stopped:
		out.State, out.LastState = out.LastState, stateJSON{}
		if c.backOff > 0 {
			out.LastState.Terminated = &runJSON{FinishedAt: (c.LastRun.started - instant(c.backOff/time.Second)).timestamp()}
		}
	case c.Running():
		out.State.Running = &runJSON{StartedAt: c.runningSince.timestamp()}
	case c.backOff > 0:
		out.State.Waiting = &corev1.ContainerStateWaiting{Reason: c.Waiting, Message: "back-off " + c.backOff.String()}
	case c.Waiting != "":
		out.State.Waiting = &corev1.ContainerStateWaiting{Reason: c.Waiting, Message: c.says}
	}
	return out
}
