package explain

import (
	"regexp"
	"strings"

	"github.com/headway/headway/internal/prose"
)

const (
	shownLines = 8
	// ReadLines is far more than is shown, so that a private key is seen from its first line, and removed whole.
	ReadLines    = 100
	maxLineRunes = 500
)

// Output is what the failing container last wrote. It is for the terminal of someone who may read it, and is never stored.
type Output struct {
	Pod       string `json:"pod"`
	Container string `json:"container"`
	// Previous means that the lines are of the run before the present one.
	Previous           bool     `json:"previous"`
	Lines              []string `json:"lines,omitempty"`
	TerminationMessage []string `json:"terminationMessage,omitempty"`
}

// colours are removed rather than shown as escapes. Loggers put them between a key and its value, which would hide a secret's form.
var colours = regexp.MustCompile(`\x1b\[[0-9;]*m`)

// LastLines returns the end of a program's text, with no control characters and no credentials of a known form.
func LastLines(text string) []string {
	var lines []string
	for line := range strings.Lines(prose.WithoutSecrets(colours.ReplaceAllString(text, ""))) {
		if line = strings.TrimRight(line, " \t\r\n"); line != "" {
			lines = append(lines, prose.Plain(prose.Shorten(strings.ReplaceAll(line, "\t", "    "), maxLineRunes)))
		}
	}
	return lines[max(0, len(lines)-shownLines):]
}
