package kinds

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/headway/headway/internal/system"
)

func cluster() ([]system.Resource, error) {
	v1 := []string{"v1"}
	return []system.Resource{
		{Kind: "Service", Plural: "services", Versions: v1},
		{Kind: "Secret", Plural: "secrets", Versions: v1},
		{Group: "serving.knative.dev", Kind: "Service", Plural: "services", ShortNames: []string{"ksvc"}, Versions: v1},
		{Group: "acm.example", Kind: "Certificate", Plural: "certificates", Versions: v1},
		{Group: "a.example", Kind: "Redis", Plural: "redis", ShortNames: []string{"rd"}, Versions: v1, ClusterScoped: true},
		{Group: "a.example", Kind: "Queue", Plural: "queues", Versions: v1},
		{Group: "b.example", Kind: "Queue", Plural: "queues", Versions: v1},
	}, nil
}

func outage() ([]system.Resource, error) { return nil, errors.New("connection refused") }

// chosen gives "label=resource" of each system that is asked for, or the error.
func chosen(choice Choice) string {
	registry, err := Choose(choice)
	if err != nil {
		return err.Error()
	}
	var names []string
	for _, sys := range registry.Systems()[len(BuiltIn()):] {
		if !sys.Unasked {
			names = append(names, sys.Kind()+"="+sys.Primary.String())
		}
	}
	return strings.Join(names, " ")
}

func TestNames(t *testing.T) {
	const certificates = "Certificate=certificates.cert-manager.io"
	for _, c := range []struct {
		kinds    string
		discover func() ([]system.Resource, error)
		want     string
	}{
		{"", nil, ""},
		{"canaries, kafka,,k", nil, ""},
		{"sts,deployments.v1.apps,Job.batch", nil, "Deployment=deployments.apps StatefulSet=statefulsets.apps Job=jobs.batch"},
		{"certificates", nil, certificates},
		{"certificates", outage, certificates},
		{"certificates", cluster, "Certificate=certificates.acm.example"},
		{"Certificate", cluster, certificates},
		{"Certificate.cert-manager.io,Certificate.acm.example", nil, certificates + " Certificate.acm.example=certificates.acm.example"},
		{"ksvc", cluster, "KnativeService=services.serving.knative.dev"},
		{"knativeservice", nil, "KnativeService=services.serving.knative.dev"},
		{"rd,redis.a.example,Redis.v1.a.example", cluster, "Redis=redis.a.example"},
		{"Redis.a.example", outage, "Redis=redises.a.example"},
		{"Queue.a.example,queues.b.example", cluster, "Queue.a.example=queues.a.example Queue.b.example=queues.b.example"},
		{"Canary.other.example", nil, "Canary.other.example=canaries.other.example"},
	} {
		if got := chosen(Choice{Kinds: []string{c.kinds}, Discover: c.discover}); got != c.want {
			t.Errorf("%s: got %s, want %s", c.kinds, got, c.want)
		}
	}
}

func TestAMinusLeavesKindsOut(t *testing.T) {
	for kinds, want := range map[string]string{
		"":                      "Canary Deployment Job",
		"-Job":                  "Canary Deployment",
		"-jobs,all":             "Canary Deployment Certificate",
		"Job,-Job":              "Canary Deployment",
		"-workloads":            "Canary",
		"deploy,-workloads,all": "Canary Deployment Certificate",
		"-Canary,-Certificate":  "Deployment Job",
	} {
		registry, err := Choose(Choice{Kinds: []string{kinds}})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, kind := range []string{"Canary", "Deployment", "Job", "Certificate"} {
			if _, err := Among(registry.Systems(), kind); err == nil {
				got = append(got, kind)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, want %s", kinds, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for kinds, want := range map[string]string{
		"queue":           `"queue" could be Queue.a.example or Queue.b.example`,
		"services":        "Service is not judged",
		"-jbo":            `unknown kind "jbo"`,
		"secrets":         "Secret is not judged",
		"ReplicaSet.apps": "ReplicaSet.apps is not judged",
		"deploymnet":      `unknown kind "deploymnet": the cluster does not serve it`,
	} {
		if got := chosen(Choice{Kinds: []string{kinds}, Discover: cluster}); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := chosen(Choice{Kinds: []string{"redis.a.example"}, Discover: outage}); !strings.Contains(got, "(connection refused); write it as Kind.group") {
		t.Errorf("got %s", got)
	}
}

func TestKnownKindsAskNoCluster(t *testing.T) {
	registry, err := Choose(Choice{Kinds: []string{"all,deploy", "HelmRelease,certificates.cert-manager.io"}, Discover: func() ([]system.Resource, error) {
		t.Error("the cluster was asked")
		return nil, nil
	}})
	if all, _ := All(); err != nil || len(registry.Systems()) != len(all.Systems()) {
		t.Errorf("naming a kind again changed the choice: %v", err)
	}
}

func TestAUsersDefinitionReplacesHeadways(t *testing.T) {
	for definition, want := range map[string]string{
		"apiVersion: cert-manager.io/v1\nkind: Certificate\nlabel: Mine": "Mine=certificates.cert-manager.io",
		"apiVersion: flagger.app/v1beta1\nkind: Canary\nlabel: Mine":     "Mine=canaries.flagger.app Certificate=certificates.cert-manager.io",
		"apiVersion: flagger.app/v1beta1\nkind: Canary":                  "both have the kind label Canary",
		"apiVersion: acm.example/v1\nkind: Certificate":                  "both have the kind label Certificate",
	} {
		path := filepath.Join(t.TempDir(), "mine.yaml")
		if err := os.WriteFile(path, []byte("version: 1\nhealthy: 'true'\n"+definition), 0o600); err != nil {
			t.Fatal(err)
		}
		got := chosen(Choice{Kinds: []string{"Certificate.cert-manager.io"}, Definitions: []string{path}})
		if got != want && (strings.Contains(want, "=") || !strings.Contains(got, want)) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
