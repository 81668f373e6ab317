package web

import (
	"fmt"
	"strings"
	"testing"

	st "github.com/headway/headway/internal/system/systemtest"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/system"
)

func TestSourcesSayTheirFix(t *testing.T) {
	const up, down, forbidden, absent = system.Up, system.Down, system.Forbidden, system.Absent
	lattice := func(state system.WatchState) engine.SourceStatus {
		return engine.SourceStatus{System: appd, Scope: "edge", State: state, Watches: []engine.WatchStatus{
			{Resource: apps, State: state, Cause: "no <b>answer</b>"},
		}}
	}
	scoped := widgetSource(forbidden, forbidden, system.Syncing)
	scoped.Scope = "shop"
	podRule := `- apiGroups: [""] resources: [pods] verbs: [list, watch]`

	for name, c := range map[string]struct {
		source engine.SourceStatus
		banner bool
		want   []string
	}{
		"up":                {widgetSource(up, up, up), false, []string{"Source up: Widgeteer", "Source off: appd", "--nats.url"}},
		"related absent":    {widgetSource(up, up, absent), false, []string{"Source up: Widgeteer", "pods not installed"}},
		"absent":            {widgetSource(absent, absent, system.Syncing), false, []string{"Source off: Widgeteer", "widgets.example.com is not installed"}},
		"starting":          {widgetSource(system.Syncing, up, system.Syncing), true, []string{"Source starting: Widgeteer"}},
		"forbidden":         {scoped, true, []string{"Source forbidden: Widgeteer Widget in shop", "Role in this namespace", `["example.com"] resources: [widgets]`}},
		"related forbidden": {widgetSource(up, up, forbidden), true, []string{"judged without pods", "ClusterRole", podRule}},
		"related revoked":   {widgetSource(down, up, forbidden), true, []string{"cannot see pods", podRule}},
		"down":              {widgetSource(down, down, down), true, []string{"Source down: Widgeteer", "API server"}},
		"lattice down":      {lattice(down), true, []string{"Source down: appd App in edge", "no <b>answer</b>", "NATS answers"}},
		"lattice denied":    {lattice(forbidden), true, []string{"--nats.creds", "Source off: Widgeteer", "--kubeconfig"}},
	} {
		t.Run(name, func(t *testing.T) {
			snapshot := engine.Snapshot{Sources: []engine.SourceStatus{c.source}}
			wantAll(t, textOf(source(t, snapshot, "/sources")), c.want...)
			if list := textOf(source(t, snapshot, "/")); strings.Contains(list, "Cause and fix") != c.banner || (strings.HasPrefix(c.want[0], "Source") && strings.Contains(list, c.want[0]) != c.banner) {
				t.Errorf("want a banner: %t, got: %s", c.banner, list)
			}
		})
	}
}

func TestAWideOutageTakesOneLineAndOutranksAPartlySeenSource(t *testing.T) {
	snapshot := engine.Snapshot{Sources: []engine.SourceStatus{widgetSource(system.Up, system.Up, system.Forbidden)}}
	for i := range 50 {
		src := widgetSource(system.Down, system.Down, system.Down)
		src.Scope = fmt.Sprint("team-", i)
		snapshot.Sources = append(snapshot.Sources, src)
	}
	text := textOf(source(t, snapshot, "/"))
	if got := strings.Count(text, "Source down"); got != 1 {
		t.Errorf("%d banners", got)
	}
	wantAll(t, text, "1 more source in trouble", "not all seen")
	wantAll(t, source(t, snapshot, "/sources"), "team-4 and 45 more", widgeteer.BlindSpotsURL())
}

func TestAClusterScopedKindNeedsAClusterRole(t *testing.T) {
	view := describeSource(engine.SourceStatus{System: st.System, Scope: "shop", State: system.Up, Watches: []engine.WatchStatus{
		{Resource: st.Widgets, State: system.Up}, {Resource: system.Namespaces, State: system.Forbidden},
	}})
	if view.troubled || !strings.Contains(view.Effect, "annotations do not apply") || !strings.Contains(view.Fix, "ClusterRole") || !strings.Contains(view.Rules, "[namespaces]") {
		t.Errorf("got %+v", view)
	}
}
