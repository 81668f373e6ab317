package workloads

import (
	"strings"
	"time"
	"unique"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

var pods = &system.Resource{
	Kind: "Pod", Plural: "pods", Versions: []string{"v1"},
	BuiltIn: &system.BuiltIn{
		Object: &corev1.Pod{}, Trim: trimPod,
		Unread: []string{system.ManagedFields, "Spec.Containers", "Spec.InitContainers", "Spec.Volumes", "Spec.Tolerations", "Spec.Affinity"},
	},
	Links:    func(object system.Object) []string { return []string{object.(*pod).link()} },
	Unneeded: func(object system.Object) bool { return object.(*pod).unneeded() },
}

// pod is a trimmed pod. There are ten or more for each workload, so it is packed, with no label
// map, and a pod that is plainly ready has no detail. MarshalJSON gives back the API's shape.
type pod struct {
	system.Header
	// revision is the pod-template-hash or controller-revision-hash label.
	revision, node unique.Handle[string]
	// readinessAt is when the Ready condition last changed.
	readinessAt instant
	// detail is nil for a pod that is ready and has not been crashing.
	detail *podDetail
}

// instant is a time in whole seconds, as the API has them, in a third of the space. 0 is none.
type instant int64

func instantOf(t metav1.Time) instant {
	if t.IsZero() {
		return 0
	}
	return instant(max(t.Unix(), 0))
}

func (i instant) time() time.Time {
	if i == 0 {
		return time.Time{}
	}
	return time.Unix(int64(i), 0).UTC()
}

type podDetail struct {
	phase corev1.PodPhase
	ready bool
	// reason is the pod's own, such as Evicted.
	reason string
	// placedAt is when the pod last got a node, a sandbox or the end of its init containers.
	placedAt instant
	// unscheduled is the reason of PodScheduled=False, and schedulerSays its condensed message.
	unscheduled, schedulerSays string
	// gated means that only a readiness gate keeps the pod unready.
	gated bool
	// nodeLost means that the node controller, and not the kubelet, made the pod unready.
	nodeLost bool
	// graceSeconds is how long a terminating pod was given to stop.
	graceSeconds int64
	containers   []container
}

const readinessGatesNotReady = "ReadinessGatesNotReady"

func trimPod(object runtime.Object) system.Object {
	whole := object.(*corev1.Pod)
	revisionLabel := appsv1.ControllerRevisionHashLabelKey
	for _, owner := range whole.OwnerReferences {
		if owner.Kind == kindReplicaSet {
			revisionLabel = appsv1.DefaultDeploymentUniqueLabelKey
		}
	}
	p := &pod{revision: unique.Make(whole.Labels[revisionLabel]), node: unique.Make(whole.Spec.NodeName)}
	d := podDetail{phase: whole.Status.Phase, containers: notableContainers(whole)}
	containersReady := false
	for _, c := range whole.Status.Conditions {
		holds := c.Status == corev1.ConditionTrue
		switch c.Type {
		case corev1.PodReady:
			d.ready, d.gated, p.readinessAt = holds, c.Reason == readinessGatesNotReady, instantOf(c.LastTransitionTime)
		case corev1.ContainersReady:
			containersReady = holds
		case corev1.PodScheduled, corev1.PodReadyToStartContainers, corev1.PodInitialized:
			if holds {
				d.placedAt = max(d.placedAt, instantOf(c.LastTransitionTime))
			} else if c.Type == corev1.PodScheduled {
				d.unscheduled, d.schedulerSays = health.Word(c.Reason), condenseScheduler(c.Message)
			}
		default:
		}
	}
	if d.ready && d.phase == corev1.PodRunning && len(d.containers) == 0 && whole.DeletionTimestamp == nil {
		return p
	}
	d.nodeLost = containersReady && !d.ready && !d.gated && d.phase == corev1.PodRunning
	if whole.Status.Reason != "" {
		d.reason = health.Word(whole.Status.Reason)
	}
	if seconds := whole.DeletionGracePeriodSeconds; seconds != nil {
		d.graceSeconds = min(max(*seconds, 0), maxSeconds)
	}
	p.detail = new(d)
	return p
}

// maxSeconds is ten years, and keeps sums of durations from overflowing.
const maxSeconds = 10 * 365 * 24 * 3600

// owner is the pod's workload or ReplicaSet, or zero.
func (p *pod) owner() system.Owner {
	for _, owner := range p.Metadata.OwnerReferences {
		switch owner.Kind {
		case kindReplicaSet, kindStatefulSet, kindDaemonSet, kindJob:
			return owner
		}
	}
	return system.Owner{}
}

// link files a Deployment's pod under the Deployment itself, whose name its ReplicaSet's begins
// with. That saves a lookup for each ReplicaSet, and works where those cannot be read.
func (p *pod) link() string {
	owner := p.owner()
	if name, ok := deploymentOf(owner.Name, p.revision.Value()); ok && owner.Kind == kindReplicaSet {
		return link(kindDeployment, name)
	}
	return link(owner.Kind, owner.Name)
}

func deploymentOf(replicaSet, hash string) (string, bool) {
	name, hashed := strings.CutSuffix(replicaSet, "-"+hash)
	return name, hashed && hash != ""
}

func link(kind, name string) string { return kind + "/" + name }

// unneeded leaves out the pods of no workload, and the ended pods that pile up. A Job's failed pod
// names the cause, and a StatefulSet's holds on to its name for as long as it is terminating.
func (p *pod) unneeded() bool {
	switch kind := p.owner().Kind; {
	case p.Damage != "":
		return kind == ""
	case kind == kindJob:
		return p.phase() == corev1.PodSucceeded
	case kind == kindStatefulSet:
		return p.ended() && !p.terminating()
	default:
		return kind == "" || p.ended()
	}
}
