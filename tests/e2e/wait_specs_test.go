//go:build e2e

package e2e

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/tests/internal/rig"
)

// deployTools each deploy chart/templates/app.yaml. Helm 3 deploys as Helm 4 does without server-side apply.
var deployTools = map[string]string{
	"kubectl apply":     "kubectl apply -f chart/templates",
	"server-side apply": "kubectl apply --server-side --force-conflicts --field-manager=pipeline -f chart/templates",
	"helm":              "helm upgrade --install orders chart",
	"client-side helm":  "helm upgrade --install orders chart --server-side=false",
}

const waitForChart = "exec headway wait -f chart/templates --settle=1s"

// richSpec has values that the server rewrites, drops or fills in. Its first %s takes more of the pod, and its second more of the container.
const richSpec = `
  selector: {matchLabels: {app: app}}
  minReadySeconds: 0
  template:
    metadata: {labels: {app: app}, annotations: null}
    spec:
      %s
      securityContext: {}
      volumes: [{name: settings, configMap: {name: settings}}, {name: scratch, emptyDir: {sizeLimit: 1024Mi}}]
      containers:
        - name: app
          image: registry.example/app:1
          tty: false
          ports: [{containerPort: 53}, {containerPort: 8080, name: http}]
          resources: {requests: {cpu: 0.01, memory: 0.0625Gi}}
          volumeMounts: [{name: scratch, mountPath: /a, readOnly: false}, {name: scratch, mountPath: /b}]
          readinessProbe: {httpGet: {port: http}, initialDelaySeconds: 0}
          livenessProbe: {grpc: {port: 8080}}
          %s
`

// rich is a workload of which the second release only takes things away from the first.
func rich(kind string, release int) string {
	own := map[string]string{"Deployment": "\n  replicas: 1", "StatefulSet": `
  replicas: 1
  serviceName: app
  volumeClaimTemplates: []`, "DaemonSet": ""}[kind]
	const kept = "env: [{name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}"
	pod, container := "", kept+"]\n          args: [serve]"
	if release == 1 {
		pod, container = "terminationGracePeriodSeconds: 5", kept+", {name: DB, value: swordfish}]\n          args: [serve, --debug]"
	}
	return fmt.Sprintf("apiVersion: apps/v1\nkind: %s\nmetadata: {name: app}\nspec:%s"+richSpec, kind, own, pod, container)
}

// expectHeld requires that a wait says so much, and goes on for longer than it settles.
func expectHeld(t *testing.T, wait *rig.Process, texts ...string) {
	t.Helper()
	for _, text := range texts {
		untilPrinted(t, wait, text)
	}
	if time.Sleep(3 * time.Second); !wait.Running() {
		t.Fatal("it did not wait")
	}
	if strings.Contains(wait.Log(), "swordfish") {
		t.Error("it printed a secret")
	}
}

func expectNoDifference(t *testing.T, wait *rig.Process) {
	t.Helper()
	if expectExit(t, wait, 0, "is Healthy"); strings.Contains(wait.Log(), "given spec") {
		t.Error("it saw a difference")
	}
}

// inject does what meshes and image policies do.
func inject(d *appsv1.Deployment) {
	pod := &d.Spec.Template.Spec
	for i := range pod.Containers {
		if c := &pod.Containers[i]; c.Name == "app" {
			c.Image = "mirror.example/hub/" + strings.Split(path.Base(c.Image), "@")[0] + "@sha256:" + strings.Repeat("a", 64)
			if !slices.ContainsFunc(c.Env, func(v corev1.EnvVar) bool { return v.Name == "MESH" }) {
				c.Env = slices.Insert(c.Env, 0, corev1.EnvVar{Name: "MESH", Value: "on"})
			}
		}
	}
	if pod.Containers[0].Name != "proxy" && len(pod.Containers) == 1 {
		pod.Containers = slices.Insert(pod.Containers, 0, corev1.Container{Name: "proxy", Image: "proxy:1"})
		pod.Volumes = append(pod.Volumes, corev1.Volume{Name: "certs"})
		pod.Tolerations = append(pod.Tolerations, corev1.Toleration{Key: "mesh", Operator: corev1.TolerationOpExists})
	}
	pod.SecurityContext = &corev1.PodSecurityContext{RunAsNonRoot: new(true)}
}

func TestWaitForTheGivenSpec(t *testing.T) {
	t.Parallel()
	shared := rig.StartWorkloadCluster(t)
	subtest := func(name string, test func(*testing.T, checkout)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, newCheckout(t, shared.NewNamespace(t)))
		})
	}
	removals := []string{"args[1] is only in the cluster", "env[DB] is only in the cluster", "terminationGracePeriodSeconds is only in the cluster"}

	for name, deploy := range deployTools {
		subtest("removals past a webhook, by "+name, func(t *testing.T, c checkout) {
			c.cluster.MutateDeployments(inject)
			c.writeChart(rich("Deployment", 1))
			c.run(deploy)
			expectNoDifference(t, c.start(waitForChart))
			c.writeChart(rich("Deployment", 2))
			wait := c.start(waitForChart)
			expectHeld(t, wait, removals...)
			c.run(deploy)
			expectExit(t, wait, 0, "is Healthy")

			c.run("kubectl rollout undo deploy/app")
			expectHeld(t, c.start(waitForChart), removals...)
			c.writeChart(strings.Replace(rich("Deployment", 1), "app:1", "app:2", 1))
			expectHeld(t, c.start(waitForChart), "containers[app].image is mirror.example/hub/app:1@sha256:", "not registry.example/app:2")
			c.writeChart(rich("Deployment", 1))
			expectNoDifference(t, c.start(waitForChart))
		})
	}

	for _, kind := range []string{"StatefulSet", "DaemonSet"} {
		subtest("a "+kind, func(t *testing.T, c checkout) {
			c.writeChart(rich(kind, 1))
			expectNoDifference(t, c.start(deployTools["client-side helm"]+"; kubectl rollout restart "+kind+"/app; "+waitForChart))
			c.writeChart(rich(kind, 2))
			expectHeld(t, c.start(waitForChart), removals...)
		})
	}

	subtest("an undone image, with no right to write", func(t *testing.T, c checkout) {
		reader := " --kubeconfig=" + c.cluster.Reader("pipeline", "deployments.apps")
		for _, image := range []string{soundImage, nextImage} {
			c.writeChart(release(image))
			expectNoDifference(t, c.start(deployTools["kubectl apply"]+"; "+waitForChart+reader))
		}
		c.run("kubectl rollout undo deploy/app; kubectl rollout status deploy/app")
		expectExit(t, c.start(waitForChart+reader+" --timeout=20s -o json"), 3, `"differences"`, "image is "+soundImage+", not "+nextImage)
	})

	subtest("replicas", func(t *testing.T, c checkout) {
		c.writeChart(release(soundImage))
		c.run(deployTools["kubectl apply"] + "; kubectl scale deploy/app --replicas=3")
		wait := c.start(waitForChart)
		expectHeld(t, wait, "spec.replicas is 3, not 2")
		c.run("kubectl autoscale deploy/app --min=2 --max=5")
		expectExit(t, wait, 0, "is Healthy")
	})

	subtest("a kustomization", func(t *testing.T, c checkout) {
		// The context's namespace has a sound Deployment of the name that is in the base.
		prod := shared.NewNamespace(t)
		c.write("base/app.yaml", release(soundImage))
		c.write("base/kustomization.yaml", "resources: [app.yaml]")
		overlay := func(image string) {
			name, tag, _ := strings.Cut(image, ":")
			c.write("prod/kustomization.yaml", fmt.Sprintf(`{namespace: %s, namePrefix: eu-, resources: [../base], replicas: [{name: app, count: 1}],
  images: [{name: registry.example/app, newName: %s, newTag: %q}]}`, prod.Namespace, name, tag))
		}
		overlay(nextImage)
		expectExit(t, c.start("kubectl apply -k base; kubectl apply -k prod; headway wait -f prod"), 0, prod.Namespace+"/eu-app is Healthy")
		overlay(rig.ImageMissing)
		expectExit(t, c.start("kubectl apply -k prod; headway wait -f ."), 1, prod.Namespace+"/eu-app is Degraded")
	})

	for name, e := range map[string]struct {
		last, next, shown string
		code              int
	}{
		"a failure after a success": {soundImage, rig.ImageCrashing, "is Healthy", 1},
		"a success after a failure": {rig.ImageCrashing, soundImage, "is Degraded", 0},
	} {
		subtest("a Job made again: "+name, func(t *testing.T, c checkout) {
			c.cluster.Apply(workload("Job", podOf(e.last), "backoffLimit: 0"))
			expectExit(t, startWait(t, c.cluster, "job/app"), 1-e.code)
			next := workload("Job", podOf(e.next), "backoffLimit: 0")
			c.write("job.yaml", "# The next run.\n"+next)
			byFile, byName := c.start("exec headway wait -f job.yaml"), startWait(t, c.cluster, "job/app", "--settle=20s")
			untilPrinted(t, byFile, "does not have the given spec")
			untilPrinted(t, byName, e.shown)
			c.cluster.Delete(next)
			time.Sleep(time.Second)
			c.cluster.Apply(next)
			expectExit(t, byName, e.code)
			expectExit(t, byFile, e.code)
		})
	}
}
