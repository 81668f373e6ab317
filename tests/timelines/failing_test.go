package timelines

import (
	"slices"
	"testing"

	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/tests/internal/scenario"
)

func TestAKafkaNamesTheFailingContainerOfTheComponentThatItBlames(t *testing.T) {
	all := scenario.All(t)
	played, player := all[slices.IndexFunc(all, func(s scenario.Scenario) bool { return s.Name == "strimzi/entity-operator-fails-the-pass.yaml" })].Load(t)
	for range player.Until(played.End()) {
		continue
	}
	want := system.Failing{Pod: "prod-entity-operator-live", Container: "topic-operator"}
	if got := player.Snapshot().Objects[0].Failing; got == nil || *got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
