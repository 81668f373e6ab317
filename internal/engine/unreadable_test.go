package engine

import (
	"maps"
	"testing"
	"time"

	"github.com/headway/headway/internal/system"
	st "github.com/headway/headway/internal/system/systemtest"
)

func TestWhatCannotBeReadKeepsWhatWasLastKnown(t *testing.T) {
	damaged := st.New("a", "")
	damaged.Damage = "status.phase is a number"
	for name, broken := range map[string]*st.Thing{"damage": damaged, "a panic": st.New("a", "panic")} {
		t.Run(name, func(t *testing.T) {
			e := newEngine(st.New("a", "turning"))
			e.Replace(gears, []system.Object{st.New("g", "jammed", "a")})
			expect := func(at time.Duration, want map[string]bool) {
				t.Helper()
				e.Advance(start.Add(at))
				got := map[string]bool{}
				for _, f := range e.Snapshot().Verdict(st.ID("a")).Findings {
					got[f.Reason.Name] = f.Overdue
				}
				if !maps.Equal(got, want) {
					t.Errorf("at %s, overdue is %v, want %v", at, got, want)
				}
			}
			expect(0, map[string]bool{"Jammed": false, "Turning": false})
			expect(3*time.Minute, map[string]bool{"Jammed": true, "Turning": false})
			e.Put(st.Widgets, broken)
			expect(4*time.Minute, map[string]bool{"Jammed": true, "Turning": false, "Unreadable": false})
			expect(time.Hour, map[string]bool{"Jammed": true, "Turning": false, "Unreadable": true})
			e.Put(st.Widgets, st.New("a", "turning"))
			expect(time.Hour+time.Second, map[string]bool{"Jammed": true, "Turning": true})
		})
	}
}

func TestIgnoringUnreadableOnlySilencesIt(t *testing.T) {
	widget := st.New("a", "panic")
	widget.Metadata.Annotations = map[string]string{"headway/ignore": "Unreadable"}
	e := newEngine(widget)
	e.Replace(gears, nil)
	expectChanges(t, e, 0, "[a:Unknown]")
	if due := e.NextDue(); !due.IsZero() {
		t.Errorf("it falls due at %s", due)
	}
}
