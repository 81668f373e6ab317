package terminal

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

const undatedNote = "* One look cannot date this finding, so it may already be overdue. `headway wait` and the exporter keep a clock."

// Table writes a row for each object, and a further one for each finding after its first.
func Table(screen Screen, objects []*engine.Object, now time.Time) {
	rows := [][]string{{"STATE", "KIND", "NAMESPACE", "NAME", "DETAIL"}}
	counts := map[health.State]int{}
	hazards, undated := 0, false
	for _, object := range objects {
		counts[object.State]++
		row := []string{string(object.State), object.Kind, prose.Plain(object.Namespace), prose.Plain(object.Name)}
		if !object.Observed {
			rows = append(rows, append(row, "its evidence cannot be read"))
		} else if len(object.Findings) == 0 {
			rows = append(rows, append(row, prose.Plain(object.Summary)))
		}
		for _, finding := range object.Findings {
			detail := describe(finding, now)
			if finding.Reason.Class == health.ClassHazard {
				hazards++
				detail = headline(finding)
			} else if finding.Undated && !finding.Overdue && finding.Window != health.Forever {
				undated = true
				detail = headline(finding) + " *"
			}
			rows = append(rows, append(row, detail))
			row = make([]string, len(row))
		}
	}
	if len(objects) > 0 {
		writeRows(screen, rows)
		_, _ = fmt.Fprintln(screen.Out)
	}
	_, _ = fmt.Fprintf(screen.Out, "%s; %s\n", tally(counts), prose.Count(hazards, "hazard"))
	if undated {
		_, _ = fmt.Fprintln(screen.Out, undatedNote)
	}
}

// writeRows pads by itself because text/tabwriter would count colour codes as width.
func writeRows(screen Screen, rows [][]string) {
	widths := make([]int, len(rows[0])-1)
	for _, row := range rows {
		for i := range widths {
			widths[i] = max(widths[i], utf8.RuneCountInString(row[i]))
		}
	}
	for _, row := range rows {
		for i, width := range widths {
			row[i] = fmt.Sprintf("%-*s", width, row[i])
		}
		row[0] = screen.paint(health.State(strings.TrimSpace(row[0])), row[0])
		_, _ = fmt.Fprintln(screen.Out, strings.TrimRight(strings.Join(row, "  "), " "))
	}
}
