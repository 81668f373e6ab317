package workloads

import (
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

var cronJobs = &system.Resource{
	Group: "batch", Kind: kindCronJob, Plural: "cronjobs", Versions: []string{"v1"}, ShortNames: []string{"cj"},
	BuiltIn: &system.BuiltIn{
		Object: &batchv1.CronJob{}, Trim: trimCronJob,
		Unread: []string{"Spec.JobTemplate.Spec.Template"},
	},
}

type cronJob struct {
	system.Header
	Spec struct {
		Schedule         string                    `json:"schedule"`
		TimeZone         string                    `json:"timeZone,omitempty"`
		StartingDeadline *int64                    `json:"startingDeadlineSeconds,omitempty"`
		Concurrency      batchv1.ConcurrencyPolicy `json:"concurrencyPolicy,omitempty"`
		Suspend          bool                      `json:"suspend,omitempty"`
		KeptFailures     int32                     `json:"failedJobsHistoryLimit"`
		Template         struct {
			Metadata struct {
				// Annotations are Headway's own.
				Annotations map[string]string `json:"annotations,omitempty"`
			} `json:"metadata,omitzero"`
			Spec struct {
				ActiveDeadline int64  `json:"activeDeadlineSeconds,omitempty"`
				TTL            *int32 `json:"ttlSecondsAfterFinished,omitempty"`
			} `json:"spec,omitzero"`
		} `json:"jobTemplate,omitzero"`
	} `json:"spec"`
	Status struct {
		// Active leaves out the Jobs that were made by hand.
		Active []activeJob `json:"active,omitempty"`
		// LastSchedule is when the last run that started was due. LastSuccess is when the last success ended.
		LastSchedule system.Time `json:"lastScheduleTime,omitzero"`
		LastSuccess  system.Time `json:"lastSuccessfulTime,omitzero"`
	} `json:"status,omitzero"`

	timetable timetable
}

type activeJob struct {
	Name string `json:"name"`
}

func trimCronJob(object runtime.Object) system.Object {
	whole, c := object.(*batchv1.CronJob), &cronJob{}
	spec, status := &whole.Spec, &whole.Status
	c.Spec.Schedule, c.Spec.TimeZone = prose.WithoutSecrets(spec.Schedule), prose.Outside(valueOr(spec.TimeZone, ""))
	c.timetable = parseTimetable(c.Spec.Schedule, c.Spec.TimeZone)
	c.Spec.StartingDeadline, c.Spec.Suspend = spec.StartingDeadlineSeconds, valueOr(spec.Suspend, false)
	if policy := spec.ConcurrencyPolicy; policy == batchv1.ForbidConcurrent || policy == batchv1.ReplaceConcurrent {
		c.Spec.Concurrency = policy
	}
	c.Spec.KeptFailures = valueOr(spec.FailedJobsHistoryLimit, 1)
	template := &c.Spec.Template
	template.Spec.ActiveDeadline, template.Spec.TTL = valueOr(spec.JobTemplate.Spec.ActiveDeadlineSeconds, 0), spec.JobTemplate.Spec.TTLSecondsAfterFinished
	for key, value := range health.SettingsIn(spec.JobTemplate.Annotations) {
		template.Metadata.Annotations = system.With(template.Metadata.Annotations, key, prose.WithoutSecrets(value))
	}
	for _, active := range status.Active {
		c.Status.Active = append(c.Status.Active, activeJob{prose.Outside(active.Name)})
	}
	if status.LastScheduleTime != nil {
		c.Status.LastSchedule = system.TimeOf(*status.LastScheduleTime)
	}
	if status.LastSuccessfulTime != nil {
		c.Status.LastSuccess = system.TimeOf(*status.LastSuccessfulTime)
	}
	return c
}

func (c *cronJob) lists(j *job) bool {
	return slices.Contains(c.Status.Active, activeJob{j.Metadata.Name})
}

// lateness is how late a run may start by the CronJob's own deadline, up to limit. It is 0 without one.
func (c *cronJob) lateness(limit time.Duration) time.Duration {
	return time.Duration(min(max(valueOr(c.Spec.StartingDeadline, 0), 0), int64(limit/time.Second))) * time.Second
}

// recordsSuccesses is false where a Job may be deleted before the CronJob's controller has seen it succeed.
func (c *cronJob) recordsSuccesses() bool {
	ttl := c.Spec.Template.Spec.TTL
	return ttl == nil || seconds(*ttl) >= time.Minute
}
