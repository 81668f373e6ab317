package metrics

import (
	"bufio"
	"fmt"
	"io"
	"strconv"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/series"
)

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
		text = series.AppendLabels(text, []string{"kind", "namespace", "name"}, []string{object.Kind, object.Namespace, object.Name})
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
	e.finish(series.AppendLabels(e.begin(metric, id), metric.Labels, labels), value)
}

// fact is sample for a series whose labels are written out already.
func (e *exposition) fact(id identity, s *series.Series) {
	e.finish(append(e.begin(s.Metric, id), s.Labels...), s.Value)
}

// begin returns the start of a line.
func (e *exposition) begin(metric *health.Metric, id identity) []byte {
	if e.metric != metric {
		e.metric = metric
		_, _ = fmt.Fprintf(e.out, "# HELP %s %s\n# TYPE %[1]s gauge\n", metric.Name, metric.Help)
	}
	return append(append(append(e.out.AvailableBuffer(), metric.Name...), '{'), id...)
}

// finish writes a line that so far ends in a comma or an opening brace.
func (e *exposition) finish(line []byte, value float64) {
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
	_, _ = e.out.Write(append(line, '\n'))
}

func (e *exposition) close() error { return e.out.Flush() }
