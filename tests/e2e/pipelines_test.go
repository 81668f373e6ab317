//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/headway/headway/tests/internal/project"
	"github.com/headway/headway/tests/internal/rig"
)

const (
	pullRequestRecipe = "Catch autoscaler mistakes in a pull request"
	ciRecipe          = "Gate a CI job"
	helmRecipe        = "Gate a Helm release"
)

// recipe returns the script under a heading of docs/pipelines.md.
func recipe(t *testing.T, heading string) string {
	t.Helper()
	page := rig.ReadFile(t, project.Path("docs", "pipelines.md"))
	if strings.Count(page, "```sh\n") != len([]string{pullRequestRecipe, ciRecipe, helmRecipe}) {
		t.Fatal("the page has a script that no test runs")
	}
	match := regexp.MustCompile("(?s)## " + heading + "\n.*?```sh\n(.*?)```").FindStringSubmatch(page)
	if match == nil {
		t.Fatalf("the page has no recipe under %q", heading)
	}
	return match[1]
}

// checkout is a repository in a pipeline that has a cluster.
type checkout struct {
	t       *testing.T
	folder  string
	cluster *rig.Cluster
	// kubeconfig has the test's namespace as its context's.
	kubeconfig string
}

func newCheckout(t *testing.T, cluster *rig.Cluster) checkout {
	return checkout{t, t.TempDir(), cluster, cluster.KubeconfigFor(cluster.Config.BearerToken)}
}

func (c checkout) write(name, text string) {
	c.t.Helper()
	name = filepath.Join(c.folder, name)
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		c.t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(strings.ReplaceAll(text, "$NAMESPACE", c.cluster.Namespace)), 0o600); err != nil {
		c.t.Fatal(err)
	}
}

// start runs a script in which the namespace shop stands for the test's own.
func (c checkout) start(script string) *rig.Process {
	c.t.Helper()
	prelude := fmt.Sprintf("cd %q; export KUBECONFIG=%q PATH=%q:$PATH\n", c.folder, c.kubeconfig, filepath.Dir(rig.Binary(c.t)))
	return rig.Start(c.t, nil, "bash", "-euo", "pipefail", "-c", prelude+strings.ReplaceAll(script, "-n shop", "-n "+c.cluster.Namespace))
}

// run returns the output of a script that must succeed.
func (c checkout) run(script string) string {
	c.t.Helper()
	p := c.start(script)
	if code := p.Wait(); code != 0 {
		c.t.Fatalf("exit code %d from %s", code, script)
	}
	return p.Log()
}

func (c checkout) writeChart(manifests string) {
	c.write("chart/Chart.yaml", "{apiVersion: v2, name: orders, version: 1.0.0}")
	// Helm takes a document that starts with a brace for JSON.
	c.write("chart/templates/app.yaml", "# A release.\n"+manifests)
}

func TestThePullRequestRecipe(t *testing.T) {
	t.Parallel()
	c := checkout{t: t, folder: t.TempDir(), cluster: &rig.Cluster{}}
	c.write("deploy/kustomization.yaml", "resources: [app.yaml]")
	c.write("deploy/app.yaml", rig.ReadFile(t, project.Path("cmd", "exporter", "testdata", "sound", "orders.yaml")))
	expectExit(t, c.start(recipe(t, pullRequestRecipe)), 0, "0 hazards")
	c.write("deploy/app.yaml", rig.ReadFile(t, project.Path("cmd", "exporter", "testdata", "mistaken", "two-hpas.yaml")))
	expectExit(t, c.start(recipe(t, pullRequestRecipe)), 1, "hazard CanaryShrinksPrimary")
}

// release is a Deployment that is soon found to be stuck, if it is.
func release(image string) string {
	return fmt.Sprintf(`apiVersion: apps/v1
kind: Deployment
metadata: {name: app, annotations: {headway/window-start: 10s}}
spec: {replicas: 2, selector: {matchLabels: {app: app}}, template: {metadata: {labels: {app: app}}, spec: {%s}}}
`, podOf(image))
}

func TestTheGateRecipes(t *testing.T) {
	t.Parallel()
	shared := rig.StartWorkloadCluster(t)
	for heading, imageLeft := range map[string]string{ciRecipe: rig.ImageMissing, helmRecipe: soundImage} {
		t.Run(heading, func(t *testing.T) {
			t.Parallel()
			c := newCheckout(t, shared.NewNamespace(t))
			deploy := func(image string) *rig.Process {
				c.write("deploy/kustomization.yaml", "resources: [app.yaml]")
				c.write("deploy/app.yaml", release(image))
				c.writeChart(release(image))
				return c.start(recipe(t, heading))
			}
			expectExit(t, deploy(soundImage), 0, "is Healthy")
			requireOnlyImage(t, c.cluster, soundImage)
			expectExit(t, deploy(rig.ImageMissing), 1, "PodCannotStart", rig.ImageMissing, "Fix:")
			if left := c.run("kubectl get deploy/app -o jsonpath={..image}"); left != imageLeft {
				t.Errorf("the Deployment is left with %s, want %s", left, imageLeft)
			}
		})
	}
}

func TestTheCIRecipeOnACanary(t *testing.T) {
	t.Parallel()
	for name, e := range map[string]struct {
		end  func(*rig.Canary)
		code int
	}{"promoted": {(*rig.Canary).Succeed, 0}, "rolled back": {(*rig.Canary).Fail, 1}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := newCheckout(t, rig.SharedCluster(t))
			canary := c.cluster.NewCanary("orders")
			c.write("deploy/kustomization.yaml", "resources: [app.yaml]")
			c.write("deploy/app.yaml", canaryManifests(soundImage))
			job := c.start(recipe(t, ciRecipe))
			untilPrinted(t, job, "is Healthy")
			canary.Begin()
			untilPrinted(t, job, "is Progressing")
			e.end(canary)
			expectExit(t, job, e.code)
		})
	}
}

// canaryManifests are those of the rig's Canary called orders.
func canaryManifests(image string) string {
	return strings.NewReplacer("{app: app}", "{app: orders}", "name: app, annotations", "name: orders, annotations").Replace(release(image)) + `---
apiVersion: flagger.app/v1beta1
kind: Canary
metadata: {name: orders}
spec:
  targetRef: {apiVersion: apps/v1, kind: Deployment, name: orders}
  service: {port: 8080}
  analysis: {interval: 1s, threshold: 5, stepWeight: 10, maxWeight: 50}
`
}
