package workloads

import (
	"encoding/json"
	"maps"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/internal/system"
)

// These types are the parts of the API's pod that trimPod reads.
type (
	podJSON struct {
		Metadata struct {
			system.Meta
			GraceSeconds int64 `json:"deletionGracePeriodSeconds,omitempty"`
		} `json:"metadata"`
		Damage string `json:"headwayDamage,omitempty"`
		Spec   struct {
			NodeName string `json:"nodeName,omitempty"`
		} `json:"spec,omitzero"`
		Status struct {
			Phase          corev1.PodPhase `json:"phase,omitempty"`
			Reason         string          `json:"reason,omitempty"`
			Conditions     []condition     `json:"conditions,omitempty"`
			InitContainers []containerJSON `json:"initContainerStatuses,omitempty"`
			Containers     []containerJSON `json:"containerStatuses,omitempty"`
		} `json:"status"`
	}
	containerJSON struct {
		Name         string    `json:"name"`
		Image        string    `json:"image,omitempty"`
		Ready        bool      `json:"ready,omitempty"`
		RestartCount int32     `json:"restartCount,omitempty"`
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
		StartedAt  system.Time `json:"startedAt,omitzero"`
		FinishedAt system.Time `json:"finishedAt,omitzero"`
	}
)

func (i instant) timestamp() system.Time { return system.Time{Time: i.time()} }

// MarshalJSON writes a pod that trims to this one again.
func (p *pod) MarshalJSON() ([]byte, error) {
	out := podJSON{Damage: p.Damage}
	out.Metadata.Meta, out.Spec.NodeName = p.Metadata, p.node.Value()
	label := appsv1.ControllerRevisionHashLabelKey
	if p.Metadata.OwnerOfKind(kindReplicaSet) != "" {
		label = appsv1.DefaultDeploymentUniqueLabelKey
	}
	out.Metadata.Labels = with(p.Metadata.Labels, label, p.revision.Value())

	d := p.details()
	out.Metadata.GraceSeconds, out.Status.Phase, out.Status.Reason = d.graceSeconds, d.phase, d.reason
	out.Status.Conditions = d.conditions(p.readinessAt)
	for i := range d.containers {
		if c := &d.containers[i]; c.init {
			out.Status.InitContainers = append(out.Status.InitContainers, c.asJSON())
		} else {
			out.Status.Containers = append(out.Status.Containers, c.asJSON())
		}
	}
	return json.Marshal(out)
}

func (d *podDetail) conditions(readinessAt instant) []condition {
	ready := condition{Type: string(corev1.PodReady), Status: isFalse, LastTransitionTime: readinessAt.timestamp()}
	if d.ready {
		ready.Status = isTrue
	}
	if d.gated {
		ready.Reason = readinessGatesNotReady
	}
	all := []condition{ready}
	if d.nodeLost {
		all = append(all, condition{Type: string(corev1.ContainersReady), Status: isTrue})
	}
	if d.placedAt != 0 {
		all = append(all, condition{Type: string(corev1.PodInitialized), Status: isTrue, LastTransitionTime: d.placedAt.timestamp()})
	}
	if d.unscheduled != "" {
		all = append(all, condition{Type: string(corev1.PodScheduled), Status: isFalse, Reason: d.unscheduled, Message: d.schedulerSays})
	}
	return all
}

func (c *container) asJSON() containerJSON {
	out := containerJSON{Name: c.name, Ready: c.ready, RestartCount: c.restarts}
	if r := c.lastRun; r != nil {
		out.LastState.Terminated = &runJSON{ExitCode: r.exitCode, Reason: r.reason, StartedAt: r.started.timestamp(), FinishedAt: r.finished.timestamp()}
	}
	switch {
	case c.stopped:
		out.State, out.LastState = out.LastState, stateJSON{}
	case c.runningSince != 0:
		out.State.Running = &runJSON{StartedAt: c.runningSince.timestamp()}
	case c.cannotPull():
		out.State.Waiting, out.Image = &corev1.ContainerStateWaiting{Reason: c.waiting}, c.cause
	default:
		out.State.Waiting = &corev1.ContainerStateWaiting{Reason: c.waiting, Message: c.cause}
	}
	return out
}

// with returns the entries and one more, unless its value is empty.
func with(entries map[string]string, key, value string) map[string]string {
	if value == "" {
		return entries
	}
	all := map[string]string{key: value}
	maps.Copy(all, entries)
	return all
}
