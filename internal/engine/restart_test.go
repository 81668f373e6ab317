package engine

import (
	"log/slog"
	"maps"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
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

type judgeFunc func(system.Input) system.Assessment

func (f judgeFunc) Judge(in system.Input) system.Assessment { return f(in) }

// Each widget goes through the phases a, b, a, b, ten minutes apart, and then is done.
func TestOnlyWhatANewProcessWouldMissNeedsHistory(t *testing.T) {
	for name, c := range map[string]struct {
		finding func(in system.Input, phase string) (f health.Finding, raised bool)
		want    bool
	}{
		"a stall that the object shows": {func(system.Input, string) (health.Finding, bool) {
			return health.Finding{}, true
		}, false},
		"a stall with recent activity": {func(in system.Input, _ string) (health.Finding, bool) {
			return health.Finding{Since: in.Now}, true
		}, false},
		"a finding that takes watching": {func(in system.Input, _ string) (health.Finding, bool) {
			return health.Finding{}, in.Now.After(in.Memory.Since("watched", true))
		}, true},
		"a step that comes round again": {func(_ system.Input, phase string) (health.Finding, bool) {
			return health.Finding{Marks: []health.Mark{{Name: phase}}}, true
		}, true},
	} {
		t.Run(name, func(t *testing.T) {
			sys := *st.System
			sys.Related = nil
			sys.NewJudge = func() system.Judge {
				return judgeFunc(func(in system.Input) (a system.Assessment) {
					phase := in.Object.(*st.Thing).Status.Phase
					if f, raised := c.finding(in, phase); raised && phase != "done" {
						f.Reason, f.Window = st.Turning, 5*time.Minute
						a.Raise(f)
					}
					return a
				})
			}
			e := New(Config{Systems: []*system.System{&sys}, Namespaces: []string{""}, Windows: health.DefaultWindows(), Log: slog.New(slog.DiscardHandler)})
			now := start
			noteAfter := func(phase string) []health.Note {
				e.Replace(widgets, []system.Object{st.New("a", phase)})
				now = now.Add(10 * time.Minute)
				e.Advance(now)
				return e.Snapshot().Find(st.ID("a")).Succession
			}
			for _, phase := range []string{"a", "b", "a"} {
				noteAfter(phase)
			}
			if note := noteAfter("b")[0]; note.NeedsHistory != c.want || note.Ended(now) {
				t.Errorf("while it is overdue, the note is %+v", note)
			}
			if note := noteAfter("done")[0]; !note.Ended(now) || note.Ended(now.Add(time.Hour)) {
				t.Errorf("once it has cleared, the note is %+v", note)
			}
		})
	}
}
