//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

var (
	kafkaClusters = schema.GroupVersionResource{Group: "kafka.banzaicloud.io", Version: "v1beta1", Resource: "kafkaclusters"}
	deployments   = schema.GroupVersionResource{Group: "apps", Version: "v1", Resource: "deployments"}
	leases        = schema.GroupVersionResource{Group: "coordination.k8s.io", Version: "v1", Resource: "leases"}
)

// auditedWrites has the API server log each write by a ServiceAccount, which tells who wrote and how often.
const auditedWrites = `apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules: [{level: Metadata, userGroups: ["system:serviceaccounts"], verbs: [create, update, patch, delete]}]`

// publishing is a cluster with two replicas, each under a ServiceAccount of its own.
type publishing struct {
	*rig.Cluster
	t        *testing.T
	kafka    *rig.Kafka
	auditLog string
	replicas map[string]*rig.Headway
}

func startPublishing(t *testing.T) *publishing {
	p := &publishing{t: t, auditLog: rig.WriteFile(t, "audit.log", ""), replicas: map[string]*rig.Headway{}}
	p.Cluster = rig.StartCluster(t, "--audit-policy-file", rig.WriteFile(t, "policy.yaml", auditedWrites), "--audit-log-path", p.auditLog)
	p.InstallCRDs("KafkaCluster")
	// A replica that saw its pods appear would rightly tell of that too.
	p.kafka = p.NewKafka("prod", 3)
	flags := []string{"--publish.annotation", "--publish.events", "--publish.lease=default/mine", "--kinds=workloads", "--kube.namespace=default"}
	role, err := exec.Command(rig.Binary(t), append([]string{"rbac", "--kubeconfig=" + p.Kubeconfig}, flags...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	p.Apply(string(role))
	for _, name := range []string{"a", "b"} {
		p.Apply(fmt.Sprintf(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: %[1]s}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: %[1]s},
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: headway}, subjects: [{kind: ServiceAccount, name: %[1]s, namespace: default}]}`, name))
		p.replicas[name] = rig.StartHeadway(t, append(flags, "--window.stall=20s", "--kubeconfig="+p.KubeconfigFor(p.Token("default", name)))...)
	}
	return p
}

// writers lists the replica behind each attempt to write the resource.
func (p *publishing) writers(resource schema.GroupVersionResource) (replicas []string) {
	for line := range strings.Lines(rig.ReadFile(p.t, p.auditLog)) {
		var entry struct {
			User      struct{ Username string }
			ObjectRef struct{ Resource string }
		}
		if json.Unmarshal([]byte(line), &entry) == nil && entry.ObjectRef.Resource == resource.Resource {
			replicas = append(replicas, strings.TrimPrefix(entry.User.Username, "system:serviceaccount:default:"))
		}
	}
	return replicas
}

func (p *publishing) wrote(want ...string) func() error {
	return func() error {
		if got := p.writers(kafkaClusters); !slices.Equal(got, want) {
			return fmt.Errorf("the annotation was written by %v, want %v", got, want)
		}
		return nil
	}
}

// shows checks the KafkaCluster's annotation, and that the server's generation is the same.
func (p *publishing) shows(state health.State, generation int64, inMessage string) func() error {
	return func() error {
		object, err := p.Client.Resource(kafkaClusters).Namespace(p.Namespace).Get(p.t.Context(), "prod", metav1.GetOptions{})
		if err != nil {
			return err
		}
		var verdict struct {
			State      health.State
			Generation int64
			Message    string
		}
		text := object.GetAnnotations()["headway/verdict"]
		if json.Unmarshal([]byte(text), &verdict) != nil || verdict.State != state || !strings.Contains(verdict.Message, inMessage) ||
			verdict.Generation != generation || object.GetGeneration() != generation {
			return fmt.Errorf("generation %d has %q, want %s on %d with %q", object.GetGeneration(), text, state, generation, inMessage)
		}
		return nil
	}
}

// announced checks an object's Events, each written as its type, reason and count.
func (p *publishing) announced(name string, want ...string) func() error {
	return func() error {
		var events corev1.EventList
		data, err := p.Get("/api/v1/namespaces/default/events?fieldSelector=source=headway,involvedObject.name=" + name)
		if err == nil {
			err = json.Unmarshal(data, &events)
		}
		var got []string
		for _, event := range events.Items {
			got = append(got, fmt.Sprint(event.Type, " ", event.Reason, " ", event.Count))
		}
		if err == nil && !slices.Equal(got, want) {
			err = fmt.Errorf("the Events of %s are %q, want %q", name, got, want)
		}
		return err
	}
}

func TestTwoReplicasPublishEachChangeOnce(t *testing.T) {
	t.Parallel()
	p := startPublishing(t)
	kafka := p.kafka
	p.Apply(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 0, selector: {matchLabels: {app: web}},
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "registry.example/app:1"}]}}},
  status: {observedGeneration: $GENERATION}}`)
	rig.Eventually(t, p.shows(health.Healthy, 1, ""))
	leader := p.writers(kafkaClusters)[0]
	successor := map[string]string{"a": "b", "b": "a"}[leader]

	// A roll that wedges at the first broker, and a Deployment that no controller takes up.
	before := p.writers(kafkaClusters)
	kafka.BeginRoll()
	p.Patch(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {paused: true, replicas: 1}}`)
	rig.Eventually(t, p.shows(health.Progressing, 2, ""))
	rig.Eventually(t, rig.All(p.shows(health.Degraded, 2, "broker 101"), p.wrote(append(before, leader, leader)...),
		p.announced("prod", "Normal Progressing 1", "Warning Degraded 1")))
	before = p.writers(kafkaClusters)

	// The leader dies, and its successor restarts.
	p.replicas[leader].Kill()
	p.replicas[successor].Restart()
	leaseWrites := len(p.writers(leases))
	rig.Eventually(t, func() error {
		if err := p.shows(health.Degraded, 2, "broker 101")(); err != nil {
			t.Fatal(err)
		}
		if !slices.Contains(p.writers(leases)[leaseWrites:], successor) {
			return fmt.Errorf("%s has not taken the Lease", successor)
		}
		return nil
	})
	rig.Throughout(t, 5*time.Second, p.shows(health.Degraded, 2, "broker 101"))
	kafka.FinishRoll()
	rig.Eventually(t, p.shows(health.Healthy, 2, ""))
	after := p.writers(kafkaClusters)
	if slices.Contains(after[len(before):], leader) {
		t.Errorf("the writers were %v", after)
	}

	// A replica that stops hands over at once, to one that finds nothing to write.
	p.replicas[leader].Restart()
	leaseWrites = len(p.writers(leases))
	p.replicas[successor].Signal(syscall.SIGTERM)
	if code := p.replicas[successor].Wait(); code != 0 {
		t.Errorf("the exit code is %d", code)
	}
	rig.Eventually(t, func() error {
		if !slices.Contains(p.writers(leases)[leaseWrites:], leader) {
			return fmt.Errorf("%s has not taken the Lease", leader)
		}
		return nil
	})
	rig.Throughout(t, 5*time.Second, p.wrote(after...))

	events, err := p.Get("/api/v1/namespaces/default/events?fieldSelector=source=headway")
	for _, want := range []string{`"kind":"Deployment"`, `"reason":"Healthy"`} {
		if err != nil || !strings.Contains(string(events), want) {
			t.Errorf("no Event has %s: %v\n%s", want, err, events)
		}
	}
	if writers := p.writers(deployments); len(writers) > 0 {
		t.Errorf("%v wrote to a Deployment", writers)
	}
	for name, replica := range p.replicas {
		for line := range strings.Lines(replica.Log()) {
			// A Role cannot grant Nodes or Namespaces, and Headway does without them.
			if strings.Contains(line, "forbidden") && !strings.Contains(line, "at the cluster scope") {
				t.Errorf("replica %s lacks a right: %s", name, line)
			}
		}
	}
}

// Flagger keeps Failed until its next tick, and Argo CD fails a sync that reads Degraded before then.
func TestTheFixOfAFailedCanaryIsPublishedBeforeFlaggerNoticesIt(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	canary := cluster.NewCanary("orders")
	canary.Patch(`spec: {analysis: {interval: 1m}}`)
	canary.Begin()
	cluster.StartHeadway("--publish.annotation")
	shows := func(state health.State) func() error {
		return func() error {
			object, err := cluster.Get("/apis/flagger.app/v1beta1/namespaces/" + cluster.Namespace + "/canaries/orders")
			if err == nil && !strings.Contains(string(object), `{\"state\":\"`+string(state)) {
				err = fmt.Errorf("want %s on %s", state, object)
			}
			return err
		}
	}
	rig.Eventually(t, shows(health.Progressing))
	canary.Fail()
	rig.Eventually(t, shows(health.Degraded))
	cluster.Patch(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: orders},
  spec: {template: {spec: {containers: [{name: app, image: "registry.example/app:3"}]}}}}`)
	rig.Eventually(t, shows(health.Progressing))
}
