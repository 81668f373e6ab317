package brokers

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// Pod is a trimmed broker pod. Nothing of its spec is kept.
type Pod struct {
	system.Header
	Status podStatus `json:"status,omitzero"`
}

type podStatus struct {
	Phase  corev1.PodPhase `json:"phase,omitempty"`
	Reason string          `json:"reason,omitempty"`
	// Conditions holds Ready, and PodScheduled while that is false.
	Conditions system.Conditions `json:"conditions,omitempty"`
	// Containers holds only those that have ended, restarted or cannot start, init containers included.
	Containers []container `json:"containerStatuses,omitempty"`
}

type container struct {
	RestartCount int32 `json:"restartCount,omitempty"`
	State        struct {
		Waiting    *waiting    `json:"waiting,omitempty"`
		Terminated *terminated `json:"terminated,omitempty"`
	} `json:"state,omitzero"`
	LastState struct {
		Terminated *terminated `json:"terminated,omitempty"`
	} `json:"lastState,omitzero"`
}

type waiting struct {
	Reason string `json:"reason"`
}

type terminated struct {
	ExitCode   int32       `json:"exitCode"`
	Reason     string      `json:"reason,omitempty"`
	StartedAt  system.Time `json:"startedAt,omitzero"`
	FinishedAt system.Time `json:"finishedAt,omitzero"`
}

func trimTerminated(t *corev1.ContainerStateTerminated) *terminated {
	if t == nil {
		return nil
	}
	return &terminated{t.ExitCode, t.Reason, system.TimeOf(t.StartedAt), system.TimeOf(t.FinishedAt)}
}

const crashLoopBackOff = "CrashLoopBackOff"

// cannotStart lists the kubelet's reasons for a wait that seldom ends by itself.
var cannotStart = []string{
	"ErrImagePull", "ImagePullBackOff", "ErrImageNeverPull", "InvalidImageName", "ImageInspectError",
	"RegistryUnavailable", "CreateContainerConfigError", "CreateContainerError", "RunContainerError",
}

// Pods declares the pods that selector finds. links gives the name of the cluster that one belongs to.
func Pods(selector map[string]string, links func(system.Object) []string, labels, annotations []string) *system.Resource {
	return &system.Resource{
		Kind: "Pod", Plural: "pods", Versions: []string{"v1"},
		Selector: selector, Labels: labels, Annotations: annotations,
		BuiltIn: &system.BuiltIn{
			Object: &corev1.Pod{}, Trim: trimPod,
			Unread: []string{system.ManagedFields, "Spec"},
		},
		Links: links,
	}
}

// LinkByLabel files an object under the value of one of its labels.
func LinkByLabel(label string) func(system.Object) []string {
	return func(object system.Object) []string { return []string{object.Head().Metadata.Labels[label]} }
}

func trimPod(object runtime.Object) system.Object {
	whole := &object.(*corev1.Pod).Status
	status := podStatus{Phase: whole.Phase, Reason: whole.Reason}
	for _, c := range whole.Conditions {
		if c.Type == corev1.PodReady || (c.Type == corev1.PodScheduled && c.Status == corev1.ConditionFalse) {
			status.Conditions = append(status.Conditions, system.Condition{
				Type: string(c.Type), Status: string(c.Status), Reason: c.Reason,
				LastTransitionTime: system.TimeOf(c.LastTransitionTime),
			})
		}
	}
	for i := range whole.InitContainerStatuses {
		c := &whole.InitContainerStatuses[i]
		if ended := c.State.Terminated; ended == nil || ended.ExitCode != 0 {
			status.addContainer(c)
		}
	}
	for i := range whole.ContainerStatuses {
		status.addContainer(&whole.ContainerStatuses[i])
	}
	return &Pod{Status: status}
}

func (s *podStatus) addContainer(whole *corev1.ContainerStatus) {
	c := container{RestartCount: whole.RestartCount}
	if w := whole.State.Waiting; w != nil && (w.Reason == crashLoopBackOff || slices.Contains(cannotStart, w.Reason)) {
		c.State.Waiting = &waiting{Reason: w.Reason}
	}
	c.State.Terminated, c.LastState.Terminated = trimTerminated(whole.State.Terminated), trimTerminated(whole.LastTerminationState.Terminated)
	if c != (container{}) {
		s.Containers = append(s.Containers, c)
	}
}

// Created is when the pod was made. It is zero for no pod.
func (p *Pod) Created() time.Time {
	if p == nil {
		return time.Time{}
	}
	return p.Metadata.CreationTimestamp.Time
}

// Supersedes reports whether p, rather than other, stands for a node that has two pods.
func (p *Pod) Supersedes(other *Pod) bool {
	if other == nil {
		return true
	}
	if p.terminating() != other.terminating() {
		return other.terminating()
	}
	return p.Created().After(other.Created())
}

// identity tells one pod of a node from the next. Strimzi reuses names.
func (p *Pod) identity() string {
	if p.Metadata.UID != "" {
		return p.Metadata.UID
	}
	return p.Metadata.Name + " " + p.Created().Format(time.RFC3339)
}

// Down reports whether there is a pod, and it does not serve.
func (p *Pod) Down() bool { return p != nil && !p.state().ready }

func (p *Pod) terminating() bool { return !p.Metadata.DeletionTimestamp.IsZero() }

func (p *Pod) readiness() system.Condition { return p.Status.Conditions.Get(string(corev1.PodReady)) }

func (p *Pod) restarts() (n int32) {
	for _, c := range p.Status.Containers {
		n += c.RestartCount
	}
	return n
}

// lastCrash returns the last end of the container that has restarted most.
func (p *Pod) lastCrash() (last terminated, backingOff bool) {
	c := slices.MaxFunc(p.Status.Containers, func(a, b container) int { return cmp.Compare(a.RestartCount, b.RestartCount) })
	return *cmp.Or(c.State.Terminated, c.LastState.Terminated, &last), c.State.Waiting != nil && c.State.Waiting.Reason == crashLoopBackOff
}

// crashWords is empty unless the pod has crashed and is still down.
func (p *Pod) crashWords() string {
	if state := p.state(); state.fault == Down {
		return state.words
	}
	return ""
}

// Words completes "the pod ...".
func (p *Pod) Words() string { return p.state().words }

// lastChange is when the pod came to be as it is. It is zero for no pod, and for one that does not say.
func (p *Pod) lastChange() time.Time {
	if p == nil {
		return time.Time{}
	}
	if p.terminating() {
		return p.Metadata.DeletionTimestamp.Time
	}
	ready := p.readiness()
	// A pod that has started may have served for months, so only its loss of readiness tells when its trouble began.
	started := p.Status.Phase != corev1.PodPending
	if started && !p.state().ready && (ready.Status == "True" || ready.LastTransitionTime.IsZero()) {
		return time.Time{}
	}
	return health.Latest(p.Created(), ready.LastTransitionTime.Time)
}

// podState is what a node's pod is doing.
type podState struct {
	ready bool
	// fault is set for a state that needs a person.
	fault *health.Reason
	// words completes "the pod ...".
	words string
}

func (p *Pod) state() podState {
	switch {
	case p == nil:
		return podState{words: "is missing"}
	case p.terminating():
		// An ordinary deletion passes through Succeeded or Failed, which is no crash.
		return podState{words: "is terminating"}
	}
	if state, troubled := p.trouble(); troubled {
		return state
	}
	if ready := p.readiness().Status; ready == "True" || (ready == "" && p.Status.Phase == corev1.PodRunning) {
		return podState{ready: true, words: "is ready"}
	}
	return podState{words: "is not ready"}
}

func (p *Pod) trouble() (podState, bool) {
	// Older Koperator releases exit 0 after a crash, so Succeeded is as bad as Failed.
	ended := p.Status.Phase == corev1.PodFailed || p.Status.Phase == corev1.PodSucceeded
	if !ended && p.readiness().Status == "True" {
		return podState{}, false
	}
	for _, c := range p.Status.Containers {
		switch w, t := c.State.Waiting, c.State.Terminated; {
		case t != nil:
			cause := because(p.Status.Reason, t.Reason)
			return podState{fault: Down, words: fmt.Sprintf("exited with code %d%s", t.ExitCode, cause)}, true
		case w != nil && w.Reason == crashLoopBackOff:
			return podState{fault: Down, words: "crashed and is in " + crashLoopBackOff}, true
		case w != nil && !ended:
			return podState{fault: CannotStart, words: "cannot start" + because(w.Reason)}, true
		}
	}
	switch {
	case ended:
		return podState{fault: Down, words: "has ended" + because(p.Status.Reason)}, true
	case p.Status.Conditions.Get(string(corev1.PodScheduled)).Reason == corev1.PodReasonUnschedulable:
		return podState{fault: Unschedulable, words: "cannot be scheduled"}, true
	}
	return podState{}, false
}

// because puts the first reason that is set in brackets.
func because(reasons ...string) string {
	if reason := cmp.Or(reasons...); reason != "" {
		return " (" + health.Word(reason) + ")"
	}
	return ""
}
