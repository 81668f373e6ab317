package timeline

import (
	"fmt"
	"strings"
	"testing"
	"time"

	st "github.com/headway/headway/internal/system/systemtest"
)

const (
	widgetA = `apiVersion: test.example/v1, kind: Widget, metadata: {namespace: shop, name: a}`
	gearG   = `apiVersion: test.example/v1, kind: Gear, metadata: {namespace: shop, name: g, labels: {widget: a}}`
	expectA = `kind: Widget, namespace: shop, name: a`
)

// playWidgets returns each change as "offset:state", and the expectations that failed.
func playWidgets(t *testing.T, text string) (changes string, misses []string) {
	t.Helper()
	played, err := Read("test.yaml", strings.NewReader(text), st.Systems)
	if err != nil {
		t.Fatal(err)
	}
	for moment := range NewPlayer(played, DefaultOptions()).Until(played.End().Add(time.Hour)) {
		misses = append(misses, moment.Misses...)
		for _, verdict := range moment.Changes {
			changes += fmt.Sprintf(" %s:%s", moment.At.Sub(played.Start()), verdict.State)
		}
	}
	return strings.TrimSpace(changes), misses
}

func TestBadTimelinesNameTheFileTheStepAndTheCause(t *testing.T) {
	for step, want := range map[string]string{
		`{at: 1m, aply: {}}`:    `unknown field "aply"`,
		`{restart: {}}`:         "at is missing",
		`{at: 90, restart: {}}`: `at: "90" is neither`,
		`{at: 1s, restart: {}}`: "steps must be in time order",
		`{at: 1m}`:              "exactly one of",
		`{at: 1m, restart: {}, publish: {subject: a}}`:       "exactly one of",
		`{at: 1m, apply: {kind: Widget}}`:                    "apply needs apiVersion, kind and metadata.name",
		`{at: 1m, patch: {` + widgetA + `}}`:                 "no earlier step applies",
		`{at: 1m, source: {kind: Widgit, state: up}}`:        `no kind "Widgit"`,
		`{at: 1m, source: {kind: Widget, state: off}}`:       "source.state should be a string",
		`{at: 1m, answer: {subject: a}}`:                     "either replies",
		`{at: 1m, expect: {` + expectA + `, state: Fine}}`:   `state is "Fine"`,
		`{at: 1m, expect: {` + expectA + `, reason: Stuck}}`: `unknown field "reason"`,
		"---\n- at: 1m": "a step is a mapping",
	} {
		_, err := Read("test.yaml", strings.NewReader("{at: 30s, restart: {}}\n"+step), st.Systems)
		if err == nil || !strings.HasPrefix(err.Error(), "test.yaml: step 2 (line ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", step, err, want)
		}
	}
}

func TestPlaying(t *testing.T) {
	const turning = `{at: 0s, apply: {` + widgetA + `, status: {phase: turning}}}` + "\n"
	for name, c := range map[string][2]string{
		"time goes on after the last step": {turning, "0s:Progressing 15m0s:Degraded"},
		"a restart afresh forgets it":      {turning + "---\n{at: 10m, restart: {afresh: true}}", "0s:Progressing 25m0s:Degraded"},
		"steps at one time take effect together": {
			turning + `{at: "2026-01-01T00:00:00Z", patch: {` + widgetA + `, status: null}}`, "0s:Healthy"},
		"a deleted object is Gone": {turning + `{at: 1m, delete: {` + widgetA + `}}`, "0s:Progressing 1m0s:Gone"},
		"a restart keeps the clock, and is no change by itself": {
			turning + `{at: 10m, restart: {}}`, "0s:Progressing 15m0s:Degraded"},
		"a source that is down hides what happens": {turning + `{at: 1m, source: {kind: Widget, state: down}}
			{at: 2m, delete: {` + widgetA + `}}
			{at: 3m, restart: {}}
			{at: 4m, source: {kind: Widget, state: up}}`, "0s:Progressing 1m0s:Unknown 4m0s:Gone"},
		"a kind forbidden from the first instant was never readable": {`{at: 0s, apply: {` + widgetA + `}}
			{at: 0s, apply: {` + gearG + `, status: {phase: jammed}}}
			{at: 0s, source: {kind: Gear, state: forbidden}}`, "0s:Healthy"},
	} {
		if got, _ := playWidgets(t, c[0]); got != c[1] {
			t.Errorf("%s: got %s, want %s", name, got, c[1])
		}
	}
}

func TestExpectRunsLastAndChecksWhatItNames(t *testing.T) {
	for claim, holds := range map[string]bool{
		`state: Progressing, reasons: [Jammed, Turning], overdue: false, culprits: [g], onlyCulprits: [g], message: "1 of 3"`: true,
		`state: Progressing, overdue: [], facts: {headway_widget_gears: 1, other: null}`:                                      true,
		`state: Healthy`:                                       false,
		`state: Progressing, reasons: [Jammed]`:                false,
		`state: Progressing, overdue: true`:                    false,
		`state: Progressing, overdue: [Jammed]`:                false,
		`state: Progressing, culprits: []`:                     false,
		`state: Progressing, culprits: [101]`:                  false,
		`state: Progressing, onlyCulprits: [g, h]`:             false,
		`state: Progressing, message: other`:                   false,
		`state: Progressing, facts: {headway_widget_gears: 2}`: false,
	} {
		_, misses := playWidgets(t, `{at: 0s, expect: {`+expectA+`, `+claim+`}}
			{at: 0s, apply: {`+widgetA+`, status: {phase: turning}}}
			{at: 0s, apply: {`+gearG+`, status: {phase: jammed}}}`)
		if holds != (len(misses) == 0) {
			t.Errorf("%s: misses are %v", claim, misses)
		}
	}
}
