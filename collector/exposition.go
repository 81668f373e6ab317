package collector

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
)

var labelEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

// identity is an object's three labels as text, written out once for all its series.
type identity []byte

// identitiesOf puts them side by side in memory, since each metric goes through them all in order.
func identitiesOf(objects []*engine.Object) []identity {
	size := 0
	for _, object := range objects {
		size += len(`kind="",namespace="",name="",`) + len(object.Kind) + len(object.Namespace) + len(object.Name)
	}
	text, identities := make([]byte, 0, size), make([]identity, len(objects))
	for i, object := range objects {
		start := len(text)
		text = appendLabel(appendLabel(appendLabel(text, "kind", object.Kind), "namespace", object.Namespace), "name", object.Name)
		identities[i] = text[start:]
	}
	return identities
}

// exposition writes gauges in the text format. The samples of a metric must come together.
type exposition struct {
	out    *bufio.Writer
	metric *health.Metric
}

func newExposition(w io.Writer) *exposition {
	return &exposition{out: bufio.NewWriterSize(w, 64<<10)}
}

// sample writes one series, of an object unless id is nil. A write error is kept for close.
func (e *exposition) sample(metric *health.Metric, id identity, value float64, labels ...string) {
	_, _ = e.out.Write(appendEnding(e.begin(metric, id), metric, value, labels))
}

// join writes a series of an object from an ending that was appended to a lone comma.
func (e *exposition) join(metric *health.Metric, id identity, ending []byte) {
	_, _ = e.out.Write(append(e.begin(metric, id[:len(id)-1]), ending...))
}

// begin returns the start of a line, for the caller to finish and write.
func (e *exposition) begin(metric *health.Metric, id identity) []byte {
	if e.metric != metric {
		e.metric = metric
		_, _ = fmt.Fprintf(e.out, "# HELP %s %s\n# TYPE %[1]s gauge\n", metric.Name, metric.Help)
	}
	return append(append(append(e.out.AvailableBuffer(), metric.Name...), '{'), id...)
}

// appendEnding finishes a line that ends in a comma or an opening brace.
func appendEnding(line []byte, metric *health.Metric, value float64, labels []string) []byte {
	for i, name := range metric.Labels {
		line = appendLabel(line, name, labels[i])
	}
	if last := len(line) - 1; line[last] == ',' {
		line = append(line[:last], '}', ' ')
	} else {
		line[last] = ' '
	}
	if whole := int64(value); float64(whole) == value {
		line = strconv.AppendInt(line, whole, 10)
	} else {
		line = strconv.AppendFloat(line, value, 'f', -1, 64)
	}
	return append(line, '\n')
}

func (e *exposition) close() error { return e.out.Flush() }

// appendLabel ends with a comma. Invalid UTF-8 is replaced, since it would fail the whole scrape.
func appendLabel(line []byte, name, value string) []byte {
	if !isPlain(value) {
		value = labelEscaper.Replace(strings.ToValidUTF8(value, "\uFFFD"))
	}
	return append(append(append(append(line, name...), '=', '"'), value...), '"', ',')
}

// needsCare marks the bytes that are escaped, and those that may be invalid UTF-8.
var needsCare = func() (marked [256]bool) {
	for c := range marked {
		marked[c] = c >= utf8.RuneSelf || c == '\\' || c == '"' || c == '\n'
	}
	return marked
}()

// isPlain spares nearly every value the two passes that escaping takes.
func isPlain(value string) bool {
	for _, c := range []byte(value) {
		if needsCare[c] {
			return false
		}
	}
	return true
}
