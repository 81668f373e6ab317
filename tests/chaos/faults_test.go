//go:build chaos

package chaos_test

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/headway/headway/internal/health"
)

type fault struct {
	name string
	// strike inflicts the fault, checks how it shows, and heals it.
	strike func(*world)
	// window is the stall window. It must outlast a strike that holds up the operator too, for
	// a roll that stands still for a whole window is not a sound one.
	window time.Duration
	// quick faults are those that -short runs.
	quick bool

	replicas           int
	ownAPIServer       bool
	apiServerFlags     []string
	restartsPrometheus bool
	// proxied puts a proxy between the exporter and the API server.
	proxied bool
	// stateInFile saves to a file, and not to a ConfigMap as the chart does. spares are replicas that are not running yet.
	stateInFile bool
	spares      int
	// endsAlerts means that the fault rightly resolves a firing alert, and so strikes only before it.
	endsAlerts bool
}

const shortWindow, longWindow = 50 * time.Second, 90 * time.Second

// forgetful makes an API server forget old resource versions within seconds.
var forgetful = []string{"--watch-cache=false", "--etcd-compaction-interval=2s"}

var faults = []fault{
	{name: "exporter killed", strike: killExporter, window: shortWindow, quick: true},
	{name: "exporter restarted while blind", strike: restartBlind, window: shortWindow},
	{name: "replica killed", strike: killReplica, window: shortWindow, replicas: 2},
	{name: "killed during a save to a file", strike: killWhileWritingFile, window: longWindow, stateInFile: true},
	{name: "killed during a save to a ConfigMap", strike: killWhileWritingConfigMap, window: longWindow, proxied: true},
	{name: "state damaged", strike: damageState, window: shortWindow, endsAlerts: true},
	{name: "ConfigMap forbidden", strike: forbidState, window: longWindow},
	{name: "ConfigMap deleted", strike: deleteState, window: longWindow},
	{name: "rolling update of two replicas", strike: rollReplicas, window: shortWindow, replicas: 2, spares: 2, quick: true},
	{name: "Prometheus restarted", strike: restartPrometheus, window: shortWindow, quick: true, restartsPrometheus: true},
	{name: "API server killed", strike: killAPIServer, window: 70 * time.Second, quick: true, ownAPIServer: true},
	{name: "API server frozen", strike: freezeAPIServer, window: longWindow, ownAPIServer: true},
	{
		name: "watch expired", strike: expireWatches, window: longWindow, ownAPIServer: true,
		apiServerFlags: forgetful,
	},
	{name: "list expired", strike: expireList, window: longWindow, ownAPIServer: true, apiServerFlags: forgetful, proxied: true},
	{name: "proxy answers 404", strike: answerNotFound, window: longWindow, proxied: true},
	{name: "RBAC taken away", strike: revoke(), window: longWindow},
	{name: "RBAC for pods taken away", strike: revoke("kafkaclusters.kafka.banzaicloud.io"), window: longWindow},
	{name: "own CRD deleted", strike: deleteOwnCRD, window: 70 * time.Second, ownAPIServer: true, endsAlerts: true},
	{name: "other CRD deleted", strike: deleteOtherCRD, window: shortWindow, ownAPIServer: true},
	{name: "NATS killed", strike: killNATS, window: shortWindow, quick: true},
	{name: "NATS frozen", strike: freezeNATS, window: longWindow},
	{name: "NATS permissions denied", strike: denyNATS("wadm.>", "wasmbus.>"), window: shortWindow},
	{name: "NATS probes denied", strike: denyNATS("wasmbus.rpc.>"), window: shortWindow},
	{name: "wadm silent", strike: silenceWadm, window: longWindow},
	{name: "flood of events", strike: flood, window: shortWindow},
}

func killExporter(w *world) {
	w.outage(w.headway().Kill, w.headway().Restart, w.all()...)
}

// restartBlind leaves an exporter that is scraped and lists no objects, which must not pass for their deletion.
func restartBlind(w *world) {
	w.outage(func() {
		w.nats.Kill()
		w.cluster.Allow(account)
		w.headway().Restart()
	}, func() {
		w.nats.Restart()
		w.cluster.Allow(account, everything)
	}, w.all()...)
}

// killReplica takes a different one each time, so that in the end neither has seen the wedge begin.
func killReplica(w *world) {
	slices.Reverse(w.replicas)
	w.headway().Kill()
	w.hold(linger, w.observed(1, w.all()...))
	w.headway().Restart()
	w.await(w.exporterSees(w.all()...))
}

func restartPrometheus(w *world) {
	w.prometheus.Kill()
	w.hold(linger)
	w.prometheus.Restart()
	regained := w.await(w.prometheus.Has(fmt.Sprintf("source:headway_synced_timestamp_seconds:max > %d", time.Now().Unix())))
	w.regainedAt = time.Now()
	w.t.Logf("evaluating new scrapes after %s", regained)
}

func killAPIServer(w *world) {
	w.apiServerOutage(w.cluster.APIServer.Kill, w.cluster.APIServer.Restart)
}

func freezeAPIServer(w *world) {
	w.apiServerOutage(w.cluster.APIServer.Freeze, w.cluster.APIServer.Thaw)
}

func (w *world) apiServerOutage(inflict, heal func()) {
	w.koperatorPaused = true
	w.outage(inflict, func() {
		heal()
		w.koperatorPaused = false
	}, w.kafka)
}

// expireWatches lets etcd compact past the last event, so that the next renewal of each watch is
// refused. A second list is the proof that it was.
func expireWatches(w *world) {
	countLists := func() (clusters, pods float64) {
		lists := w.cluster.Metrics().Select("apiserver_request_total", `verb="LIST"`, `scope="namespace"`)
		return lists.Select("apiserver_request_total", `resource="kafkaclusters"`).Sum(), lists.Select("apiserver_request_total", `resource="pods"`).Sum()
	}
	w.koperatorPaused = true
	clustersBefore, podsBefore := countLists()
	w.await(func() error {
		w.hold(interval, w.exporterSees(w.kafka))
		if clusters, pods := countLists(); clusters == clustersBefore || pods == podsBefore {
			return errors.New("the exporter has not listed again")
		}
		return nil
	})
	w.koperatorPaused = false
}

func revoke(kept ...string) func(*world) {
	return func(w *world) {
		w.outage(func() { w.cluster.Allow(account, kept...) }, func() { w.cluster.Allow(account, everything) }, w.kafka)
	}
}

// deleteOwnCRD takes the clusters with it. They are made again and rolled again, with new clocks.
func deleteOwnCRD(w *world) {
	w.koperatorPaused = true
	w.cluster.DeleteCRD("KafkaCluster")
	gone := w.await(w.prometheus.Lacks(`{__name__=~"object:headway_state:verdict|headway_source_up",kind="KafkaCluster"}`))
	w.cluster.InstallCRDs("KafkaCluster")
	back := w.await(w.prometheus.Has(`headway_source_up{kind="KafkaCluster"} == 1`))
	w.soundKafka.Create()
	w.wedgedKafka.Create()
	w.beginKafkaRolls()
	w.koperatorPaused = false
	w.t.Logf("off after %s; on again after %s", gone, back)
}

func deleteOtherCRD(w *world) {
	w.cluster.DeleteCRD("Canary")
	gone := w.await(w.prometheus.Lacks(`headway_source_up{kind="Canary"}`))
	w.hold(linger, w.exporterSees(w.all()...))
	w.cluster.InstallCRDs("Canary")
	canary := w.cluster.NewCanary(fmt.Sprint("orders-", w.steps))
	runPods(w.cluster, canary.ID.Name+"-primary", 4, podReady)
	back := w.await(w.prometheus.Says(canary.ID, health.Healthy))
	w.t.Logf("off after %s; on again after %s", gone, back)
}

func killNATS(w *world) {
	w.outage(w.nats.Kill, w.nats.Restart, w.wadm)
	w.await(w.hearsEvents)
}

func freezeNATS(w *world) {
	w.outage(w.nats.Freeze, w.nats.Thaw, w.wadm)
	w.await(w.hearsEvents)
}

// denyNATS can also cost the exporter its subscriptions, which the server does not give back.
func denyNATS(subjects ...string) func(*world) {
	return func(w *world) {
		w.outage(func() { w.nats.Deny(subjects...) }, func() { w.nats.Deny() }, w.wadm)
		w.await(w.hearsEvents)
	}
}

// hearsEvents relies on the server's saying so when a request has no subscriber.
func (w *world) hearsEvents() error {
	subject, data := w.soundApp.Event("health_check_status")
	if _, err := w.lattice.Conn.Request(subject, []byte(data), time.Second); !errors.Is(err, nats.ErrTimeout) {
		return fmt.Errorf("the exporter is not subscribed to events: %w", err)
	}
	return nil
}

func silenceWadm(w *world) {
	w.outage(func() { w.lattice.SetWadmSilent(true) }, func() { w.lattice.SetWadmSilent(false) }, w.wadm)
}

// flood sends news of providers that failed, that passed and that never were, and some that is not JSON.
func flood(w *world) {
	const bursts, burstSize, memoryLimit = 50, 1000, 200 << 20
	for burst := range bursts {
		for i := range burstSize {
			stranger := *w.soundApp
			stranger.Provider = fmt.Sprintf("stranger-%d-%d", burst, i)
			w.send(stranger.Event("provider_stopped"))
			w.send(w.soundApp.Event("health_check_failed"))
			w.send(w.wedgedApp.Event("health_check_passed"))
			w.send("wasmbus.evt."+w.lattice.Name+".host_heartbeat", `{"data":`)
		}
		w.hold(time.Millisecond, w.exporterSees(w.kafka))
	}
	w.await(w.exporterSees(w.all()...))
	heap := w.headway().Metrics()["go_memstats_heap_sys_bytes"]
	if heap == 0 || heap > memoryLimit {
		w.t.Errorf("the heap grew to %.0f bytes, want at most %d", heap, memoryLimit)
	}
	w.t.Logf("the heap grew to %.0f MiB", heap/(1<<20))
}

func (w *world) send(subject, data string) {
	if err := w.lattice.Conn.Publish(subject, []byte(data)); err != nil {
		w.t.Fatal(err)
	}
}
