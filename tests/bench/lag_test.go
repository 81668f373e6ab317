//go:build bench

package bench

import (
	"fmt"
	"syscall"
	"testing"
	"time"

	"github.com/headway/headway/tests/internal/project"
	"github.com/headway/headway/tests/internal/rig"
)

// TestRulesUnderLag prints when each rule file alerts, and its verdicts. It runs at the shipped intervals, and takes 22 minutes.
func TestRulesUnderLag(t *testing.T) {
	const stall, pace, lag, outage = 3 * time.Minute, 2 * time.Minute, time.Minute, 7 * time.Minute
	files := map[string]string{"local": project.Path("rules", "headway.yaml"), "central": project.Path("rules", "central", "headway.yaml"), "released": releasedRules}
	stores, urls := map[string]*rig.Prometheus{}, []string{}
	for name, path := range files {
		stores[name] = rig.StartCentral(t, rig.CentralOptions{Rules: path, Interval: shippedInterval})
		urls = append(urls, stores[name].URL)
	}
	start := func(name string, brokers int) (*rig.Kafka, *rig.Headway, *rig.Process) {
		cluster := rig.SharedCluster(t)
		kafka, headway := cluster.NewKafka("prod", brokers), cluster.StartHeadway("--window.stall="+stall.String())
		return kafka, headway, rig.StartAgent(t, rig.AgentOptions{Cluster: name, Target: headway.Address, Interval: shippedInterval, Lag: lag, Stores: urls})
	}
	wedged, exporter, agent := start("wedged", 3)
	sound, _, _ := start("sound", 12)
	time.Sleep(2 * lag)

	wedged.BeginRoll()
	sound.BeginRoll()
	began := time.Now()
	events := map[time.Duration]func(){
		8 * time.Minute:         exporter.Restart,
		11 * time.Minute:        func() { agent.Signal(syscall.SIGSTOP) },
		11*time.Minute + outage: func() { agent.Signal(syscall.SIGCONT) },
	}
	const end = 20 * time.Minute
	for at := time.Minute; at <= end; at += time.Minute {
		time.Sleep(time.Until(began.Add(at)))
		if at%pace == 0 {
			sound.RestartNext()
		}
		if event := events[at]; event != nil {
			event()
		}
	}

	for name, store := range stores {
		for _, selector := range []string{`ALERTS{alertstate="firing"}`, "object:headway_state:verdict"} {
			for _, series := range store.History(selector) {
				fmt.Printf("%s: %s %s%s at minutes", name, series.Metric["cluster"], series.Metric["alertname"], series.Metric["state"])
				for _, sample := range series.Values {
					if sample.Value == 1 {
						fmt.Printf(" %.1f", sample.Timestamp.Time().Sub(began).Minutes())
					}
				}
				fmt.Println()
			}
		}
	}
	if err := stores["central"].NeverAlerted(sound.ID)(); err != nil {
		t.Error(err)
	}
	if err := stores["central"].Has(rig.Firing("HeadwayRolloutStalled", wedged.ID))(); err != nil {
		t.Error(err)
	}
}
