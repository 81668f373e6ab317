package rig

import (
	"context"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
)

// checkEvery is how often the host checks a provider. A real one does so every 30s.
const checkEvery = 500 * time.Millisecond

// provider plays a process on the Rust provider SDK, and its host's checks of it. An error from its
// health handler ends it without a reply, and the host restarts it at once.
type provider struct {
	stop func()
	// checking is held for each check, and for as long as the next one is put off.
	checking sync.Mutex
	// announced is the health that the host last announced.
	announced bool

	mu                 sync.Mutex
	unhealthy, failing bool
	exits              int
}

func (a *Application) startProvider() *provider {
	l, p := a.lattice, &provider{}
	subscription, err := l.Conn.Subscribe("wasmbus.rpc."+l.Name+"."+a.Provider+".health", func(request *nats.Msg) {
		// Errors are ignored here and below, since the test may have killed the server.
		if healthy, survived := p.handle(); healthy {
			_ = request.Respond([]byte(`{"healthy":true}`))
		} else if survived {
			_ = request.Respond([]byte(`{"healthy":false,"message":"backend unreachable"}`))
		}
	})
	must(l.t, err)
	ctx, stop := context.WithCancel(l.t.Context())
	p.stop = func() {
		stop()
		_ = subscription.Unsubscribe()
	}
	go func() {
		for ; ctx.Err() == nil; time.Sleep(checkEvery) {
			p.check(func(event string) {
				if subject, data := a.Event(event); l.Conn.IsConnected() {
					_ = l.Conn.Publish(subject, []byte(data))
				}
			})
		}
	}()
	return p
}

func (p *provider) handle() (healthy, survived bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.failing {
		p.exits++
		return false, false
	}
	return !p.unhealthy, true
}

// check announces a change of health, or else that the check was answered. An unanswered one makes no event.
func (p *provider) check(announce func(event string)) {
	p.checking.Lock()
	defer p.checking.Unlock()
	healthy, survived := p.handle()
	switch {
	case !survived:
		return
	case healthy == p.announced:
		announce("health_check_status")
	case healthy:
		announce("health_check_passed")
	default:
		announce("health_check_failed")
	}
	p.announced = healthy
}

func (p *provider) set(field *bool, value bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	*field = value
}

// SetHealthy sets the provider's answer to health checks and probes.
func (a *Application) SetHealthy(healthy bool) { a.process.set(&a.process.unhealthy, !healthy) }

// FailBetweenChecks makes the provider's health handler return an error while during runs. That
// begins a while after one of the host's checks, and ends before the next.
func (a *Application) FailBetweenChecks(during func()) {
	p := a.process
	p.checking.Lock()
	defer p.checking.Unlock()
	time.Sleep(5 * time.Second)
	p.set(&p.failing, true)
	defer p.set(&p.failing, false)
	during()
}

// Exits counts the times that the provider has ended on an error from its health handler.
func (a *Application) Exits() int {
	a.process.mu.Lock()
	defer a.process.mu.Unlock()
	return a.process.exits
}
