package flagger

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// primarySuffix is what Flagger appends to the name of everything that it copies.
const primarySuffix = "-primary"

const (
	digestAnnotation = "headway/digest"
	// Flagger gives the primary's template a random ID at each promotion, to force a roll.
	flaggerIDAnnotation = "flagger-id"
	// Flagger rests a DaemonSet by adding this node selector to its template.
	flaggerRestSelector = "flagger.app/scale-to-zero"
	// Flagger does not copy Flux's labels and annotations, or Flux would prune the copy.
	fluxDomain = "toolkit.fluxcd.io"
)

// digest stands for a pod template, whose text can hold secrets and is never kept. It is one
// checksum of the whole and one of each image, joined by dots. A template and Flagger's copy of it
// have the same digest. It is "" where the template is unknown, as in older recordings.
type digest string

// recordedTemplate stands where an object has its pod template.
type recordedTemplate digest

// MarshalJSON writes a pod template that holds only the digest, so that a recording decodes as the API type.
func (t recordedTemplate) MarshalJSON() ([]byte, error) {
	return json.Marshal(metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{digestAnnotation: string(t)}}})
}

// imagesIn reports whether other runs every image of t. It may run more, such as an injected sidecar.
func (t digest) imagesIn(other digest) bool {
	theirs := strings.Split(string(other), ".")[1:]
	return !slices.ContainsFunc(strings.Split(string(t), ".")[1:], func(image string) bool { return !slices.Contains(theirs, image) })
}

// digestOf edits the template, since a copy would cost a third as much as decoding it did.
func digestOf(template *corev1.PodTemplateSpec) digest {
	if len(template.Spec.Containers) == 0 {
		return digest(template.Annotations[digestAnnotation])
	}
	undoFlaggerEdits(template)
	// The generated encoder sorts map keys, and has no way to fail.
	encoded, _ := template.Marshal()
	sums := fmt.Appendf(nil, "%08x", crc32.ChecksumIEEE(encoded))
	for _, containers := range [][]corev1.Container{template.Spec.InitContainers, template.Spec.Containers} {
		for i := range containers {
			sums = fmt.Appendf(sums, ".%08x", crc32.ChecksumIEEE([]byte(nameAndTag(containers[i].Image))))
		}
	}
	return digest(sums)
}

// nameAndTag leaves out what admission webhooks rewrite in an image: its registry, and the digest that they pin a tag to.
func nameAndTag(image string) string {
	image = path.Base(image)
	if tagged, _, _ := strings.Cut(image, "@"); strings.Contains(tagged, ":") {
		return tagged
	}
	return image
}

// undoFlaggerEdits reverses Promote and ApplyPrimaryConfigs, in Flagger's pkg/canary.
func undoFlaggerEdits(template *corev1.PodTemplateSpec) {
	spec := &template.Spec
	delete(template.Annotations, flaggerIDAnnotation)
	delete(spec.NodeSelector, flaggerRestSelector)
	for _, metadata := range []map[string]string{template.Labels, template.Annotations} {
		maps.DeleteFunc(metadata, func(key, _ string) bool { return strings.Contains(key, fluxDomain) })
	}
	unsuffixValues(template.Labels)
	for i := range spec.Volumes {
		unsuffixVolume(&spec.Volumes[i])
	}
	for _, containers := range [][]corev1.Container{spec.InitContainers, spec.Containers} {
		for i := range containers {
			unsuffixEnv(&containers[i])
		}
	}
	for i := range spec.TopologySpreadConstraints {
		unsuffixSelector(spec.TopologySpreadConstraints[i].LabelSelector)
	}
	if spec.Affinity != nil && spec.Affinity.PodAntiAffinity != nil {
		for _, term := range spec.Affinity.PodAntiAffinity.PreferredDuringSchedulingIgnoredDuringExecution {
			unsuffixSelector(term.PodAffinityTerm.LabelSelector)
		}
		for _, term := range spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution {
			unsuffixSelector(term.LabelSelector)
		}
	}
}

func unsuffixVolume(volume *corev1.Volume) {
	switch {
	case volume.ConfigMap != nil:
		unsuffix(&volume.ConfigMap.Name)
	case volume.Secret != nil:
		unsuffix(&volume.Secret.SecretName)
	case volume.Projected != nil:
		for _, source := range volume.Projected.Sources {
			if source.ConfigMap != nil {
				unsuffix(&source.ConfigMap.Name)
			}
			if source.Secret != nil {
				unsuffix(&source.Secret.Name)
			}
		}
	}
}

func unsuffixEnv(container *corev1.Container) {
	for _, env := range container.Env {
		switch from := env.ValueFrom; {
		case from == nil:
		case from.ConfigMapKeyRef != nil:
			unsuffix(&from.ConfigMapKeyRef.Name)
		case from.SecretKeyRef != nil:
			unsuffix(&from.SecretKeyRef.Name)
		}
	}
	for _, from := range container.EnvFrom {
		switch {
		case from.ConfigMapRef != nil:
			unsuffix(&from.ConfigMapRef.Name)
		case from.SecretRef != nil:
			unsuffix(&from.SecretRef.Name)
		}
	}
}

func unsuffixSelector(selector *metav1.LabelSelector) {
	if selector == nil {
		return
	}
	unsuffixValues(selector.MatchLabels)
	for _, expression := range selector.MatchExpressions {
		for i := range expression.Values {
			unsuffix(&expression.Values[i])
		}
	}
}

func unsuffixValues(labels map[string]string) {
	for key, value := range labels {
		unsuffix(&value)
		labels[key] = value
	}
}

// unsuffix loops because the original may end in the suffix too: the copy of db-primary is db-primary-primary.
func unsuffix(name *string) {
	for found := true; found; {
		*name, found = strings.CutSuffix(*name, primarySuffix)
	}
}
