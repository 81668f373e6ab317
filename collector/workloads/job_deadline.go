package workloads

import (
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
)

// heldUpBy is what keeps a Job's pods from working, if that is not the Job itself. It outlasts them,
// since the controller deletes them at the Job's deadline.
func heldUpBy(before health.Cause, all []pods.Reading) health.Cause {
	living := slices.DeleteFunc(slices.Clone(all), func(r pods.Reading) bool { return r.Terminating() || r.Ended() })
	if len(living) == 0 {
		return before
	}
	worst := slices.MinFunc(living, pods.WorstFirst)
	switch cause := causes.Of(worst); {
	case cause.Name != "":
		return cause
	case !cause.Known() && worst.Phase() == corev1.PodPending:
		return before
	default:
		return health.Cause{}
	}
}

func (j *job) ranOutOfTime() bool { return j.failure().Reason == batchv1.JobReasonDeadlineExceeded }
