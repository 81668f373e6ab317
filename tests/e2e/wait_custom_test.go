//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/headway/headway/tests/internal/rig"
)

func TestWaitForCustomResourcesWithNoDefinition(t *testing.T) {
	t.Parallel()
	c := newCheckout(t, rig.SharedCluster(t))
	for _, kind := range []string{"Queue", "Monitor"} {
		c.cluster.Apply(fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %[2]ss.given.example},
			spec: {group: given.example, scope: Namespaced, names: {kind: %[1]s, plural: %[2]ss}, versions: [{name: v1, served: true, storage: true,
			subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, properties: {status: {type: object, x-kubernetes-preserve-unknown-fields: true},
			spec: {type: object, properties: {size: {type: integer, default: 3}, zone: {type: string}}}}}}}]}}`, kind, strings.ToLower(kind)))
	}
	rig.Eventually(t, func() error {
		if document, err := c.cluster.Get("/openapi/v3/apis/given.example/v1"); err != nil || !strings.Contains(string(document), "Monitor") {
			return fmt.Errorf("the schema is not served (%w)", err)
		}
		return nil
	})
	manifests := func(queueSpec string) string {
		return "apiVersion: given.example/v1\nkind: Queue\nmetadata: {name: jobs}\nspec: " + queueSpec +
			"\n---\napiVersion: given.example/v1\nkind: Monitor\nmetadata: {name: jobs}\nspec: {zone: a, misspelt: b}\n"
	}
	setReady := func(status string) {
		c.cluster.Patch(`{apiVersion: given.example/v1, kind: Queue, metadata: {name: jobs}, status: {conditions: [{type: Ready, status: "` + status + `"}]}}`)
	}
	const waitForRelease = "helm get manifest orders | headway wait -f -"
	c.writeChart(manifests("{zone: a}"))
	c.run(deployTools["client-side helm"] + " --disable-openapi-validation")
	setReady("False")
	expectExit(t, c.start(waitForRelease+" --window.stall=3s --settle=1s"), 1, "Queue "+c.cluster.Namespace+"/jobs is Degraded", "its Ready condition is False")
	setReady("True")
	expectExit(t, c.start(waitForRelease), 0, "/jobs is Healthy", "Monitor "+c.cluster.Namespace+"/jobs is passed over")
	expectExit(t, c.start(waitForRelease+" --kubeconfig="+c.cluster.Reader("pipeline", "monitors.given.example")), 2, "cannot read Queue")

	c.writeChart(manifests("{}"))
	expectHeld(t, c.start(waitForChart), "given spec: spec.zone is only in the cluster\n")
}

func TestWaitComparesTheTargetOfACanary(t *testing.T) {
	t.Parallel()
	c := newCheckout(t, rig.SharedCluster(t))
	c.cluster.NewCanary("orders")
	c.writeChart(canaryManifests(soundImage))
	expectNoDifference(t, c.start(waitForChart))
	c.writeChart(canaryManifests(nextImage))
	expectHeld(t, c.start(waitForChart), "in Deployment orders, spec.template.spec.containers[app].image is "+soundImage)
}
