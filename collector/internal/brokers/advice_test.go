package brokers_test

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestAWedgedRollNamesItsPodAndItsOwnOperator(t *testing.T) {
	for _, o := range operators {
		pod, own, other := "prod-main-1", "strimzi.io/kind=cluster-operator", "kafka_cr"
		if o.system.Name == "Koperator" {
			pod, own, other = "prod-1", "app.kubernetes.io/name=kafka-operator", "strimzi"
		}
		w := newWorld(t, o, 3)
		w.roll(slices.Repeat([]turn{{time.Minute, time.Minute}}, 3), 3)
		w.wait(time.Hour)

		finding := w.cluster().Findings[0]
		if got, want := finding.Blamed(), []string{"broker 1, pod " + pod}; !slices.Equal(got, want) {
			t.Errorf("%s: blames %q, want %q", o.name, got, want)
		}
		commands := finding.CommandsFor(w.cluster().ObjectID)
		all := strings.Join(commands, "\n")
		if commands[0] != "kubectl -n kafka describe pod "+pod || !strings.Contains(all, own) || strings.Contains(all, other) || strings.ContainsAny(all, "#$") {
			t.Errorf("%s: the commands are\n%s", o.name, all)
		}
	}
}

func TestAnEvenRollEndsWhenItsEstimateSays(t *testing.T) {
	for _, o := range operators {
		w := newWorld(t, o, 6)
		// A roll for settings shows only with its first restart, a minute after the edit.
		end := w.now.Add(6 * 3 * time.Minute)
		w.roll(slices.Repeat([]turn{{time.Minute, 2 * time.Minute}}, 6), 6)
		w.wait(0)
		if got := w.cluster().Progress; got == nil || got.Done != 3 || got.Total != 6 || got.ETA.Sub(end).Abs() > time.Minute {
			t.Errorf("%s: halfway, the progress is %+v, want 3 of 6 ending at %s", o.name, got, end)
		}
	}
}
