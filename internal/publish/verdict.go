// Package publish writes verdicts back to the cluster, as an annotation and as Events, so that
// Argo CD and kubectl can show them. Nothing else in Headway writes to what it watches.
package publish

import (
	"encoding/json"
	"strings"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// These bound, in characters, the two parts of a message, so that a long one still names its culprits.
const maxMessage, maxCulprits = 400, 200

// Verdict is the value of the annotation. Its JSON form is a promise to users. Argo CD's Lua has no
// JSON parser, so the health script also relies on the order of the fields.
type Verdict struct {
	State      health.State `json:"state"`
	Generation int64        `json:"generation"`
	Reason     string       `json:"reason"`
	Message    string       `json:"message"`
}

func endsSync(state health.State) bool { return state == health.Healthy || state == health.Degraded }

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
		verdict.Reason, verdict.Message = finding.Reason.Name, prose.Shorten(prose.Plain(message), maxMessage)
		if state == health.Degraded && len(finding.Culprits) > 0 {
			verdict.Message += " (" + prose.Shorten(prose.Plain(prose.ListPhrases(finding.Blamed())), maxCulprits) + ")"
		}
		break
	}
	return verdict
}

// parseVerdict returns the zero Verdict for text that Headway would not have written.
func parseVerdict(text string) Verdict {
	var verdict Verdict
	if json.Unmarshal([]byte(text), &verdict) != nil || verdict.String() != text {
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

func (v Verdict) sameOutcome(other Verdict) bool {
	return v.State == other.State && v.Generation == other.Generation
}

func (v Verdict) sameButForMessage(other Verdict) bool {
	v.Message = other.Message
	return v == other
}
