package engine

import (
	"fmt"
	"log/slog"
	"testing"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
	st "github.com/headway/headway/internal/system/systemtest"
)

func TestAClusterScopedKindIsJudgedOnce(t *testing.T) {
	// A kind that is installed after the start is found to be cluster-scoped only by its objects.
	for declared, wantSources := range map[bool]int{true: 1, false: 2} {
		kind, sys := *st.Widgets, *st.System
		kind.ClusterScoped, sys.Primary, sys.Label = declared, &kind, "BigWidget"
		scopes, systems := system.Scopes{Namespaces: []string{"a", "b"}}, []*system.System{&sys}
		e := New(Config{Systems: systems, Namespaces: scopes.Namespaces, Windows: health.DefaultWindows(), Log: slog.New(slog.DiscardHandler)})
		widget := st.New("only", "")
		widget.Metadata.Namespace = ""
		for _, watch := range scopes.Watches(systems) {
			e.Replace(watch, map[*system.Resource][]system.Object{&kind: {widget}}[watch.Resource])
		}
		expectChanges(t, e, 0, "[only:Healthy]")
		snapshot := e.Snapshot()
		if got := fmt.Sprint(snapshot.Objects[0].ObjectID); got != "BigWidget only" || len(snapshot.Sources) != wantSources || len(snapshot.Sources[0].Watches) != 2 {
			t.Errorf("got %s from %+v", got, snapshot.Sources)
		}

		e.SetState(system.Watch{Resource: st.Gears, Scope: "a"}, system.Down, "")
		expectChanges(t, e, 0, "[only:Unknown]")
		if source := e.Snapshot().SourceOf(snapshot.Objects[0].ObjectID); source.Watches[1].State != system.Down {
			t.Errorf("one namespace's loss does not show in %+v", source)
		}
		e.Remove(&kind, "", "only")
		expectChanges(t, e, 0, "[only:Gone]")
	}
}
