// Package series keeps facts with their labels written out in Prometheus's text format. Most objects
// are scraped many times between two judgements, so that is done once for each judgement.
package series

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/headway/headway/internal/health"
)

// Series is a fact of one object.
type Series struct {
	Metric *health.Metric
	// Labels are the metric's own, each with a comma after it: `role="canary",`.
	Labels string
	Value  float64
}

// String leaves out the object's labels and the value: `headway_canary_desired_replicas{role="canary"}`.
func (s Series) String() string {
	if s.Labels == "" {
		return s.Metric.Name
	}
	return s.Metric.Name + "{" + strings.TrimSuffix(s.Labels, ",") + "}"
}

// Of sorts facts by metric and labels. It drops repeats, which would fail a whole scrape.
func Of(facts []health.Fact) []Series {
	compare := func(a, b health.Fact) int {
		return cmp.Or(strings.Compare(a.Metric.Name, b.Metric.Name), slices.Compare(a.Labels, b.Labels))
	}
	slices.SortStableFunc(facts, compare)
	facts = slices.CompactFunc(facts, func(a, b health.Fact) bool { return compare(a, b) == 0 })

	// All labels go into one string, so that a scrape finds them side by side in memory.
	type span struct{ from, to int }
	text, spans, written := make([]byte, 0, 1024), make([]span, len(facts)), map[string]span{}
	for i, fact := range facts {
		from := len(text)
		text = AppendLabels(text, fact.Metric.Labels, fact.Labels)
		if earlier, repeated := written[string(text[from:])]; repeated {
			text, spans[i] = text[:from], earlier
		} else {
			spans[i] = span{from, len(text)}
			written[string(text[from:])] = spans[i]
		}
	}
	labels, all := string(text), make([]Series, len(facts))
	for i, fact := range facts {
		all[i] = Series{fact.Metric, labels[spans[i].from:spans[i].to], fact.Value}
	}
	return all
}

// AppendLabels appends a label for each name.
func AppendLabels(line []byte, names, values []string) []byte {
	for i, name := range names {
		line = AppendLabel(line, name, values[i])
	}
	return line
}

var labelEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

// AppendLabel ends with a comma. Invalid UTF-8 is replaced, since it would fail the whole scrape.
func AppendLabel(line []byte, name, value string) []byte {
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
