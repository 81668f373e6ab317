//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/headway/headway/tests/internal/rig"
)

// runHeadway starts a command that ends by itself.
func runHeadway(t *testing.T, args ...string) *rig.Process {
	t.Helper()
	return rig.Start(t, nil, rig.Binary(t), args...)
}

func startWait(t *testing.T, cluster *rig.Cluster, args ...string) *rig.Process {
	t.Helper()
	return runHeadway(t, append([]string{"wait", "--kubeconfig=" + cluster.Kubeconfig, "-n", cluster.Namespace}, args...)...)
}

func untilPrinted(t *testing.T, p *rig.Process, text string) {
	t.Helper()
	rig.Eventually(t, func() error {
		if running := p.Running(); strings.Contains(p.Log(), text) {
			return nil
		} else if !running {
			t.Fatalf("it ended without printing %q", text)
		}
		return fmt.Errorf("%q is not printed", text)
	})
}

func expectExit(t *testing.T, p *rig.Process, code int, texts ...string) {
	t.Helper()
	if got := p.Wait(); got != code {
		t.Errorf("exit code %d, want %d", got, code)
	}
	for _, text := range texts {
		if !strings.Contains(p.Log(), text) {
			t.Errorf("%q is not printed", text)
		}
	}
}

func TestWaitSaysThatNothingMatches(t *testing.T) {
	t.Parallel()
	wait := startWait(t, rig.SharedCluster(t), "canary", "-l", "release=misspelt")
	untilPrinted(t, wait, "nothing matches the selector yet")
}

func TestWaitFollowsASoundRollUnderANamespacedRole(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	kafka := cluster.NewKafka("prod", 3)
	kafka.BeginRoll()
	wait := runHeadway(t, "wait", "KafkaClusters.kafka.banzaicloud.io/prod", "-n", cluster.Namespace, "--settle=1s", "--window.grace=4s",
		"--kubeconfig="+cluster.Reader("pipeline", "kafkaclusters.kafka.banzaicloud.io", "pods"))
	untilPrinted(t, wait, "is Progressing")
	kafka.RestartNext()
	untilPrinted(t, wait, "1 of 3 brokers restarted")
	kafka.FinishRoll()
	expectExit(t, wait, 0, "is Healthy")
}

func TestWaitStopsOnAWedgedRoll(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	kafka := cluster.NewKafka("prod", 3)
	kafka.BeginRoll()
	kafka.RestartNext()
	expectExit(t, startWait(t, cluster, "kafkacluster/prod", "--window.stall=5s", "--window.grace=2s", "--settle=1s"),
		1, "is Degraded", "Reason:   RollingUpgrade", "Culprit:  ", "201", "Fix:", "reasons.md#rollingupgrade")
}

// The rig's canaries have Flagger's shortest interval, so these settle for 20s by themselves.
func TestWaitStartedBeforeTheOperatorReacts(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		last, next func(*rig.Canary)
		stale      string
		code       int
	}{
		"on an old Succeeded": {(*rig.Canary).Succeed, (*rig.Canary).Fail, "is Healthy", 1},
		"on an old Failed":    {(*rig.Canary).Fail, (*rig.Canary).Succeed, "is Degraded", 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cluster := rig.SharedCluster(t)
			canary := cluster.NewCanary("orders")
			canary.Begin()
			c.last(canary)
			wait := startWait(t, cluster, "canary/orders")
			untilPrinted(t, wait, c.stale)
			time.Sleep(2 * time.Second)
			canary.Begin()
			untilPrinted(t, wait, "is Progressing")
			c.next(canary)
			expectExit(t, wait, c.code)
		})
	}
}

func TestWaitForASelection(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	other := cluster.NewCanary("other")
	other.Begin()
	other.Fail()
	cluster.NewKafka("bus", 1)
	canary := cluster.NewCanary("orders")
	canary.Begin()
	cluster.Patch(`{apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: orders, labels: {release: shop}}}
{apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {name: bus, labels: {release: shop}}}`)
	wait := startWait(t, cluster, "-l", "release=shop", "--settle=1s", "--window.grace=4s")
	untilPrinted(t, wait, "/orders is Progressing")
	canary.Succeed()
	expectExit(t, wait, 0, "/bus is Healthy", "/orders is Healthy")
}

func TestWaitEndsOtherwise(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	canary := cluster.NewCanary("orders")
	canary.Begin()

	expectExit(t, startWait(t, cluster, "gizmo/orders"), 2, `unknown kind "gizmo"`)
	expectExit(t, runHeadway(t, "wait", "canary/orders", "-n", cluster.Namespace, "--kubeconfig="+cluster.Reader("nobody", "pods")), 2, "forbidden")
	expectExit(t, runHeadway(t, "wait", "canary/orders", "--kubeconfig="+cluster.KubeconfigFor("wrong")), 2, "cannot read Canary")
	expectExit(t, startWait(t, cluster, "canary/typo", "--timeout=8s"), 3, "is not found yet", "timed out after 8s")

	interrupted, bereft := startWait(t, cluster, "canary/orders"), startWait(t, cluster, "canary/orders")
	untilPrinted(t, interrupted, "is Progressing")
	interrupted.Signal(syscall.SIGINT)
	expectExit(t, interrupted, 130, "interrupted")
	untilPrinted(t, bereft, "is Progressing")
	canary.Delete()
	expectExit(t, bereft, 1, "was deleted")
}

func TestWaitRidesOutALostConnection(t *testing.T) {
	t.Parallel()
	cluster := rig.StartCluster(t)
	cluster.InstallCRDs("Canary")
	canary := cluster.NewCanary("orders")
	canary.Begin()
	wait := startWait(t, cluster, "canary/orders", "--settle=1s")
	untilPrinted(t, wait, "is Progressing")
	cluster.APIServer.Kill()
	untilPrinted(t, wait, "cannot be seen")
	cluster.APIServer.Restart()
	canary.Succeed()
	expectExit(t, wait, 0)
}

func TestWaitForAWadmApplication(t *testing.T) {
	t.Parallel()
	server := rig.StartNATS(t)
	app := server.NewLattice("edge").Deploy("shop")
	args := []string{"wait", "wadmapplication/shop", "-n", "edge", "--nats.url=" + server.URL, "--wadm.interval=1s", "--settle=1s", "--window.grace=2s", "--window.start=2s"}
	expectExit(t, runHeadway(t, args...), 0, "edge/shop is Healthy")
	app.SetHealthy(false)
	expectExit(t, runHeadway(t, args...), 1, "Culprit:  ", app.Provider)
}

func TestStatusOfACluster(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	cluster.NewKafka("prod", 3).BeginRoll()
	canary := cluster.NewCanary("orders")
	canary.Begin()
	canary.Fail()
	status := runHeadway(t, "status", "-n", cluster.Namespace, "--kubeconfig="+cluster.Kubeconfig)
	expectExit(t, status, 0, "1 Degraded, 1 Progressing")
	if _, rows, _ := strings.Cut(status.Log(), "DETAIL\n"); !strings.HasPrefix(rows, "Degraded ") || strings.Contains(status.Log(), "\x1b") {
		t.Error("the worst is not first, or a file got colour")
	}
	partial := "--kubeconfig=" + cluster.Reader("partial", "kafkaclusters.kafka.banzaicloud.io")
	expectExit(t, runHeadway(t, "status", "-n", cluster.Namespace, partial), 0, "judged without pods", "cannot read Canary", "1 Progressing")
	expectExit(t, runHeadway(t, "status", "-A", partial), 2, "cannot read")
}
