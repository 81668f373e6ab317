package workloads

import (
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
)

var diagnoseRuns = []string{diagnose[0], `kubectl -n $NAMESPACE get jobs --sort-by=.metadata.creationTimestamp`}

var cronJobNotStarting = &health.Reason{
	Name:    "CronJobNotStarting",
	Class:   health.ClassChange,
	Summary: "its runs do not start",
	Window: "`start`, from the first run that was due and did not start. A longer `startingDeadlineSeconds` replaces it, up to the next run. " +
		"No run is owed from before the CronJob was made, resumed or given another schedule.",
	Meaning:  "A run was due by the CronJob's schedule and time zone, and `status.lastScheduleTime` has not reached it.",
	Impact:   "The work is not being done, and there is no Job that could fail.",
	Diagnose: diagnoseRuns,
	Mend: "Read the CronJob's events for a quota or a policy that refuses its Jobs. If there is none, check that kube-controller-manager runs. " +
		"A run by hand that succeeds makes up for one that was missed.",
}

var cronJobBlocked = &health.Reason{
	Name:    "CronJobBlocked",
	Class:   health.ClassChange,
	Summary: "one long run keeps the next from starting",
	Window: "Four times `stall`, or twice its longest success if that is longer, from the first run that was skipped. " +
		"None if its Jobs have `activeDeadlineSeconds` or `headway/window-stall`, which limit the run itself.",
	Meaning:  "The CronJob has `concurrencyPolicy: Forbid`, and a Job of it was still running when the next was due.",
	Impact:   "No other run starts until that Job ends or is deleted.",
	Diagnose: diagnoseRuns,
	Mend:     "Read that Job's log, and delete it if it hangs. Set `activeDeadlineSeconds` in the `jobTemplate` to the longest that a sound run takes.",
}

var cronJobRunsReplaced = findings.Looping.As(health.Reason{
	Name:     "CronJobRunsReplaced",
	Class:    health.ClassFailure,
	Summary:  "each run is replaced before it ends",
	Window:   "None: it is overdue at once, and lasts until a run ends.",
	Meaning:  "The CronJob has `concurrencyPolicy: Replace`, and three runs in a row were still under way when the next was due.",
	Impact:   "No run finishes, and none fails.",
	Diagnose: diagnoseRuns,
	Mend:     "Find out why a run takes so long, or schedule them further apart.",
})

var cronJobInvalid = findings.SpecRefused.As(health.Reason{
	Name:     "CronJobScheduleInvalid",
	Summary:  "its schedule or time zone cannot be read",
	Window:   "None: it is overdue at once.",
	Meaning:  "The cron library that Kubernetes uses cannot parse `spec.schedule`, or `spec.timeZone` names no known zone.",
	Impact:   "No run starts.",
	Diagnose: diagnose[:1],
	Mend:     "A schedule has five fields, as in `0 2 * * *`, and a zone is such as `Europe/Berlin`.",
})

var cronJobSuspended = findings.SwitchedOff.As(health.Reason{
	Name:     "CronJobSuspended",
	Summary:  "the CronJob is suspended",
	Window:   "None: it raises no alert, and neither do its Jobs.",
	Meaning:  "The CronJob has `spec.suspend: true`.",
	Diagnose: diagnose[:1],
	Mend:     "To resume it, set `spec.suspend` to false.",
})
