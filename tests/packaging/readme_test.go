//go:build e2e

package packaging_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/project"
	"github.com/headway/headway/tests/internal/rig"
)

const failedJobAndNewDeployment = `{apiVersion: v1, kind: Namespace, metadata: {name: %[1]s}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: %[1]s}
spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: registry.example/app}]}}}
status:
  startTime: "$NOW"
  failed: 7
  conditions:
    - {type: FailureTarget, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "$NOW"}
    - {type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "$NOW"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: %[1]s}
spec:
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: registry.example/app}]}}`

// readmeInstall returns the code blocks of the README's install part.
func readmeInstall(t *testing.T) (values, commands, route string) {
	_, part, _ := strings.Cut(rig.ReadFile(t, project.Path("README.md")), "\n## Install\n")
	part, _, _ = strings.Cut(part, "\n## ")
	blocks := regexp.MustCompile("(?s)```(?:yaml|sh)\n(.*?)```").FindAllStringSubmatch(part, -1)
	if len(blocks) != 3 {
		t.Fatalf("found %d blocks, want the values, the commands and the route", len(blocks))
	}
	return blocks[0][1], blocks[1][1], strings.TrimSpace(blocks[2][1])
}

func TestTheReadmeAloneScopesTunesAndRoutes(t *testing.T) {
	h := newHome(t)
	for _, namespace := range []string{"shop", "data", "preview-42"} {
		h.Apply(fmt.Sprintf(failedJobAndNewDeployment, namespace))
	}
	values, commands, route := readmeInstall(t)
	commands = strings.NewReplacer("--namespace headway", "--namespace "+h.Namespace, "values.yaml", rig.WriteFile(t, "values.yaml", values)).Replace(commands)
	run(t, "env", "KUBECONFIG="+h.Kubeconfig, "KUBECACHEDIR="+t.TempDir(), "sh", "-ec", commands)

	exporter := h.start()
	alertmanager := rig.StartAlertmanager(t, "# Your teams' routes go here.", route,
		"\nreceivers:\n", "\nreceivers:\n  - name: shop\n    webhook_configs:\n      - url: replaced\n")
	rig.StartPrometheus(t, rig.PrometheusOptions{Targets: []string{strings.TrimPrefix(exporter.URL, "http://")}, Alertmanager: alertmanager})
	reaches := func(namespace, receiver string) func() error {
		return func() error {
			if all := alertmanager.Notifications(); !slices.ContainsFunc(all, func(n rig.Notification) bool {
				return n.Receiver == receiver && n.Alerts[0].Labels["namespace"] == namespace
			}) {
				return fmt.Errorf("%s has heard nothing of %s: %+v", receiver, namespace, all)
			}
			return nil
		}
	}
	rig.Eventually(t, rig.All(reaches("shop", "shop"), reaches("data", "headway-ticket"),
		exporter.Says(health.ObjectID{Kind: "Job", Namespace: "preview-42", Name: "migrate"}, health.Gone)))
	if reaches("shop", "headway-ticket")() == nil || reaches("data", "shop")() == nil {
		t.Errorf("an alert went to the wrong team: %+v", alertmanager.Notifications())
	}
	for namespace, want := range map[string]float64{"data": 3600, "shop": 300} {
		must(t, exporter.Exports(want, "headway_finding_window_seconds", `namespace="`+namespace+`"`, `name="web"`, `reason="WorkloadSpecUnobserved"`)())
	}
}
