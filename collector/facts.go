package collector

import (
	"sync/atomic"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
)

// column holds the series of one metric, each without its name and its object's identity.
type column struct {
	text   []byte
	series []columnEntry
}

type columnEntry struct {
	// object is an index of the snapshot's objects, and end is where the series ends in the text.
	object, end int32
}

// spareColumns are those of the last scrape, without which scrapes would make most of the garbage.
// A sync.Pool would lose them whenever two collections came between two scrapes.
var spareColumns atomic.Pointer[map[*health.Metric]*column]

// writeFacts regroups facts by metric, as the format demands. It visits each object once: a visit for
// each metric would mostly wait for memory, once the fleet outgrows the processor's cache.
func writeFacts(text *exposition, metrics []*health.Metric, objects []*engine.Object, identities []identity) {
	columns := map[*health.Metric]*column{}
	if spare := spareColumns.Swap(nil); spare != nil {
		columns = *spare
	}
	defer spareColumns.Store(&columns)
	for _, c := range columns {
		c.text, c.series = c.text[:0], c.series[:0]
	}
	for i, object := range objects {
		for _, fact := range object.Facts {
			c := columns[fact.Metric]
			if c == nil {
				c = &column{}
				columns[fact.Metric] = c
			}
			c.text = appendEnding(append(c.text, ','), fact.Metric, fact.Value, fact.Labels)
			c.series = append(c.series, columnEntry{int32(i), int32(len(c.text))})
		}
	}
	for _, metric := range metrics {
		if c := columns[metric]; c != nil && !isSteps(metric) {
			start := int32(0)
			for _, series := range c.series {
				text.join(metric, identities[series.object], c.text[start:series.end])
				start = series.end
			}
		}
	}
}
