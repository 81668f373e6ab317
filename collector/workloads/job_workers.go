package workloads

import (
	"regexp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/internal/health"
)

const defaultContainerAnnotation = "kubectl.kubernetes.io/default-container"

// knownSidecar matches the usual names of proxies, agents and log shippers.
var knownSidecar = regexp.MustCompile(`(proxy|agent)$|sidecar|envoy|daprd|pgbouncer|fluent|filebeat|promtail|otel-collector`)

type worker struct {
	Name string `json:"name"`
}

// workersIn picks the containers of a template that do the work. It does not go by the pod's
// default container, since Istio names the first one there whatever the others do.
func workersIn(template *corev1.PodTemplateSpec) (workers []worker) {
	containers := template.Spec.Containers
	for i := range containers {
		switch name := containers[i].Name; {
		case name == template.Annotations[defaultContainerAnnotation]:
			return []worker{{health.Word(name)}}
		case !knownSidecar.MatchString(name):
			workers = append(workers, worker{health.Word(name)})
		}
	}
	if len(workers) == 0 && len(containers) > 0 {
		return []worker{{health.Word(containers[0].Name)}}
	}
	return workers
}

// isWorker is false of a sidecar, and of any container that was injected into the pod.
func (j *job) isWorker(container string) bool {
	if workers := j.Spec.Template.Spec.Workers; len(workers) > 0 {
		return slices.Contains(workers, worker{health.Word(container)})
	}
	// A file may leave the template out.
	return !knownSidecar.MatchString(container)
}
