package kinds

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/headway/headway/internal/system"
)

// ownGroups are Kubernetes' own groups below k8s.io. Others there, such as gateway.networking, come with CRDs.
var ownGroups = strings.Fields(`admissionregistration apiextensions apiregistration authentication authorization certificates coordination
	discovery events flowcontrol.apiserver internal.apiserver networking node rbac.authorization resource scheduling storage storagemigration`)

// AddAny chooses the kind of a manifest, which is judged by convention if it is custom and has no
// definition. For a kind of Kubernetes' own that has no judge, it returns nil.
func (c *Chooser) AddAny(kind schema.GroupKind) (*system.System, error) {
	guess := system.Resource{Group: kind.Group, Kind: kind.Kind, Plural: system.GuessPlural(kind.Kind)}
	group, isBelow := strings.CutSuffix(kind.Group, ".k8s.io")
	if sys, err := c.AddKnown(kind); sys != nil || err != nil || !guess.Custom() || (isBelow && slices.Contains(ownGroups, group)) {
		return sys, err
	}
	served, err := c.offer.served()
	if err != nil {
		return nil, fmt.Errorf("cannot ask the cluster about %s: %w", kind, err)
	}
	if i := slices.IndexFunc(served, func(r system.Resource) bool { return r.GroupKind() == kind }); i >= 0 {
		return c.addKind(served[i])
	}
	return c.addGuessed(guess)
}
