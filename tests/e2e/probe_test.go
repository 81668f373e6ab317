//go:build e2e

package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

func TestNeitherPollsNorARestartEndAProviderWhoseHandlerFailsBetweenChecks(t *testing.T) {
	t.Parallel()
	nats := rig.StartNATS(t)
	app := nats.NewLattice("default").Deploy("shop")
	headway := rig.StartHeadway(t, "--no-kube", "--nats.url="+nats.URL, "--wadm.interval=200ms")
	rig.Eventually(t, headway.Says(app.ID, health.Healthy))
	survives := func() error {
		if exits := app.Exits(); exits > 0 {
			return fmt.Errorf("the provider has exited %d times", exits)
		}
		return nil
	}
	app.FailBetweenChecks(func() {
		rig.Throughout(t, 2*time.Second, survives)
		headway.Restart()
		rig.Throughout(t, 3*time.Second, survives)
	})
	rig.Eventually(t, headway.Says(app.ID, health.Healthy))
	app.SetHealthy(false)
	rig.Eventually(t, headway.Says(app.ID, health.Progressing, app.Provider))
}
