package main

import (
	"cmp"
	"errors"

	"github.com/alecthomas/kingpin/v2"

	"github.com/headway/headway/internal/publish"
	"github.com/headway/headway/internal/rbac"
	"github.com/headway/headway/internal/source/kube"
	"github.com/headway/headway/internal/system"
)

type publishFlags struct {
	annotation, events *bool
	lease              *string
}

func addPublishFlags(cmd *kingpin.CmdClause) publishFlags {
	return publishFlags{
		annotation: cmd.Flag("publish.annotation", "Write each custom resource's verdict on it, as headway/verdict, for Argo CD to show.").Bool(),
		events:     cmd.Flag("publish.events", "Record a Kubernetes Event when an object's state changes.").Bool(),
		lease: cmd.Flag("publish.lease", "The Lease that elects the one replica that publishes. The default is headway, in the pod's or context's namespace.").
			PlaceHolder("[NAMESPACE/]NAME").String(),
	}
}

// options returns nil if nothing is to be published.
func (f publishFlags) options(cluster *kube.Client) (*publish.Options, error) {
	if !*f.annotation && !*f.events {
		return nil, nil
	}
	if cluster == nil {
		return nil, errors.New("--publish.annotation and --publish.events need a cluster: pass --kubeconfig")
	}
	namespace, name, err := splitObjectName("--publish.lease", cmp.Or(*f.lease, "headway"))
	return &publish.Options{Annotation: *f.annotation, Events: *f.events, LeaseNamespace: cmp.Or(namespace, cluster.Namespace), LeaseName: name}, err
}

// writes says what publishing the systems' verdicts takes rights to.
func (f publishFlags) writes(systems []*system.System) (writes rbac.Writes, err error) {
	for _, sys := range systems {
		if *f.annotation && publish.Annotates(sys) {
			writes.Annotated = append(writes.Annotated, sys.Primary)
		}
		if *f.events && sys.Primary.InKubernetes() {
			writes.Announced = append(writes.Announced, sys.Primary)
		}
	}
	if *f.annotation || *f.events {
		writes.LeaseNamespace, writes.Lease, err = splitObjectName("--publish.lease", cmp.Or(*f.lease, "headway"))
	}
	return writes, err
}
