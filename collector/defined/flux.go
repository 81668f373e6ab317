package defined

import (
	"strings"

	"github.com/headway/headway/internal/system"
)

// fluxBehind is Flux's own first test. It passes over an observedGeneration that is no whole number.
const fluxBehind = `type(__object__.?status.?observedGeneration.orValue('')) == int && has(metadata.generation) &&
	status.observedGeneration != metadata.generation`

// draft spells out Flux's order: a stale observedGeneration, then inProgress, failed and current,
// and in progress if none holds.
func (c fluxCheck) draft() *draft {
	own := func(value string) text { return text{value: value, line: c.Kind.line} }
	group, _, grouped := strings.Cut(c.APIVersion.value, "/")
	apiVersion := c.APIVersion
	if grouped {
		apiVersion.value = group + "/" + system.AnyVersion
	}
	d := &draft{flux: true, definition: definition{APIVersion: texts{apiVersion}, Kind: c.Kind, Healthy: c.Current}}
	add := func(reason string, when text, message string) {
		if when.given() {
			d.Findings = append(d.Findings, findingDefinition{Reason: own(reason), When: when, Message: own(message)})
		}
	}
	add(generationUnobserved.Name, own(fluxBehind), "its operator has not seen its latest generation")
	add(inProgress.Name, c.InProgress, "its inProgress expression is true")
	add(failed.Name, c.Failed, "its failed expression is true")
	return d
}
