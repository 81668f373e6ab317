package wadm_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/headway/headway/collector/wadm"
	"github.com/headway/headway/collector/wadm/view"
	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/timeline"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "50")
	m.Run()
}

// step is one line of a timeline, at a whole second.
type step struct {
	at   int
	body string
}

func answer(at int, subject string, replies ...string) step {
	return step{at, fmt.Sprintf(`"answer":{"subject":%q,"replies":[%s]}`, subject, strings.Join(replies, ","))}
}

// instance is the provider on one host, with the one bit of health that its host keeps.
type instance struct {
	host                      string
	running, healthy, lastBit bool
}

func (in *instance) providers() string {
	if in.running {
		return `"providers":[{"id":"shop-http"}]`
	}
	return `"providers":[]`
}

func (in *instance) event(at int, name string) step {
	return step{at, fmt.Sprintf(`"publish":{"subject":"wasmbus.evt.default.%s","data":{"source":%q,"time":%q,"data":{"provider_id":"shop-http","uptime_seconds":%d,%s}}}`,
		name, in.host, timeline.Epoch.Add(time.Duration(at)*time.Second).Format(time.RFC3339), at, in.providers())}
}

func (in *instance) check(at int) step {
	name := "health_check_status"
	if in.healthy && !in.lastBit {
		name = "health_check_passed"
	} else if !in.healthy && in.lastBit {
		name = "health_check_failed"
	}
	in.lastBit = in.healthy
	return in.event(at, name)
}

const (
	busyTurns, allTurns = 6, 26
	turnSeconds         = 30
)

// drawHistory starts, stops, breaks and mends a provider on two hosts, and then leaves it be.
func drawHistory(t *rapid.T) (answers, events []step, instances []*instance) {
	scaler := rapid.SampledFrom([]string{"spreadscaler", "daemonscaler"}).Draw(t, "scaler")
	answers = []step{
		answer(0, "wadm.api.default.model.get", `[{"name":"shop","deployed_version":"v1","status":"deployed"}]`),
		answer(0, "wadm.api.default.model.get.shop", `{"manifest":{"spec":{"components":[{"name":"http","type":"capability",`+
			`"traits":[{"type":"`+scaler+`","properties":{"instances":1}}]}]}}}`),
		answer(0, "wasmbus.ctl.v1.default.host.ping", `{"response":{"id":"NA"}}`, `{"response":{"id":"NB"}}`),
	}
	instances = []*instance{{host: "NA"}, {host: "NB"}}
	for turn := range allTurns {
		at := turn * turnSeconds
		var replies []string
		for _, in := range instances {
			if turn < busyTurns {
				running := rapid.IntRange(0, 3).Draw(t, "running") < 3
				if in.healthy = rapid.IntRange(0, 2).Draw(t, "healthy") < 2; running != in.running {
					in.running, in.lastBit = running, false
					events = append(events, in.event(at, map[bool]string{true: "provider_started", false: "provider_stopped"}[running]))
				}
				answers = append(answers, answer(at, "wasmbus.ctl.v1.default.host.get."+in.host, `{"response":{`+in.providers()+`}}`))
			}
			if in.running {
				events, replies = append(events, in.check(at+5)), append(replies, fmt.Sprintf(`{"healthy":%t}`, in.healthy))
			}
			events = append(events, in.event(at+10, "host_heartbeat"))
		}
		answers = append(answers, answer(at, "wasmbus.rpc.default.shop-http.health", replies...))
	}
	if !instances[0].running || !instances[1].running {
		instances = slices.DeleteFunc(instances, func(in *instance) bool { return !in.running })
		if scaler == "daemonscaler" || len(instances) == 0 {
			instances = append(instances, &instance{})
		}
	}
	return answers, events, instances
}

// settle plays the steps, and describes the application as it is at the end.
func settle(t *rapid.T, steps []step, probe bool) string {
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Compare(a.at, b.at) })
	var text strings.Builder
	for _, s := range steps {
		fmt.Fprintf(&text, "{\"at\":\"%ds\",%s}\n", s.at, s.body)
	}
	played, err := timeline.Read("history", strings.NewReader(text.String()), []*system.System{wadm.System()})
	if err != nil {
		t.Fatal(err)
	}
	options := timeline.DefaultOptions()
	options.Lattice.Probe = probe
	player := timeline.NewPlayer(played, options)
	_ = slices.Collect(player.Until(timeline.Epoch.Add(allTurns * turnSeconds * time.Second)))
	shop := player.Snapshot().Objects[0]
	return fmt.Sprintf("%s: %s", shop.State, shop.Parts[0].Detail)
}

func TestRepeatedAndReorderedEventsNeverChangeTheSettledVerdict(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		answers, events, needed := drawHistory(t)
		var disordered []step
		for _, event := range events {
			if event.at >= busyTurns*turnSeconds {
				disordered = append(disordered, event)
				continue
			}
			for _, delay := range rapid.SliceOfN(rapid.IntRange(0, 300), 1, 3).Draw(t, "delays") {
				disordered = append(disordered, step{event.at + delay, event.body})
			}
		}
		truth := health.Healthy
		if slices.ContainsFunc(needed, func(in *instance) bool { return !in.healthy }) {
			truth = health.Degraded
		}
		probe := rapid.Bool().Draw(t, "probe")
		want, got := settle(t, slices.Concat(answers, events), probe), settle(t, slices.Concat(answers, disordered), probe)
		if got != want || !strings.HasPrefix(want, string(truth)) {
			t.Fatalf("the truth is %s; events in order give %q, and out of order %q", truth, want, got)
		}
	})
}

func TestNoApplicationPanicsTheJudgeOrIsWronglyHealthy(t *testing.T) {
	word := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"deployed", "deployed", "failed", "reconciling", "waiting", "unhealthy", ""}))
	count := rapid.SampledFrom([]int{0, 0, 0, 1, 2, 10_000})
	rapid.Check(t, func(t *rapid.T) {
		windows := health.DefaultWindows()
		windows.Grace = rapid.SampledFrom([]time.Duration{0, time.Second, 2 * time.Minute, health.Forever}).Draw(t, "grace")
		var logged strings.Builder
		judged := engine.New(engine.Config{
			Systems: []*system.System{wadm.System()}, Lattices: []string{"default"}, Windows: windows, Log: slog.New(slog.NewTextHandler(&logged, nil)),
		})
		now := timeline.Epoch
		for range 8 {
			p := view.Part{ID: "p", Wanted: count.Draw(t, "wanted"), Census: view.Census{
				Healthy: count.Draw(t, "healthy"), Unhealthy: count.Draw(t, "unhealthy"), Silent: count.Draw(t, "silent"),
				Unknown: count.Draw(t, "unknown"), Starting: count.Draw(t, "starting"),
			}}
			app := &view.Application{
				Header:  system.Header{Metadata: system.Meta{Namespace: "default", Name: "shop"}},
				Version: rapid.SampledFrom([]string{"v1", "v1", "v2", ""}).Draw(t, "version"), Status: word.Draw(t, "status"),
				Hosts: rapid.IntRange(0, 2).Draw(t, "hosts"), Providers: []view.Part{p},
				Scalers: []view.Scaler{{Name: word.Draw(t, "scaler"), Status: word.Draw(t, "scaler status")}},
			}
			now = now.Add(time.Duration(rapid.IntRange(0, 200).Draw(t, "seconds")) * time.Second)
			judged.Replace(system.Watch{Resource: view.Resource, Scope: "default"}, []system.Object{app})
			judged.Advance(now)

			sound := app.Version != "" && app.Status == "deployed" && app.Hosts > 0 && p.Healthy == p.Seen() && p.Missing() == 0
			if verdict := judged.Snapshot().Objects[0].Verdict; logged.Len() > 0 || sound != (verdict.State == health.Healthy) {
				described, _ := json.Marshal(app)
				t.Fatalf("%s is %+v\n%s", described, verdict, logged.String())
			}
		}
	})
}
