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

// The stand-in kubelet runs no container. It writes the status that a pod's images ask for by their
// names. Any other image starts and is ready, or in a Job or an init container succeeds, after workTime.
const (
	// ImageMissing cannot be pulled.
	ImageMissing = "registry.example/missing:1"
	// ImageCrashing exits with code 1 after workTime, and is restarted with the kubelet's back-off.
	ImageCrashing = "registry.example/crashing:1"
	// ImageHanging runs, and never becomes ready or ends.
	ImageHanging = "registry.example/hanging:1"
	// ImageWithoutSecret cannot start for want of the Secret db-password.
	ImageWithoutSecret = "registry.example/without-secret:1"
)

const (
	workTime        = 2 * time.Second
	kubeletInterval = 500 * time.Millisecond
)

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
		pods := client.Namespace(pod.Namespace)
		switch status := statusAt(&pod, time.Now().Truncate(time.Second)); {
		case pod.DeletionTimestamp != nil:
			if *pod.DeletionGracePeriodSeconds > 0 {
				options := metav1.NewDeleteOptions(0)
				options.Preconditions = metav1.NewUIDPreconditions(string(pod.UID))
				_ = pods.Delete(ctx, pod.Name, *options)
			}
		case !equality.Semantic.DeepEqual(status, pod.Status):
			if item.Object["status"], err = runtime.DefaultUnstructuredConverter.ToUnstructured(&status); err == nil {
				_, _ = pods.UpdateStatus(ctx, &item, metav1.UpdateOptions{})
			}
		}
	}
}

func statusAt(pod *corev1.Pod, now time.Time) corev1.PodStatus {
	status := *pod.Status.DeepCopy()
	if status.StartTime == nil {
		status.StartTime = &metav1.Time{Time: now}
	}
	status.InitContainerStatuses, status.ContainerStatuses = nil, nil
	restarts := pod.Spec.RestartPolicy != corev1.RestartPolicyNever
	// start is when the next container may start, or zero while an init container keeps it waiting.
	start, ready := status.StartTime.Time, true
	for _, c := range pod.Spec.InitContainers {
		sidecar := c.RestartPolicy != nil
		s := containerAt(c, start, now, !sidecar, restarts || sidecar)
		status.InitContainerStatuses, ready = append(status.InitContainerStatuses, s), ready && s.Ready
		switch {
		case s.Ready && !sidecar:
			start = s.State.Terminated.FinishedAt.Time
		case !sidecar || (s.State.Waiting != nil && s.RestartCount == 0 && s.LastTerminationState.Terminated == nil):
			start = time.Time{}
		}
	}
	status.Phase = corev1.PodRunning
	for _, c := range pod.Spec.Containers {
		s := containerAt(c, start, now, pod.Spec.RestartPolicy != corev1.RestartPolicyAlways, restarts)
		switch ended := s.State.Terminated; {
		case ended != nil && ended.ExitCode == 0:
			status.Phase, s.Ready = corev1.PodSucceeded, false
		case ended != nil && !restarts:
			status.Phase = corev1.PodFailed
		case s.State.Waiting != nil && s.LastTerminationState.Terminated == nil:
			status.Phase = corev1.PodPending
		}
		status.ContainerStatuses, ready = append(status.ContainerStatuses, s), ready && s.Ready
	}
	setCondition(&status, corev1.PodInitialized, !start.IsZero(), now)
	setCondition(&status, corev1.ContainersReady, ready, now)
	setCondition(&status, corev1.PodReady, ready, now)
	return status
}

// containerAt is the status of a container that could start at start, and that ends by itself or serves.
func containerAt(c corev1.Container, start, now time.Time, ends, restarts bool) corev1.ContainerStatus {
	s := corev1.ContainerStatus{Name: c.Name, Image: c.Image}
	run := func(exitCode int32, reason string) corev1.ContainerState {
		return corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{
			ExitCode: exitCode, Reason: reason, StartedAt: metav1.NewTime(start), FinishedAt: metav1.NewTime(start.Add(workTime)),
		}}
	}
	wait := func(reason, message string) corev1.ContainerStatus {
		s.State.Waiting = &corev1.ContainerStateWaiting{Reason: reason, Message: message}
		return s
	}
	switch {
	case start.IsZero():
		return wait("PodInitializing", "")
	case c.Image == ImageMissing:
		return wait("ImagePullBackOff", `Back-off pulling image "`+c.Image+`"`)
	case c.Image == ImageWithoutSecret:
		return wait("CreateContainerConfigError", `secret "db-password" not found`)
	}
	for backOff := time.Duration(0); c.Image == ImageCrashing && !now.Before(start.Add(workTime)); s.RestartCount++ {
		if !restarts {
			s.State = run(1, "Error")
			return s
		}
		s.LastTerminationState = run(1, "Error")
		if start = start.Add(workTime + backOff); now.Before(start) {
			return wait("CrashLoopBackOff", "back-off "+backOff.String()+" restarting failed container="+c.Name)
		}
		backOff = min(max(2*backOff, 10*time.Second), 5*time.Minute)
	}
	s.Ready = c.Image != ImageHanging && !now.Before(start.Add(workTime))
	if s.State.Running = (&corev1.ContainerStateRunning{StartedAt: metav1.NewTime(start)}); s.Ready && ends {
		s.State = run(0, "Completed")
	}
	return s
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
