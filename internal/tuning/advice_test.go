package tuning

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/internal/timeline"
)

func kafka(at, state, annotations string) string {
	configuration := map[string]string{"ClusterRunning": "ConfigInSync", "ClusterRollingUpgrading": "ConfigOutOfSync"}[state]
	return fmt.Sprintf(`{at: %s, apply: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod, annotations: {%s}},
  spec: {brokers: [{id: 1}]}, status: {state: %s, brokersState: {"1": {configurationState: %s}}}}}`+"\n", at, annotations, state, configuration)
}

func canary(at, phase string, weight int) string {
	return fmt.Sprintf(`{at: %s, apply: {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {namespace: shop, name: web},
  spec: {progressDeadlineSeconds: 600, analysis: {interval: 1m, stepWeight: 10, maxWeight: 50}}, status: {phase: %s, canaryWeight: %d}}}`+"\n", at, phase, weight)
}

func TestAdvice(t *testing.T) {
	const rolling, running, annotated = "ClusterRollingUpgrading", "ClusterRunning", "headway/window-stall: 45m"
	for name, c := range map[string]struct {
		timeline string
		stall    time.Duration
		want     []string
	}{
		"no change": {kafka("0s", running, ""), 30 * time.Minute, nil},
		"a sound roll": {kafka("0s", rolling, "") + kafka("4m10s", running, ""), 15 * time.Minute, []string{
			"KafkaCluster kafka/prod: longest gap without progress 4m10s (RollingUpgrade, window 15m); suggested window 9m (--window.stall=9m)",
		}},
		"a quick one": {kafka("0s", rolling, "") + kafka("20s", running, ""), 15 * time.Minute, []string{
			"KafkaCluster kafka/prod: longest gap without progress 20s (RollingUpgrade, window 15m); suggested window 5m (--window.stall=5m)",
		}},
		"a gap past the window": {kafka("0s", rolling, "") + kafka("20m", running, ""), 15 * time.Minute, []string{
			"KafkaCluster kafka/prod: longest gap without progress 20m (RollingUpgrade, window 15m); suggested window 40m (--window.stall=40m), if that gap was no fault",
		}},
		"a wedge is not measured past the timeline": {kafka("0s", rolling, "") + kafka("7m", rolling, ""), 15 * time.Minute, []string{
			"KafkaCluster kafka/prod: the timeline ends in a gap without progress of 7m (RollingUpgrade, window 15m); no window can be suggested from that",
		}},
		"a restart loses nothing": {kafka("0s", rolling, "") + kafka("4m", running, "") + "{at: 9m, restart: {}}", 15 * time.Minute, []string{
			"KafkaCluster kafka/prod: longest gap without progress 4m (RollingUpgrade, window 15m); suggested window 8m (--window.stall=8m)",
		}},
		"an annotation": {kafka("0s", rolling, annotated) + kafka("4m", running, annotated), 30 * time.Minute, []string{
			"--window.stall=30m is overridden for KafkaCluster kafka/prod: its annotation headway/window-stall sets 45m",
			"KafkaCluster kafka/prod: longest gap without progress 4m (RollingUpgrade, window 45m); suggested window 8m (headway/window-stall: 8m)",
		}},
		"a Canary's spec": {canary("0s", "Progressing", 10) + canary("3m", "Progressing", 20) + canary("4m", "Succeeded", 0), 30 * time.Minute, []string{
			"--window.stall=30m is overridden for Canary shop/web: its spec gives CanaryAnalysis a window of 12m; the annotation headway/window-stall would override that",
			"Canary shop/web: longest gap without progress 3m (CanaryAnalysis, window 12m); suggested window 6m (headway/window-stall: 6m)",
		}},
	} {
		played, err := timeline.Read(name, strings.NewReader(c.timeline), kinds.BuiltIn())
		if err != nil {
			t.Fatal(err)
		}
		options := timeline.DefaultOptions()
		options.Windows.Stall = c.stall
		advice := Advise(played, options)
		if got, want := strings.Join(append(advice.Overrides(map[string]bool{"stall": true}), advice.Gaps()...), "\n"), strings.Join(c.want, "\n"); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
	}
}
