//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

// gadget is the one object of a custom kind, whose operator a test plays.
type gadget struct {
	dynamic.ResourceInterface
	t *testing.T
	// status is the subresource that its status is written through, if any.
	status []string
	// writes counts the verdicts that it has been given.
	writes atomic.Int32
}

func newGadget(t *testing.T, cluster *rig.Cluster, kind string, status ...string) *gadget {
	plural, subresources := strings.ToLower(kind)+"s", ""
	if len(status) > 0 {
		subresources = "status: {}"
	}
	cluster.Apply(fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %s.publish.example.com}, spec: {
  group: publish.example.com, names: {kind: %s, plural: %[1]s}, scope: Namespaced, versions: [{name: v1, served: true, storage: true,
    subresources: {%[3]s}, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`, plural, kind, subresources))
	resource := schema.GroupVersionResource{Group: "publish.example.com", Version: "v1", Resource: plural}
	g := &gadget{ResourceInterface: cluster.Client.Resource(resource).Namespace(cluster.Namespace), t: t, status: status}
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(resource.GroupVersion().WithKind(kind))
	object.SetName("a")
	rig.Eventually(t, func() error {
		_, err := g.Create(t.Context(), object, metav1.CreateOptions{})
		return err
	})
	g.setReady("True")
	return g
}

func (g *gadget) setReady(ready string) {
	patch := fmt.Appendf(nil, `{"status":{"at":"%s","conditions":[{"type":"Ready","status":%q}]}}`, time.Now().Format(time.RFC3339Nano), ready)
	if _, err := g.Patch(g.t.Context(), "a", types.MergePatchType, patch, metav1.PatchOptions{}, g.status...); err != nil && g.t.Context().Err() == nil {
		g.t.Error(err)
	}
}

// operate calls react after each change of the annotation.
func (g *gadget) operate(react func()) {
	go func() {
		for last := ""; g.t.Context().Err() == nil; time.Sleep(200 * time.Millisecond) {
			if object, err := g.Get(g.t.Context(), "a", metav1.GetOptions{}); err == nil && object.GetAnnotations()[health.VerdictAnnotation] != last {
				last = object.GetAnnotations()[health.VerdictAnnotation]
				g.writes.Add(1)
				go react()
			}
		}
	}()
}

func (g *gadget) wasWritten(want int32) func() error {
	return func() error {
		if got := g.writes.Load(); got != want {
			return fmt.Errorf("the annotation was written %d times, want %d", got, want)
		}
		return nil
	}
}

// defaulting fills in a field at any update, as Knative's webhook does with a default that is newer than the object.
const defaulting = `{apiVersion: admissionregistration.k8s.io/v1beta1, kind: MutatingAdmissionPolicy, metadata: {name: defaults}, spec: {
  matchConstraints: {resourceRules: [{apiGroups: [publish.example.com], apiVersions: [v1], operations: [UPDATE], resources: [defaulteds]}]},
  reinvocationPolicy: Never, mutations: [{patchType: JSONPatch, jsonPatch: {expression: '[JSONPatch{op: "add", path: "/spec", value: {"secure": "yes"}}]'}}]}}
---
{apiVersion: admissionregistration.k8s.io/v1beta1, kind: MutatingAdmissionPolicyBinding, metadata: {name: defaults}, spec: {policyName: defaults}}`

func TestTheAnnotationStartsNoLoopAndIsNeverOutdatedByItsOwnWrite(t *testing.T) {
	t.Parallel()
	cluster := rig.StartCluster(t, "--feature-gates=MutatingAdmissionPolicy=true", "--runtime-config=admissionregistration.k8s.io/v1beta1=true")
	unnamed, slow := newGadget(t, cluster, "Unnamed", "status"), newGadget(t, cluster, "Slow", "status")
	flat, defaulted := newGadget(t, cluster, "Flat"), newGadget(t, cluster, "Defaulted", "status")
	cluster.Apply(defaulting)
	rig.Eventually(t, func() error {
		object, err := defaulted.Patch(t.Context(), "a", types.MergePatchType, []byte(`{}`), metav1.PatchOptions{DryRun: []string{metav1.DryRunAll}})
		if err == nil && object.GetGeneration() == 1 {
			err = fmt.Errorf("the policy does not yet change %v", object)
		}
		return err
	})
	var rolls atomic.Int32
	slow.operate(func() {
		time.Sleep(15 * time.Second)
		slow.setReady("Unknown")
		time.Sleep(3 * time.Second)
		slow.setReady("True")
		rolls.Add(1)
	})
	flat.operate(func() { flat.setReady("True") })
	unnamed.operate(func() {})
	defaulted.operate(func() {})
	headway := cluster.StartHeadway("--kinds=unnameds,slows,flats,defaulteds", "--publish.annotation", "--publish.kinds=slows,flats,defaulteds")

	rig.Eventually(t, func() error {
		for _, want := range []string{"has no status subresource", "any update changes its spec"} {
			if !strings.Contains(headway.Log(), want) {
				return fmt.Errorf("the log lacks %q", want)
			}
		}
		if rolls.Load() == 0 {
			return fmt.Errorf("the slow operator has had %d writes, and has not rolled", slow.writes.Load())
		}
		return nil
	})
	// This outlasts the settling time, after which Healthy is due again.
	rig.Throughout(t, 35*time.Second, rig.All(slow.wasWritten(1), unnamed.wasWritten(0), flat.wasWritten(0), defaulted.wasWritten(0)))
}
