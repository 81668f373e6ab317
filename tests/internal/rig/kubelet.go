package rig

import (
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

const (
	kubeletInterval = 500 * time.Millisecond
	// stopTime is how long a deleted pod runs on, and then how long it shows as ended.
	stopTime = time.Second
)

// startKubelet starts the stand-in kubelet. It runs no container, and writes the statuses that a real
// one writes for what the pod's images stand for. tests/kubelet has the real one.
func (c *Cluster) startKubelet() {
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	c.t.Cleanup(func() { stop(); <-stopped })
	go func() {
		defer close(stopped)
		for ; ctx.Err() == nil; time.Sleep(kubeletInterval) {
			c.syncPods(ctx)
		}
	}()
}

// syncPods ignores errors, since the next turn tries again.
func (c *Cluster) syncPods(ctx context.Context) {
	client := c.Client.Resource(corev1.SchemeGroupVersion.WithResource("pods"))
	list, err := client.List(ctx, metav1.ListOptions{FieldSelector: "spec.nodeName!=", ResourceVersion: "0"})
	if err != nil {
		return
	}
	for _, item := range list.Items {
		var pod corev1.Pod
		if runtime.DefaultUnstructuredConverter.FromUnstructured(item.Object, &pod) != nil {
			continue
		}
		pods, now := client.Namespace(pod.Namespace), time.Now()
		switch status := statusAt(&pod, now); {
		case !equality.Semantic.DeepEqual(status, pod.Status):
			if item.Object["status"], err = runtime.DefaultUnstructuredConverter.ToUnstructured(&status); err == nil {
				_, _ = pods.UpdateStatus(ctx, &item, metav1.UpdateOptions{})
			}
		case deletedFor(&pod, now) >= 2*stopTime && *pod.DeletionGracePeriodSeconds > 0:
			options := metav1.NewDeleteOptions(0)
			options.Preconditions = metav1.NewUIDPreconditions(string(pod.UID))
			_ = pods.Delete(ctx, pod.Name, *options)
		}
	}
}

// deletedFor is how long ago the pod's deletion was asked for, or zero.
func deletedFor(pod *corev1.Pod, now time.Time) time.Duration {
	if pod.DeletionTimestamp == nil {
		return 0
	}
	return now.Sub(pod.DeletionTimestamp.Time) + time.Duration(*pod.DeletionGracePeriodSeconds)*time.Second
}

func statusAt(pod *corev1.Pod, now time.Time) corev1.PodStatus {
	status := *pod.Status.DeepCopy()
	if hasEnded(status.Phase) {
		return status
	}
	if status.StartTime == nil {
		status.StartTime = &metav1.Time{Time: now.Truncate(time.Second)}
	}
	initialized := runContainers(&status, &pod.Spec, now)
	status.Phase = phaseOf(status.ContainerStatuses, pod.Spec.RestartPolicy)
	if deletedFor(pod, now) >= stopTime {
		stopContainers(status.ContainerStatuses, now)
		status.Phase = phaseOf(status.ContainerStatuses, corev1.RestartPolicyNever)
	}
	if hasEnded(status.Phase) {
		// So the sidecar of a sound Job ends as Error.
		stopContainers(status.InitContainerStatuses, now)
	}
	ready := !slices.ContainsFunc(slices.Concat(status.InitContainerStatuses, status.ContainerStatuses),
		func(s corev1.ContainerStatus) bool { return !s.Ready })
	setCondition(&status, corev1.PodInitialized, initialized, now)
	setCondition(&status, corev1.ContainersReady, ready, now)
	setCondition(&status, corev1.PodReady, ready, now)
	return status
}

// runContainers sets every container's status, and reports whether the init containers are done.
func runContainers(status *corev1.PodStatus, spec *corev1.PodSpec, now time.Time) bool {
	status.InitContainerStatuses, status.ContainerStatuses = nil, nil
	restarts := spec.RestartPolicy != corev1.RestartPolicyNever
	// start is when the next container may start, or zero while an init container keeps it waiting.
	start := status.StartTime.Time
	for _, c := range spec.InitContainers {
		sidecar := c.RestartPolicy != nil
		s := container{Container: c, works: !sidecar, restarts: restarts || sidecar}.statusAt(start, now)
		switch {
		case !sidecar && succeeded(s):
			s.Ready, start = true, s.State.Terminated.FinishedAt.Time
		case !sidecar || neverRan(s):
			s.Ready, start = false, time.Time{}
		}
		status.InitContainerStatuses = append(status.InitContainerStatuses, s)
	}
	for _, c := range spec.Containers {
		s := container{Container: c, works: spec.RestartPolicy != corev1.RestartPolicyAlways, restarts: restarts}.statusAt(start, now)
		status.ContainerStatuses = append(status.ContainerStatuses, s)
	}
	return !start.IsZero()
}

// stopContainers ends the containers as SIGTERM ends an application that does not handle it.
func stopContainers(statuses []corev1.ContainerStatus, now time.Time) {
	for i := range statuses {
		switch s := &statuses[i]; {
		case s.State.Running != nil:
			s.Ready, s.State = false, terminated(143, "Error", s.State.Running.StartedAt.Time, now)
		case s.State.Waiting != nil:
			s.State = terminated(137, "ContainerStatusUnknown", time.Time{}, time.Time{})
		}
		statuses[i].Started = new(false)
	}
}

func phaseOf(statuses []corev1.ContainerStatus, policy corev1.RestartPolicy) corev1.PodPhase {
	runs := func(s corev1.ContainerStatus) bool { return s.State.Terminated == nil }
	failed := slices.ContainsFunc(statuses, func(s corev1.ContainerStatus) bool { return !succeeded(s) })
	switch {
	case slices.ContainsFunc(statuses, neverRan):
		return corev1.PodPending
	case slices.ContainsFunc(statuses, runs) || policy == corev1.RestartPolicyAlways:
		return corev1.PodRunning
	case !failed:
		return corev1.PodSucceeded
	case policy == corev1.RestartPolicyNever:
		return corev1.PodFailed
	}
	return corev1.PodRunning
}

func hasEnded(phase corev1.PodPhase) bool {
	return phase == corev1.PodSucceeded || phase == corev1.PodFailed
}

func succeeded(s corev1.ContainerStatus) bool {
	return s.State.Terminated != nil && s.State.Terminated.ExitCode == 0
}

func neverRan(s corev1.ContainerStatus) bool {
	return s.State.Waiting != nil && s.LastTerminationState.Terminated == nil
}

func setCondition(status *corev1.PodStatus, conditionType corev1.PodConditionType, holds bool, now time.Time) {
	condition := corev1.PodCondition{Type: conditionType, Status: corev1.ConditionFalse, LastTransitionTime: metav1.NewTime(now)}
	if holds {
		condition.Status = corev1.ConditionTrue
	}
	i := slices.IndexFunc(status.Conditions, func(c corev1.PodCondition) bool { return c.Type == conditionType })
	if i < 0 {
		status.Conditions = append(status.Conditions, condition)
	} else if status.Conditions[i].Status != condition.Status {
		status.Conditions[i] = condition
	}
}
