package defined

import "testing"

func TestAFailedRunIsMarkedOnceALaterOneSucceeds(t *testing.T) {
	sys := load(t, head+"series: spec.schedule\nfindings: [{reason: Failed, when: '!status.ok'}]\nhealthy: true")
	e := newEngine(sys,
		decode(t, sys, `{metadata: {name: a, namespace: shop, creationTimestamp: "2025-12-30T00:00:00Z"}, spec: {schedule: nightly}, status: {ok: false}}`),
		decode(t, sys, `{metadata: {name: b, namespace: shop, creationTimestamp: "2025-12-31T00:00:00Z"}, spec: {schedule: nightly}, status: {ok: true}}`))
	e.Advance(epoch)
	if runs := e.Snapshot().Objects; !runs[0].PastFailure || runs[1].PastFailure {
		t.Errorf("superseded: %t and %t, want only the first", runs[0].PastFailure, runs[1].PastFailure)
	}
}
