package pods

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// maxVolumes bounds the volumes that are kept of one pod.
const maxVolumes = 32

// The kinds of object that a volume can be made from.
const (
	KindClaim     = "PersistentVolumeClaim"
	KindSecret    = "Secret"
	KindConfigMap = "ConfigMap"
)

// Needs are what a pod must be given before it can have a sandbox: a node, and then its volumes.
type Needs struct {
	// Scheduler is empty for Kubernetes' own.
	Scheduler    string
	NodeSelector map[string]string
	Volumes      []Volume
}

// Volume is one that is made from the object of that Kind whose name is Source.
type Volume struct{ Name, Kind, Source string }

// Needs is nil once the pod has a sandbox. The caller must not change it.
func (p *Pod) Needs() *Needs { return p.details().needs }

func needsOf(whole *corev1.Pod) *Needs {
	if slices.ContainsFunc(whole.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReadyToStartContainers && c.Status == corev1.ConditionTrue
	}) {
		return nil
	}
	needs := &Needs{}
	if whole.Spec.NodeName == "" {
		if name := whole.Spec.SchedulerName; name != corev1.DefaultSchedulerName {
			needs.Scheduler = bounded(name)
		}
		for key, value := range whole.Spec.NodeSelector {
			needs.NodeSelector = system.With(needs.NodeSelector, key, prose.WithoutSecrets(value))
		}
	}
	for i := range whole.Spec.Volumes {
		v := &whole.Spec.Volumes[i]
		add := func(kind, source string) {
			needs.Volumes = append(needs.Volumes, Volume{v.Name, kind, bounded(source)})
		}
		switch {
		case len(needs.Volumes) == maxVolumes:
		case v.PersistentVolumeClaim != nil:
			add(KindClaim, v.PersistentVolumeClaim.ClaimName)
		case v.Ephemeral != nil:
			add(KindClaim, whole.Name+"-"+v.Name)
		case v.Secret != nil:
			add(KindSecret, v.Secret.SecretName)
		case v.ConfigMap != nil:
			add(KindConfigMap, v.ConfigMap.Name)
		}
	}
	return needs
}

type needsJSON struct {
	SchedulerName string            `json:"schedulerName,omitempty"`
	NodeSelector  map[string]string `json:"nodeSelector,omitempty"`
	Volumes       []corev1.Volume   `json:"volumes,omitempty"`
}

func (n *Needs) asJSON() needsJSON {
	out := needsJSON{SchedulerName: n.Scheduler, NodeSelector: n.NodeSelector}
	for _, v := range n.Volumes {
		volume := corev1.Volume{Name: v.Name}
		switch v.Kind {
		case KindClaim:
			volume.PersistentVolumeClaim = &corev1.PersistentVolumeClaimVolumeSource{ClaimName: v.Source}
		case KindSecret:
			volume.Secret = &corev1.SecretVolumeSource{SecretName: v.Source}
		default:
			volume.ConfigMap = &corev1.ConfigMapVolumeSource{LocalObjectReference: corev1.LocalObjectReference{Name: v.Source}}
		}
		out.Volumes = append(out.Volumes, volume)
	}
	return out
}
