//go:build e2e

package packaging_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/tests/internal/rig"
)

// monitoringCRD has no schema: TestMonitoringObjectsDecodeStrictly checks the fields.
const monitoringCRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %[2]ss.monitoring.coreos.com}
spec:
  group: monitoring.coreos.com
  names: {kind: %[1]s, plural: %[2]ss}
  scope: Namespaced
  versions: [{name: %[3]s, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]`

// home is a namespace to install into, which admits only restricted pods.
type home struct {
	*rig.Cluster
	t *testing.T
}

func newHome(t *testing.T) home {
	h := home{rig.SharedCluster(t), t}
	h.Patch(`{apiVersion: v1, kind: Namespace, metadata: {name: $NAMESPACE, labels: {pod-security.kubernetes.io/enforce: restricted}}}`)
	for kind, version := range map[string]string{"ServiceMonitor": "v1", "PrometheusRule": "v1", "AlertmanagerConfig": "v1alpha1"} {
		h.Apply(fmt.Sprintf(monitoringCRD, kind, strings.ToLower(kind), version))
	}
	h.kubectl("wait", "--for=condition=Established", "crd", "--all")
	return h
}

func (h home) flags(args ...string) []string {
	return append([]string{"--kubeconfig", h.Kubeconfig, "--namespace", h.Namespace}, args...)
}

func (h home) kubectl(args ...string) string {
	h.t.Helper()
	return run(h.t, "kubectl", h.flags(append(args, "--cache-dir", h.t.TempDir())...)...)
}

// pod is what the installed Deployment would run.
func (h home) pod() corev1.PodSpec {
	h.t.Helper()
	return decode[appsv1.Deployment](h.t, h.kubectl("get", "deployment/headway", "--output=json")).Spec.Template.Spec
}

func (h home) admit(spec corev1.PodSpec) error {
	pod := corev1.Pod{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"}, ObjectMeta: metav1.ObjectMeta{Name: "headway"}, Spec: spec}
	pod.Spec.PriorityClassName = ""
	text, err := json.Marshal(pod)
	must(h.t, err)
	_, err = try(h.t, string(text), "kubectl", h.flags("create", "--dry-run=server", "--filename=-", "--cache-dir", h.t.TempDir())...)
	return err
}

// start stands in for the kubelet: it runs the pod's own arguments, with its ServiceAccount's token alone.
func (h home) start() *rig.Headway {
	h.t.Helper()
	pod := h.pod()
	must(h.t, h.admit(pod))
	container := pod.Containers[0]
	container.Args = h.withVolumes(pod)
	for i, arg := range container.Args {
		container.Args[i] = strings.ReplaceAll(arg, "$(POD_NAMESPACE)", h.Namespace)
	}
	exporter := startContainer(h.t, container.Args, "--kubeconfig="+h.KubeconfigFor(h.Token(h.Namespace, pod.ServiceAccountName)))
	for _, probe := range []*corev1.Probe{container.LivenessProbe, container.ReadinessProbe} {
		rig.Eventually(h.t, func() error {
			_, err := rig.Get(exporter.URL + probe.HTTPGet.Path)
			return err
		})
	}
	for _, s := range kinds.BuiltIn() {
		if s.Primary.InKubernetes() {
			kind := fmt.Sprintf("kind=%q", s.Kind())
			rig.Eventually(h.t, rig.All(exporter.MayReadAll, exporter.Exports(1, "headway_source_up", kind)))
		}
	}
	rig.Eventually(h.t, exporter.Exports(0, "headway_state_error"))
	return exporter
}

// startContainer moves the exporter to a loopback port.
func startContainer(t *testing.T, args []string, more ...string) *rig.Headway {
	t.Helper()
	flags := slices.DeleteFunc(slices.Clone(args[1:]), func(arg string) bool { return strings.HasPrefix(arg, "--web.listen-address=") })
	return rig.StartCommand(t, args[0], append(flags, more...)...)
}

// verbs lists what the ServiceAccount may do in a namespace that any other may not.
func (h home) verbs(namespace string) []string {
	h.t.Helper()
	rules := func(account string) []string {
		return strings.Split(h.kubectl("auth", "can-i", "--list", "--no-headers", "--namespace", namespace,
			"--as", "system:serviceaccount:"+h.Namespace+":"+account), "\n")
	}
	everyones := strings.Fields(strings.Join(rules("other"), " "))
	var verbs []string
	for _, line := range rules("headway") {
		if fields := strings.Fields(line); len(fields) > 0 && !slices.Contains(everyones, fields[0]) {
			verbs = append(verbs, line[strings.LastIndex(line, "["):])
		}
	}
	return slices.Compact(verbs)
}

func TestChartWatchesTheWholeCluster(t *testing.T) {
	h := newHome(t)
	run(t, "helm", h.flags("install", "headway", chart, "--values", everything)...)
	exporter := h.start()

	elsewhere := h.NewNamespace(t)
	kafka := elsewhere.NewKafka("wedged", 3)
	rig.Eventually(t, exporter.Says(kafka.ID, health.Healthy))
	kafka.BeginRoll()
	rig.Eventually(t, exporter.Says(kafka.ID, health.Degraded))

	if verbs := h.verbs(elsewhere.Namespace); !slices.Equal(verbs, []string{"[list watch]"}) {
		t.Errorf("the ServiceAccount may %v, want only list and watch", verbs)
	}
	lax := h.pod()
	lax.Containers[0].SecurityContext = nil
	if err := h.admit(lax); err == nil || !strings.Contains(err.Error(), "violates PodSecurity") {
		t.Errorf("the namespace does not enforce the restricted level: %v", err)
	}
}

func TestChartWatchesNamedNamespaces(t *testing.T) {
	h := newHome(t)
	first, second, other := h.NewNamespace(t), h.NewNamespace(t), h.NewNamespace(t)
	run(t, "helm", h.flags("install", "headway", chart, "--values", everything,
		"--set", "kube.namespaces={"+first.Namespace+","+second.Namespace+"}")...)
	unwatched, kafka, canary := other.NewKafka("unwatched", 1), first.NewKafka("watched", 3), second.NewCanary("watched")
	exporter := h.start()

	rig.Eventually(t, exporter.Says(kafka.ID, health.Healthy))
	canary.Begin()
	canary.Fail()
	rig.Eventually(t, exporter.Says(canary.ID, health.Degraded))
	must(t, exporter.Says(unwatched.ID, health.Gone)())
	if verbs := h.verbs(other.Namespace); len(verbs) > 0 {
		t.Errorf("in a namespace that is not watched, the ServiceAccount may %v", verbs)
	}
}

func TestKustomizeOverlayInstalls(t *testing.T) {
	h := newHome(t)
	overlay := t.TempDir()
	run(t, "cp", "-R", "dashboards", "deploy", overlay)
	run(t, "cp", rig.WriteFile(t, "kustomization.yaml", fmt.Sprintf(`
namespace: %s
resources: [deploy/kustomize/monitoring]
images: [{name: headway, newName: registry.example/headway, newTag: v1}]
labels: [{pairs: {release: kps}}]`, h.Namespace)), overlay)
	h.kubectl("apply", "--kustomize", overlay)

	h.start()
	if image := h.pod().Containers[0].Image; image != "registry.example/headway:v1" {
		t.Errorf("the image is %s", image)
	}
}
