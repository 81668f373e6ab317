package rig

import (
	"fmt"
	"testing"
	"time"

	"github.com/prometheus/common/model"
)

// CentralOptions describe a store that agents write to, and its ruler.
type CentralOptions struct {
	// Interval is that of the rules. The delays of the store and the ruler shrink with it, from
	// their defaults at 30s.
	Interval     time.Duration
	Alertmanager *Alertmanager
}

// StartCentral starts VictoriaMetrics and vmalert, with rules/headway.yaml. The store answers Prometheus's API.
func StartCentral(t testing.TB, options CentralOptions) *Prometheus {
	t.Helper()
	address, interval := FreeAddress(t), options.Interval.String()
	store := &Prometheus{URL: "http://" + address}
	store.Process = Start(t, answers(store.URL+"/health"), "victoria-metrics", "-httpListenAddr", address, "-storageDataPath", t.TempDir(),
		"-search.latencyOffset", interval, "-search.disableCache", "-loggerLevel=WARN")

	notifier := "-notifier.blackhole"
	if options.Alertmanager != nil {
		notifier = "-notifier.url=http://" + options.Alertmanager.Address
	}
	ruler := FreeAddress(t)
	Start(t, answers("http://"+ruler+"/health"), "vmalert", "-httpListenAddr", ruler, "-rule", scaledRules(t, shippedRules(), options.Interval),
		"-datasource.url", store.URL, "-remoteWrite.url", store.URL, "-rule.evalDelay", interval, notifier, "-loggerLevel=WARN")
	return store
}

// AgentOptions describe one cluster's Prometheus in agent mode.
type AgentOptions struct {
	Cluster string
	// Target is the exporter's address.
	Target   string
	Interval time.Duration
	// Lag is how long samples may wait for their batch.
	Lag time.Duration
	// Store is the URL to write to.
	Store string
}

// StartAgent starts a Prometheus that only scrapes and forwards.
func StartAgent(t testing.TB, options AgentOptions) *Process {
	t.Helper()
	config := fmt.Sprintf(`global: {scrape_interval: %s, external_labels: {cluster: %q}}
scrape_configs: [{job_name: headway, honor_labels: true, static_configs: [{targets: [%q]}]}]
remote_write: [{url: %q, queue_config: {batch_send_deadline: %s, max_samples_per_send: 10000, capacity: 30000}}]
`, model.Duration(options.Interval), options.Cluster, options.Target, options.Store+"/api/v1/write", model.Duration(options.Lag))
	address := FreeAddress(t)
	return Start(t, answers("http://"+address+"/-/ready"), "prometheus", "--agent", "--config.file", WriteFile(t, "agent.yml", config),
		"--storage.agent.path", t.TempDir(), "--web.listen-address", address, "--log.level=warn")
}
