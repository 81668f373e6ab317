package gate

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/spec"
	"github.com/headway/headway/internal/system"
)

// Targets are the objects that a command is about: either named ones, or all of some kinds that match a selector.
type Targets struct {
	Systems []*system.System
	// Named is empty with a selector. An argument leaves the namespace empty.
	Named    []health.ObjectID
	Selector labels.Selector
	// Specs is set if the objects come from manifests, whose specs they must have.
	Specs *spec.Mirror
	// Implied are the systems that only a manifest asked for, and that go by convention.
	Implied []*system.System
}

// Finder returns the system of the kind that an argument names.
type Finder func(kind string) (*system.System, error)

// ParseTargets reads arguments as kubectl does: KIND/NAME..., KIND NAME..., or [KIND,...] with or
// without a selector. With no kind, it takes the systems that are reachable.
func ParseTargets(args []string, selector string, find Finder, reachable []*system.System) (Targets, error) {
	hasSlash := func(arg string) bool { return strings.Contains(arg, "/") }
	switch {
	case selector != "" && slices.ContainsFunc(args, hasSlash):
		return Targets{}, errors.New("give either names or a selector, not both")
	case selector != "", len(args) == 0, len(args) == 1 && !hasSlash(args[0]):
		return parseSelected(args, selector, find, reachable)
	}
	prefix := ""
	if !hasSlash(args[0]) {
		prefix, args = args[0]+"/", args[1:]
	}
	var targets Targets
	for _, arg := range args {
		kind, name, _ := strings.Cut(prefix+arg, "/")
		sys, err := find(kind)
		if err != nil {
			return Targets{}, err
		}
		if name == "" || (sys.Primary.InKubernetes() && hasSlash(name)) {
			return Targets{}, fmt.Errorf("%s is not KIND/NAME; give the namespace with -n", prose.Quote(prefix+arg))
		}
		targets.Add(sys, "", name)
	}
	return targets, nil
}

func parseSelected(args []string, selector string, find Finder, reachable []*system.System) (Targets, error) {
	parsed, err := labels.Parse(selector)
	if err != nil {
		return Targets{}, fmt.Errorf("the selector: %w", err)
	}
	targets := Targets{Selector: parsed}
	if len(args) == 0 {
		targets.Systems = reachable
	}
	for _, arg := range args {
		for kind := range strings.SplitSeq(arg, ",") {
			sys, err := find(kind)
			if err != nil {
				return Targets{}, err
			}
			targets.addKind(sys)
		}
	}
	return targets, nil
}

// Add names an object.
func (t *Targets) Add(sys *system.System, namespace, name string) {
	t.addKind(sys)
	t.Named = append(t.Named, health.ObjectID{Kind: sys.Kind(), Namespace: namespace, Name: name})
}

func (t *Targets) addKind(sys *system.System) {
	if !slices.Contains(t.Systems, sys) {
		t.Systems = append(t.Systems, sys)
	}
}

// OnlyName returns the name that all named objects of a system have, or "".
func (t Targets) OnlyName(sys *system.System) string {
	name := ""
	for _, id := range t.Named {
		if id.Kind != sys.Kind() {
			continue
		}
		if name != "" && name != id.Name {
			return ""
		}
		name = id.Name
	}
	return name
}

// Includes reports whether the object is a target, in whichever namespace it is. The source has
// applied the selector to Kubernetes' kinds, whose labels are not kept.
func (t Targets) Includes(object *engine.Object) bool {
	switch sys := t.systemOf(object.Kind); {
	case sys == nil:
		return false
	case t.Selector == nil:
		return slices.ContainsFunc(t.Named, func(id health.ObjectID) bool { return id.Kind == object.Kind && id.Name == object.Name })
	default:
		return sys.Primary.InKubernetes() || t.Selector.Matches(labels.Set(object.Meta.Labels))
	}
}

func (t Targets) systemOf(kind string) *system.System {
	if i := slices.IndexFunc(t.Systems, func(sys *system.System) bool { return sys.Kind() == kind }); i >= 0 {
		return t.Systems[i]
	}
	return nil
}
