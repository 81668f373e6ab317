//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

const (
	lastLogLine = "panic: the ledger is locked"
	crashLog    = "\x1b[36mpassword\x1b[0m=hunter2\n\x1b[2Jcleared\n" + lastLogLine + "\n"
)

func startWhy(t *testing.T, cluster *rig.Cluster, args ...string) *rig.Process {
	t.Helper()
	return runHeadway(t, append([]string{"why", "--kubeconfig=" + cluster.Kubeconfig, "-n", cluster.Namespace}, args...)...)
}

// untilWhySays runs why again and again, since one look shows only how far things have come.
func untilWhySays(t *testing.T, cluster *rig.Cluster, target string, texts ...string) (output string) {
	t.Helper()
	rig.Eventually(t, func() error {
		why := startWhy(t, cluster, target)
		code := why.Wait()
		output = why.Log()
		for _, text := range texts {
			if code != 0 || !strings.Contains(output, text) {
				return fmt.Errorf("why exited with %d, and %q is not in:\n%s", code, text, output)
			}
		}
		return nil
	})
	t.Log(output)
	return output
}

func expectNone(t *testing.T, output string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(output, text) {
			t.Errorf("%q is in:\n%s", text, output)
		}
	}
}

func TestWhy(t *testing.T) {
	t.Parallel()
	shared := rig.StartWorkloadCluster(t)
	shared.ServeLogs(crashLog, crashLog)
	run := func(name string, test func(*testing.T, *rig.Cluster)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, shared.NewNamespace(t))
		})
	}
	run("explains a crash after a release", whyExplainsACrash)
	for _, kind := range []string{"Deployment", "StatefulSet", "DaemonSet"} {
		run("knows what a "+kind+" ran before its old pods went", func(t *testing.T, cluster *rig.Cluster) {
			cluster.Apply(workload(kind, podOf(soundImage)))
			untilWhySays(t, cluster, kind+"/app", "is Healthy")
			cluster.Patch(workload(kind, podOf(nextImage)))
			untilWhySays(t, cluster, kind+"/app", "is Healthy", "from "+soundImage+" to "+nextImage+" (revision 2)")
			cluster.Patch(workload(kind, podOf(soundImage)))
			untilWhySays(t, cluster, kind+"/app", "from "+nextImage+" to "+soundImage+" (revision 3)")
		})
	}
	run("names who else has the cause", func(t *testing.T, cluster *rig.Cluster) {
		elsewhere, greedy := shared.NewNamespace(t), `containers: [{name: app, image: app, resources: {requests: {cpu: 99}}}]`
		cluster.Apply(workload("Deployment", greedy))
		elsewhere.Apply(workload("StatefulSet", greedy))
		untilWhySays(t, cluster, "deploy/app", "Cause:    Capacity/cpu", "Evidence: ", "Also hit: StatefulSet "+elsewhere.Namespace+"/app")
		local := startWhy(t, as(cluster, cluster.Reader("local", "*.*")), "deploy/app")
		expectExit(t, local, 0, "Capacity/cpu", "cannot read every namespace")
	})
	run("follows an Application to its culprit", whyFollowsAnApplication)
	run("shows the log of a CronJob's failed run", func(t *testing.T, cluster *rig.Cluster) {
		job := `spec: {backoffLimit: 0, template: {spec: {` + podOf(rig.ImageCrashing, "restartPolicy: Never") + `}}}`
		cluster.Apply(`{apiVersion: batch/v1, kind: CronJob, metadata: {name: app}, spec: {schedule: "@yearly", jobTemplate: {` + job + `}}}`)
		cluster.Apply(`{apiVersion: batch/v1, kind: Job, metadata: {name: app-1,
			ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: app, controller: true}]}, ` + job + `}`)
		untilWhySays(t, cluster, "cronjob/app", lastLogLine, rig.LastWords)
	})
	run("refuses what it cannot explain", func(t *testing.T, cluster *rig.Cluster) {
		expectExit(t, startWhy(t, cluster, "deploy/typo"), 2, "not found: Deployment "+cluster.Namespace+"/typo")
		expectExit(t, startWhy(t, cluster, "canary", "orders"), 2, "is not installed")
		expectExit(t, startWhy(t, cluster, "deployments"), 2, "which one object")
		expectExit(t, startWhy(t, as(cluster, cluster.Reader("nobody", "pods")), "deploy/app"), 2, "forbidden")
	})
}

// as is the cluster for someone with another kubeconfig.
func as(cluster *rig.Cluster, kubeconfig string) *rig.Cluster {
	view := *cluster
	view.Kubeconfig = kubeconfig
	return &view
}

func whyExplainsACrash(t *testing.T, cluster *rig.Cluster) {
	cluster.Apply(workload("Deployment", podOf(soundImage)))
	untilWhySays(t, cluster, "deploy/app", "is Healthy")
	cluster.Patch(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: app, labels: {helm.sh/chart: shop-1.2.0},
		annotations: {meta.helm.sh/release-name: shop, kubernetes.io/change-cause: "<b>new ledger</b> ` + "```" + `"}}}`)
	cluster.Patch(workload("Deployment", podOf(rig.ImageCrashing)))
	change := "from " + soundImage + " to " + rig.ImageCrashing
	output := untilWhySays(t, cluster, "deploy/app", "PodCrashLooping", change, "Helm release shop, chart shop-1.2.0", "new ledger",
		"previous run", "| "+lastLogLine, "| "+rig.LastWords, "Fix:")
	expectNone(t, output, "hunter2", "\x1b")

	asJSON := startWhy(t, cluster, "deploy/app", "-o", "json")
	expectExit(t, asJSON, 0)
	var report struct {
		Cause  string
		Change health.Change
		Log    struct{ Lines []string }
	}
	if err := json.Unmarshal([]byte(asJSON.Log()), &report); err != nil || report.Cause != "Deployment/"+cluster.Namespace+"/app" ||
		report.Change.From != soundImage || report.Change.Manager == "" || len(report.Log.Lines) != 3 {
		t.Errorf("got %+v, %v", report, err)
	}

	withoutLogs := startWhy(t, as(cluster, cluster.Reader("reader", "deployments.apps", "pods")), "deploy/app")
	expectExit(t, withoutLogs, 0, "exited with code 1", "cannot read the log", "for lack of the right to list", "replicasets.apps")

	timedOut := startWait(t, cluster, "deploy/app", "--timeout=5s", "--window.grace=1h", "--window.start=1h")
	expectExit(t, timedOut, 3, change, "Cause:", "Fix:")
	expectNone(t, timedOut.Log(), lastLogLine, rig.LastWords)

	summaryFile := filepath.Join(t.TempDir(), "summary.md")
	failed := rig.Start(t, nil, "env", "GITHUB_STEP_SUMMARY="+summaryFile, rig.Binary(t), "wait", "deploy/app", "--logs",
		"--kubeconfig="+cluster.Kubeconfig, "-n", cluster.Namespace, "--window.grace=5s", "--window.start=5s")
	expectExit(t, failed, 1, "is Degraded", change, lastLogLine)
	summary := rig.ReadFile(t, summaryFile)
	if !strings.Contains(summary, change) || !strings.Contains(summary, "\n````text\n") {
		t.Errorf("the summary lacks the change, or a fence that its text cannot close:\n%s", summary)
	}
	expectNone(t, summary, lastLogLine, rig.LastWords)
	t.Log(summary)
}

// whyFollowsAnApplication has its Application in another namespace than its Deployment.
func whyFollowsAnApplication(t *testing.T, cluster *rig.Cluster) {
	argo := cluster.NewNamespace(t)
	argo.Apply(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: applications.argoproj.io},
		spec: {group: argoproj.io, scope: Namespaced, names: {kind: Application, plural: applications}, versions: [{name: v1alpha1, served: true,
		storage: true, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`)
	argo.Apply(`{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: shop}, spec: {destination: {name: in-cluster}},
		status: {sync: {status: Synced, revision: b2}, health: {status: Progressing, lastTransitionTime: $NOW}, history: [{revision: a1}, {revision: b2}],
		operationState: {phase: Succeeded, startedAt: $NOW, syncResult: {revision: b2}},
		resources: [{kind: Deployment, namespace: ` + cluster.Namespace + `, name: app, status: Synced}]}}`)
	cluster.Apply(workload("Deployment", podOf(rig.ImageCrashing)))
	culprit := "Deployment " + cluster.Namespace + "/app"

	wait := startWait(t, argo, "app/shop", "--logs", "--window.grace=10s", "--window.start=10s", "--settle=1s")
	expectExit(t, wait, 1, "it waits for "+culprit, "Awaits:   "+culprit+", which is Degraded", "PodCrashLooping", lastLogLine)
	t.Log(wait.Log())
	untilWhySays(t, argo, "app/shop", "from a1 to b2", "Awaits:   "+culprit, rig.ImageCrashing, lastLogLine)

	confined := as(argo, argo.Reader("pipeline", "applications.argoproj.io"))
	const note = "for lack of the right to list"
	expectExit(t, startWhy(t, confined, "app/shop"), 0, "Argo CD says that it is Progressing", note, "deployments.apps in "+cluster.Namespace)
	expectExit(t, startWait(t, confined, "app/shop", "--window.stall=3s", "--settle=1s"), 1, "is Degraded", note)
}

func TestWhyOfOtherSystems(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	canary := cluster.NewCanary("orders")
	canary.Begin()
	canary.Fail()
	untilWhySays(t, cluster, "canary/orders", "is Degraded", "Fix:")
	untilWhySays(t, cluster, "deploy/orders-primary", "Owner:    Canary "+cluster.Namespace+"/orders")

	server := rig.StartNATS(t)
	app := server.NewLattice("edge").Deploy("shop")
	app.SetHealthy(false)
	expectExit(t, runHeadway(t, "why", "wadmapplication/shop", "-n", "edge", "--nats.url="+server.URL), 0, app.Provider, "Fix:")
}
