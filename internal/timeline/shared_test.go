package timeline

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/internal/system"
	st "github.com/headway/headway/internal/system/systemtest"
)

// relabelled judges another group's Widget, which is cluster-scoped, and keeps no field of a gear.
func relabelled() *system.System {
	kind, gears, sys := *st.Widgets, *st.Gears, *st.System
	kind.Group, kind.ClusterScoped, kind.Versions = "other.example", true, []string{system.AnyVersion}
	gears.Selector, gears.Links, gears.New = nil, nil, func() system.Object { return &system.Header{} }
	sys.Label, sys.Primary, sys.Related = "OtherWidget", &kind, []*system.Resource{&gears}
	return &sys
}

func TestARecordingKeepsEachJudgesViewApart(t *testing.T) {
	other := relabelled()
	both := []*system.System{st.System, other}
	var text strings.Builder
	r := NewRecorder(&text, both, []string{"shop"}, func() time.Time { return Epoch }, func(err error) { t.Error(err) })
	big := st.New("big", "turning")
	big.Metadata.Namespace = ""
	r.Replace(system.Watch{Resource: st.Widgets, Scope: "shop"}, []system.Object{st.New("a", "")})
	r.Replace(system.Watch{Resource: other.Primary}, []system.Object{big})
	r.Replace(system.Watch{Resource: st.Gears, Scope: "shop"}, []system.Object{st.New("g", "jammed", "a")})
	bare := system.Watch{Resource: other.Related[0], Scope: "shop"}
	r.Replace(bare, []system.Object{&st.New("g", "").Header})
	r.SetState(bare, system.Forbidden, "")

	for want, systems := range map[string][]*system.System{
		"[OtherWidget big Turning Widget shop/a Jammed] []":                                      both,
		"[Widget shop/a Jammed] [skipped kinds that Headway does not read: Widget.other.example": st.Systems,
	} {
		played, err := Read("recording", strings.NewReader(text.String()), systems)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for moment := range NewPlayer(played, DefaultOptions()).Until(played.End()) {
			for _, verdict := range moment.Changes {
				for _, finding := range verdict.Findings {
					got = append(got, verdict.String(), finding.Reason.Name)
				}
			}
		}
		if got := fmt.Sprint(got, played.Skipped.Notes()); !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want %s, from\n%s", got, want, &text)
		}
	}
}

func TestAStepNamesAKindByItsLabel(t *testing.T) {
	const text = `
{at: 0s, apply: {apiVersion: other.example/v7, kind: Widget, metadata: {namespace: stray, name: big}}}
{at: 0s, apply: {apiVersion: test.example/v1, kind: Widget, metadata: {namespace: shop, name: a}}}
{at: 1m, source: {kind: OtherWidget, state: down}}
{at: 1m, expect: {kind: OtherWidget, name: big, state: Unknown}}
{at: 1m, expect: {kind: Widget, namespace: shop, name: a, state: Healthy}}
{at: 2m, source: {kind: OtherWidget, state: up}}
{at: 2m, source: {kind: Widget, state: down}}
{at: 2m, expect: {kind: OtherWidget, name: big, state: Healthy}}
{at: 2m, expect: {kind: Widget, namespace: shop, name: a, state: Unknown}}
`
	played, err := Read("test", strings.NewReader(text), []*system.System{st.System, relabelled()})
	if err != nil {
		t.Fatal(err)
	}
	for moment := range NewPlayer(played, DefaultOptions()).Until(played.End()) {
		for _, miss := range moment.Misses {
			t.Error(miss)
		}
	}
}
