package metrics

import (
	"maps"
	"slices"
	"strings"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// maxLabelText bounds, in characters, each label that holds free text.
const maxLabelText = 400

func writeFindings(text *exposition, objects []*engine.Object, identities []identity) {
	troubled := indexesWhere(objects, func(o *engine.Object) bool { return len(o.Findings) > 0 })
	writeClock := func(metric *health.Metric, value func(health.TimedFinding) float64) {
		for _, i := range troubled {
			for _, f := range objects[i].Findings {
				text.sample(metric, identities[i], value(f), f.Reason.Name, string(f.Reason.Class))
			}
		}
	}
	writeClock(findingStart, func(f health.TimedFinding) float64 { return timestamp(f.Start) })
	writeClock(findingProgress, func(f health.TimedFinding) float64 { return timestamp(f.Progress) })
	writeClock(findingWindow, func(f health.TimedFinding) float64 { return seconds(f.Window) })
	for _, i := range troubled {
		for _, f := range objects[i].Findings {
			for _, culprit := range f.Culprits[:min(len(f.Culprits), maxCulprits)] {
				text.sample(findingCulprit, identities[i], 1, f.Reason.Name, culprit)
			}
		}
	}
	// A finding with no deadline never alerts, so its words and labels would be stored for nothing.
	for _, i := range troubled {
		for _, f := range objects[i].Findings {
			if f.Window != health.Forever {
				fix, _, _ := strings.Cut(f.FixFor(objects[i].ObjectID), "\n")
				text.sample(findingMessage, identities[i], 1, f.Reason.Name, string(f.Reason.Class), alertMessage(f), labelText(fix), f.Reason.Runbook)
			}
		}
	}
	// PromQL cannot join the unknown labels of headway_object_info onto several findings of one object.
	var labelled identity
	for _, i := range troubled {
		for _, f := range objects[i].Findings {
			if f.Window != health.Forever && len(objects[i].Exported) > 0 {
				labelled = withObjectLabels(labelled, identities[i], objects[i])
				text.sample(findingLabels, labelled, 1, f.Reason.Name, string(f.Reason.Class))
			}
		}
	}
	writeRunbooks(text, objects, troubled)
}

func writeRunbooks(text *exposition, objects []*engine.Object, troubled []int) {
	reasons := map[string]*health.Reason{}
	for _, i := range troubled {
		for _, f := range objects[i].Findings {
			reasons[f.Reason.Name] = f.Reason
		}
	}
	for _, name := range slices.Sorted(maps.Keys(reasons)) {
		text.sample(reasonRunbook, nil, 1, name, reasons[name].RunbookURL())
	}
}

// alertMessage is put together here, since Prometheus would run a template for each part of each alert
// at each evaluation.
func alertMessage(f health.TimedFinding) string {
	message := labelText(f.Reason.Summary) + " (" + f.Reason.Name + ")"
	if f.Message != "" {
		message += ": " + labelText(strings.TrimSuffix(f.Message, "."))
	}
	if len(f.Culprits) > 0 {
		message += ". Culprits: " + labelText(prose.ListPhrases(f.Blamed()))
	}
	return message + "."
}

func labelText(text string) string { return prose.Plain(prose.Shorten(text, maxLabelText)) }
