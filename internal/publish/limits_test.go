package publish

import (
	"strings"
	"testing"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
	st "github.com/headway/headway/internal/system/systemtest"
)

func TestALongMessageIsCutAndStillNamesItsCulprits(t *testing.T) {
	finding := health.TimedFinding{Reason: st.Jammed, Overdue: true, Message: strings.Repeat("é", 5000), Culprits: []string{"gear-1"}}
	finding.CulpritDetails = []string{"gear-1 " + strings.Repeat("é", 5000)}
	object := &engine.Object{Meta: &system.Meta{}, Verdict: health.Verdict{Findings: []health.TimedFinding{finding}}}
	message := verdictIn(health.Degraded, object).Message
	if length := len([]rune(message)); length > 610 || !strings.Contains(message, "… (gear-1") {
		t.Errorf("%d characters: %s", length, message)
	}
}
