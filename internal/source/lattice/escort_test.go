package lattice

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// trial is an escort, hosts and the instances of one provider on the Rust SDK, in virtual time.
type trial struct {
	hosts int
	// fails says whether an instance's handler returns an error, which ends it until the next second.
	fails func(instance int, at time.Duration, probed bool) bool
	// silentHosts announce nothing, as when NATS does not pass their events on.
	silentHosts bool

	exits, probes int
	// seen is what each round was given, such as "2" replies or "withheld".
	seen map[time.Duration]string
}

func (tr *trial) run(length time.Duration) {
	start, request := time.Unix(0, 0), Request{Subject: "health", Want: tr.hosts}
	e := newEscort(15*time.Second, start)
	tr.seen = map[time.Duration]string{}
	for at := time.Duration(0); at < length; at += time.Second {
		now, dead := start.Add(at), make([]bool, tr.hosts)
		ask := func(probed bool) Response {
			response := Response{At: now}
			for i := range dead {
				if !dead[i] && tr.fails(i, at, probed) {
					if dead[i] = true; probed {
						tr.exits++
					}
				}
				if !dead[i] {
					response.Replies = append(response.Replies, []byte(`{"healthy":true}`))
				}
			}
			if probed {
				tr.probes++
			}
			return response
		}
		// Host h checks at 5+2h seconds into each half minute, and sends its heartbeat at 20.
		phase := int(at/time.Second) % 30
		if phase == 20 && !tr.silentHosts {
			e.hear(hostHeartbeat, "", now)
		}
		if phase >= 5 && phase < 5+2*tr.hosts && phase%2 == 1 && len(ask(false).Replies) > 0 && !tr.silentHosts {
			if _, due := e.hear(checkStatus, request.Subject, now); due {
				e.escorted(request, ask(true))
			}
		}
		if at%(15*time.Second) == 0 {
			if due := e.follow([]Request{request}, now); len(due) > 0 {
				e.unescorted(due, []Response{ask(true)})
			}
			latest := e.latest([]Request{request})[0]
			if tr.seen[at] = fmt.Sprint(len(latest.Replies)); latest.Withheld {
				tr.seen[at] = "withheld"
			}
		}
	}
}

func failsFrom(from, until time.Duration, instances ...int) func(int, time.Duration, bool) bool {
	return func(i int, at time.Duration, _ bool) bool {
		return at >= from && at < until && slices.Contains(instances, i)
	}
}

func TestProbesEndNoProviderThatItsHostWouldHaveLeftRunning(t *testing.T) {
	const s = time.Second
	betweenChecks := func(_ int, at time.Duration, _ bool) bool { return at%(30*s) >= 10*s || at < 4*s }
	for name, c := range map[string]struct {
		trial
		want map[time.Duration]string
	}{
		"errors between checks, from the start": {trial{hosts: 2, fails: betweenChecks}, map[time.Duration]string{0: "withheld", 15 * s: "2", 585 * s: "2"}},
		"one of two fails across checks":        {trial{hosts: 2, fails: failsFrom(60*s, 300*s, 1)}, map[time.Duration]string{60 * s: "2", 75 * s: "1", 315 * s: "2"}},
		"the only one fails across checks":      {trial{hosts: 1, fails: failsFrom(60*s, 300*s, 0)}, map[time.Duration]string{60 * s: "1", 75 * s: "0", 315 * s: "1"}},
		"it has always failed":                  {trial{hosts: 1, fails: failsFrom(0, time.Hour, 0)}, map[time.Duration]string{30 * s: "withheld", 45 * s: "0"}},
	} {
		c.run(10 * time.Minute)
		if c.exits > 0 {
			t.Errorf("%s: probes caused %d exits", name, c.exits)
		}
		for at, want := range c.want {
			if c.seen[at] != want {
				t.Errorf("%s: the round at %s got %q, want %q", name, at, c.seen[at], want)
			}
		}
	}
}

func TestAProviderThatOnlyProbesEndIsLeftAloneAndNotBlamed(t *testing.T) {
	tr := trial{hosts: 2, fails: func(_ int, _ time.Duration, probed bool) bool { return probed }}
	tr.run(time.Hour)
	// The rests are 1, 2, 4, 8, 16 and 32 minutes.
	if tr.probes != 6 {
		t.Errorf("%d probes in an hour", tr.probes)
	}
	for at, seen := range tr.seen {
		if seen != "withheld" {
			t.Fatalf("the round at %s got %s replies", at, seen)
		}
	}
}

func TestWithoutEventsProbesFollowThePollsAndBackOffFromSilence(t *testing.T) {
	tr := trial{hosts: 2, silentHosts: true, fails: failsFrom(2*time.Minute, 5*time.Minute, 0)}
	tr.run(6 * time.Minute)
	got := []string{tr.seen[30*time.Second], tr.seen[45*time.Second], tr.seen[2*time.Minute], tr.seen[5*time.Minute]}
	if want := []string{"withheld", "2", "1", "2"}; !slices.Equal(got, want) || tr.exits != 4 {
		t.Errorf("the rounds got %v, want %v; 12 polls in the failure caused %d exits, want 4", got, want, tr.exits)
	}
}
