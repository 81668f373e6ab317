package terminal

import (
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/explain"
	"github.com/headway/headway/internal/gate"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/source/files"
	st "github.com/headway/headway/internal/system/systemtest"
)

var start = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

func turning(name, message string, overdue bool) health.Verdict {
	finding := health.TimedFinding{
		Reason: st.Turning, Culprits: []string{"202"}, Message: message, Start: start, Window: 15 * time.Minute, Overdue: overdue, Undated: true,
	}
	return health.Verdict{ObjectID: st.ID(name), State: finding.State(), Observed: true, Findings: []health.TimedFinding{finding}}
}

func fail(p *Progress, at time.Time, verdict health.Verdict) {
	p.End(at, []gate.Status{{Verdict: verdict, Outcome: gate.Failed}}, []*explain.Report{{Object: &engine.Object{Verdict: verdict}}})
}

func expectText(t *testing.T, got *strings.Builder, want string) {
	t.Helper()
	if got.String() != strings.TrimPrefix(want, "\n") {
		t.Errorf("got\n%s\nwant%s", got, want)
	}
}

func TestALogGetsALineForEachChangeAndEachQuietMinute(t *testing.T) {
	var out strings.Builder
	p := NewProgress(Screen{Out: &out}, start)
	for _, at := range []time.Duration{0, time.Second, time.Minute, 8 * time.Minute} {
		p.Show(start.Add(at), []gate.Status{{Verdict: turning("a", "1 of 3", false)}})
	}
	fail(p, start.Add(15*time.Minute), turning("a", "1 of 3", true))
	expectText(t, &out, `
[0s] Widget shop/a is Progressing: 1 of 3
[1m] Widget shop/a is Progressing: 1 of 3
[8m] Widget shop/a is Progressing: 1 of 3, no progress for 8m, stalls in 7m
[15m] Widget shop/a is Degraded

  Reason:   Turning (it turns no more)
  What:     1 of 3, no progress for 15m
  Culprit:  202
  Look:     look at a
  Fix:      Oil a.
  Runbook:  https://github.com/headway/headway/blob/main/docs/reasons.md#turning

`)
}

func TestASoundRollShowsItsStepsAndItsEnd(t *testing.T) {
	var out strings.Builder
	p := NewProgress(Screen{Out: &out}, start)
	verdict := turning("a", "waiting on 202", false)
	for at, steps := range []health.Steps{
		{Done: 0, Total: 5},
		{Done: 1, Total: 5, ETA: start.Add(6*time.Minute + 10*time.Second)},
		{Done: 4, Total: 5, ETA: start},
	} {
		verdict.Progress = &steps
		p.Show(start.Add(time.Duration(at)*time.Second), []gate.Status{{Verdict: verdict}})
	}
	expectText(t, &out, `
[0s] Widget shop/a is Progressing: 0 of 5 steps done; waiting on 202
[1s] Widget shop/a is Progressing: 1 of 5 steps done, about 6m left; waiting on 202
[2s] Widget shop/a is Progressing: 4 of 5 steps done; waiting on 202
`)
}

func TestAFailureShowsTheFindingsOwnWords(t *testing.T) {
	var out strings.Builder
	verdict := turning("a", "1 of 3", true)
	finding := &verdict.Findings[0]
	finding.Culprits, finding.CulpritDetails = []string{"1", "2"}, []string{"broker 1, pod k-1", "broker 2, pod k-2"}
	finding.Commands, finding.Fix = []string{"kubectl logs k-1", "kubectl logs k-2"}, "Set this:\nspec:\n  oil: 2\n"
	fail(NewProgress(Screen{Out: &out}, start), start, verdict)
	want := `
  What:     1 of 3
  Culprit:  broker 1, pod k-1
            broker 2, pod k-2
  Look:     kubectl logs k-1
            kubectl logs k-2
  Fix:      Set this:
            spec:
              oil: 2
`
	if !strings.Contains(out.String(), want) {
		t.Errorf("got\n%s\nwant%s", &out, want)
	}
}

func TestATerminalGetsOneLiveLine(t *testing.T) {
	var out strings.Builder
	p := NewProgress(Screen{Out: &out, Width: 80}, start)
	p.Show(start, []gate.Status{{Verdict: turning("a", "1 of 3", false)}})
	p.Show(start, []gate.Status{{Verdict: turning("a", "2 of 3", false)}})
	if text := out.String(); strings.Contains(text, "\n") || strings.Count(text, "\r") != 1 || !strings.Contains(text, "2 of 3") {
		t.Errorf("got %q", text)
	}
}

func TestTheStoryTellsWhichAlertsFire(t *testing.T) {
	var out strings.Builder
	story := NewStory(Screen{Out: &out}, start)
	story.Change(start, turning("a", "1 of 3", false))
	story.Change(start.Add(15*time.Minute), turning("a", "1 of 3", true))
	story.Change(start.Add(20*time.Minute), health.Verdict{ObjectID: st.ID("a"), State: health.Healthy, Observed: true})
	story.End(start.Add(time.Hour))
	expectText(t, &out, `
       0s  Widget shop/a is Progressing
             Turning: 1 of 3
    15m0s  Widget shop/a is Degraded
             Turning [202]: 1 of 3, no progress for 15m; HeadwayRolloutStalled fires
    20m0s  Widget shop/a is Healthy
             Turning is over; HeadwayRolloutStalled resolves
   1h0m0s  The end: 1 Healthy. 1 alert fired.
`)
}

func TestTheTableSaysWhatItCannotDate(t *testing.T) {
	var out strings.Builder
	Table(Screen{Out: &out}, []files.Result{{Object: &engine.Object{Verdict: turning("a", "1 of 3", false)}}}, start)
	expectText(t, &out, `
STATE        KIND    NAMESPACE  NAME  DETAIL
Progressing  Widget  shop       a     Turning: 1 of 3 *

1 Progressing; 0 hazards
`+undatedNote+"\n")
}

func TestTextFromObjectsCannotDriveTheTerminal(t *testing.T) {
	const hostile = "x\x1b[2J\r\n::error::\u009b\u202e"
	verdict := turning(hostile, hostile, true)
	verdict.Findings[0].Culprits = []string{hostile}
	var out strings.Builder
	screen := Screen{Out: &out}
	Table(screen, []files.Result{{Object: &engine.Object{Verdict: verdict}, File: hostile, With: []string{hostile}}}, start)
	NewStory(screen, start).Change(start, verdict)
	p := NewProgress(screen, start)
	p.Show(start, []gate.Status{{Verdict: verdict}})
	fail(p, start, verdict)
	if text := out.String(); strings.ContainsAny(text, "\x1b\r\u009b\u202e") || strings.Contains(text, "\n::") || !strings.Contains(text, `x\x1b[2J`) {
		t.Errorf("got %q", text)
	}
}
