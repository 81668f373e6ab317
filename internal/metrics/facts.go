package metrics

import (
	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/series"
)

// unwritten is the rest of one object's facts. It repeats the metric of the first, since looking
// there for each metric in turn would mostly wait for memory in a large fleet.
type unwritten struct {
	next  *health.Metric
	facts []series.Series
}

func unwrittenOf(facts []series.Series) unwritten {
	if len(facts) == 0 {
		return unwritten{}
	}
	return unwritten{facts[0].Metric, facts}
}

// writeFacts regroups facts by metric, as the format demands. Each object has its facts in the order of metrics.
func writeFacts(text *exposition, metrics []*health.Metric, objects []*engine.Object, identities []identity) {
	rests := make([]unwritten, len(objects))
	for i, object := range objects {
		rests[i] = unwrittenOf(object.Facts)
	}
	for _, metric := range metrics {
		wanted := !isSteps(metric)
		for i := range rests {
			for rest := &rests[i]; rest.next == metric; *rest = unwrittenOf(rest.facts[1:]) {
				if wanted {
					text.fact(identities[i], &rest.facts[0])
				}
			}
		}
	}
}
