package terminal

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/explain"
	"github.com/headway/headway/internal/gate"
	"github.com/headway/headway/internal/source/files"
)

func TestOutputFitsATerminalAndStaysWholeInAPipe(t *testing.T) {
	message := strings.Repeat("it cannot pull 倉庫 ", 12) + strings.Repeat("x", 150) + " the-end"
	for _, name := range []string{"a", strings.Repeat("long-", 20)} {
		verdict := turning(name, message, true)
		verdict.Findings[0].Fix = "Run `kubectl " + strings.Repeat("--flag ", 30) + "` to go on."
		verdict.Findings[0].Commands = []string{"kubectl" + strings.Repeat(" --flag", 30)}
		object := &engine.Object{Verdict: verdict}
		for _, width := range []int{0, 40, 80, 120} {
			var out strings.Builder
			screen := Screen{Out: &out, Width: width, Colour: width > 0}
			Table(screen, []files.Result{{Object: object}}, start)
			NewStory(screen, start).Change(start, verdict)
			Why(screen, &explain.Report{Object: object, Output: &explain.Output{Lines: []string{message}}}, start)
			NewProgress(screen, start).End(start, []gate.Status{{Verdict: verdict}}, nil)
			for line := range strings.SplitSeq(out.String(), "\n") {
				if width > 0 && columns(line) > width && !strings.Contains(line, "https://") {
					t.Errorf("wider than %d: %q", width, line)
				}
			}
			if whole := strings.Count(out.String(), message); strings.Count(out.String(), "倉庫") != 5*12 || (width == 0 && whole != 5) {
				t.Errorf("text is lost at a width of %d:\n%s", width, &out)
			}
		}
	}
}

func TestABrokenCommandMeansTheSameToAShell(t *testing.T) {
	const command = `printf '[%s]' -n shop 'a  b c d e f g h i j k' "$(echo one two 'three  four')" 'it'\''s so' x\ y | cat -u # a note that is long`
	run := func(script string) string {
		output, err := exec.CommandContext(t.Context(), "sh", "-c", script).CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		return string(output)
	}
	for _, room := range []int{leastRoom, 33, 50} {
		lines := wrapCommand(command, room)
		if got, want := run(strings.Join(lines, "\n            ")), run(command); len(lines) < 2 || got != want {
			t.Errorf("%q prints %s, want %s", lines, got, want)
		}
	}
}
