package rollouts

import (
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/timeline"
)

func TestTheEstimateAddsUpThePausesThatAreLeft(t *testing.T) {
	u := &update{replicas: 4, steps: []string{
		`{"pause":{"duration":"1h"}}`, `{"setWeight":20}`, `{"pause":{"duration":"10m"}}`, `{"setWeight":60}`, `{"pause":{"duration":300}}`,
	}}
	line := u.line(0, 1, `"phase":"Progressing","stableRS":"old","currentStepIndex":1`)
	played, err := timeline.Read("update", strings.NewReader(line), []*system.System{System()})
	if err != nil {
		t.Fatal(err)
	}
	var got *health.Steps
	for moment := range timeline.NewPlayer(played, timeline.DefaultOptions()).Until(played.End()) {
		got = moment.Changes[0].Progress
	}
	if want := (health.Steps{Done: 1, Total: 5, ETA: timeline.Epoch.Add(15 * time.Minute)}); got == nil || *got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
