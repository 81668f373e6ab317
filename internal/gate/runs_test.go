package gate

import (
	"fmt"
	"strings"
	"testing"

	"github.com/headway/headway/collector/workloads"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/timeline"
)

// jobOn was made on that day of December, and is a run of the CronJob nightly if its name says so.
func jobOn(name string, day int, condition string) string {
	owner := ""
	if strings.HasPrefix(name, "run-") {
		owner = "{kind: CronJob, name: nightly}"
	}
	return fmt.Sprintf(`{at: 0s, apply: {apiVersion: batch/v1, kind: Job, status: {active: 1, conditions: [{type: %s, status: "True", lastTransitionTime: "2025-12-%[2]dT23:00:00Z"}]},
		metadata: {namespace: shop, name: %s, generation: 1, creationTimestamp: "2025-12-%[2]dT02:00:00Z", ownerReferences: [%[4]s]}}}`+"\n", condition, day, name, owner)
}

// nightly was last edited at noon on that day of December.
func nightly(day int, spec string) string {
	return fmt.Sprintf(`{at: 0s, apply: {apiVersion: batch/v1, kind: CronJob, spec: {%s}, status: {lastScheduleTime: "2025-12-31T02:00:00Z"},
		metadata: {namespace: shop, name: nightly, generation: 1, managedFields: [{time: "2025-12-%dT12:00:00Z", fieldsV1: {"f:spec": {}}}]}}}`+"\n", spec, day)
}

func waitForWorkloads(t *testing.T, text, arg string) string {
	systems := workloads.Systems()
	find := func(kind string) (*system.System, error) { return Targets{Systems: systems}.systemOf(kind), nil }
	return play(t, text, systems, find, "", arg)
}

func TestANamedJobFailsEvenOnceItsFailureIsHistory(t *testing.T) {
	jobs := jobOn("run-30", 30, "Failed") + jobOn("run-31", 31, "Complete") + jobOn("old", 20, "Failed")
	for arg, want := range map[string]string{"Job/run-30": "failed at 2s", "Job/old": "failed at 2s", "Job/run-31": "passed at 2s", "Job": "passed at 2s"} {
		if got := waitForWorkloads(t, jobs, arg); got != want {
			t.Errorf("%s: %s, want %s", arg, got, want)
		}
	}
}

const atTwo = `schedule: "0 2 * * *"`

func TestOnlyARunOfItsPresentSpecFailsACronJob(t *testing.T) {
	for name, c := range map[string][2]string{
		"no run to be seen":                {nightly(31, atTwo), "passed at 2s"},
		"suspended":                        {nightly(31, atTwo+", suspend: true"), "passed at 2s"},
		"a run under way":                  {nightly(30, atTwo) + jobOn("run-31", 31, "Running"), "passed at 2s"},
		"a run from before the edit fails": {nightly(31, atTwo) + jobOn("run-31", 31, "Failed"), "passed at 2s"},
		"a run from after the edit fails":  {nightly(30, atTwo) + jobOn("run-31", 31, "Failed"), "failed at 2s"},
		"the fix is under way":             {nightly(30, atTwo) + jobOn("run-30", 30, "Failed") + jobOn("run-31", 31, "Running"), "passed at 2s"},
		"no schedule":                      {nightly(31, "schedule: nightly"), "failed at 2s"},
	} {
		if got := waitForWorkloads(t, c[0], "CronJob/nightly"); got != c[1] {
			t.Errorf("%s: %s, want %s", name, got, c[1])
		}
	}
}

func TestAManifestThatChangedNothingIsNotFailedByAnEarlierRun(t *testing.T) {
	played, err := timeline.Read("test", strings.NewReader(nightly(30, atTwo)+jobOn("run-31", 31, "Failed")), workloads.Systems())
	if err != nil {
		t.Fatal(err)
	}
	player := timeline.NewPlayer(played, timeline.DefaultOptions())
	for moment := range player.Until(timeline.Epoch) {
		_ = moment
	}
	for _, justApplied := range []bool{false, true} {
		a := awaited{justApplied: justApplied}
		if got := a.accepts(timeline.Epoch, player.Snapshot().Objects[0]); got != justApplied {
			t.Errorf("accepted is %t where justApplied is %t", got, justApplied)
		}
	}
}
