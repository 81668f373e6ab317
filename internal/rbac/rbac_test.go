package rbac

import (
	"fmt"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/internal/system"
)

// summary gives each role as one line.
func summary(t *testing.T, manifests string) string {
	t.Helper()
	var lines []string
	for manifest := range strings.SplitSeq(manifests, "---\n") {
		var role struct {
			APIVersion, Kind string
			Metadata         struct{ Name, Namespace string }
			Rules            []struct{ APIGroups, Resources, Verbs, ResourceNames []string }
		}
		if err := yaml.UnmarshalStrict([]byte(manifest), &role); err != nil {
			t.Fatal(err)
		}
		line := strings.TrimSpace(role.Kind + " " + role.Metadata.Namespace)
		for _, rule := range role.Rules {
			if line += fmt.Sprint(" ", rule.APIGroups, rule.Resources); fmt.Sprint(rule.Verbs) != "[list watch]" {
				line += fmt.Sprint(append(rule.Verbs, rule.ResourceNames...))
			}
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func TestRoles(t *testing.T) {
	resources := []*system.Resource{
		{Group: "a.io", Plural: "widgets"}, {Plural: "pods"}, {Plural: "pods"},
		{Group: "a.io", Plural: "issuers", ClusterScoped: true}, {Plural: "namespaces", ClusterScoped: true, Optional: true},
	}
	for namespaces, want := range map[string]string{
		"":         "ClusterRole [] [namespaces pods] [a.io] [issuers widgets]",
		"shop 123": "ClusterRole [a.io] [issuers]\nRole shop [] [pods] [a.io] [widgets]\nRole 123 [] [pods] [a.io] [widgets]",
	} {
		if got := summary(t, Roles(resources, strings.Fields(namespaces), Writes{})); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestPublishingIsGrantedOnlyWhereItWrites(t *testing.T) {
	widgets, issuers := &system.Resource{Group: "a.io", Plural: "widgets"}, &system.Resource{Group: "a.io", Plural: "issuers", ClusterScoped: true}
	both := []*system.Resource{widgets, issuers}
	const events, lease = " [] [events][create patch]", " [coordination.k8s.io] [leases][create] [coordination.k8s.io] [leases][get update mine]"
	for _, c := range []struct {
		namespaces string
		writes     Writes
		want       string
	}{
		{"", Writes{Annotated: both[:1], Lease: "mine"}, "ClusterRole [a.io] [issuers widgets] [a.io] [widgets][patch]" + lease},
		{"", Writes{Announced: both, Lease: "mine", LeaseNamespace: "ops"}, "ClusterRole [a.io] [issuers widgets]" + events + "\nRole ops" + lease},
		{"shop", Writes{Annotated: both, Announced: both, Lease: "mine", LeaseNamespace: "shop"}, "ClusterRole [a.io] [issuers] [a.io] [issuers][patch]\n" +
			"Role shop [a.io] [widgets] [a.io] [widgets][patch]" + events + lease + "\nRole default" + events},
	} {
		if got := summary(t, Roles(both, strings.Fields(c.namespaces), c.writes)); got != c.want {
			t.Errorf("got\n%s\nwant\n%s", got, c.want)
		}
	}
}

// An upgrade must need no new rights.
func TestTheDefaultRulesDoNotGrow(t *testing.T) {
	const released = "ClusterRole [] [events nodes persistentvolumeclaims pods] [apps] [daemonsets deployments replicasets] [argoproj.io] [analysisruns rollouts] " +
		"[autoscaling] [horizontalpodautoscalers] [core.strimzi.io] [strimzipodsets] [flagger.app] [canaries] " +
		"[kafka.banzaicloud.io] [kafkaclusters] [kafka.strimzi.io] [kafkanodepools kafkas] [keda.sh] [scaledobjects] " +
		"[runtime.wasmcloud.dev] [hosts workloaddeployments workloads]"
	if got := summary(t, Roles(system.KubernetesResources(kinds.BuiltIn()), nil, Writes{})); got != released {
		t.Errorf("got\n%s\nwant\n%s", got, released)
	}
}
