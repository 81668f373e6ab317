//go:build bench

package bench

import (
	"fmt"
	"syscall"
	"testing"
	"time"

	"github.com/headway/headway/tests/internal/rig"
)

// TestRulesUnderLag has vmalert run the rules over samples that come a minute late, through a restart of the exporter and an
// outage of its agent, and prints the alerts and verdicts. It runs at the shipped intervals, and takes 22 minutes.
func TestRulesUnderLag(t *testing.T) {
	const stall, pace, lag, outage = 3 * time.Minute, 2 * time.Minute, time.Minute, 7 * time.Minute
	store := rig.StartCentral(t, rig.CentralOptions{Interval: shippedInterval})
	start := func(name string, brokers int) (*rig.Kafka, *rig.Headway, *rig.Process) {
		cluster := rig.SharedCluster(t)
		kafka, headway := cluster.NewKafka("prod", brokers), cluster.StartHeadway("--window.stall="+stall.String())
		return kafka, headway, rig.StartAgent(t, rig.AgentOptions{Cluster: name, Target: headway.Address, Interval: shippedInterval, Lag: lag, Store: store.URL})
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

	for _, selector := range []string{`ALERTS{alertstate="firing"}`, "object:headway_state:verdict"} {
		for _, series := range store.History(selector) {
			fmt.Printf("%s %s%s at minutes", series.Metric["cluster"], series.Metric["alertname"], series.Metric["state"])
			for _, sample := range series.Values {
				if sample.Value == 1 {
					fmt.Printf(" %.1f", sample.Timestamp.Time().Sub(began).Minutes())
				}
			}
			fmt.Println()
		}
	}
	unbroken := store.Lacks(`changes_prometheus(ALERTS_FOR_STATE{alertname="HeadwayRolloutStalled"}[1h]) > 0`)
	if err := rig.All(store.NeverAlerted(sound.ID), store.Has(rig.Firing("HeadwayRolloutStalled", wedged.ID)), unbroken)(); err != nil {
		t.Error(err)
	}
}
