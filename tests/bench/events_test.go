//go:build bench

package bench

import (
	"context"
	"flag"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

const (
	eventsPerMinute = 10_000
	// The targets: the longest that a verdict may take, and what the garbage collector's rhythm alone can add.
	longestDelay   = 2 * time.Second
	memoryNoiseMiB = 3
)

var floodMinutes = flag.Int("flood-minutes", 10, "how long the flood of Events lasts")

const floodWorkload = `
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

// BenchmarkEventFlood writes Warnings that Headway would keep, each a new object. A tenth are about a pod that is
// stuck, and the others each about a pod of its own. All along it times how long a pod's change takes to reach its verdict.
func BenchmarkEventFlood(b *testing.B) {
	cluster := rig.StartCluster(b).NewNamespace(b)
	for _, name := range []string{"noisy", "quiet", "probe"} {
		cluster.Apply(fmt.Sprintf(floodWorkload, name))
	}
	cluster.Apply(mountFailure(cluster, "once", "quiet-0", "said-once"))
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
	var writer sync.WaitGroup
	writer.Go(func() { flood(ctx, cluster, &written) })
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
	writer.Wait()
	// Events of one second have no order.
	time.Sleep(time.Second)
	if want := int64(eventsPerMinute * *floodMinutes); written.Load() < want*99/100 {
		b.Errorf("only %d of %d Events were written", written.Load(), want)
	}
	if first, last := memory[0], memory[len(memory)-1]; last > first+memoryNoiseMiB {
		b.Errorf("memory grew from %.1f to %.1f MiB", first, last)
	}
	// This one shows that the exporter has kept up with the flood.
	cluster.Apply(mountFailure(cluster, "last", "noisy-0", "said-last"))
	ended := time.Now()
	rig.Eventually(b, rig.All(says("quiet", "said-once"), says("noisy", "said-last")))
	fmt.Printf("The last Event reached its verdict in %d ms\n", time.Since(ended).Milliseconds())
}

// flood writes straight to etcd, so that the API server's time goes to its watch and not to admitting each Event.
// It keeps to its rate on average, by catching up when it falls behind.
func flood(ctx context.Context, cluster *rig.Cluster, written *atomic.Int64) {
	for began := time.Now(); ctx.Err() == nil; written.Add(putsPerTransaction) {
		first := written.Load()
		time.Sleep(time.Until(began.Add(time.Duration(first) * time.Minute / eventsPerMinute)))
		var puts []put
		for i := first; i < first+putsPerTransaction; i++ {
			name, pod := fmt.Sprint("flood-", i), fmt.Sprint("gone-", i)
			if i%10 == 0 {
				pod = "noisy-0"
			}
			puts = append(puts, put{keyValue{[]byte("/registry/events/" + cluster.Namespace + "/" + name), []byte(mountFailure(cluster, name, pod, "flood"))}})
		}
		askEtcd(cluster, "txn", map[string][]put{"success": puts})
	}
}

func mountFailure(cluster *rig.Cluster, name, pod, secret string) string {
	return fmt.Sprintf(`{"apiVersion": "v1", "kind": "Event", "metadata": {"name": %q, "namespace": %[2]q, "creationTimestamp": %q},
 "type": "Warning", "reason": "FailedMount", "involvedObject": {"kind": "Pod", "namespace": %[2]q, "name": %[4]q},
 "message": "MountVolume.SetUp failed for volume \"files\" : secret \"%s\" not found"}`, name, cluster.Namespace, time.Now().UTC().Format(time.RFC3339), pod, secret)
}
