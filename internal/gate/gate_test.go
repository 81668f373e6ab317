package gate

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/internal/system"
	st "github.com/headway/headway/internal/system/systemtest"
	"github.com/headway/headway/internal/timeline"
)

func widget(at, name, phase string) string {
	return fmt.Sprintf(`{at: %s, apply: {apiVersion: test.example/v1, kind: Widget, status: {phase: "%s"},
		metadata: {namespace: shop, name: %s, annotations: {headway/window-stall: "%s"}}}}`+"\n",
		at, strings.Replace(phase, "stuck", "turning", 1), name, map[bool]string{true: "0s", false: "15m"}[phase == "stuck"])
}

func source(at, state string) string {
	return fmt.Sprintf("{at: %s, source: {kind: Widget, state: %s}}\n", at, state)
}

func waitThrough(t *testing.T, text, selector string, args ...string) string {
	t.Helper()
	return play(t, text, st.Systems, st.Find, selector, args...)
}

func play(t *testing.T, text string, systems []*system.System, find Finder, selector string, args ...string) string {
	t.Helper()
	targets, err := ParseTargets(args, selector, find, systems)
	if err != nil {
		t.Fatal(err)
	}
	return playTo(t, text, systems, targets, nil)
}

// playTo steps a gate once a second for an hour, and says how and when it ended.
func playTo(t *testing.T, text string, systems []*system.System, targets Targets, settle *time.Duration) string {
	t.Helper()
	played, err := timeline.Read("test", strings.NewReader(text), systems)
	if err != nil {
		t.Fatal(err)
	}
	g, player := New(targets, func(*system.System) string { return "shop" }, settle), timeline.NewPlayer(played, timeline.DefaultOptions())
	for at := time.Duration(0); at < time.Hour; at += time.Second {
		now := timeline.Epoch.Add(at)
		for moment := range player.Until(now) {
			_ = moment
		}
		switch outcome, _, err := g.Step(now, player.Snapshot()); {
		case err != nil:
			return "error at " + at.String()
		case outcome == Passed:
			return "passed at " + at.String()
		case outcome == Failed:
			return "failed at " + at.String()
		}
	}
	return "waiting"
}

func TestOneObject(t *testing.T) {
	const deleted = `{at: 10s, delete: {apiVersion: test.example/v1, kind: Widget, metadata: {namespace: shop, name: a}}}`
	for name, c := range map[string][2]string{
		"Healthy must settle":                  {widget("0s", "a", ""), "passed at 30s"},
		"an old Healthy is not the result":     {widget("0s", "a", "") + widget("29s", "a", "turning") + widget("5m", "a", ""), "passed at 5m30s"},
		"an old Degraded is not the result":    {widget("0s", "a", "stuck") + widget("29s", "a", ""), "passed at 59s"},
		"an old Degraded that stays is":        {widget("0s", "a", "stuck"), "failed at 30s"},
		"a new Degraded counts at once":        {widget("0s", "a", "turning"), "failed at 15m0s"},
		"not found keeps waiting":              {widget("0s", "b", "") + widget("5m", "a", ""), "passed at 5m30s"},
		"deleted fails":                        {widget("0s", "a", "") + deleted, "failed at 15s"},
		"a lost connection is ridden out":      {widget("0s", "a", "") + source("10s", "down") + source("20m", "up"), "passed at 20m30s"},
		"lost sight is no recovery":            {widget("0s", "a", "stuck") + source("10s", "down") + source("1m", "up"), "failed at 1m30s"},
		"no access from the start is an error": {source("0s", "forbidden"), "error at 0s"},
		"an absent CRD keeps waiting":          {source("0s", "absent"), "waiting"},
	} {
		if got := waitThrough(t, c[0], "", "widget/a"); got != c[1] {
			t.Errorf("%s: %s, want %s", name, got, c[1])
		}
	}
}

func TestSeveralObjects(t *testing.T) {
	both := widget("0s", "a", "") + widget("0s", "b", "turning")
	if got := waitThrough(t, both+widget("5m", "b", ""), "", "widget", "a", "b"); got != "passed at 5m30s" {
		t.Errorf("all must pass: %s", got)
	}
	if got := waitThrough(t, both, "team=x"); got != "failed at 15m0s" {
		t.Errorf("one failure is enough: %s", got)
	}
	if got := waitThrough(t, source("0s", "up"), "team=x", "widgets"); got != "waiting" {
		t.Errorf("no match is no pass: %s", got)
	}
}

func TestKindsAreNamedAsKubectlTakesThem(t *testing.T) {
	for kind, known := range map[string]bool{
		"Widget": true, "WIDGETS": true, "wg": true, "widget.test": true, "widgets.test.example": true, "widgets.v1.test.example": true,
		"": false, "widge": false, "widget.tes": false, "widgets.other.example": false, "gear": false,
	} {
		if _, err := ParseTargets([]string{kind + "/a"}, "", st.Find, st.Systems); known != (err == nil) {
			t.Errorf("%q: %v", kind, err)
		}
	}
	for _, args := range [][]string{{"widget/"}, {"widget/shop/a"}, {"widget/a", "b"}} {
		if _, err := ParseTargets(args, "", st.Find, st.Systems); err == nil {
			t.Errorf("%q was taken", args)
		}
	}
}
