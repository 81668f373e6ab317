package metrics

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// maxLabelText bounds, in characters, each label that holds free text.
const maxLabelText = 400

// findingsOf yields each finding with the index of its object.
func findingsOf(objects []*engine.Object) iter.Seq2[int, *health.TimedFinding] {
	troubled := indexesWhere(objects, func(o *engine.Object) bool { return len(o.Findings) > 0 })
	return func(yield func(int, *health.TimedFinding) bool) {
		for _, i := range troubled {
			for j := range objects[i].Findings {
				if !yield(i, &objects[i].Findings[j]) {
					return
				}
			}
		}
	}
}

// canAlert is false without a deadline. Such a finding's words and labels would be stored for nothing.
func canAlert(f *health.TimedFinding) bool { return f.Window != health.Forever }

func exportedCulprits(f *health.TimedFinding) []string {
	return f.Culprits[:min(len(f.Culprits), MaxCulprits)]
}

func writeFindings(text *exposition, objects []*engine.Object, identities []identity) {
	findings := findingsOf(objects)
	for i, f := range findings {
		text.sample(findingStart, identities[i], timestamp(f.Start), f.Reason.Name, string(f.Reason.Class))
	}
	for i, f := range findings {
		text.sample(findingProgress, identities[i], timestamp(f.Progress), f.Reason.Name, string(f.Reason.Class))
	}
	for i, f := range findings {
		text.sample(findingWindow, identities[i], seconds(f.Window), f.Reason.Name, string(f.Reason.Class))
	}
	for i, f := range findings {
		for _, culprit := range exportedCulprits(f) {
			text.sample(findingCulprit, identities[i], 1, f.Reason.Name, culprit)
		}
	}
	reasons := map[string]*health.Reason{}
	for i, f := range findings {
		reasons[f.Reason.Name] = f.Reason
		if canAlert(f) {
			fix, _, _ := strings.Cut(f.FixFor(objects[i].ObjectID), "\n")
			text.sample(findingMessage, identities[i], 1, f.Reason.Name, string(f.Reason.Class), labelText(f.Cause), maxSeverity(objects[i]),
				alertMessage(f), labelText(fix), f.Reason.Runbook)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(reasons)) {
		text.sample(reasonRunbook, nil, 1, name, reasons[name].RunbookURL())
	}
}

func maxSeverity(object *engine.Object) string {
	if object.Policy != nil && object.Policy.Capped {
		return "warning"
	}
	return ""
}

// alertMessage is put together here, since Prometheus would run a template for each part of each alert
// at each evaluation.
func alertMessage(f *health.TimedFinding) string {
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
