package lattice_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/source/lattice"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/timeline"
)

// desk is an observer over a script, in virtual time.
type desk struct {
	*lattice.Observer
	*script
	t      testing.TB
	engine *engine.Engine
	now    time.Time
}

func newDesk(t testing.TB, s *script) *desk {
	d := &desk{script: s, t: t, engine: newEngine(), now: timeline.Epoch}
	d.Observer = lattice.NewObserver("default", lattice.DefaultConfig(), d.engine)
	return d
}

func (d *desk) poll(depth lattice.Depth) engine.Snapshot {
	d.t.Helper()
	d.now = d.now.Add(15 * time.Second)
	must(d.t, d.Poll(context.Background(), d.script, d.now, depth))
	d.engine.Advance(d.now)
	return d.engine.Snapshot()
}

func requireState(t testing.TB, snapshot engine.Snapshot, name string, state health.State, message string) {
	t.Helper()
	verdict := snapshot.Verdict(idOf(name))
	if verdict.State != state || !strings.Contains(fmt.Sprintf("%+v", verdict.Findings), message) {
		t.Errorf("%q is %+v, want %s with %q", name, verdict, state, message)
	}
}

func TestNamesNeverAlterASubject(t *testing.T) {
	names := []string{"a.b", "a b", "*", ">", "a\r\nPUB x 0", "a\tb", "a\u00a0b"}
	shop := healthyShop()
	pings, providers := []string{pingOf("NA")}, []string{}
	for _, name := range names {
		pings, providers = append(pings, pingOf(name)), append(providers, providerCalled(name))
	}
	shop.set(listSubject, listOf(append(names, "shop", "odd")...))
	shop.set(listSubject+".odd", manifestOf(providers...))
	shop.set(pingSubject, pings...)
	shop.set(inventorySubject+"NA", hostWith("NA", append(names, "shop-http")...))

	snapshot := newDesk(t, shop).poll(lattice.Regular)
	requireState(t, snapshot, "shop", health.Healthy, "")
	requireState(t, snapshot, "odd", health.Unknown, "its id cannot stand in a NATS subject")
	for _, name := range names {
		requireState(t, snapshot, name, health.Unknown, "its name cannot stand in a NATS subject")
	}
	want := []string{listSubject, listSubject + ".odd", listSubject + ".shop", inventorySubject + "NA", pingSubject, probeSubject}
	if diff := cmp.Diff(want, slices.Sorted(maps.Keys(shop.asked))); diff != "" {
		t.Errorf("asked on other subjects:\n%s", diff)
	}
}

func TestInputPastALimitSpoilsOnlyItself(t *testing.T) {
	many := func(count int) string {
		providers := make([]string, count)
		for i := range providers {
			providers[i] = providerCalled(fmt.Sprint("p", i))
		}
		return manifestOf(providers...)
	}
	padding := strings.Repeat(" ", 8<<20)
	shop := healthyShop()
	shop.set(listSubject, listOf("shop", "full", "crowded", "huge", "long"))
	shop.set(listSubject+".full", many(1000))
	shop.set(listSubject+".crowded", many(1001))
	shop.set(listSubject+".huge", manifestOf()+padding)
	shop.set(listSubject+".long", manifestOf(providerCalled(strings.Repeat("x", 513))))
	d := newDesk(t, shop)
	if d.Hear(eventSubject+"provider_stopped", []byte(eventOf("NA", "shop-http")+padding)) {
		t.Error("an event past the limit was read")
	}

	snapshot := d.poll(lattice.Regular)
	requireState(t, snapshot, "shop", health.Healthy, "")
	requireState(t, snapshot, "full", health.Progressing, "and 997 more")
	requireState(t, snapshot, "crowded", health.Unknown, "more providers than the limit of 1000")
	requireState(t, snapshot, "huge", health.Unknown, "larger than the limit of 8 MiB")
	requireState(t, snapshot, "long", health.Unknown, "longer than the limit of 512 bytes")
}

func TestRoundsReadOnlyTheManifestsThatMayHaveChanged(t *testing.T) {
	d := newDesk(t, healthyShop())
	expect := func(when string, depth lattice.Depth, manifests int) {
		t.Helper()
		clear(d.asked)
		requireState(t, d.poll(depth), "shop", health.Healthy, "")
		if got := d.timesAsked(listSubject + ".shop"); got != manifests {
			t.Errorf("%s, %d manifests were asked for, want %d", when, got, manifests)
		}
	}
	expect("at first", lattice.Regular, 1)
	expect("at rest", lattice.Regular, 0)
	d.Hear("wadm.evt.default.manifest_published", []byte(`{"data":{"metadata":{"name":"shop"}}}`))
	expect("after a deploy of the same version", lattice.Hinted, 1)
	d.now = d.now.Add(5 * time.Minute)
	d.set(listSubject + ".shop")
	expect("when the manifest is old, and wadm does not give it again", lattice.Regular, 1)
}

func TestManifestLabelsAndAnnotations(t *testing.T) {
	shop := healthyShop()
	shop.set(listSubject+".shop", `{"manifest":{"metadata":{"labels":{"team":"web","tier":1},"annotations":{"headway/window-grace":5}}}}`)
	snapshot := newDesk(t, shop).poll(lattice.Regular)
	requireState(t, snapshot, "shop", health.Healthy, "headway/window-grace")
	if diff := cmp.Diff(map[string]string{"team": "web", "tier": "1"}, snapshot.Objects[0].Meta.Labels); diff != "" {
		t.Error(diff)
	}
}

func TestAnAnnotationThatIsAskedForIsExportedButNotRecorded(t *testing.T) {
	shop := healthyShop()
	shop.set(listSubject+".shop", `{"manifest":{"metadata":{"annotations":{"owner":"web-team"}}}}`)
	config := lattice.DefaultConfig()
	config.Annotations = []string{"owner"}
	sink := &lastObjects{}
	observer := lattice.NewObserver("default", config, sink)
	var recorded strings.Builder
	observer.Record = func(transcript lattice.Transcript) {
		for _, exchange := range transcript.Exchanges {
			fmt.Fprintf(&recorded, "%s", exchange.Replies)
		}
	}
	must(t, observer.Poll(t.Context(), shop, timeline.Epoch, lattice.Regular))
	if got := sink.objects[0].Head().Metadata.Annotations["owner"]; got != "web-team" || strings.Contains(recorded.String(), got) {
		t.Errorf("the annotation is %q, and the recording %s", got, recorded.String())
	}
}

type lastObjects struct {
	system.Sink
	objects []system.Object
}

func (s *lastObjects) Replace(_ system.Watch, objects []system.Object) { s.objects = objects }

// The fixtures are upstream's own, so they are not part of this repository.
func TestUpstreamEventFixturesDoNoHarm(t *testing.T) {
	for file, understood := range map[string]bool{"wadm-events.json": true, "wadm-v0.10.0-events.json": false} {
		data, err := os.ReadFile("../../../../shared/wadm-events/" + file)
		if errors.Is(err, fs.ErrNotExist) {
			t.Skip("wadm's event fixtures are not beside the checkout")
		}
		must(t, err)
		var events []json.RawMessage
		must(t, json.Unmarshal(data, &events))
		d := newDesk(t, healthyShop())
		for _, event := range events {
			var head struct{ Type string }
			must(t, json.Unmarshal(event, &head))
			name, isWadm := strings.CutPrefix(head.Type, "com.wadm.")
			subject := "wadm.evt.default." + name
			if !isWadm {
				subject = eventSubject + strings.TrimPrefix(name, "com.wasmcloud.lattice.")
			}
			if news := d.Hear(subject, event); strings.HasSuffix(name, "health_check_failed") && news != understood {
				t.Errorf("%s: a failed check is news: %t", file, news)
			}
			requireState(t, d.poll(lattice.Regular), "shop", health.Healthy, "")
		}
	}
}
