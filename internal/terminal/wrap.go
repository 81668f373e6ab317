package terminal

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// leastRoom keeps text readable on a very narrow terminal, which then has to break the lines itself.
const leastRoom = 20

var (
	colourCode = regexp.MustCompile("\x1b\\[[0-9]*m")
	// proseWord keeps a command between backticks in one piece, and shellWord a quoted argument.
	proseWord = regexp.MustCompile(" *(?:`[^`]*`|[^ ])+")
	shellWord = regexp.MustCompile(` *(?:#.*|(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^ ])+)`)
)

// columns is how wide text is on a terminal.
func columns(text string) (n int) {
	if strings.Contains(text, "\x1b") {
		text = colourCode.ReplaceAllString(text, "")
	}
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.Is(unicode.Mn, r):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}

// cut splits text after that many columns.
func cut(text string, room int) (head, rest string) {
	for at, r := range text {
		if room -= columns(string(r)); room < 0 {
			return text[:at], text[at:]
		}
	}
	return text, ""
}

// room is what is left of a line after an indent. It is 0, for no limit, where the screen is no terminal.
func (s Screen) room(indent int) int {
	if s.Width == 0 {
		return 0
	}
	return max(s.Width-indent, leastRoom)
}

// wrap breaks one line of prose at its spaces. A URL stays whole, and a command between backticks can still be pasted.
func wrap(text string, room int) []string {
	if room == 0 || columns(text) <= room {
		return []string{text}
	}
	var lines []string
	line := ""
	for i, word := range proseWord.FindAllString(text, -1) {
		if i > 0 && columns(line+word) > room {
			lines, line, word = append(lines, line), "", strings.TrimLeft(word, " ")
		}
		switch line += word; {
		case columns(line) <= room || strings.Contains(word, "://") && !strings.Contains(word, "`"):
		case strings.Count(word, "`") >= 2:
			pieces := wrapCommand(line, room)
			lines, line = append(lines, pieces[:len(pieces)-1]...), pieces[len(pieces)-1]
		default:
			for columns(line) > room {
				var head string
				head, line = cut(line, room)
				lines = append(lines, head)
			}
		}
	}
	return append(lines, line)
}

// wrapCommand breaks a command between its words, with the backslashes that make a shell join it again.
func wrapCommand(command string, room int) []string {
	const goesOn, indent = ` \`, " "
	if room == 0 || columns(command) <= room {
		return []string{command}
	}
	var lines []string
	line := ""
	for i, word := range shellWord.FindAllString(command, -1) {
		if i > 0 && columns(line+word+goesOn) > room {
			lines, line = append(lines, line+goesOn), indent
		}
		line += word
	}
	return append(lines, line)
}

// hang writes lines after a label, with the later ones indented under the first.
func (s Screen) hang(label string, lines ...string) {
	for _, line := range lines {
		_, _ = s.Out.Write([]byte(strings.TrimRight(label+line, " ") + "\n"))
		label = strings.Repeat(" ", columns(label))
	}
}

// Say writes one line of plain text after a label, and fits it to the screen.
func (s Screen) Say(label, text string) { s.hang(label, wrap(text, s.room(columns(label)))...) }
