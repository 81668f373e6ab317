//go:build bench

package bench

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/client-go/rest"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

const (
	eventsPerMinute = 10_000
	floodWriters    = 16
	// The targets: the longest that a verdict may take, and what the garbage collector's rhythm alone can add.
	longestDelay   = 2 * time.Second
	memoryNoiseMiB = 3
)

var floodMinutes = flag.Int("flood-minutes", 10, "how long the flood of Events lasts")

const (
	floodWorkload = `
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: %[1]s}
spec: {selector: {matchLabels: {app: %[1]s}}, template: {metadata: {labels: {app: %[1]s}}, spec: {containers: [{name: app, image: app}]}}}
status: {observedGeneration: $GENERATION, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: %[1]s-0, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: %[1]s}]}
spec: {nodeName: node-1, containers: [{name: app, image: app}]}
status: {phase: Pending}`
	// The JSON is also YAML. It takes the Event's name, the pod's, the namespace and the Secret.
	floodEvent = `{"apiVersion": "v1", "kind": "Event", "metadata": {"name": %q}, "type": "Warning", "reason": "FailedMount",
		"involvedObject": {"kind": "Pod", "name": %q, "namespace": %q}, "message": "MountVolume.SetUp failed for volume \"files\" : secret \"%s\" not found"}`
)

// BenchmarkEventFlood writes Warnings that Headway would keep, each a new object. A tenth are about a pod that is
// stuck, and the others each about a pod of its own. All along it times how long a pod's change takes to reach its verdict.
func BenchmarkEventFlood(b *testing.B) {
	cluster := rig.StartCluster(b).NewNamespace(b)
	for _, name := range []string{"noisy", "quiet", "probe"} {
		cluster.Apply(fmt.Sprintf(floodWorkload, name))
	}
	cluster.Apply(fmt.Sprintf(floodEvent, "once", "quiet-0", cluster.Namespace, "said-once"))
	h := rig.StartHeadway(b, "--kubeconfig="+cluster.Kubeconfig, "--kinds=workloads")
	ours := &exporter{Process: h.Process}
	says := func(name, text string) func() error {
		return func() error {
			verdict := h.Verdict(health.ObjectID{Kind: "StatefulSet", Namespace: cluster.Namespace, Name: name})
			if len(verdict.Findings) == 0 || !strings.Contains(verdict.Findings[0].Message, text) {
				return fmt.Errorf("%+v does not say %s", verdict, text)
			}
			return nil
		}
	}
	rig.Eventually(b, says("quiet", "said-once"))
	fmt.Printf("Before the flood: %.1f MiB\n| Minute | Events | Anonymous memory, MiB | CPU, ms | Slowest verdict, ms |\n", ours.anonymousMiB())

	ctx, stop := context.WithCancel(b.Context())
	var written atomic.Int64
	writers := flood(ctx, cluster, &written)
	began, probes := time.Now(), 0
	var memory []float64
	for minute := 1; minute <= *floodMinutes; minute++ {
		cpu, slowest := ours.cpu(), time.Duration(0)
		for ; time.Since(began) < time.Duration(minute)*time.Minute; time.Sleep(time.Second) {
			probes++
			image := fmt.Sprintf("app:%d", probes)
			cluster.Patch(`{apiVersion: v1, kind: Pod, metadata: {name: probe-0}, status: {containerStatuses: [{name: app, image: "` + image + `", state: {waiting: {reason: ErrImagePull}}}]}}`)
			changed := time.Now()
			rig.Eventually(b, says("probe", `"`+image+`"`))
			slowest = max(slowest, time.Since(changed))
		}
		memory = append(memory, ours.anonymousMiB())
		fmt.Printf("| %d | %d | %.1f | %d | %d |\n", minute, written.Load(), memory[minute-1], (ours.cpu() - cpu).Milliseconds(), slowest.Milliseconds())
		if slowest > longestDelay {
			b.Errorf("in minute %d a verdict took %s", minute, slowest)
		}
	}
	stop()
	must(0, writers.Wait())
	if want := int64(eventsPerMinute * *floodMinutes); written.Load() < want*99/100 {
		b.Errorf("the API server took only %d of %d Events", written.Load(), want)
	}
	if first, last := memory[0], memory[len(memory)-1]; last > first+memoryNoiseMiB {
		b.Errorf("memory grew from %.1f to %.1f MiB", first, last)
	}
	rig.Eventually(b, rig.All(says("quiet", "said-once"), says("noisy", "flood")))
}

// flood keeps to its rate on average: writers that fall behind catch up.
func flood(ctx context.Context, cluster *rig.Cluster, written *atomic.Int64) *errgroup.Group {
	client, url := must(rest.HTTPClientFor(cluster.Config)), cluster.Config.Host+"/api/v1/namespaces/"+cluster.Namespace+"/events"
	began, writers := time.Now(), &errgroup.Group{}
	for writer := range floodWriters {
		writers.Go(func() error {
			for i := writer; ctx.Err() == nil; i += floodWriters {
				time.Sleep(time.Until(began.Add(time.Duration(i) * time.Minute / eventsPerMinute)))
				pod := fmt.Sprint("gone-", i)
				if i%10 == 0 {
					pod = "noisy-0"
				}
				event := fmt.Sprintf(floodEvent, fmt.Sprint("flood-", i), pod, cluster.Namespace, "flood")
				reply, err := client.Post(url, "application/json", strings.NewReader(event))
				if err != nil {
					return err
				}
				if reply.Body.Close(); reply.StatusCode != http.StatusCreated {
					return fmt.Errorf("writing an Event: %s", reply.Status)
				}
				written.Add(1)
			}
			return nil
		})
	}
	return writers
}
