// Package publish writes verdicts back to the cluster, as an annotation and as Events, so that
// Argo CD and kubectl can show them. It is the only part of Headway that writes anything.
package publish

import (
	"encoding/json"
	"strings"

	"k8s.io/client-go/kubernetes/scheme"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// maxMessage bounds, in characters, the message of an annotation or an Event.
const maxMessage = 500

// Verdict is the value of the annotation. Its JSON form is a promise to users. Argo CD's Lua has no
// JSON parser, so the health script also relies on the order of the fields.
type Verdict struct {
	State      health.State `json:"state"`
	Generation int64        `json:"generation"`
	Reason     string       `json:"reason"`
	Message    string       `json:"message"`
}

// Annotates reports whether the system's objects get the annotation. Only custom resources do:
// an annotation on a Deployment, for one, raises its generation.
func Annotates(sys *system.System) bool {
	return sys.Primary.InKubernetes() && !scheme.Scheme.IsGroupRegistered(sys.Primary.Group) && !sys.CopiesAnnotations
}

// verdictIn explains a state by the worst finding that gives it. Healthy has no message, since a
// summary changes with every scaling.
func verdictIn(state health.State, object *engine.Object) Verdict {
	verdict := Verdict{State: state, Generation: object.Meta.Generation}
	for _, finding := range object.Findings {
		if state == health.Healthy || finding.State() != state {
			continue
		}
		message := finding.Message
		if state == health.Degraded {
			message = finding.Reason.Summary + ": " + message
		}
		if state == health.Degraded && len(finding.Culprits) > 0 {
			message += " (" + prose.ListPhrases(finding.Blamed()) + ")"
		}
		verdict.Reason, verdict.Message = finding.Reason.Name, prose.Plain(prose.Shorten(message, maxMessage))
		break
	}
	return verdict
}

// publishedOn returns the zero Verdict if the object has none that can be read.
func publishedOn(object *engine.Object) Verdict {
	var verdict Verdict
	if text := object.Meta.Annotations[health.VerdictAnnotation]; text == "" || json.Unmarshal([]byte(text), &verdict) != nil {
		return Verdict{}
	}
	return verdict
}

// String is the annotation's text. Its only escapes are \" and \\, which the health script can undo.
func (v Verdict) String() string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(v)
	return strings.TrimSpace(text.String())
}

func (v Verdict) sameButForMessage(other Verdict) bool {
	v.Message = other.Message
	return v == other
}
