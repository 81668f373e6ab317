//go:build bench

package bench

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/procfs"

	"github.com/headway/headway/tests/internal/rig"
)

const mib = 1 << 20

// exporter is a running Headway or peer, measured from outside.
type exporter struct {
	*rig.Process
	address string
	// whole reports whether a scrape holds the entire fleet.
	whole func(rig.Metrics) bool
}

func startHeadway(b *testing.B, cluster *rig.Cluster) *exporter {
	// The peer is set up for the operators' kinds alone.
	h := rig.StartHeadway(b, "--kubeconfig="+cluster.Kubeconfig, "--kinds=-workloads")
	return &exporter{Process: h.Process, address: h.Address, whole: func(m rig.Metrics) bool {
		return m.Select("headway_object_observed").Sum() == canaries+kafkaClusters
	}}
}

func startKubeStateMetrics(b *testing.B, cluster *rig.Cluster, flags ...string) *exporter {
	address := rig.FreeAddress(b)
	_, port, _ := net.SplitHostPort(address)
	_, telemetryPort, _ := net.SplitHostPort(rig.FreeAddress(b))
	return &exporter{address: address, Process: rig.Start(b, nil, "kube-state-metrics", append(flags, "--kubeconfig="+cluster.Kubeconfig,
		"--host=127.0.0.1", "--port="+port, "--telemetry-host=127.0.0.1", "--telemetry-port="+telemetryPort, "--enable-gzip-encoding")...)}
}

// startPeer runs kube-state-metrics set up for canaries and Kafka, as lean as it goes.
func startPeer(b *testing.B, cluster *rig.Cluster) *exporter {
	peer := startKubeStateMetrics(b, cluster,
		"--custom-resource-state-config-file="+must(filepath.Abs("testdata/ksm-custom-resources.yaml")),
		"--resources=deployments,horizontalpodautoscalers,pods",
		"--metric-allowlist=^kube_canary_,^kube_kafkacluster_,"+
			"^kube_horizontalpodautoscaler_(info|spec_(min|max)_replicas|status_(current|desired)_replicas|status_condition)$,"+
			"^kube_deployment_(spec_replicas|status_replicas_(available|updated))$,^kube_pod_(labels|status_ready_time)$",
		"--metric-labels-allowlist=pods=[app,kafka_cr,brokerId]")
	peer.whole = func(m rig.Metrics) bool {
		return len(m.Select("kube_canary_info")) == canaries && len(m.Select("kube_kafkacluster_info")) == kafkaClusters &&
			len(m.Select("kube_horizontalpodautoscaler_info")) == 2*canaries && len(m.Select("kube_deployment_spec_replicas")) >= 2*canaries
	}
	return peer
}

// cpu is the time that all threads have run, from the scheduler's count in nanoseconds.
func (e *exporter) cpu() (total time.Duration) {
	for _, path := range must(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", e.PID()))) {
		var ran time.Duration
		must(fmt.Sscan(string(must(os.ReadFile(path))), &ran))
		total += ran
	}
	return total
}

func (e *exporter) memory() (peakMiB, nowMiB float64) {
	status := must(must(procfs.NewProc(e.PID())).NewStatus())
	return float64(status.VmHWM) / mib, float64(status.VmRSS) / mib
}

// anonymousMiB is the resident memory without the pages of the executable, which the kernel can drop and share.
func (e *exporter) anonymousMiB() float64 {
	return float64(must(must(procfs.NewProc(e.PID())).NewStatus()).RssAnon) / mib
}

func (e *exporter) scrape() rig.Metrics {
	reply, err := http.Get("http://" + e.address + "/metrics")
	must(0, err)
	defer reply.Body.Close()
	var text strings.Builder
	if must(io.Copy(&text, reply.Body)); !reply.Uncompressed {
		panic("the scrape was not compressed")
	}
	return rig.ParseMetrics([]byte(text.String()))
}

// firstWholeScrape returns the CPU spent by the end of it. It scrapes only once the process has
// been idle for a while, so that failed tries are not charged to it.
func (e *exporter) firstWholeScrape(b *testing.B) time.Duration {
	const idleFor, idleCPU = 6 * time.Second, 15 * time.Millisecond
	for before := -time.Hour; e.cpu()-before > idleCPU; time.Sleep(idleFor) {
		before = e.cpu()
	}
	if !e.whole(e.scrape()) {
		b.Fatal("the exporter is idle, and its scrape lacks part of the fleet")
	}
	return e.cpu()
}
