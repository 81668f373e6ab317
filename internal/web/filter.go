package web

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
)

// maxFilterWords bounds the work that one request can ask for on each object.
const maxFilterWords = 20

// filter is the list's query string.
type filter struct {
	Text string
	// Chosen holds the value that is chosen for each facet's parameter.
	Chosen map[string]string
	// Hidden are the causes whose objects are left out.
	Hidden []string
	page   int
}

func readFilter(query url.Values, facets []*facet) filter {
	page, _ := strconv.Atoi(query.Get("page"))
	f := filter{Text: query.Get("q"), Chosen: map[string]string{}, Hidden: query["hide"], page: page}
	for _, facet := range facets {
		if value := query.Get(facet.parameter); value != "" {
			f.Chosen[facet.parameter] = value
		}
	}
	return f
}

func (f filter) link() string {
	query := url.Values{"hide": f.Hidden}
	for parameter, value := range f.Chosen {
		query.Set(parameter, value)
	}
	if f.Text != "" {
		query.Set("q", f.Text)
	}
	if f.page > 1 {
		query.Set("page", strconv.Itoa(f.page))
	}
	return strings.TrimSuffix("./?"+query.Encode(), "?")
}

// with returns the first page of the filter with one facet changed. An empty value lets go of it.
func (f filter) with(parameter, value string) filter {
	other := filter{Text: f.Text, Chosen: maps.Clone(f.Chosen), Hidden: f.Hidden}
	if other.Chosen[parameter] = value; value == "" {
		delete(other.Chosen, parameter)
	}
	return other
}

func (f filter) words() []string {
	return strings.Fields(strings.ToLower(f.Text))
}

// mentions reports whether each of the lower-case words is in what the list or an alert says of the object.
func mentions(object *engine.Object, words []string) bool {
	if len(words) == 0 {
		return true
	}
	fields := []string{object.Kind, object.Namespace + "/" + object.Name, string(object.State), object.Summary}
	for _, label := range object.Exported {
		if label.Value != "" {
			fields = append(fields, label.Name+"="+label.Value)
		}
	}
	for _, finding := range object.Findings {
		fields = append(fields, finding.Reason.Name, string(finding.Reason.Class), finding.Reason.Summary, finding.Message, finding.Cause)
		fields = append(append(fields, finding.Culprits...), finding.CulpritDetails...)
		if finding.Window != health.Forever {
			fields = append(fields, finding.Reason.Class.Alert())
		}
	}
	text := strings.ToLower(strings.Join(fields, " "))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}
