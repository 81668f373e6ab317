// Package terminal writes verdicts for people at a command line.
package terminal

import (
	"fmt"
	"io"
	"os"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/term"

	"github.com/headway/headway/internal/health"
)

// Screen is where text goes, and what it can do.
type Screen struct {
	Out io.Writer
	// Width is 0 unless Out is a terminal that can rewrite a line.
	Width  int
	Colour bool
}

// NewScreen looks at out and at the NO_COLOR and TERM conventions.
func NewScreen(out io.Writer) Screen {
	screen := Screen{Out: &checkedWriter{out: out}}
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" {
		screen.Width, _, _ = term.GetSize(int(file.Fd()))
		screen.Colour = os.Getenv("NO_COLOR") == ""
	}
	return screen
}

// Err is the first error in writing to a screen that NewScreen made.
func (s Screen) Err() error {
	if checked, ok := s.Out.(*checkedWriter); ok {
		return checked.err
	}
	return nil
}

// checkedWriter keeps the first error, so that each line need not be checked.
type checkedWriter struct {
	out io.Writer
	err error
}

func (w *checkedWriter) Write(data []byte) (n int, err error) {
	if w.err == nil {
		n, w.err = w.out.Write(data)
	}
	return n, w.err
}

var stateColours = map[health.State]string{
	health.Degraded:    "31",
	health.Healthy:     "32",
	health.Unknown:     "33",
	health.Suspended:   "35",
	health.Progressing: "36",
	manifestOK:         "32",
	manifestHazard:     "33",
}

func (s Screen) paint(state health.State, text string) string {
	if colour := stateColours[state]; s.Colour && colour != "" {
		return "\x1b[" + colour + "m" + text + "\x1b[0m"
	}
	return text
}

// PlainJSON escapes the control characters that encoding/json lets through: those past ASCII's
// first 32. It needs whole characters in each Write, which a json.Encoder gives.
type PlainJSON struct{ Out io.Writer }

func (p PlainJSON) Write(data []byte) (int, error) {
	plain := make([]byte, 0, len(data))
	for _, r := range string(data) {
		if r == '\n' || unicode.IsGraphic(r) {
			plain = utf8.AppendRune(plain, r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			plain = fmt.Appendf(plain, `\u%04x`, unit)
		}
	}
	if _, err := p.Out.Write(plain); err != nil {
		return 0, err
	}
	return len(data), nil
}
