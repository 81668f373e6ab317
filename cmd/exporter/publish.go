package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/alecthomas/kingpin/v2"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/publish"
	"github.com/headway/headway/internal/source/kube"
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
	namespace, name, qualified := strings.Cut(cmp.Or(*f.lease, "headway"), "/")
	if !qualified {
		namespace, name = cluster.Namespace, namespace
	}
	if len(validation.IsDNS1123Label(namespace))+len(validation.IsDNS1123Subdomain(name)) > 0 {
		return nil, fmt.Errorf("--publish.lease must be NAME or NAMESPACE/NAME, not %s", prose.Quote(*f.lease))
	}
	return &publish.Options{Annotation: *f.annotation, Events: *f.events, LeaseNamespace: namespace, LeaseName: name}, nil
}
