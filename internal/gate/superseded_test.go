package gate

import (
	"fmt"
	"testing"

	"github.com/headway/headway/collector/workloads"
	"github.com/headway/headway/internal/system"
)

func TestALaterSuccessDoesNotPassANamedJob(t *testing.T) {
	run := func(day int, condition string) string {
		return fmt.Sprintf(`{at: 0s, apply: {apiVersion: batch/v1, kind: Job, status: {conditions: [{type: %s, status: "True"}]}, metadata:
			{namespace: shop, name: run-%d, creationTimestamp: "2025-12-%[2]dT00:00:00Z", ownerReferences: [{kind: CronJob, name: nightly}]}}}`+"\n", condition, day)
	}
	systems := workloads.Systems()
	find := func(kind string) (*system.System, error) { return Targets{Systems: systems}.systemOf(kind), nil }
	for arg, want := range map[string]string{"Job/run-30": "failed at 2s", "Job/run-31": "passed at 2s", "Job": "passed at 2s"} {
		if got := play(t, run(30, "Failed")+run(31, "Complete"), systems, find, "", arg); got != want {
			t.Errorf("%s: %s, want %s", arg, got, want)
		}
	}
}
