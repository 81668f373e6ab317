//go:build chaos

package chaos_test

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

const (
	// interval is that of scrapes and rules. The rig makes keep_firing_for four times as long.
	interval = 2 * time.Second
	// pace is the time between two steps of a sound rollout.
	pace = 6 * time.Second
	// grace outlasts any gap between a pod's deletion and its replacement.
	grace = 14 * time.Second
	// account is the exporter's ServiceAccount.
	account = "headway"
	// everything is all resources, to RBAC.
	everything = "*.*"
)

// rollouts are a wedged and a sound rollout that Headway sees through one source.
type rollouts struct {
	wedged, sound health.ObjectID
	// wedgedAt is the wedged one's last progress.
	wedgedAt time.Time
	// afresh means that its clock was lost, so its window may run from the end of the last outage.
	afresh bool
}

// world is every server, with a pair of Kafka rolls and a pair of wadm rollouts under way.
type world struct {
	t            *testing.T
	cluster      *rig.Cluster
	proxy        *rig.Proxy
	nats         *rig.NATS
	lattice      *rig.Lattice
	replicas     []*rig.Headway
	prometheus   *rig.Prometheus
	alertmanager *rig.Alertmanager

	kafka, wadm             *rollouts
	wedgedKafka, soundKafka *rig.Kafka
	wedgedApp, soundApp     *rig.Application

	// web has its pod replaced at every step, and jobs are the latest two of a Job that starts at every step.
	web  deployment
	jobs []job

	// rolling is whether the sound rollouts advance, and koperatorPaused holds up all writes to Kubernetes.
	rolling, koperatorPaused bool
	steps                    int
	lastStep                 time.Time
	// regainedAt is when the last outage ended.
	regainedAt time.Time
	// stateFile is empty if the state is in the ConfigMap.
	stateFile string
}

func newWorld(t *testing.T, f fault) *world {
	w := &world{t: t, nats: rig.StartNATS(t), alertmanager: rig.StartAlertmanager(t)}
	if f.ownAPIServer {
		w.cluster = rig.StartCluster(t, f.apiServerFlags...).NewNamespace(t)
		w.cluster.InstallCRDs("KafkaCluster", "Canary")
	} else {
		w.cluster = rig.SharedCluster(t)
	}
	w.lattice = w.nats.NewLattice("default")
	w.wedgedKafka, w.soundKafka = w.cluster.NewKafka("wedged", 3), w.cluster.NewKafka("sound", 40)
	w.wedgedApp, w.soundApp = w.lattice.Deploy("wedged"), w.lattice.Deploy("sound")
	w.web = newDeployment(w.cluster, "web", podReady)
	w.kafka = &rollouts{wedged: w.wedgedKafka.ID, sound: w.soundKafka.ID}
	w.wadm = &rollouts{wedged: w.wedgedApp.ID, sound: w.soundApp.ID}

	kubeconfig := w.cluster.Reader(account, everything)
	if f.proxied {
		w.proxy = w.cluster.StartProxy()
		kubeconfig = w.proxy.KubeconfigFor(w.cluster.Token(w.cluster.Namespace, account))
	}
	w.allowState()
	stateFlag := "--state.configmap=" + w.cluster.Namespace + "/" + stateName
	if f.stateInFile {
		w.stateFile = filepath.Join(t.TempDir(), stateName)
		stateFlag = "--state.file=" + w.stateFile
	}
	var targets []string
	for i := range max(f.replicas, 1) + f.spares {
		replica := rig.StartHeadway(t, stateFlag, "--kubeconfig="+kubeconfig, "--kube.namespace="+w.cluster.Namespace, "--kinds=all",
			"--nats.url="+w.nats.URL, "--wadm.lattice="+w.lattice.Name, "--wadm.interval=3s",
			"--window.stall="+f.window.String(), "--window.start="+f.window.String(), "--window.grace="+grace.String())
		if i >= max(f.replicas, 1) {
			replica.Kill()
		}
		w.replicas, targets = append(w.replicas, replica), append(targets, replica.Address)
	}
	w.prometheus = rig.StartPrometheus(t, rig.PrometheusOptions{Targets: targets, Interval: interval, Alertmanager: w.alertmanager})
	w.await(w.allHealthy)
	return w
}

func (w *world) headway() *rig.Headway { return w.replicas[0] }

func (w *world) all() []*rollouts { return []*rollouts{w.kafka, w.wadm} }

func (w *world) begin() {
	w.beginKafkaRolls()
	w.wadm.wedgedAt = time.Now()
	w.wedgedApp.NewVersion("reconciling")
	w.rolling = true
}

func (w *world) beginKafkaRolls() {
	w.soundKafka.BeginRoll()
	w.wedgedKafka.BeginRoll()
	// A restart is progress once the new pod has stayed ready for half the grace.
	w.kafka.wedgedAt = time.Now().Add(grace / 2)
	w.wedgedKafka.RestartNext()
}

// finish lets all four rollouts finish.
func (w *world) finish() {
	w.rolling = false
	w.wedgedApp.SetStatus("deployed")
	w.soundApp.SetStatus("deployed")
	// These come last. On a busy machine their many writes can take longer than a stall window.
	w.wedgedKafka.FinishRoll()
	w.soundKafka.FinishRoll()
}

// step plays the operators of the sound rollouts. One Kafka roll outlasts the window several
// times over, and wadm rolls out one version after another.
func (w *world) step() {
	if !w.rolling || time.Since(w.lastStep) < pace {
		return
	}
	switch w.steps % 3 {
	case 0:
		w.soundApp.NewVersion("reconciling")
	case 2:
		w.soundApp.SetStatus("deployed")
	}
	switch {
	case w.koperatorPaused:
	case w.soundKafka.Next() == "":
		w.soundKafka.FinishRoll()
		w.soundKafka.BeginRoll()
	default:
		w.soundKafka.RestartNext()
	}
	if !w.koperatorPaused {
		w.churn()
	}
	w.steps, w.lastStep = w.steps+1, time.Now()
}

// churn makes pods and Jobs come and go. All is sound, so none of it may alert.
func (w *world) churn() {
	w.web.pods.addPod(podReady)
	w.web.pods.deleteOldestPod()
	if len(w.jobs) == 2 {
		w.jobs[0].delete()
		w.jobs = w.jobs[1:]
	}
	if len(w.jobs) == 1 {
		w.jobs[0].succeed()
	}
	w.jobs = append(w.jobs, startJob(w.cluster, fmt.Sprint("job-", w.steps)))
}

// workloadsAreCurrent checks that no fault has left the exporter with a Job that is gone, or without one that is there.
// A series that ended while Prometheus was down has no stale marker and answers for 5m more, so those are left out.
func (w *world) workloadsAreCurrent() error {
	return rig.All(w.prometheus.Says(w.web.id, health.Healthy),
		w.prometheus.Says(w.jobs[0].id, health.Healthy), w.prometheus.Says(w.jobs[1].id, health.Progressing),
		w.prometheus.Has(`count(object:headway_state:verdict{kind="Job"} unless on (name) timestamp(headway_object_observed) < time() - 30) == 2`))()
}

// live keeps the world going around a check, and requires every running exporter to stay alive.
func (w *world) live(checks ...func() error) func() error {
	return func() error {
		w.step()
		for _, replica := range w.replicas {
			if !replica.Running() {
				continue
			}
			if err := replica.Alive(); err != nil {
				w.t.Fatalf("liveness failed: %v", err)
			}
		}
		return rig.All(checks...)()
	}
}

// await returns how long the checks took to pass.
func (w *world) await(checks ...func() error) time.Duration {
	w.t.Helper()
	start := time.Now()
	rig.Within(w.t, 2*rig.Patience, w.live(checks...))
	return time.Since(start).Round(time.Second)
}

func (w *world) hold(span time.Duration, checks ...func() error) {
	w.t.Helper()
	rig.Throughout(w.t, span, w.live(checks...))
}

func (w *world) allHealthy() error {
	return each(w.all(), func(id health.ObjectID) func() error { return w.prometheus.Says(id, health.Healthy) })()
}

// observed checks the rules' view: 1 for objects that are seen now, 0 for those that are lost.
func (w *world) observed(value int, sources ...*rollouts) func() error {
	return each(sources, func(id health.ObjectID) func() error {
		return w.prometheus.Has(fmt.Sprintf("object:headway_observed:carried{%s} == %d", rig.Matchers(id), value))
	})
}

func each(sources []*rollouts, check func(health.ObjectID) func() error) func() error {
	var checks []func() error
	for _, source := range sources {
		checks = append(checks, check(source.wedged), check(source.sound))
	}
	return rig.All(checks...)
}
