// Package workloads judges Kubernetes' own Deployments, StatefulSets, DaemonSets, Jobs and CronJobs.
// Their statuses mislead in many ways, so it goes by their pods wherever it can read them.
package workloads

import (
	"fmt"
	"slices"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

const (
	kindDeployment  = "Deployment"
	kindStatefulSet = "StatefulSet"
	kindDaemonSet   = "DaemonSet"
	kindJob         = "Job"
	kindCronJob     = "CronJob"
	kindReplicaSet  = "ReplicaSet"

	systemName = "Kubernetes workloads"
	manual     = "systems/workloads.md"
)

// The systems as an owner follows them. Autoscalers are left to the owner's own judge.
var (
	deploymentSystem  = replicatedSystem(replicas.Deployments, []*system.Resource{replicaSets, allPods}, paused, podsRefused)
	statefulSetSystem = replicatedSystem(statefulSets, []*system.Resource{allPods}, partitioned, awaitingPodDeletion)
	daemonSetSystem   = replicatedSystem(daemonSets, []*system.Resource{controllerRevisions, allPods}, awaitingPodDeletion)
	jobSystem         = &system.System{
		Name: systemName, Manual: manual, Primary: jobs, Related: causes.With(allPods), Dependent: true, Finishes: true,
		Reasons:  []*health.Reason{jobRunning, jobWaiting, jobFailed, jobFailedEarlier, jobQueued, jobSuspended, podCannotStart, health.Deleting},
		Metrics:  []*health.Metric{jobPodsMetric},
		NewJudge: func() system.Judge { return &jobJudge{} },
	}
	cronJobSystem = &system.System{
		Name: systemName, Manual: manual, Primary: cronJobs, Related: jobSystem.Resources(), Dependent: true,
		Schedules: true, Follows: []*system.System{jobSystem},
		Reasons: []*health.Reason{
			cronJobNotStarting, cronJobBlocked, cronJobRunsReplaced, cronJobInvalid, cronJobSuspended,
			jobRunning, jobWaiting, jobFailed, jobQueued, jobSuspended, podCannotStart, health.Deleting,
		},
		NewJudge: func() system.Judge { return &cronJobJudge{} },
	}

	followable = []*system.System{deploymentSystem, statefulSetSystem, daemonSetSystem, jobSystem, cronJobSystem}
	systems    = []*system.System{withAutoscalers(*deploymentSystem), withAutoscalers(*statefulSetSystem), daemonSetSystem, jobSystem, cronJobSystem}
)

// Systems declares the five kinds.
func Systems() []*system.System { return slices.Clone(systems) }

// Shortfall is the reason for pods that are missing outside a rollout, as after any scale-up.
func Shortfall() *health.Reason { return podsUnavailable }

// Follow makes owner report the workloads of these kinds that its objects own or claim, even where
// workloads are not judged in their own right.
func Follow(owner *system.System, kinds ...string) error {
	for _, kind := range kinds {
		i := slices.IndexFunc(followable, func(s *system.System) bool { return s.Kind() == kind })
		if i < 0 {
			return fmt.Errorf("%s is not Deployment, StatefulSet, DaemonSet, Job or CronJob", prose.Quote(kind))
		}
		owner.Follows = appendNew(appendNew(owner.Follows, followable[i]), followable[i].Follows...)
		owner.Related = appendNew(owner.Related, followable[i].Resources()...)
		owner.Reasons = appendNew(owner.Reasons, followable[i].Reasons...)
	}
	return nil
}

func appendNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(slices.Clip(list), item)
		}
	}
	return list
}

func replicatedSystem(primary *system.Resource, related []*system.Resource, own ...*health.Reason) *system.System {
	shared := []*health.Reason{rollingOut, podsUnavailable, specUnobserved, podCrashLooping, podCannotStart, podEvictionLoop, unavailable, health.Deleting, findings.Loop}
	return &system.System{
		Name: systemName, Manual: manual, Primary: primary, Related: causes.With(related...), Dependent: true,
		Reasons:  slices.Concat(shared, own),
		Metrics:  []*health.Metric{desiredMetric, availableMetric, updatedMetric},
		NewJudge: func() system.Judge { return &replicatedJudge{kind: primary.Kind} },
	}
}

func withAutoscalers(s system.System) *system.System {
	s.Related = slices.Concat(s.Related, []*system.Resource{autoscaler.HPAs, autoscaler.ScaledObjects})
	s.Reasons = slices.Concat(s.Reasons, autoscaler.Reasons)
	return &s
}
