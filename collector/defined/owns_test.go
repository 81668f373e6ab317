package defined

import (
	"strings"
	"testing"

	"github.com/headway/headway/collector/workloads"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/timeline"
)

// Only the first CronJob has an owner. A sound run is not that owner's change, and a stuck one is its trouble.
const runsOfAWidget = `
{at: 0s, apply: {apiVersion: example.com/v1, kind: Widget, metadata: {namespace: shop, name: a}}}
{at: 0s, apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: backup, generation: 1, ownerReferences: [{kind: Widget, name: a}]}, spec: {schedule: "@yearly"}}}
{at: 0s, apply: {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: shop, name: other, generation: 1}, spec: {schedule: "@yearly"}}}
{at: 0s, apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: other-1, generation: 1, ownerReferences: [{kind: CronJob, name: other}]}, status: {active: 1}}}
{at: 0s, apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: backup-1, generation: 1, ownerReferences: [{kind: CronJob, name: backup}]}, status: {active: 1}}}
{at: 1m, expect: {kind: Widget, namespace: shop, name: a, state: Healthy}}
{at: 2m, patch: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: backup-1}, status: {active: 0}}}
{at: 20m, expect: {kind: Widget, namespace: shop, name: a, state: Degraded, reasons: [JobWaitingForPod], message: "CronJob backup: Job backup-1: ", cause: Controller}}
{at: 21m, patch: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: backup-1}, status: {conditions: [{type: Failed, status: "True"}]}}}
{at: 21m, expect: {kind: Widget, namespace: shop, name: a, state: Degraded, reasons: [JobFailed], cause: Widget/shop/a}}
`

func TestAnOwnedCronJobIsReportedThroughItsOwner(t *testing.T) {
	all := workloads.Systems()
	// Jobs are judged in their own right, and CronJobs only for the owner.
	systems := []*system.System{load(t, head+"owns: [CronJob]\nhealthy: true"), all[len(all)-2]}
	played, err := timeline.Read("test", strings.NewReader(strings.ReplaceAll(strings.TrimSpace(runsOfAWidget), "\n", "\n---\n")), systems)
	if err != nil {
		t.Fatal(err)
	}
	player := timeline.NewPlayer(played, timeline.DefaultOptions())
	for moment := range player.Until(played.End()) {
		for _, miss := range moment.Misses {
			t.Error(miss)
		}
	}
	if listed := player.Snapshot().Objects; len(listed) != 2 || listed[0].Name != "other-1" {
		t.Errorf("want the other CronJob's Job and the Widget, got %+v", listed)
	}
}
