package lattice_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/internal/source/lattice"
	"github.com/headway/headway/internal/timeline"
)

// requireReplayable holds that no judge failed, and that a recording of one round gives the same verdicts.
func requireReplayable(t *testing.T, d *desk) engine.Snapshot {
	var recording bytes.Buffer
	d.Record = timeline.Transcribe(func(steps ...timeline.Step) {
		for _, step := range steps {
			step.At.Time = d.now
			must(t, json.NewEncoder(&recording).Encode(step))
		}
	})
	live := d.poll(lattice.Regular)
	played, err := timeline.Read("recording", &recording, kinds.BuiltIn())
	must(t, err)
	player := timeline.NewPlayer(played, timeline.DefaultOptions())
	for moment := range player.Until(d.now) {
		if len(moment.Changes) != len(live.Objects) {
			t.Fatalf("replay has %d applications, and the recorder had %d", len(moment.Changes), len(live.Objects))
		}
	}
	for _, object := range live.Objects {
		if replayed := player.Snapshot().Verdict(object.ObjectID); !replayed.SameAs(object.Verdict) {
			t.Fatalf("replay gives %+v, and the recorder had %+v", replayed, object.Verdict)
		}
		if len(object.Findings) > 0 && strings.Contains(object.Findings[0].Message, "Headway failed") {
			t.Fatalf("the judge panicked on %s", object.Name)
		}
	}
	return live
}

func FuzzReplies(f *testing.F) {
	subjects := []string{listSubject, listSubject + ".shop", pingSubject, inventorySubject + "NA", probeSubject}
	for i := range subjects {
		for _, reply := range []string{
			"", "null", "[null]", "{}", listOf("shop", "a.b"), hostWith("NA", "shop-http"), unhealthy,
			`[{"name":"shop","deployed_version":1,"detailed_status":{"status":{"type":"failed"},"scalers":[{"name":"x","status":{"type":"ready"}}]}}]`,
			manifestOf(`{"name":"http","type":"capability","traits":[{"type":"daemonscaler","properties":{"replicas":2.0,"spread":[{"weight":1,"requirements":{"a":"b"}}]}}]}`),
			manifestOf(`{"type":"capability","properties":{"application":{"name":"a","component":"b"}}}`, `{"type":"component"}`),
		} {
			f.Add(uint8(i), []byte(reply))
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, reply []byte) {
		shop := healthyShop()
		shop.set(subjects[int(which)%len(subjects)], string(reply))
		requireReplayable(t, newDesk(t, shop))
	})
}

func FuzzEvents(f *testing.F) {
	for _, subject := range []string{
		eventSubject + "health_check_failed", eventSubject + "provider_started", eventSubject + "provider_stopped", eventSubject + "host_stopped",
		eventSubject + "host_heartbeat", eventSubject + "provider_start_failed", "wadm.status.default.shop", "wadm.evt.default.manifest_published",
	} {
		for _, data := range []string{
			"", eventOf("NA", "shop-http"), `{"status":{"type":"failed"}}`,
			`{"source":"NB","time":"2026-01-01T00:00:00.5Z","data":{"uptime_seconds":1,"labels":{"a":"b"},"providers":[{"id":"x"}]}}`,
		} {
			f.Add(subject, []byte(data))
		}
	}
	f.Fuzz(func(t *testing.T, subject string, data []byte) {
		d := newDesk(t, healthyShop())
		d.Hear(subject, data)
		// Only a heartbeat, from another host that runs the provider, can outweigh what the poll finds.
		if snapshot := requireReplayable(t, d); !strings.HasSuffix(subject, "host_heartbeat") {
			requireState(t, snapshot, "shop", health.Healthy, "")
		}
	})
}
