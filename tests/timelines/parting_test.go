package timelines

import (
	"testing"

	"github.com/headway/headway/tests/internal/scenario"
)

// This timeline is kept apart from the others, since a restart in that very instant does lose the outcome.
func TestARunThatIsDeletedAsItEndsStillCounts(t *testing.T) {
	played, player := scenario.Scenario{Name: "workloads/deleted-as-they-end.yaml", Text: []byte(deletedAsTheyEnd)}.Load(t)
	checked := 0
	for moment := range player.Until(played.End()) {
		checked += moment.Checked
		for _, miss := range moment.Misses {
			t.Error(miss)
		}
	}
	if checked == 0 {
		t.Error("nothing was checked")
	}
}

const deletedAsTheyEnd = `# With ttlSecondsAfterFinished: 0, a Job ends and is deleted in the same instant, and the CronJob's status shows neither outcome.
at: 0s
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {name: sync, namespace: shop, uid: sync, creationTimestamp: '2025-12-23T00:00:00Z', generation: 1}, spec: {schedule: '*/30 * * * *', jobTemplate: {spec: {ttlSecondsAfterFinished: 0}}}, status: {active: [{name: sync-1}], lastScheduleTime: '2026-01-01T00:00:00Z'}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {name: sync-1, namespace: shop, uid: sync-1, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: CronJob, name: sync, uid: sync, controller: true}]}, status: {startTime: '2026-01-01T00:00:00Z', active: 1}}
---
at: 1m
apply: {apiVersion: batch/v1, kind: Job, metadata: {name: sync-1, namespace: shop, uid: sync-1, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: CronJob, name: sync, uid: sync, controller: true}]}, status: {startTime: '2026-01-01T00:00:00Z', failed: 1, conditions: [{type: Failed, status: 'True', lastTransitionTime: '2026-01-01T00:01:00Z', reason: BackoffLimitExceeded}]}}
---
at: 1m
apply: {apiVersion: batch/v1, kind: Job, metadata: {name: sync-1, namespace: shop, uid: sync-1, creationTimestamp: '2026-01-01T00:00:00Z', ownerReferences: [{kind: CronJob, name: sync, uid: sync, controller: true}], deletionTimestamp: '2026-01-01T00:01:00Z'}, status: {startTime: '2026-01-01T00:00:00Z', failed: 1, conditions: [{type: Failed, status: 'True', lastTransitionTime: '2026-01-01T00:01:00Z', reason: BackoffLimitExceeded}]}}
---
at: 1m
delete: {apiVersion: batch/v1, kind: Job, metadata: {name: sync-1, namespace: shop}}
---
at: 1m
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {name: sync, namespace: shop, uid: sync, creationTimestamp: '2025-12-23T00:00:00Z', generation: 1}, spec: {schedule: '*/30 * * * *', jobTemplate: {spec: {ttlSecondsAfterFinished: 0}}}, status: {lastScheduleTime: '2026-01-01T00:00:00Z'}}
---
at: 61s
expect: {kind: Job, namespace: shop, name: sync-1, state: Gone}
---
at: 2m
expect: {kind: CronJob, namespace: shop, name: sync, state: Degraded, reasons: [JobFailed]}
---
at: 30m
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {name: sync, namespace: shop, uid: sync, creationTimestamp: '2025-12-23T00:00:00Z', generation: 1}, spec: {schedule: '*/30 * * * *', jobTemplate: {spec: {ttlSecondsAfterFinished: 0}}}, status: {active: [{name: sync-2}], lastScheduleTime: '2026-01-01T00:30:00Z'}}
---
at: 30m
apply: {apiVersion: batch/v1, kind: Job, metadata: {name: sync-2, namespace: shop, uid: sync-2, creationTimestamp: '2026-01-01T00:30:00Z', ownerReferences: [{kind: CronJob, name: sync, uid: sync, controller: true}]}, status: {startTime: '2026-01-01T00:30:00Z', active: 1}}
---
at: 31m
apply: {apiVersion: batch/v1, kind: Job, metadata: {name: sync-2, namespace: shop, uid: sync-2, creationTimestamp: '2026-01-01T00:30:00Z', ownerReferences: [{kind: CronJob, name: sync, uid: sync, controller: true}]}, status: {startTime: '2026-01-01T00:30:00Z', succeeded: 1, conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-01-01T00:31:00Z'}]}}
---
at: 31m
apply: {apiVersion: batch/v1, kind: Job, metadata: {name: sync-2, namespace: shop, uid: sync-2, creationTimestamp: '2026-01-01T00:30:00Z', ownerReferences: [{kind: CronJob, name: sync, uid: sync, controller: true}], deletionTimestamp: '2026-01-01T00:31:00Z'}, status: {startTime: '2026-01-01T00:30:00Z', succeeded: 1, conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-01-01T00:31:00Z'}]}}
---
at: 31m
delete: {apiVersion: batch/v1, kind: Job, metadata: {name: sync-2, namespace: shop}}
---
at: 31m
apply: {apiVersion: batch/v1, kind: CronJob, metadata: {name: sync, namespace: shop, uid: sync, creationTimestamp: '2025-12-23T00:00:00Z', generation: 1}, spec: {schedule: '*/30 * * * *', jobTemplate: {spec: {ttlSecondsAfterFinished: 0}}}, status: {lastScheduleTime: '2026-01-01T00:30:00Z'}}
---
at: 1861s
expect: {kind: Job, namespace: shop, name: sync-2, state: Gone}
---
at: 32m
expect: {kind: CronJob, namespace: shop, name: sync, state: Healthy}
`
