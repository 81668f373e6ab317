package workloads

import (
	"fmt"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

var jobs = &system.Resource{
	Group: "batch", Kind: kindJob, Plural: "jobs", Versions: []string{"v1"},
	Labels: []string{queueLabel},
	BuiltIn: &system.BuiltIn{
		Object: &batchv1.Job{}, Trim: trimJob,
		Unread: append(pods.UnreadOfContainers("Spec.Template.Spec.Containers"), "Spec.Selector", "Spec.Template.ObjectMeta.Labels",
			"Spec.Template.Spec.InitContainers", "Spec.Template.Spec.Volumes", "Spec.Template.Spec.Tolerations", "Spec.Template.Spec.Affinity"),
	},
	Links: func(object system.Object) []string {
		if j := object.(*job); j.cronJob() != "" {
			return []string{link(j.stage(), j.cronJob())}
		}
		return nil
	},
}

// The stages under which a CronJob's Jobs are filed.
const stageOpen, stageSucceeded, stageFailed = "open", "succeeded", "failed"

type job struct {
	system.Header
	Spec struct {
		Completions int32 `json:"completions,omitempty"`
		Parallelism int32 `json:"parallelism"`
		Suspend     bool  `json:"suspend,omitempty"`
		// ManagedBy is empty for Kubernetes' own controller.
		ManagedBy string `json:"managedBy,omitempty"`
		Template  struct {
			Spec struct {
				Workers []worker `json:"containers,omitempty"`
			} `json:"spec,omitzero"`
		} `json:"template,omitzero"`
	} `json:"spec"`
	Status struct {
		StartTime system.Time `json:"startTime,omitzero"`
		Active    int32       `json:"active,omitempty"`
		// Ready is nil before Kubernetes 1.24.
		Ready *int32 `json:"ready,omitempty"`
		// Succeeded also counts an Indexed Job's completedIndexes.
		Succeeded  int32               `json:"succeeded,omitempty"`
		Failed     int32               `json:"failed,omitempty"`
		Conditions replicas.Conditions `json:"conditions,omitempty"`
	} `json:"status,omitzero"`
}

func trimJob(object runtime.Object) system.Object {
	whole, j := object.(*batchv1.Job), &job{}
	spec, status := &whole.Spec, &whole.Status
	j.Spec.Completions, j.Spec.Parallelism, j.Spec.Suspend = valueOr(spec.Completions, 0), valueOr(spec.Parallelism, 1), valueOr(spec.Suspend, false)
	j.Status.Active, j.Status.Ready, j.Status.Succeeded, j.Status.Failed = status.Active, status.Ready, status.Succeeded, status.Failed
	if manager := valueOr(spec.ManagedBy, ""); manager != batchv1.JobControllerName {
		j.Spec.ManagedBy = prose.Outside(manager)
	}
	if status.StartTime != nil {
		j.Status.StartTime = system.TimeOf(*status.StartTime)
	}
	for _, c := range status.Conditions {
		// Resuming leaves Suspended=False behind.
		if kept := replicas.NewCondition(string(c.Type), c.Status, c.Reason, c.LastTransitionTime); kept.Holds() {
			j.Status.Conditions = append(j.Status.Conditions, kept)
		}
	}
	if j.stage() == stageOpen {
		j.Spec.Template.Spec.Workers = workersIn(&spec.Template)
	}
	return j
}

func (j *job) is(conditionType batchv1.JobConditionType) replicas.Condition {
	return j.Status.Conditions.Get(string(conditionType))
}

func (j *job) complete() bool { return j.is(batchv1.JobComplete).Holds() }

// failure is FailureTarget, which precedes Failed while the pods stop, or else Failed.
func (j *job) failure() replicas.Condition {
	if target := j.is(batchv1.JobFailureTarget); target.Holds() {
		return target
	}
	return j.is(batchv1.JobFailed)
}

func (j *job) stage() string {
	switch {
	case j.complete():
		return stageSucceeded
	case j.failure().Holds():
		return stageFailed
	default:
		return stageOpen
	}
}

func (j *job) cronJob() string { return j.Metadata.OwnerOfKind(kindCronJob) }

func (j *job) created() time.Time { return j.Metadata.CreationTimestamp.Time }

func (j *job) hasStatus() bool {
	s := &j.Status
	return !s.StartTime.IsZero() || s.Active > 0 || s.Succeeded > 0 || s.Failed > 0 || len(s.Conditions) > 0
}

func (j *job) tally() string {
	text := prose.Count(int(j.Status.Succeeded), "pod") + " succeeded"
	if total := j.Spec.Completions; total > 0 {
		text = countOf(int(j.Status.Succeeded), int(total)) + " succeeded"
	}
	if j.Status.Failed > 0 {
		text += fmt.Sprintf(", %d failed", j.Status.Failed)
	}
	return text
}

func (j *job) failureWords() string {
	return fmt.Sprintf("it has failed (%s), with %s", health.Word(j.failure().Reason), j.tally())
}
