//go:build e2e

package e2e

import (
	"testing"

	"github.com/headway/headway/tests/internal/rig"
)

// The old Succeeded outlasts any settling time here, as it does when Flagger is stopped or blocked.
func TestWaitPassesNoReleaseThatFlaggerHasNotRun(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	canary := cluster.NewCanary("orders")
	cluster.Patch(`apiVersion: apps/v1
kind: Deployment
metadata: {name: orders}
spec: {template: {spec: {containers: [{name: app, image: "registry.example/app:2"}]}}}`)

	canary.Patch(`spec: {progressDeadlineSeconds: 1}`)
	expectExit(t, startWait(t, cluster, "canary/orders", "--settle=0s"), 1, "CanaryReleasePending")
}
