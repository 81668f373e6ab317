package defined

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/headway/headway/collector/defined/internal/expression"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

func TestAnExpressionThatFailsMakesThatObjectUnknownAndNoOther(t *testing.T) {
	sys := load(t, head+`findings:
- reason: Failed
  when: status.items.exists(a, status.items.exists(b, a + b < 0))
  waitsFor: status.names
healthy: true`)
	numbers := func(n int) string { return strings.Repeat("1,", n) + "1" }
	for status, want := range map[string]string{
		"{}":                              "widget.yaml: line 6: the condition of Failed: no such key: items",
		"{items: [a]}":                    "no such overload",
		"{items: [-1], names: [{}]}":      "line 7: waitsFor: it should give text",
		"{items: [" + numbers(500) + "]}": "cost more than the limit of 1000000",
		"{items: [-1], names: [" + numbers(maxNames) + "]}":    "more than the limit of 10000 names",
		"{items: [" + strings.Repeat("a", maxKeptBytes) + "]}": "larger than the limit of 1 MiB",
	} {
		verdicts := newEngine(sys,
			decode(t, sys, "{metadata: {name: bad}, status: "+status+"}"),
			decode(t, sys, "{metadata: {name: good}, status: {items: [1]}}"),
		).Advance(epoch)
		if bad := verdicts[0]; bad.State != health.Unknown || !strings.Contains(bad.Findings[0].Message, want) || verdicts[1].State != health.Healthy {
			t.Errorf("status %.40s: got %+v; want Unknown with %q, and Healthy", status, verdicts, want)
		}
	}
}

func TestAFaultStandsWhicheverOtherExpressionFails(t *testing.T) {
	const plain = "it has served, and now cannot"
	for rest, want := range map[string][]string{
		"  message: down ${status.x}":                      {plain + " (widget.yaml: line 8: message: no such key: x)"},
		"  message: down\n  culprits: status.x":            {"down (widget.yaml: line 9: culprits: no such key: x)"},
		"  message: down\n  fix: ${status.x}":              {"down (widget.yaml: line 9: fix: no such key: x)"},
		"  message: down\n  commands: echo ${status.x}":    {"down (widget.yaml: line 9: commands: no such key: x)"},
		"commands: echo ${status.x}":                       {plain + " (widget.yaml: line 8: commands: no such key: x)"},
		"  message: ${status.s.replace('a', status.s)}":    {plain + " (widget.yaml: line 8: message: " + expression.ErrTooCostly.Error() + ")"},
		"  since: status.x":                                {plain, "widget.yaml: line 8: since: no such key: x"},
		"series: status.x":                                 {plain, "widget.yaml: line 8: series: no such key: x"},
		"- {reason: Risky, class: hazard, when: status.x}": {plain, "widget.yaml: line 8: the condition of Risky: no such key: x"},
	} {
		sys := load(t, head+"healthy: true\nfindings:\n- reason: Unavailable\n  when: true\n"+rest)
		e := newEngine(sys, decode(t, sys, "{metadata: {name: a}, status: {s: "+strings.Repeat("a", 10_000)+"}}"))
		e.Advance(epoch)
		verdict := e.Advance(epoch.Add(time.Hour))[0]
		var got []string
		for _, f := range verdict.Findings {
			got = append(got, f.Message)
		}
		if diff := cmp.Diff(want, got); diff != "" || verdict.State != health.Degraded || verdict.Findings[0].Reason != unavailable {
			t.Errorf("%s: got %s for %s (-want +got):\n%s", rest, verdict.State, reasonOf(verdict), diff)
		}
	}
}

func TestAMessageThatFailsLeavesAnObjectHealthy(t *testing.T) {
	if verdict := verdictOn(t, load(t, head+"healthy: true\nmessage: ${status.x}"), "{metadata: {name: a}}"); verdict.State != health.Healthy {
		t.Errorf("got %+v", verdict)
	}
}

func TestWhichFindingsAreRaised(t *testing.T) {
	sys := load(t, head+`findings:
- {reason: Unavailable, when: has(status.expiry), after: status.expiry}
- {reason: Failed, when: has(status.failed), continue: true}
- {reason: InProgress, when: has(status.busy)}
- {reason: NotReady, when: has(status.busy) || has(status.unready)}
- {reason: Risky, class: hazard, when: has(status.risky)}
healthy: has(status.ready)`)
	for status, want := range map[string]string{
		"":                    "StatusUnrecognized",
		"ready: 1":            "",
		"ready: null":         "StatusUnrecognized",
		"busy: 1, ready: 1":   "InProgress",
		"failed: 1, busy: 1":  "Failed InProgress",
		"failed: 1":           "Failed",
		"busy: 1, risky: 1":   "InProgress Risky",
		"risky: 1":            "StatusUnrecognized Risky",
		"risky: 1, ready: 1":  "Risky",
		"expiry: x, ready: 1": "",
		"expiry: '2026-01-01T00:00:01Z', busy: 1":  "InProgress",
		"expiry: '2026-01-01T00:00:01Z', ready: 1": "",
		"expiry: '2026-01-01T00:00:00Z', busy: 1":  "Unavailable",
	} {
		var got []string
		for _, finding := range verdictOn(t, sys, "{metadata: {name: a}, status: {"+status+"}}").Findings {
			got = append(got, finding.Reason.Name)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("status {%s}: got %v, want %s", status, got, want)
		}
	}
}

func TestTextFromAnObjectStaysText(t *testing.T) {
	sys := load(t, head+`findings:
- reason: Mine
  class: failure
  runbook: https://wiki.example.com/widgets
  when: true
  culprits: status.pod
  culpritKind: pod
  message: ${status.pod} costs $${5}, ${status.many}
  fix: Set it to ${size(status.many)}.
  commands: ['kubectl -n $NAMESPACE logs ${status.pod}', 'echo ${status.?gone}']
commands: kubectl get $KIND $NAME $NAMES
healthy: true`)
	verdict := verdictOn(t, sys, `{metadata: {name: a b, namespace: shop}, status: {pod: "x'; $(id)\n\e[0m $NAME", many: [1, 2, 3, 4, 5, 6]}}`)
	f := verdict.Findings[0]
	got := append([]string{f.Message, f.FixFor(verdict.ObjectID), f.Reason.RunbookURL()}, f.CommandsFor(verdict.ObjectID)...)
	want := []string{
		`x'; $(id) \x1b[0m $NAME costs ${5}, 1, 2, 3, 4, 5 and 1 more`, "Set it to 6.", "https://wiki.example.com/widgets",
		`kubectl -n shop describe widget.example.com 'a b'`,
		`kubectl -n shop logs 'x'\''; $(id) \x1b[0m $NAME'`,
		`kubectl get widget.example.com 'a b' $NAMES`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestEditsInQuickSuccessionAreNoStallButFlappingIs(t *testing.T) {
	defined := load(t, head+"findings: [{reason: InProgress, when: \"status.phase == 'Updating'\"}]\nhealthy: true")
	for _, sys := range []*system.System{defined, byConvention("Widget")} {
		for editsPerMinute, want := range []health.State{health.Degraded, health.Progressing} {
			e := newEngine(sys)
			for minute := range 30 {
				for i, phase := range []string{"Ready", "Updating"} {
					e.Put(sys.Primary, decode(t, sys, fmt.Sprintf("{metadata: {name: a, generation: %d}, status: {phase: %s}}", 1+editsPerMinute*(minute+i), phase)))
					e.Advance(epoch.Add(time.Duration(minute)*time.Minute + time.Duration(i)*30*time.Second))
				}
			}
			if got := e.Snapshot().Objects[0].State; got != want {
				t.Errorf("with %d edits a minute: got %s, want %s", editsPerMinute, got, want)
			}
		}
	}
}

func TestAFindingWithoutAMessageDoesNotClaimToBeOverdue(t *testing.T) {
	sys := load(t, head+"findings: [{reason: Paused, when: true}]\nhealthy: true")
	if got := verdictOn(t, sys, "{metadata: {name: a}}").Findings[0].Message; got != "it is on hold" {
		t.Errorf("got %q", got)
	}
}

func TestALongValueIsCut(t *testing.T) {
	sys := load(t, head+"findings: [{reason: Failed, when: true, culprits: status.name}]\nhealthy: true")
	got := verdictOn(t, sys, "{metadata: {name: a}, status: {name: "+strings.Repeat("é", 300)+"}}").Findings[0].Culprits[0]
	if got != strings.Repeat("é", maxValueRunes)+"…" {
		t.Errorf("got %s", got)
	}
}

func TestARecordedObjectReadsBackTheSameAndHoldsNothingElse(t *testing.T) {
	sys := load(t, head+`findings:
- reason: Failed
  when: has(spec.password) && metadata.labels.tier == 'db' && metadata.ownerReferences[0].controller && status.ratio < 0.5
  message: ${status.big} ${condition('Ready').reason}
healthy: true`)
	object := decode(t, sys, `
metadata:
  name: a
  labels: {tier: db, other: SECRET}
  annotations: {headway/window-stall: 1h, note: SECRET}
  ownerReferences: [{kind: App, name: b, controller: true}]
spec: {password: SECRET, url: SECRET}
status: {ratio: 0.25, big: 9007199254740993, conditions: [{type: Ready, status: "False", reason: Slow, message: SECRET}]}`)
	recorded, err := json.Marshal(object)
	if err != nil || strings.Contains(string(recorded), "SECRET") {
		t.Fatalf("recorded %s (%v)", recorded, err)
	}
	again, err := sys.Primary.Decode(recorded)
	if err != nil || !reflect.DeepEqual(object, again) {
		t.Errorf("%s reads back as %+v (%v), not %+v", recorded, again, err, object)
	}
	if got := newEngine(sys, again).Advance(epoch)[0].Findings[0].Message; got != "9007199254740993 Slow" {
		t.Errorf("the message is %q", got)
	}
}
