//go:build e2e

package e2e_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/prometheus/common/model"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

const kilnDefinition = `version: 1
apiVersion: pottery.example.com/v1
kind: Kiln
findings:
  - reason: KilnHeating
    class: change
    summary: it has stopped getting hotter
    runbook: https://wiki.example.com/kilns
    when: status.degrees < spec.degrees
    culprits: status.burner
    culpritKind: burner
    message: at ${status.degrees} of ${spec.degrees} degrees
healthy: true
progress:
  rising: status.degrees
`

func madeUpCRD(kind string) string {
	return fmt.Sprintf(`apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %[2]ss.pottery.example.com}
spec:
  group: pottery.example.com
  names: {kind: %[1]s, plural: %[2]ss}
  scope: Namespaced
  versions:
    - {name: v1, served: true, storage: true, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
`, kind, strings.ToLower(kind))
}

func TestAUsersDefinitionGoesFromItsFileToAnAlert(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	for _, kind := range []string{"Kiln", "Wheel"} {
		cluster.Apply(madeUpCRD(kind))
		rig.Eventually(t, func() error {
			served, err := cluster.Get("/apis/pottery.example.com/v1")
			if err == nil && !strings.Contains(string(served), kind) {
				err = fmt.Errorf("%s is not served yet", kind)
			}
			return err
		})
	}
	apply := func(kind, name, fields string) health.ObjectID {
		cluster.Apply(fmt.Sprintf("{apiVersion: pottery.example.com/v1, kind: %s, metadata: {name: %s}, %s}", kind, name, fields))
		return health.ObjectID{Kind: kind, Namespace: cluster.Namespace, Name: name}
	}
	hot := apply("Kiln", "hot", "spec: {degrees: 900}, status: {degrees: 900}")
	cold := apply("Kiln", "cold", "spec: {degrees: 900}, status: {degrees: 400, burner: left}")
	odd := apply("Kiln", "odd", "spec: {degrees: 900}, status: {degrees: warm}")
	// Wheel has no definition, and is read by convention.
	wheel := apply("Wheel", "spinning", "status: {phase: Running}")

	reader := cluster.Reader("headway", "kilns.pottery.example.com", "wheels.pottery.example.com")
	headway := rig.StartHeadway(t, "--kubeconfig="+reader, "--kube.namespace="+cluster.Namespace, "--window.stall=10s", "--window.grace=1h",
		"--definitions="+rig.WriteFile(t, "kiln.yaml", kilnDefinition), "--kinds=wheels")
	alertmanager := rig.StartAlertmanager(t)
	prometheus := rig.StartPrometheus(t, rig.PrometheusOptions{Targets: []string{headway.Address}, Alertmanager: alertmanager})
	rig.Eventually(t, rig.All(
		prometheus.Has(rig.Firing("HeadwayRolloutStalled", cold)), alertmanager.Told(cold, model.AlertFiring),
		prometheus.Says(hot, health.Healthy), prometheus.Says(odd, health.Unknown), prometheus.Says(wheel, health.Healthy)))

	alert := alertmanager.Notifications()[0].Alerts[0]
	if alert.Labels["reason"] != "KilnHeating" || alert.Annotations["runbook_url"] != "https://wiki.example.com/kilns" {
		t.Errorf("want the definition's reason and runbook; got %+v", alert)
	}
	for _, want := range []string{"it has stopped getting hotter", "at 400 of 900 degrees", "left"} {
		if !strings.Contains(fmt.Sprint(alert.Annotations), want) {
			t.Errorf("the alert lacks %q: %+v", want, alert)
		}
	}

	apply("Kiln", "cold", "spec: {degrees: 900}, status: {degrees: 900}")
	rig.Eventually(t, rig.All(alertmanager.Told(cold, model.AlertFiring, model.AlertResolved), prometheus.NeverAlerted(hot)))
}
