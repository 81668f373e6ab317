package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/headway/headway/internal/gate"
	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/internal/system"
)

// needs names the flag that brings each origin within reach.
var needs = map[system.Origin]string{system.Kubernetes: "a cluster: pass --kubeconfig", system.NATS: "--nats.url"}

func inKubernetes(sys *system.System) bool { return sys.Primary.Origin() == system.Kubernetes }

// parseTargets reads a command's arguments, and registers the kinds that they name.
func (s *sources) parseTargets(chooser *kinds.Chooser, args []string, selector string) (gate.Targets, error) {
	reachable := slices.DeleteFunc(chooser.Systems(), func(sys *system.System) bool { return !s.reaches(sys) })
	targets, err := gate.ParseTargets(args, selector, chooser.Add, reachable)
	if err != nil {
		return targets, err
	}
	return targets, s.register(chooser)
}

// focus watches only what the targets need, so that rights to their kinds are enough.
func (s *sources) focus(targets gate.Targets) error {
	s.kube.Systems, s.kube.Names, s.kube.Selection = targets.Systems, map[*system.System]string{}, s.selection.And(targets.Selector)
	for _, sys := range targets.Systems {
		if !s.reaches(sys) {
			return fmt.Errorf("%s needs %s", sys.Kind(), needs[sys.Primary.Origin()])
		}
		s.kube.Names[sys] = targets.OnlyName(sys)
	}
	if !slices.ContainsFunc(targets.Systems, func(sys *system.System) bool { return !inKubernetes(sys) }) {
		s.lattices = nil
	}
	return nil
}

// place applies -n and -A. Without them, the namespaces are those of the flags, or else the context's.
func (f *sourceFlags) place(s *sources, targets gate.Targets, namespace string, all bool) error {
	if all {
		s.limitTo()
	} else if s.cluster != nil && (namespace != "" || len(*f.namespaces) == 0) {
		s.limitTo(cmp.Or(namespace, s.cluster.Namespace))
	}
	if len(s.lattices) > 0 && namespace != "" {
		if err := s.limitToLattice(namespace); err != nil {
			return err
		}
	}
	for _, sys := range targets.Systems {
		if scopes := s.scopesOf(sys); targets.Selector == nil && (len(scopes) > 1 || (scopes[0] == "" && !sys.Primary.ClusterScoped)) {
			return errors.New("named objects are looked for in one namespace or lattice: give it with -n")
		}
	}
	return s.dropExcluded()
}
