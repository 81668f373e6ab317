package workloads

import (
	"encoding/json"
	"slices"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// The exporter remembers what a workload ran before, and so does without these. One look cannot.
var (
	emptyReplicaSets = &system.Resource{
		Group: "apps", Kind: kindReplicaSet, Plural: "replicasets", Versions: []string{"v1"}, Explains: true,
		BuiltIn: replicaSets.BuiltIn, Links: replicaSets.Links,
		Unneeded: func(object system.Object) bool { return !replicaSets.Unneeded(object) },
	}
	statefulSetRevisions = &system.Resource{
		Group: "apps", Kind: "ControllerRevision", Plural: "controllerrevisions", Versions: []string{"v1"}, Explains: true,
		Selector: map[string]string{"controller.kubernetes.io/hash": ""}, BuiltIn: controllerRevisions.BuiltIn,
		Links: func(object system.Object) []string {
			return []string{object.Head().Metadata.OwnerOfKind(kindStatefulSet)}
		},
	}
)

// WithHistory returns a workload's system that also reads its earlier revisions. Any other is returned as it is.
func WithHistory(sys *system.System) *system.System {
	history := map[*system.Resource]*system.Resource{replicas.Deployments: emptyReplicaSets, statefulSets: statefulSetRevisions}[sys.Primary]
	if history == nil {
		return sys
	}
	extended := *sys
	extended.Related = append(slices.Clip(sys.Related), history)
	return &extended
}

// changeOf says what the workload's last rollout changed.
func changeOf(in system.Input) health.Change {
	name := in.Object.Head().Metadata.Name
	switch workload := in.Object.(type) {
	case *daemonSet:
		return replicas.LastChange(templatesIn(in, name, controllerRevisions), 0)
	case *statefulSet:
		return workload.change(in)
	default:
		wanted, _ := strconv.ParseInt(workload.Head().Metadata.Annotations[replicas.RevisionAnnotation], 10, 64)
		return replicas.LastChange(templatesIn(in, name, replicaSets, emptyReplicaSets), wanted)
	}
}

func (set *statefulSet) change(in system.Input) health.Change {
	if change := replicas.LastChange(templatesIn(in, set.Metadata.Name, statefulSetRevisions), 0); change.Revision != "" {
		return change
	}
	// Until the status has caught up, its revision is not that of the template.
	if set.Status.ObservedGeneration < set.Metadata.Generation {
		return health.Change{}
	}
	return health.Change{To: string(set.Spec.Template), Revision: set.Status.UpdateRevision}
}

func templatesIn(in system.Input, owner string, kinds ...*system.Resource) (templates []replicas.Template) {
	for _, kind := range kinds {
		for _, object := range in.Related.Linked(kind, owner) {
			template := replicas.Template{Created: object.Head().Metadata.CreationTimestamp.Time}
			switch held := object.(type) {
			case *replicaSet:
				template.Number, template.Images = held.revision, held.images
			case *controllerRevision:
				template.Number, template.Images = held.Revision, held.Data.Spec.Template
			}
			templates = append(templates, template)
		}
	}
	return templates
}

type controllerRevision struct {
	system.Header
	Revision int64 `json:"revision"`
	Data     struct {
		Spec struct {
			Template replicas.Images `json:"template"`
		} `json:"spec"`
	} `json:"data,omitzero"`
}

func trimControllerRevision(object runtime.Object) system.Object {
	whole := object.(*appsv1.ControllerRevision)
	var patch struct {
		Spec struct{ Template corev1.PodTemplateSpec }
	}
	// Other controllers keep other data here, which then has no images.
	_ = json.Unmarshal(whole.Data.Raw, &patch)
	revision := &controllerRevision{Revision: whole.Revision}
	revision.Data.Spec.Template = replicas.ImagesOf(&patch.Spec.Template)
	return revision
}
