package rig

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// The wanted states, and their order, are those of a real kubelet in tests/timelines/kubelet.
func TestStandInKubelet(t *testing.T) {
	const sound = "registry.example/app:1"
	for _, c := range []struct {
		image     string
		deletedAt time.Duration
		want      string
	}{
		{image: ImageCrashing, want: "running, exit 1, running #1, exit 1 #1, CrashLoopBackOff #1, running #2, exit 1 #2"},
		{image: ImageBrieflyReady, want: "ready, exit 1, ready #1, exit 1 #1, CrashLoopBackOff #1, ready #2"},
		{image: ImageCrashingLater, want: "running, ready, exit 1, running #1, ready #1"},
		{image: ImageKilledByProbe, want: "running, ready, running #1, ready #1, running #2, ready #2"},
		{image: ImageWithoutCommand, want: "RunContainerError, RunContainerError #1, CrashLoopBackOff #1, RunContainerError #2, CrashLoopBackOff #2"},
		{image: ImageMissing, want: "Pending ErrImagePull, Pending ImagePullBackOff, Pending ErrImagePull, Pending ImagePullBackOff"},
		{image: sound, deletedAt: 5 * time.Second, want: "running, ready, Failed exit 143"},
	} {
		pod := &corev1.Pod{Spec: corev1.PodSpec{RestartPolicy: corev1.RestartPolicyAlways, Containers: []corev1.Container{{Image: c.image}}}}
		var states []string
		for elapsed, start := time.Duration(0), time.Unix(1e9, 0); elapsed < 19*time.Second; elapsed += kubeletInterval {
			if elapsed > 0 && elapsed == c.deletedAt {
				pod.DeletionTimestamp, pod.DeletionGracePeriodSeconds = &metav1.Time{Time: start.Add(elapsed + 30*time.Second)}, new(int64(30))
			}
			pod.Status = statusAt(pod, start.Add(elapsed))
			states = append(states, describe(pod.Status))
		}
		if got := strings.Join(slices.Compact(states), ", "); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.image, got, c.want)
		}
	}
}

func describe(status corev1.PodStatus) string {
	s, text := status.ContainerStatuses[0], "running"
	switch {
	case s.Ready:
		text = "ready"
	case s.State.Waiting != nil:
		text = s.State.Waiting.Reason
	case s.State.Terminated != nil:
		text = fmt.Sprint("exit ", s.State.Terminated.ExitCode)
	}
	if s.RestartCount > 0 {
		text += fmt.Sprint(" #", s.RestartCount)
	}
	return strings.TrimPrefix(string(status.Phase)+" "+text, "Running ")
}
