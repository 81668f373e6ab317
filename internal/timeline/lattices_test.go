package timeline

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/internal/metrics"
)

// playLattices returns each change of verdict, a recording of the lattices, and the last scrape.
func playLattices(t *testing.T, text string, options Options, end time.Time) (changes []string, recording, scrape string) {
	t.Helper()
	played, err := Read("timeline", strings.NewReader(text), kinds.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	var steps []Step
	var out, exposition bytes.Buffer
	player := NewPlayer(played, options)
	for _, observer := range player.lattices.observers {
		observer.Record = Transcribe(func(round ...Step) { steps = append(steps, round...) })
	}
	for moment := range player.Until(end) {
		for _, step := range steps {
			step.At.Time = moment.At
			if err := json.NewEncoder(&out).Encode(step); err != nil {
				t.Fatal(err)
			}
		}
		steps = nil
		for _, verdict := range moment.Changes {
			line, _ := json.Marshal(verdict)
			changes = append(changes, fmt.Sprintf("%s %s", moment.At.Sub(Epoch), line))
		}
		for _, miss := range moment.Misses {
			t.Error(miss)
		}
	}
	if err := metrics.WriteMetrics(&exposition, player.Snapshot()); err != nil {
		t.Fatal(err)
	}
	return changes, out.String(), exposition.String()
}

func TestARecordingOfALatticeReplaysToTheSameVerdicts(t *testing.T) {
	files, _ := filepath.Glob("../../tests/timelines/wadm/*.yaml")
	if len(files) == 0 {
		t.Fatal("there are no timelines")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		// A recording has one exporter in it, and does not keep what it could not decode.
		if bytes.Contains(text, []byte("\nrestart:")) || bytes.Contains(text, []byte("Unreadable")) {
			continue
		}
		t.Run(filepath.Base(file), func(t *testing.T) {
			options, end := DefaultOptions(), Epoch.AddDate(0, 0, 3)
			options.Lattice.Probe = !bytes.Contains(text, []byte("# flags: --no-wadm.probe"))
			live, recording, _ := playLattices(t, string(text), options, end)
			replayed, _, _ := playLattices(t, recording, options, end)
			if diff := cmp.Diff(live, replayed); diff != "" || len(live) == 0 {
				t.Errorf("-live +replayed:\n%s", diff)
			}
		})
	}
}

const latticeWithSecrets = `
{"at":"0s","answer":{"subject":"acme.wadm.edge.model.get","replies":[{"result":"success","message":"hunter2","models":[
  {"name":"shop","description":"hunter2","deployed_version":"v1","status_message":"hunter2","detailed_status":{
    "status":{"type":"failed","message":"hunter2"},"scalers":[{"name":"shop-http","status":{"type":"failed","message":"hunter2"}}]}},
  {"name":"blog","deployed_version":"v1","status":"see hunter2"},{"name":"wiki","deployed_version":"v1","detailed_status":"hunter2"}]}]}}
{"at":"0s","answer":{"subject":"acme.wadm.edge.model.get.blog","replies":["hunter2"]}}
{"at":"0s","answer":{"subject":"acme.wadm.edge.model.get.shop","replies":[{"result":"success","manifest":{
  "metadata":{"annotations":{"note":"hunter2"},"labels":{"token":"hunter2"}},
  "spec":{"policies":[{"properties":{"key":"hunter2"}}],"components":[{"name":"http","type":"capability",
    "properties":{"image":"u:hunter2@example.com/http","config":[{"properties":{"password":"hunter2"}}]},
    "traits":[{"type":"link","properties":{"target":{"config":[{"properties":{"url":"hunter2"}}]}}},
      {"type":"daemonscaler","properties":{"instances":1,"spread":[{"name":"hunter2","requirements":{"hunter2":"hunter2"}}]}}]}]}}}]}}
{"at":"0s","answer":{"subject":"acme.ctl.v1.edge.host.ping","replies":[
  {"success":true,"response":{"id":"NA","labels":{"hunter2":"hunter2"},"ctl_host":"nats://u:hunter2@nats"}},"hunter2"]}}
{"at":"0s","answer":{"subject":"acme.ctl.v1.edge.host.get.NA","replies":[{"success":true,"response":{"labels":{"hunter2":"hunter2"},
  "providers":[{"id":"shop-http","image_ref":"u:hunter2@example.com/http","annotations":{"a":"hunter2"}}]}}]}}
{"at":"0s","answer":{"subject":"wasmbus.rpc.edge.shop-http.health","replies":[{"healthy":false,"message":"hunter2"},"hunter2"]}}
{"at":"1s","publish":{"subject":"wasmbus.evt.edge.host_heartbeat","data":{"source":"NB","data":{"labels":{"hunter2":"hunter2"},
  "providers":[{"id":"x","image_ref":"hunter2"}]}}}}
{"at":"1s","publish":{"subject":"wasmbus.evt.edge.provider_start_failed","data":{"source":"NB","data":{"provider_id":"shop-http","error":"hunter2"}}}}
{"at":"1s","publish":{"subject":"wadm.status.edge.shop","data":{"status":{"type":"failed","message":"hunter2"}}}}
{"at":"1s","expect":{"kind":"WadmApplication","namespace":"edge","name":"shop","state":"Progressing",
  "facts":{"headway_wasmcloud_provider_wanted_instances{provider=\"shop-http\"}":2}}}
`

func TestNoSecretOfALatticeGetsOut(t *testing.T) {
	options := DefaultOptions()
	options.Lattice.APIPrefix, options.Lattice.CtlPrefix = "acme.wadm", "acme.ctl"
	end := Epoch.Add(time.Minute)
	changes, recording, scrape := playLattices(t, strings.ReplaceAll(latticeWithSecrets, "\n ", ""), options, end)
	for name, text := range map[string]string{"verdicts": strings.Join(changes, "\n"), "recording": recording, "scrape": scrape} {
		if strings.Contains(text, "hunter2") || !strings.Contains(text, "shop-http") {
			t.Errorf("the %s:\n%s", name, text)
		}
	}
	if _, _, replayed := playLattices(t, recording, options, end); replayed != scrape {
		t.Errorf("the recording gives other metrics:\n%s", cmp.Diff(scrape, replayed))
	}
	if _, longer, _ := playLattices(t, strings.ReplaceAll(latticeWithSecrets, "\n ", ""), options, end.Add(time.Hour)); longer != recording {
		t.Errorf("an hour without a change was recorded:\n%s", cmp.Diff(recording, longer))
	}
}

func TestTheLatestMatchingAnswerWins(t *testing.T) {
	answers := Answers{}
	for _, answer := range [][2]string{{`{"v":"old"}`, "hidden"}, {"", "any"}, {`{"v":1}`, "first"}, {`{"a":{"b":2}}`, "nested"}, {`{"v":1}`, "one"}} {
		var request json.RawMessage
		if answer[0] != "" {
			request = json.RawMessage(answer[0])
		}
		answers.Add(&Answer{Subject: "s", Request: request, Replies: []Payload{Payload(answer[1])}})
	}
	for body, want := range map[string]string{"": "any", `{"v":"old"}`: "any", `{"v":1.0,"w":2}`: "one", `{"a":{"b":2,"c":3}}`: "nested", `{"a":2}`: "any"} {
		if got := answers.To("s", []byte(body)).Replies; len(got) != 1 || string(got[0]) != want {
			t.Errorf("%s gets %q, want %s", body, got, want)
		}
	}
	if !answers.To("other", nil).NoResponders {
		t.Error("a subject that was never answered has responders")
	}
}

func TestALongGapCostsFewPolls(t *testing.T) {
	const text = `{"at":"0s","source":{"lattice":"default","state":"up"}}` + "\n" + `{"at":"3650d","restart":{}}`
	played, err := Read("timeline", strings.NewReader(text), kinds.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	moments := 0
	for range NewPlayer(played, DefaultOptions()).Until(played.End().AddDate(10, 0, 0)) {
		moments++
	}
	if moments < 4 || moments > 40 {
		t.Errorf("%d moments were played", moments)
	}
}
