package main

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"testing"
	"time"
)

const listItems = `- apiVersion: apps/v1
  kind: Deployment
  metadata:
    labels:
      app: app-%[1]d
    name: app-%[1]d
    namespace: shop
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: app-%[1]d
    template:
      metadata:
        labels:
          app: app-%[1]d
      spec:
        containers:
        - env:
          - name: LOG_LEVEL
            value: info
          image: registry.example/app:1
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
  status:
    availableReplicas: 3
    replicas: 3
    updatedReplicas: 3
- apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata:
    name: app-%[1]d
    namespace: shop
  spec:
    analysis:
      interval: 1m
      maxWeight: 50
      stepWeight: 10
      threshold: 5
    targetRef:
      apiVersion: apps/v1
      kind: Deployment
      name: app-%[1]d
  status:
    phase: Succeeded
`

// BenchmarkYAMLList runs status -f on a List. Its figure is the peak of all the memory that Go holds, over the file's size.
func BenchmarkYAMLList(b *testing.B) {
	b.Setenv("GOGC", "")
	for _, mebibytes := range []int{6, 60} {
		b.Run(fmt.Sprint(mebibytes, "MiB"), func(b *testing.B) {
			path, canaries := writeList(b, mebibytes<<20)
			b.SetBytes(int64(mebibytes << 20))
			debug.FreeOSMemory()
			before, peak := heldBytes(), make(chan uint64)
			go func() {
				for most := before; ; most = max(most, heldBytes()) {
					select {
					case peak <- most:
						return
					case <-time.After(5 * time.Millisecond):
					}
				}
			}()
			for b.Loop() {
				var out strings.Builder
				code := run(b.Context(), []string{"status", "-f", path}, environment{stdout: &out, stderr: os.Stderr})
				if code != 0 || strings.Count(out.String(), " Canary ") < canaries {
					b.Fatalf("exit %d, or objects were lost", code)
				}
			}
			b.ReportMetric(float64(<-peak-before)/float64(mebibytes<<20), "x-size")
		})
	}
}

func writeList(b *testing.B, size int) (path string, canaries int) {
	b.Helper()
	path = filepath.Join(b.TempDir(), "list.yaml")
	file, err := os.Create(path)
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	out := bufio.NewWriter(file)
	for written, _ := out.WriteString("apiVersion: v1\nkind: List\nitems:\n"); written < size; canaries++ {
		n, err := fmt.Fprintf(out, listItems, canaries)
		if written += n; err != nil {
			b.Fatal(err)
		}
	}
	if err := out.Flush(); err != nil {
		b.Fatal(err)
	}
	return path, canaries
}

func heldBytes() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() - samples[1].Value.Uint64()
}
