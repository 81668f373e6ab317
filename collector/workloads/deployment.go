package workloads

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

const (
	revisionAnnotation = "deployment.kubernetes.io/revision"
	// defaultProgressDeadline is the API's, in seconds. The largest int32 means no deadline.
	defaultProgressDeadline = 600
)

var deployments = &system.Resource{
	Group: "apps", Kind: kindDeployment, Plural: "deployments", Versions: []string{"v1"}, ShortNames: []string{"deploy"},
	Annotations: []string{revisionAnnotation},
	BuiltIn: &system.BuiltIn{
		Object: &appsv1.Deployment{}, Trim: trimDeployment,
		Unread: []string{"Spec.Template"},
	},
}

type deployment struct {
	system.Header
	Spec struct {
		Replicas                int32 `json:"replicas"`
		MinReadySeconds         int32 `json:"minReadySeconds,omitempty"`
		ProgressDeadlineSeconds int32 `json:"progressDeadlineSeconds"`
		Paused                  bool  `json:"paused,omitempty"`
		Strategy                struct {
			Type appsv1.DeploymentStrategyType `json:"type,omitempty"`
		} `json:"strategy,omitzero"`
	} `json:"spec"`
	Status struct {
		ObservedGeneration int64      `json:"observedGeneration,omitempty"`
		Replicas           int32      `json:"replicas,omitempty"`
		UpdatedReplicas    int32      `json:"updatedReplicas,omitempty"`
		AvailableReplicas  int32      `json:"availableReplicas,omitempty"`
		Conditions         conditions `json:"conditions,omitempty"`
	} `json:"status,omitzero"`
}

func trimDeployment(object runtime.Object) system.Object {
	whole, d := object.(*appsv1.Deployment), &deployment{}
	d.Spec.Replicas, d.Spec.MinReadySeconds, d.Spec.Paused = valueOr(whole.Spec.Replicas, 1), whole.Spec.MinReadySeconds, whole.Spec.Paused
	d.Spec.ProgressDeadlineSeconds = valueOr(whole.Spec.ProgressDeadlineSeconds, defaultProgressDeadline)
	if whole.Spec.Strategy.Type == appsv1.RecreateDeploymentStrategyType {
		d.Spec.Strategy.Type = appsv1.RecreateDeploymentStrategyType
	}
	status := &whole.Status
	d.Status.ObservedGeneration, d.Status.Replicas = status.ObservedGeneration, status.Replicas
	d.Status.UpdatedReplicas, d.Status.AvailableReplicas = status.UpdatedReplicas, status.AvailableReplicas
	for _, c := range status.Conditions {
		kept := newCondition(string(c.Type), c.Status, c.Reason, c.LastTransitionTime)
		switch c.Type {
		case appsv1.DeploymentProgressing:
			kept.LastUpdateTime = system.TimeOf(c.LastUpdateTime)
		case appsv1.DeploymentReplicaFailure:
			kept.Message = pods.Refusal(c.Message)
		case appsv1.DeploymentAvailable:
		default:
			continue
		}
		d.Status.Conditions = append(d.Status.Conditions, kept)
	}
	return d
}

func (d *deployment) survey(in system.Input) survey {
	status, recreates := &d.Status, d.Spec.Strategy.Type == appsv1.RecreateDeploymentStrategyType
	old := max(int(status.Replicas)-int(status.UpdatedReplicas), 0)
	s := survey{
		observedGeneration: status.ObservedGeneration,
		hasStatus:          status.ObservedGeneration > 0 || status.Replicas > 0 || status.AvailableReplicas > 0 || len(status.Conditions) > 0,
		wanted:             int(d.Spec.Replicas),
		minReady:           seconds(d.Spec.MinReadySeconds),
		// availableReplicas mixes revisions, and the old pods are the likelier to be available.
		reported:     counts{available: int(status.AvailableReplicas), updated: max(int(status.AvailableReplicas)-old, 0), old: old},
		reportedPods: int(status.Replicas),
		revision:     d.Metadata.Annotations[revisionAnnotation],
		holdsUp:      func(_ *pods.Pod, old bool) bool { return recreates && old },
		refusal:      status.Conditions.get(string(appsv1.DeploymentReplicaFailure)),
	}
	s.rolloutID = s.revision
	if d.Spec.ProgressDeadlineSeconds != math.MaxInt32 {
		s.deadline = seconds(d.Spec.ProgressDeadlineSeconds)
	}
	if available := status.Conditions.get(string(appsv1.DeploymentAvailable)); available.Status == isFalse {
		s.unavailableSince = available.since()
	}
	// Once a rollout is complete the reason stays NewReplicaSetAvailable, whatever happens.
	progressing := status.Conditions.get(string(appsv1.DeploymentProgressing))
	switch progressing.Reason {
	case "NewReplicaSetCreated", "FoundNewReplicaSet", "ReplicaSetUpdated":
		s.rolling, s.progressAt = true, progressing.LastUpdateTime.Time
	case "DeploymentResumed":
		s.progressAt, s.resumedAt = progressing.LastUpdateTime.Time, progressing.LastUpdateTime.Time
	case "ProgressDeadlineExceeded":
		s.rolling = true
		if !progressing.LastUpdateTime.IsZero() {
			s.progressAt = progressing.LastUpdateTime.Add(-s.deadline - s.minReady)
		}
	}
	if d.Spec.Paused {
		s.hold = &health.Finding{
			Reason: paused, Message: "spec.paused is set",
			Fix: "Resume it with `" + prose.Kubectl(d.Metadata.Namespace, "rollout", "resume", "deployment/"+d.Metadata.Name) + "`.",
		}
		if progressing.Reason == "DeploymentPaused" {
			s.hold.Since = progressing.since()
		}
	}
	d.findPods(in, &s)
	return s
}

func (d *deployment) findPods(in system.Input, s *survey) {
	s.pods = system.Linked[*pods.Pod](in, allPods, link(kindDeployment, d.Metadata.Name))
	// A rollback reuses an old ReplicaSet, so only the annotation gives their order. The wanted one may
	// be empty, or yet to be made, and then none here has the Deployment's own revision.
	var newest *replicaSet
	wanted, _ := strconv.ParseInt(s.revision, 10, 64)
	for _, set := range system.Linked[*replicaSet](in, replicaSets, d.Metadata.Name) {
		if name, _ := deploymentOf(set.Metadata.Name, set.hash); name != d.Metadata.Name || set.hash == "" {
			s.pods = slices.Concat(s.pods, system.Linked[*pods.Pod](in, allPods, link(kindReplicaSet, set.Metadata.Name)))
		}
		if set.revision >= wanted && (newest == nil || set.revision > newest.revision) {
			newest = set
		}
	}
	switch {
	case d.Status.UpdatedReplicas == 0 && d.Status.Replicas > 0 && newest != nil && newest.revision == wanted && !s.rolling:
		// The template has changed, and the controller makes no ReplicaSet for it yet: it is paused, or recreates.
		s.isOld = func(*pods.Pod) bool { return true }
	case newest != nil:
		s.isOld = func(p *pods.Pod) bool { return ownerOf(p).Name != newest.Metadata.Name }
		s.reported.updated = int(newest.available)
	case d.Status.UpdatedReplicas == 0 && (in.Related.Readable(replicaSets) || d.Status.Replicas == 0):
		s.isOld = func(p *pods.Pod) bool { return p.Terminating() || d.Status.Replicas > 0 }
	}
}

var replicaSets = &system.Resource{
	Group: "apps", Kind: kindReplicaSet, Plural: "replicasets", Versions: []string{"v1"},
	BuiltIn: &system.BuiltIn{
		Object: &appsv1.ReplicaSet{}, Trim: trimReplicaSet,
		Unread: []string{system.ManagedFields, "Spec.Template", "Spec.Selector"},
	},
	Links: func(object system.Object) []string {
		return []string{object.Head().Metadata.OwnerOfKind(kindDeployment)}
	},
	// A Deployment keeps ten empty ones as its history.
	Unneeded: func(object system.Object) bool {
		set := object.(*replicaSet)
		return set.Metadata.OwnerOfKind(kindDeployment) == "" || (set.wanted == 0 && set.replicas == 0 && set.Damage == "")
	},
}

// replicaSet is packed as a pod is.
type replicaSet struct {
	system.Header
	hash                        string
	revision                    int64
	wanted, replicas, available int32
}

func trimReplicaSet(object runtime.Object) system.Object {
	whole := object.(*appsv1.ReplicaSet)
	revision, _ := strconv.ParseInt(whole.Annotations[revisionAnnotation], 10, 64)
	return &replicaSet{
		hash: whole.Labels[appsv1.DefaultDeploymentUniqueLabelKey], revision: revision,
		wanted: valueOr(whole.Spec.Replicas, 1), replicas: whole.Status.Replicas, available: whole.Status.AvailableReplicas,
	}
}

// MarshalJSON writes a ReplicaSet that trims to this one again.
func (r *replicaSet) MarshalJSON() ([]byte, error) {
	type replicas struct {
		Replicas          int32 `json:"replicas"`
		AvailableReplicas int32 `json:"availableReplicas,omitempty"`
	}
	out := struct {
		system.Header
		Spec   replicas `json:"spec"`
		Status replicas `json:"status"`
	}{r.Header, replicas{Replicas: r.wanted}, replicas{r.replicas, r.available}}
	out.Metadata.Labels = system.With(r.Metadata.Labels, appsv1.DefaultDeploymentUniqueLabelKey, r.hash)
	out.Metadata.Annotations = system.With(r.Metadata.Annotations, revisionAnnotation, strconv.FormatInt(r.revision, 10))
	return json.Marshal(out)
}

func seconds(n int32) time.Duration { return time.Duration(max(n, 0)) * time.Second }

func valueOr[T any](value *T, otherwise T) T {
	if value == nil {
		return otherwise
	}
	return *value
}
