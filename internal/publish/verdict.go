// Package publish writes verdicts back to the cluster, as an annotation and as Events, so that
// Argo CD and kubectl can show them. It is the only part of Headway that writes anything.
package publish

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// These bound, in characters, the two parts of a message, so that a long one still names its culprits.
const maxMessage, maxCulprits = 400, 200

// customGroups are the groups under k8s.io that come as CRDs. The chart has the same list.
var customGroups = []string{"gateway.networking.k8s.io", "snapshot.storage.k8s.io", "autoscaling.k8s.io"}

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
	group := sys.Primary.Group
	custom := slices.Contains(customGroups, group) || (strings.Contains(group, ".") && !strings.HasSuffix(group, ".k8s.io"))
	return sys.Primary.InKubernetes() && custom && !sys.CopiesAnnotations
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
		verdict.Reason, verdict.Message = finding.Reason.Name, prose.Shorten(prose.Plain(message), maxMessage)
		if state == health.Degraded && len(finding.Culprits) > 0 {
			verdict.Message += " (" + prose.Shorten(prose.Plain(prose.ListPhrases(finding.Blamed())), maxCulprits) + ")"
		}
		break
	}
	return verdict
}

// parseVerdict returns the zero Verdict for text that is not one.
func parseVerdict(text string) Verdict {
	var verdict Verdict
	if json.Unmarshal([]byte(text), &verdict) != nil {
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
