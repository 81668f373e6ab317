package spec

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const replicasPath = "spec.replicas"

// undoManager is the name under which `kubectl rollout undo` writes.
const undoManager = "kubectl"

// deployTools are the field managers that write whole manifests.
var deployTools = []string{
	undoManager, "kubectl-client-side-apply", "kubectl-create", "kubectl-replace",
	"helm", "helm-controller", "kustomize-controller", "argocd-controller", "kapp",
}

// paths is a set of places in a live object.
type paths map[string]bool

// history is what a live object records of how it came by its spec, in metadata.managedFields and in
// kubectl's last-applied annotation. The server notes a write before admission, so what a webhook adds has no manager.
type history struct {
	// deployed holds what the last deploy wrote, less the defaults, and the places above that.
	deployed paths
	// admitted holds what is known to have been written just as it is given, and not since.
	admitted paths
	// undone holds what the last deploy wrote, if it was an undo.
	undone paths
	// controlled holds the settings that a controller runs.
	controlled          paths
	deployerSetReplicas bool
	// applied is the last manifest that was applied, if that is recorded. It may be another than the given one.
	applied        []byte
	appliedAnother bool
}

// writer is one entry of managedFields.
type writer struct {
	Manager     string                            `json:"manager"`
	Operation   metav1.ManagedFieldsOperationType `json:"operation"`
	Subresource string                            `json:"subresource"`
	Time        time.Time                         `json:"time"`
	Fields      object                            `json:"fieldsV1"`

	// owned holds the places in the spec that it wrote last.
	owned []node
}

func (w writer) keepsAnnotation() bool {
	return node{value: w.Fields}.field("f:metadata").field("f:annotations").field("f:"+corev1.LastAppliedConfigAnnotation).value != nil
}

func (k kind) historyOf(whole []byte, given object, live node) history {
	var stored struct {
		Metadata struct {
			Annotations map[string]string `json:"annotations"`
			Writers     []writer          `json:"managedFields"`
		} `json:"metadata"`
	}
	// The server has checked the metadata.
	_ = json.Unmarshal(whole, &stored)
	h := history{deployed: paths{}, admitted: paths{}, undone: paths{}, controlled: paths{}}
	deployers := h.sortOut(stored.Metadata.Writers, live)
	annotation := []byte(stored.Metadata.Annotations[corev1.LastAppliedConfigAnnotation])
	// An annotation that no deployer keeps is left from before another tool took over.
	if applied, err := k.bodyOf(annotation); err == nil && (len(deployers) == 0 || slices.ContainsFunc(deployers, writer.keepsAnnotation)) {
		h.applied, h.appliedAnother = annotation, !reflect.DeepEqual(applied, given)
		h.deployed.addApplied(applied, live)
	}
	for _, w := range deployers {
		exact := h.applied != nil && w.keepsAnnotation()
		for _, at := range w.owned {
			h.admitted[at.path] = exact && !h.appliedAnother
			h.undone[at.path] = w.Manager == undoManager && w.Operation == metav1.ManagedFieldsOperationUpdate
		}
		if !exact {
			k.addWritten(h.deployed, w, live)
		}
	}
	return h
}

// sortOut notes who runs the replicas, and returns the writers of the last deploy. There are several
// if they wrote within one second. What an earlier tool left behind, a deploy does not remove.
func (h *history) sortOut(writers []writer, live node) (last []writer) {
	most := 0
	for i, w := range writers {
		eachOwned(w.Fields, live, func(at node, _ []string) { writers[i].owned = append(writers[i].owned, at) })
		most = max(most, len(writers[i].owned))
	}
	for _, w := range writers {
		isAuthor := len(w.owned) == most
		deploys := w.Subresource == "" && len(w.owned) > 0 &&
			(slices.Contains(deployTools, w.Manager) || w.keepsAnnotation() || (isAuthor && w.Operation == metav1.ManagedFieldsOperationApply))
		isController := !deploys && !isAuthor && !strings.HasPrefix(w.Manager, "kubectl")
		for _, at := range w.owned {
			// Autoscalers and Flagger scale a workload, and Kueue starts a suspended Job.
			if isController && (at.path == replicasPath || at.path == "spec.suspend") {
				h.controlled[at.path] = true
			}
			h.deployerSetReplicas = h.deployerSetReplicas || (deploys && at.path == replicasPath)
		}
		switch {
		case !deploys:
		case len(last) == 0 || w.Time.After(last[0].Time):
			last = []writer{w}
		case w.Time.Equal(last[0].Time):
			last = append(last, w)
		}
	}
	return last
}

// explainsImage reports whether the live image is the given one, or a webhook may have made it of that.
func (h *history) explainsImage(given string, live node) bool {
	image := live.value.(string)
	wasApplied := func(image string) bool { return bytes.Contains(h.applied, []byte(`"`+image+`"`)) }
	switch from, to := parseImage(given), parseImage(image); {
	case given == image:
		return true
	case !from.mayBecome(to):
		return false
	case to.tag == "" && from.digest == "":
		// A bare digest does not say which tag it stands for.
		return !h.undone[live.path] && (h.applied == nil || wasApplied(given))
	default:
		return wasApplied(given) || !wasApplied(image)
	}
}
