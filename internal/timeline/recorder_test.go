package timeline

import (
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/internal/system"
	st "github.com/headway/headway/internal/system/systemtest"
)

func TestARecordingReplaysAsTheExporterSawIt(t *testing.T) {
	widgets, gears := system.Watch{Resource: st.Widgets, Scope: "shop"}, system.Watch{Resource: st.Gears, Scope: "shop"}
	var text strings.Builder
	now := Epoch
	r := NewRecorder(&text, st.Systems, []string{"shop"}, func() time.Time { return now }, func(err error) { t.Error(err) })
	for _, step := range []func(){
		func() { r.Replace(widgets, []system.Object{st.New("a", "")}) },
		func() { r.Replace(gears, []system.Object{st.New("g", "jammed", "a")}) },
		func() { r.Put(st.Gears, st.New("g", "jammed", "a")) },
		func() { r.SetState(gears, system.Down, "dial 10.0.0.1") },
		func() { r.Replace(gears, nil) },
		func() { r.Remove(st.Widgets, "shop", "a") },
		r.Close,
	} {
		now = now.Add(time.Second)
		step()
	}
	if got, _ := playWidgets(t, text.String()); got != "2s:Progressing 4s:Unknown 5s:Healthy 6s:Gone" {
		t.Errorf("got %s from\n%s", got, &text)
	}
	if strings.Count(text.String(), "jammed") != 1 || strings.Contains(text.String(), "10.0.0.1") || !strings.Contains(text.String(), "00:00:07Z") {
		t.Errorf("a repeat or a cause was written, or the end was not:\n%s", &text)
	}
}
