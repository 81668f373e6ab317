package causes

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// selectedNode is set by the scheduler on a claim that waits for its first consumer, and starts its provisioning.
const selectedNode = "volume.kubernetes.io/selected-node"

var claims = &system.Resource{
	Kind: pods.KindClaim, Plural: "persistentvolumeclaims", Versions: []string{"v1"}, Explains: true,
	Annotations: []string{selectedNode},
	BuiltIn: &system.BuiltIn{
		Object: &corev1.PersistentVolumeClaim{}, Trim: trimClaim,
		Unread: []string{system.ManagedFields, "Spec.Resources", "Status.Capacity"},
	},
	Unneeded: func(object system.Object) bool { return object.(*claim).Status.Phase == corev1.ClaimBound },
}

type claim struct {
	system.Header
	Spec struct {
		Class  string `json:"storageClassName,omitempty"`
		Volume string `json:"volumeName,omitempty"`
	} `json:"spec,omitzero"`
	Status struct {
		Phase corev1.PersistentVolumeClaimPhase `json:"phase,omitempty"`
	} `json:"status,omitzero"`
}

func trimClaim(object runtime.Object) system.Object {
	whole, c := object.(*corev1.PersistentVolumeClaim), &claim{}
	c.Spec.Class, c.Spec.Volume = reference(*cmp.Or(whole.Spec.StorageClassName, new(""))), reference(whole.Spec.VolumeName)
	c.Status.Phase = whole.Status.Phase
	return c
}

func hasClaims(r pods.Reading) bool {
	return slices.ContainsFunc(r.Needs().Volumes, func(v pods.Volume) bool { return v.Kind == pods.KindClaim })
}

// unboundClaim passes over a claim that is unbound only because its pod has no node yet.
func (q *inquiry) unboundClaim(r pods.Reading) *pods.Why {
	blamed := slices.ContainsFunc([]string{"unbound immediate", "VolumeBinding", "available persistent volumes", "enough free storage"},
		func(phrase string) bool { return strings.Contains(r.Cause, phrase) })
	for _, volume := range r.Needs().Volumes {
		if volume.Kind != pods.KindClaim {
			continue
		}
		c := system.Named[*claim](q.Input, claims, volume.Source)
		if c != nil && (blamed || c.Metadata.Annotations[selectedNode] != "") {
			return q.unbound(c)
		}
	}
	return nil
}

func (q *inquiry) unbound(c *claim) *pods.Why {
	meta := &c.Metadata
	says := q.memory.ask(q.Input, question{
		topic: ofProvision, about: []Subject{SubjectOf(pods.KindClaim, c)}, key: meta.Name + meta.UID, since: meta.CreationTimestamp.Time,
	})
	why := because("")
	why.Commands = []string{kubectl(q.Input, "describe", "pvc", meta.Name)}
	var text string
	switch class := c.Spec.Class; {
	case c.Spec.Volume != "":
		text = "is not bound to the volume " + c.Spec.Volume + " that it names"
		why.Fix = "Create or release the PersistentVolume " + c.Spec.Volume + "."
	case class == "":
		text = "is not bound, and has no StorageClass"
		why.Fix = "Give the claim a StorageClass, mark one as the default, or create a volume for it."
	default:
		text = joined("is not bound, as StorageClass "+class+" has given it no volume", says)
		why.Name, why.Fix = path("StorageClass", "", class), "Check that the provisioner of StorageClass "+class+" runs, and read its log."
		why.Commands = append(why.Commands, prose.Kubectl("", "describe", "storageclass", class))
		if why.Lasting = strings.HasPrefix(says, "storageclass."); why.Lasting {
			why.Fix = "Create the StorageClass " + class + ", or make the claim again with one that exists."
		}
	}
	why.Evidence = []health.Evidence{{Object: path(pods.KindClaim, meta.Namespace, meta.Name), Text: text}}
	why.Detail = "its claim " + meta.Name + " " + text
	return why
}
