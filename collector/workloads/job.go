package workloads

import (
	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

var jobs = &system.Resource{
	Group: "batch", Kind: kindJob, Plural: "jobs", Versions: []string{"v1"},
	BuiltIn: &system.BuiltIn{
		Object: &batchv1.Job{}, Trim: trimJob,
		Unread: []string{"Spec.Template"},
	},
	// A failed Job looks only for the successes of its CronJob.
	Links: func(object system.Object) []string {
		if j := object.(*job); j.cronJob() != "" && j.complete() {
			return []string{j.cronJob()}
		}
		return nil
	},
}

type job struct {
	system.Header
	Spec struct {
		Completions int32 `json:"completions,omitempty"`
		Parallelism int32 `json:"parallelism"`
		Suspend     bool  `json:"suspend,omitempty"`
		// ManagedBy is empty for Kubernetes' own controller.
		ManagedBy string `json:"managedBy,omitempty"`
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

func (j *job) cronJob() string { return j.Metadata.OwnerOfKind("CronJob") }

func (j *job) hasStatus() bool {
	s := &j.Status
	return !s.StartTime.IsZero() || s.Active > 0 || s.Succeeded > 0 || s.Failed > 0 || len(s.Conditions) > 0
}
