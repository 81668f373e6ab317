//go:build e2e

package e2e

import (
	"testing"

	"github.com/headway/headway/tests/internal/rig"
)

func TestWaitOnACronJobWaitsForNoRun(t *testing.T) {
	t.Parallel()
	const (
		template = `template: {spec: {restartPolicy: Never, containers: [{name: app, image: "registry.example/app:1"}]}}`
		manifest = `{apiVersion: batch/v1, kind: CronJob, metadata: {name: report}, spec: {schedule: "@yearly", timeZone: Asia/Tokyo, jobTemplate: {spec: {` + template + `}}}}`
		failure  = `{apiVersion: batch/v1, kind: Job, metadata: {name: report-1, ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: report}]}, spec: {` + template + `},
  status: {startTime: "$NOW", failed: 1, conditions: [{type: FailureTarget, status: "True", lastTransitionTime: "$NOW"}, {type: Failed, status: "True", lastTransitionTime: "$NOW"}]}}`
	)
	cluster := rig.SharedCluster(t)
	file := rig.WriteFile(t, "report.yaml", manifest)
	cluster.Apply(manifest)
	// This also puts the run in a later second than the edit.
	expectExit(t, startWait(t, cluster, "cj/report"), 0, "has not run yet")

	cluster.Apply(failure)
	expectExit(t, startWait(t, cluster, "cronjob/report"), 1, "JobFailed", "Job report-1")
	expectExit(t, startWait(t, cluster, "job/report-1"), 1, "JobFailed")
	expectExit(t, startWait(t, cluster, "-f", file), 0, "does not hold up this release")

	cluster.Patch(`{apiVersion: batch/v1, kind: CronJob, metadata: {name: report}, spec: {suspend: true}}`)
	expectExit(t, startWait(t, cluster, "cronjob/report"), 0, "is Suspended")
}
