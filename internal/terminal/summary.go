package terminal

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/headway/headway/internal/explain"
	"github.com/headway/headway/internal/gate"
	"github.com/headway/headway/internal/prose"
)

// mostSummarized keeps a summary far below the 1 MiB that GitHub takes.
const mostSummarized = 100

// Summary is the end of a wait in GitHub's Markdown. It is stored and shared, so it holds no container's output.
func Summary(ending string, statuses []gate.Status, reports []*explain.Report, now time.Time) string {
	var text strings.Builder
	fmt.Fprintf(&text, "### Headway: %s\n\n", code(ending))
	for _, status := range statuses[:min(len(statuses), mostSummarized)] {
		fmt.Fprintf(&text, "- **%s** %s\n", status.Outcome, code(describeStatus(status, now)))
	}
	if more := len(statuses) - mostSummarized; more > 0 {
		fmt.Fprintf(&text, "- and %d more\n", more)
	}
	for _, report := range reports {
		withoutOutput := *report
		withoutOutput.Output = nil
		var body strings.Builder
		Screen{Out: &body}.writeFields(fieldsOf(&withoutOutput, now))
		fence := fenceFor(body.String(), len("```"))
		fmt.Fprintf(&text, "\n#### %s\n\n%stext%s%s\n", code(report.String()), fence, body.String(), fence)
	}
	return text.String() + "\n"
}

// code makes text a code span, the one place where GitHub links no address, mention or issue number.
func code(text string) string {
	fence := fenceFor(text, 1)
	return fence + " " + prose.Plain(text) + " " + fence
}

// fenceFor is more backticks than the text has in a row.
func fenceFor(text string, least int) string {
	lengths := []int{least}
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '`' }) {
		lengths = append(lengths, len(run)+1)
	}
	return strings.Repeat("`", slices.Max(lengths))
}
