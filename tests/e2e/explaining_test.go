//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"path"
	"strings"
	"testing"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

const idleStatefulSet = `
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec: {replicas: 0, selector: {matchLabels: {app: db}}, template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app, image: app}]}}}
status: {observedGeneration: $GENERATION, replicas: 0}`

func TestKindsThatOnlyExplainHoldNothingUp(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	cluster.Apply(idleStatefulSet)
	proxy := cluster.StartProxy()
	proxy.Intercept(func(w http.ResponseWriter, r *http.Request, apiServer http.Handler) {
		switch path.Base(r.URL.Path) {
		case "events":
			<-r.Context().Done()
		case "nodes":
			w.WriteHeader(http.StatusInternalServerError)
		default:
			apiServer.ServeHTTP(w, r)
		}
	})
	kubeconfig := "--kubeconfig=" + proxy.KubeconfigFor(cluster.Config.BearerToken)
	expectExit(t, runHeadway(t, "wait", "sts/db", "-n", cluster.Namespace, kubeconfig), 0, "Healthy")
	expectExit(t, runHeadway(t, "status", "-n", cluster.Namespace, kubeconfig), 0, "cannot read events, so some causes will not be named")
}

func TestAnEventOfARealAPIServerExplainsAFinding(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	cluster.Apply(strings.Replace(idleStatefulSet, "replicas: 0", "replicas: 1", 1) + `
---
apiVersion: v1
kind: Event
metadata: {name: refusal}
type: Warning
reason: FailedCreate
involvedObject: {kind: StatefulSet, namespace: $NAMESPACE, name: db}
message: 'pods "db-0" is forbidden: exceeded quota: compute'`)
	headway := cluster.StartHeadway("--kinds=workloads")
	rig.Eventually(t, func() error {
		findings := headway.Verdict(health.ObjectID{Kind: "StatefulSet", Namespace: cluster.Namespace, Name: "db"}).Findings
		if len(findings) == 0 || !strings.Contains(findings[0].Message, "exceeded quota: compute") {
			return fmt.Errorf("got %+v", findings)
		}
		return nil
	})
}
