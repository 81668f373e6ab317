package lattice_test

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"testing"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/source/lattice"
	"github.com/headway/headway/internal/system"
)

// fleet gives each application two providers of three instances, spread over the hosts.
func fleet(apps, hosts int) *script {
	const instances = 3
	s, names, inventories := healthyShop(), make([]string, apps), make([][]string, hosts)
	for i := range names {
		names[i] = fmt.Sprint("app", i)
		var providers []string
		for _, provider := range []string{"http", "kv"} {
			id := names[i] + "-" + provider
			providers = append(providers, fmt.Sprintf(
				`{"name":%q,"type":"capability","traits":[{"type":"spreadscaler","properties":{"instances":%d}}]}`, provider, instances))
			s.set("wasmbus.rpc.default."+id+".health", slices.Repeat([]string{healthy}, instances)...)
			for n := range instances {
				inventories[(i+n)%hosts] = append(inventories[(i+n)%hosts], id)
			}
		}
		s.set(listSubject+"."+names[i], manifestOf(providers...))
	}
	s.set(listSubject, listOf(names...))
	pings := make([]string, hosts)
	for i, providers := range inventories {
		id := fmt.Sprint("N", i)
		pings[i] = pingOf(id)
		s.set(inventorySubject+id, hostWith(id, providers...))
	}
	s.set(pingSubject, pings...)
	return s
}

// lockstep judges each round, and holds the watcher until the benchmark has taken it.
type lockstep struct {
	*engine.Engine
	ctx    context.Context
	rounds chan struct{}
}

func (s lockstep) Replace(watch system.Watch, objects []system.Object) {
	s.Engine.Replace(watch, objects)
	s.Advance(time.Now())
	select {
	case s.rounds <- struct{}{}:
	case <-s.ctx.Done():
	}
}

// BenchmarkPoll times whole rounds, judging included. The server and the responders share the process.
func BenchmarkPoll(b *testing.B) {
	for _, size := range [][2]int{{100, 10}, {100, 100}, {1000, 10}, {1000, 100}, {10_000, 100}} {
		b.Run(fmt.Sprintf("apps=%d/hosts=%d", size[0], size[1]), func(b *testing.B) {
			broker := startBroker(b, brokerOptions(b, ""))
			fleet(size[0], size[1]).serve(b, broker, nil)
			sink, config := lockstep{newEngine(), b.Context(), make(chan struct{})}, lattice.DefaultConfig()
			config.Interval = 10 * time.Millisecond
			watcher := lattice.Watcher{Server: lattice.Server{URL: broker.ClientURL()}, Config: config, Sink: sink, Log: slog.New(slog.DiscardHandler)}
			began := time.Now()
			go watcher.Watch(b.Context(), "default")
			<-sink.rounds
			first := time.Since(began)

			b.ReportAllocs()
			for b.Loop() {
				<-sink.rounds
			}
			b.ReportMetric(first.Seconds(), "s/first-poll")
			if objects := sink.Snapshot().WorstFirst(); len(objects) != size[0] || objects[0].State != health.Healthy {
				b.Fatalf("%d applications, the worst %+v", len(objects), objects[0].Verdict)
			}
		})
	}
}

// BenchmarkEventToVerdict times one failed check in a large lattice, from its event to the verdict.
func BenchmarkEventToVerdict(b *testing.B) {
	broker, s := startBroker(b, brokerOptions(b, "")), fleet(1000, 100)
	host := s.serve(b, broker, nil)
	e := startExporter(b, lattice.Server{URL: broker.ClientURL()}, seldom())
	e.awaitSource(system.Up, "")
	for failing := true; b.Loop(); failing = !failing {
		reply, event, state := healthy, "health_check_passed", health.Healthy
		if failing {
			reply, event, state = unhealthy, "health_check_failed", health.Progressing
		}
		s.set("wasmbus.rpc.default.app0-http.health", healthy, healthy, reply)
		must(b, host.Publish(eventSubject+event, []byte(eventOf("N0", "app0-http"))))
		e.await(string(state), func(s engine.Snapshot) bool { return s.Verdict(idOf("app0")).State == state })
		// Events that come faster than this are made to wait.
		b.StopTimer()
		time.Sleep(2 * time.Second)
		b.StartTimer()
	}
}
