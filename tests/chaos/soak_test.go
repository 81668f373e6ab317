//go:build soak

package chaos_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

var soakFor = flag.Duration("soak", 10*time.Minute, "how long TestSoak creates and deletes objects")

// batch is how many objects of each kind one round creates. No name is used twice.
const batch = 10

func TestSoak(t *testing.T) {
	cluster, nats := rig.SharedCluster(t), rig.StartNATS(t)
	lattice := nats.NewLattice("default")
	headway := rig.StartHeadway(t, "--kubeconfig="+cluster.Kubeconfig, "--nats.url="+nats.URL, "--wadm.lattice=default",
		"--kinds=all", "--wadm.interval=3s", "--window.stall=1s", "--window.grace=1s")
	rig.Eventually(t, rig.All(headway.Ready, headway.Exports(1, "headway_source_up")))

	var scrapes []rig.Metrics
	for start := time.Now(); time.Since(start) < *soakFor; {
		churn(t, cluster, lattice, headway, len(scrapes))
		scrapes = append(scrapes, headway.Metrics())
	}
	t.Logf("%d rounds created and deleted %d judged objects", len(scrapes), 5*batch*len(scrapes))
	if len(scrapes) < 8 {
		t.Fatal("too few rounds to see a trend")
	}

	// The first quarter is the warm-up. Medians pass over requests and collections in flight.
	quarter := len(scrapes) / 4
	early, late := scrapes[quarter:2*quarter], scrapes[3*quarter:]
	for _, measure := range []struct {
		name          string
		read          func(rig.Metrics) float64
		allowedGrowth float64
	}{
		{"series", func(m rig.Metrics) float64 { return float64(len(m)) }, 0},
		{"goroutines", gauge("go_goroutines", 1), 3},
		{"open files", gauge("process_open_fds", 1), 2},
		// The collector sets its goal from the live heap, which no other gauge shows without the garbage.
		{"heap goal, MiB", gauge("go_memstats_next_gc_bytes", 1<<20), 0.5},
		{"resident memory, MiB", gauge("process_resident_memory_bytes", 1<<20), 3},
	} {
		before, after := median(early, measure.read), median(late, measure.read)
		t.Logf("%s: %.1f in the second quarter, %.1f in the last", measure.name, before, after)
		if before == 0 || after-before > measure.allowedGrowth {
			t.Errorf("%s went from %.1f to %.1f, want growth of at most %v", measure.name, before, after, measure.allowedGrowth)
		}
	}
}

// churn creates objects, gets each into trouble so that it has clocks and culprits, and deletes them.
func churn(t *testing.T, cluster *rig.Cluster, lattice *rig.Lattice, headway *rig.Headway, round int) {
	var degraded []func() error
	var deletions []func()
	for i := range batch {
		name := fmt.Sprintf("round%d-%d", round, i)
		kafka, canary, application := cluster.NewKafka(name, 3), cluster.NewCanary(name), lattice.Deploy(name)
		kafka.BeginRoll()
		kafka.RestartNext()
		canary.Begin()
		canary.Fail()
		application.SetHealthy(false)
		application.SetStatus("failed")
		crashing, failed := newDeployment(cluster, name+"-web", podCrashing), startJob(cluster, name)
		failed.fail()
		for _, id := range []health.ObjectID{kafka.ID, canary.ID, application.ID, crashing.id, failed.id} {
			degraded = append(degraded, headway.Says(id, health.Degraded))
		}
		deletions = append(deletions, kafka.Delete, canary.Delete, application.Delete, crashing.delete, failed.delete)
	}
	rig.Eventually(t, rig.All(degraded...))
	if _, err := rig.Get(headway.URL); err != nil {
		t.Fatal(err)
	}
	headway.Metrics()
	for _, remove := range deletions {
		remove()
	}
	rig.Eventually(t, func() error {
		if left := headway.Metrics().Select("headway_object_observed"); len(left) > 0 {
			return fmt.Errorf("deleted objects are still exported: %v", left)
		}
		return nil
	})
}

func gauge(name string, unit float64) func(rig.Metrics) float64 {
	return func(m rig.Metrics) float64 { return m[name] / unit }
}

func median(scrapes []rig.Metrics, read func(rig.Metrics) float64) float64 {
	values := make([]float64, len(scrapes))
	for i, scrape := range scrapes {
		values[i] = read(scrape)
	}
	slices.Sort(values)
	return values[len(values)/2]
}
