package engine

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
	st "github.com/headway/headway/internal/system/systemtest"
)

func TestAnObjectsOwnLabelOutranksItsNamespacesAndNeitherTouchesAClock(t *testing.T) {
	e := New(Config{
		Systems: []*system.System{st.System.WithNamespaces()}, Namespaces: []string{""}, Labels: []ObjectLabel{{"team", "example.com/team"}},
		Windows: health.DefaultWindows(), Log: slog.New(slog.DiscardHandler),
	})
	team := func(name string) map[string]string { return map[string]string{"example.com/team": name} }
	shop := func(name string) system.Object {
		return &system.Header{Metadata: system.Meta{Name: "shop", Labels: team(name)}}
	}
	expect := func(at time.Duration, want string) {
		t.Helper()
		e.Advance(start.Add(at))
		object := e.Snapshot().Find(st.ID("a"))
		if got := fmt.Sprint(object.Exported); got != "[{team "+want+"}]" || !object.Findings[0].Anchor().Equal(start) {
			t.Errorf("at %s got %s with %+v, want %s", at, got, object.Findings, want)
		}
	}
	e.Replace(widgets, []system.Object{st.New("a", "turning")})
	e.Replace(gears, nil)
	e.SetState(system.Watch{Resource: system.Namespaces}, system.Down, "no answer")
	if e.Advance(start); e.Snapshot().Verdict(st.ID("a")).Observed {
		t.Error("judged before its namespace was listed, its alert would go to another receiver")
	}
	e.Replace(system.Watch{Resource: system.Namespaces}, []system.Object{shop("web")})
	expect(0, "web")

	e.Put(system.Namespaces, shop("data"))
	expect(time.Minute, "data")
	e.SetState(system.Watch{Resource: system.Namespaces}, system.Down, "no answer")
	expect(2*time.Minute, "data")

	owned := st.New("a", "turning")
	owned.Metadata.Annotations = team("pay\nments")
	e.Put(st.Widgets, owned)
	expect(3*time.Minute, `pay\nments`)

	long := st.New("a", "turning")
	long.Metadata.Annotations = team(strings.Repeat("é", 1000))
	e.Put(st.Widgets, long)
	cut := strings.Repeat("é", maxLabelValue) + "…"
	expect(4*time.Minute, cut)
	e.SetState(widgets, system.Down, "no answer")
	expect(5*time.Minute, cut)
}

func TestObjectLabelsThatWouldBreakAnAlertAreRefused(t *testing.T) {
	for values, want := range map[string]string{
		"app.kubernetes.io/name": "NAME=KEY", "__name__=a": "NAME=KEY", "team=": "not a Kubernetes label", "severity": "object_severity=severity",
		"team team=owner": "twice",
	} {
		if _, err := ParseObjectLabels(strings.Fields(values)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", values, err, want)
		}
	}
	if got, err := ParseObjectLabels([]string{"team", "app=app.kubernetes.io/name"}); fmt.Sprint(got) != "[{team team} {app app.kubernetes.io/name}]" {
		t.Errorf("got %v, %v", got, err)
	}
}
