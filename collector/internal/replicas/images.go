package replicas

import (
	"encoding/json"
	"slices"
	"unique"

	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// Images are all that is kept of a pod template. They stand in its place in a trimmed object.
type Images string

// ImagesOf names each image once, and those of init containers last.
func ImagesOf(template *corev1.PodTemplateSpec) Images {
	var images []string
	for _, containers := range [][]corev1.Container{template.Spec.Containers, template.Spec.InitContainers} {
		for i := range containers {
			if image := containers[i].Image; image != "" && !slices.Contains(images, image) {
				images = append(images, image)
			}
		}
	}
	return Images(unique.Make(prose.Outside(health.ListImages(images))).Value())
}

// MarshalJSON writes the least pod template that has the same Images.
func (i Images) MarshalJSON() ([]byte, error) {
	image, err := json.Marshal(string(i))
	return []byte(`{"spec":{"containers":[{"image":` + string(image) + `}]}}`), err
}

// UnreadButImages is for BuiltIn.Unread. It adds to paths the large parts of Spec.Template, other than its images.
func UnreadButImages(paths ...string) []string {
	const spec = "Spec.Template.Spec."
	paths = append(paths, "Spec.Template.ObjectMeta", spec+"Volumes", spec+"Tolerations", spec+"Affinity", spec+"TopologySpreadConstraints", spec+"SecurityContext")
	for _, field := range []string{
		"Command", "Args", "Ports", "EnvFrom", "Env", "Resources", "VolumeMounts", "LivenessProbe", "ReadinessProbe", "StartupProbe", "Lifecycle", "SecurityContext",
	} {
		paths = append(paths, spec+"Containers."+field, spec+"InitContainers."+field)
	}
	return paths
}
