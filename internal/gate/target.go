package gate

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// Targets are the objects to wait for: either named ones, or all of some kinds that match a selector.
type Targets struct {
	Systems []*system.System
	// Names is empty with a selector.
	Names    map[*system.System][]string
	Selector labels.Selector
}

// Finder returns the system of the kind that an argument names.
type Finder func(kind string) (*system.System, error)

// ParseTargets reads arguments as kubectl does: KIND/NAME..., KIND NAME..., or [KIND,...] with a selector.
// With a selector and no kind, it takes the systems that are reachable.
func ParseTargets(args []string, selector string, find Finder, reachable []*system.System) (Targets, error) {
	if selector != "" {
		return parseSelected(args, selector, find, reachable)
	}
	if len(args) == 0 || (len(args) == 1 && !strings.Contains(args[0], "/")) {
		return Targets{}, errors.New("say what to wait for: KIND/NAME, or KIND with -l SELECTOR")
	}
	prefix := ""
	if !strings.Contains(args[0], "/") {
		prefix, args = args[0]+"/", args[1:]
	}
	targets := Targets{Names: map[*system.System][]string{}}
	for _, arg := range args {
		kind, name, _ := strings.Cut(prefix+arg, "/")
		sys, err := targets.addKind(kind, find)
		if err != nil {
			return Targets{}, err
		}
		if name == "" || (sys.Primary.InKubernetes() && strings.Contains(name, "/")) {
			return Targets{}, fmt.Errorf("%s is not KIND/NAME; give the namespace with -n", prose.Quote(prefix+arg))
		}
		if !slices.Contains(targets.Names[sys], name) {
			targets.Names[sys] = append(targets.Names[sys], name)
		}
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
		if strings.Contains(arg, "/") {
			return Targets{}, errors.New("give either names or a selector, not both")
		}
		for kind := range strings.SplitSeq(arg, ",") {
			if _, err := targets.addKind(kind, find); err != nil {
				return Targets{}, err
			}
		}
	}
	return targets, nil
}

func (t *Targets) addKind(kind string, find Finder) (*system.System, error) {
	sys, err := find(kind)
	if err == nil && !slices.Contains(t.Systems, sys) {
		t.Systems = append(t.Systems, sys)
	}
	return sys, err
}
