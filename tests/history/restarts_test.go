package history

import (
	"slices"
	"testing"
	"time"

	"github.com/headway/headway/internal/timeline"
)

// Prometheus counts names, so a replica that gave a rollout another name, or saw one where there was
// none, would add to the count. Recordings have the pods and the passing states that the story lacks.
func TestARestartedReplicaNamesNoOtherRollout(t *testing.T) {
	for _, s := range recordings(t) {
		t.Run(s.Name, func(t *testing.T) {
			t.Parallel()
			played, player := s.Load(t)
			steady := follow(played, player)
			restarts := []time.Time{played.Start().Add(played.End().Sub(played.Start()) / 2)}
			for _, r := range steady {
				restarts = append(restarts, r.halfway(), r.At.Add(time.Second))
			}
			for _, at := range restarts {
				for _, r := range follow(played, player.WithRestarts(timeline.Restart{Afresh: true}, at)) {
					if !slices.ContainsFunc(steady, func(other run) bool { return other.object == r.object && other.ID == r.ID }) {
						t.Errorf("restarted at %s, it alone reports %s of %s, from %s to %s",
							at.Sub(played.Start()), r.ID, r.object, r.began().Sub(played.Start()), r.At.Sub(played.Start()))
					}
				}
			}
		})
	}
}
