// Package document splits a stream of YAML documents or JSON values, and gives each as JSON.
package document

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strconv"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxDepth is how deep a document may nest. The deepest CRDs in use stay under half of it.
const MaxDepth = 200

// Document is one value of a stream.
type Document struct {
	JSON []byte
	// Line is where the document starts, counting from 1.
	Line int
}

// Split yields the documents of r that are not empty, and stops after the first error.
// With an error, only the document's Line is set.
func Split(r io.Reader, maxBytes int) iter.Seq2[Document, error] {
	return func(yield func(Document, error) bool) {
		s := splitter{maxBytes: maxBytes, yield: yield, topKeys: map[string]bool{}}
		lines := bufio.NewScanner(UTF8(r))
		lines.Buffer(nil, maxBytes)
		lines.Split(new(lineFinder).split)
		for lines.Scan() {
			if !s.add(lines.Bytes()) {
				return
			}
		}
		switch err := lines.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			if !s.braced || s.flush() {
				s.fail(s.line+1, tooLarge(s.maxBytes))
			}
		case err != nil:
			s.fail(s.line+1, err)
		default:
			s.flush()
		}
	}
}

// UTF8 decodes text that starts with a byte-order mark, and leaves other text as it is.
func UTF8(r io.Reader) io.Reader { return transform.NewReader(r, unicode.BOMOverride(transform.Nop)) }

// lineFinder remembers how much of a line has no end in it. A Scanner offers the whole line again
// after each read, and the JSON of a whole cluster can be one line.
type lineFinder struct{ searched int }

// split is bufio.ScanLines, but for a lone carriage return, which ends a line in YAML.
func (f *lineFinder) split(data []byte, atEOF bool) (int, []byte, error) {
	found := bytes.IndexAny(data[f.searched:], "\r\n")
	if found < 0 && !atEOF {
		f.searched = len(data)
		return 0, nil, nil
	}
	end := f.searched + found
	f.searched = 0
	if found >= 0 && end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}

// splitter gathers lines into documents. The YAML library cannot do this for us: JSON lines are
// not a YAML stream, and it would read only the first value without a word.
type splitter struct {
	maxBytes int
	yield    func(Document, error) bool
	line     int

	text      []byte
	firstLine int
	// braced documents start with "{", and end where the next such line starts.
	braced bool
	// indent is that of the first line, and so of the top-level keys.
	indent  int
	topKeys map[string]bool
}

var (
	markerPattern  = regexp.MustCompile(`^(---|\.\.\.)(\s+|$)`)
	commentPattern = regexp.MustCompile(`^\s*(#|//)`)
	topKeyPattern  = regexp.MustCompile(`^["']?([A-Za-z]\w*)["']? *:(\s|$)`)
)

func (s *splitter) add(line []byte) bool {
	s.line++
	if marker := markerPattern.Find(line); marker != nil {
		if !s.flush() {
			return false
		}
		line = line[len(marker):]
	}
	if (s.braced || len(s.text) == 0) && commentPattern.Match(line) {
		line = nil
	}
	if s.braced && s.startsNextValue(line) && !s.flush() {
		return false
	}
	if len(s.text) == 0 {
		content := bytes.TrimSpace(line)
		if len(content) == 0 || line[0] == '%' {
			return true
		}
		s.firstLine, s.braced, s.indent = s.line, content[0] == '{', indentOf(line)
	}
	if err := s.checkTopLevel(line); err != nil {
		return s.fail(s.line, err)
	}
	if len(s.text)+len(line) >= s.maxBytes {
		return s.fail(s.firstLine, tooLarge(s.maxBytes))
	}
	s.text = append(append(s.text, line...), '\n')
	return true
}

// checkTopLevel catches documents joined without ---, of which the YAML library would keep only one.
func (s *splitter) checkTopLevel(line []byte) error {
	indent := indentOf(line)
	if s.braced || indent > s.indent || isBlank(line) {
		return nil
	}
	match := topKeyPattern.FindSubmatch(line[indent:])
	switch {
	case indent < s.indent && len(s.topKeys) > 0:
		return fmt.Errorf("indented less than line %d, where its document starts; is a --- line missing above it?", s.firstLine)
	case match == nil:
		return nil
	case s.topKeys[string(match[1])]:
		return givenTwice(strconv.Quote(string(match[1])))
	}
	s.topKeys[string(match[1])] = true
	return nil
}

// startsNextValue tells the next JSON line from a nested value in pretty-printed JSON.
func (s *splitter) startsNextValue(line []byte) bool {
	if !bytes.HasPrefix(bytes.TrimSpace(line), []byte("{")) {
		return false
	}
	soFar := bytes.TrimSpace(s.text)
	return bytes.HasSuffix(soFar, []byte("}")) ||
		(line[0] == '{' && !bytes.HasSuffix(soFar, []byte("[")) && !bytes.HasSuffix(soFar, []byte("},")))
}

func (s *splitter) flush() bool {
	text, braced := s.text, s.braced
	s.text, s.braced = nil, false
	clear(s.topKeys)
	if len(text) == 0 {
		return true
	}
	data, err := s.toJSON(text, braced)
	switch {
	case err != nil:
		within, _ := errors.AsType[lineError](err)
		return s.fail(s.firstLine+max(within.line, 1)-1, err)
	case depthOf(data) > MaxDepth:
		return s.fail(s.firstLine, fmt.Errorf("nested deeper than the limit of %d levels", MaxDepth))
	case string(data) == "null":
		return true
	}
	return s.yield(Document{JSON: data, Line: s.firstLine}, nil)
}

func (s *splitter) toJSON(text []byte, braced bool) ([]byte, error) {
	if !braced {
		return fromYAML(text, s.maxBytes)
	}
	if json.Valid(text) {
		return text, nil
	}
	// As a list item, flow-style YAML must end at its closing brace. Alone, what follows would be dropped.
	list, err := parse(append(append([]byte("["), text...), ']'), s.maxBytes)
	if err != nil {
		return nil, err
	}
	var items []json.RawMessage
	if err := json.Unmarshal(list, &items); err != nil || len(items) != 1 {
		return nil, errors.New("expected one value; put each on a line of its own")
	}
	return items[0], nil
}

func (s *splitter) fail(line int, err error) bool {
	s.yield(Document{Line: line}, err)
	return false
}

func depthOf(validJSON []byte) int {
	depth, deepest, quoted := 0, 0, false
	for i := 0; i < len(validJSON); i++ {
		switch c := validJSON[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{' || c == '[':
			depth++
			deepest = max(deepest, depth)
		case c == '}' || c == ']':
			depth--
		}
	}
	return deepest
}
