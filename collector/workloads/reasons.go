package workloads

import "github.com/headway/headway/internal/health"

var diagnose = []string{`kubectl -n $NAMESPACE describe $KIND $NAME`, `kubectl -n $NAMESPACE get pods -o wide`}

const (
	changeWindow  = "A Deployment's `progressDeadlineSeconds`, otherwise `stall`, plus `minReadySeconds` and the grace period of a pod that is stopping. "
	failingWindow = "`start`, or the rollout's window if that is shorter or set by annotation."
)

var rollingOut = &health.Reason{
	Name:    "WorkloadRollingOut",
	Class:   health.ClassChange,
	Summary: "its rollout has stopped advancing",
	Window: changeWindow + "It restarts at a new revision, a new high in its available pods, or a new low in old pods. " +
		"Pods that scaling adds count only while no old pod holds it up. " +
		"No new pod may be unavailable for longer. It is `start` while the rollout waits only for pods that are stuck Terminating.",
	Meaning:  "Pods of an earlier template remain, or the pods that replace them are not all available. A first install counts as a rollout.",
	Impact:   "The release is not complete. The old pods usually still serve.",
	Diagnose: diagnose,
	Mend: "Fix what the message says of the pod, or roll back with `kubectl rollout undo`. " +
		"If no pod is named, read the workload's events for a quota or a policy that refuses its pods.",
}

var podsUnavailable = &health.Reason{
	Name:    "WorkloadPodsUnavailable",
	Class:   health.ClassChange,
	Summary: "some of its pods are missing or unavailable",
	Window: changeWindow + "It runs from the pod that has been unavailable longest, so pods that start in turn never use it up. " +
		"It is `start` while the only such pods are stuck Terminating.",
	Meaning:  "Outside a rollout, fewer pods are available than are wanted: after a scale-up, an eviction, a failed probe or the loss of a node.",
	Impact:   "The workload runs below its size.",
	Diagnose: diagnose,
	Mend:     "Fix what the message says of the pod. If no pod is named, read the workload's events for a quota or a policy that refuses its pods.",
}

var specUnobserved = &health.Reason{
	Name:     "WorkloadSpecUnobserved",
	Class:    health.ClassChange,
	Summary:  "its controller has not taken up the latest spec",
	Window:   failingWindow,
	Meaning:  "`status.observedGeneration` is behind `metadata.generation`. The rest of the status describes an earlier spec.",
	Impact:   "The change has not begun, and lost pods may not be replaced.",
	Diagnose: []string{`kubectl -n kube-system get lease kube-controller-manager -o yaml`},
	Mend:     "Check that kube-controller-manager runs and renews its lease, and read its log.",
}

var podCrashLooping = &health.Reason{
	Name:    "PodCrashLooping",
	Class:   health.ClassFailure,
	Summary: "one of its pods keeps crashing",
	Window:  "`grace`, for each pod.",
	Meaning: "A container, init container or sidecar is in `CrashLoopBackOff`, or has ended three times in a row with any exit code, each time within ten minutes of starting. " +
		"Once that has gone on for `grace`, it counts even while it is ready, until it has run for a minute and twice as long as any of those runs.",
	Impact:   "A rollout cannot finish, or the workload runs below its size.",
	Diagnose: diagnose,
	Mend:     "Read the container's last log with `kubectl logs --previous`. For OOMKilled, raise its memory limit. Roll back if a release began it.",
}

var podCannotStart = &health.Reason{
	Name:     "PodCannotStart",
	Class:    health.ClassFailure,
	Summary:  "one of its pods cannot start",
	Window:   failingWindow + " Each pod is timed by itself.",
	Meaning:  "The kubelet cannot pull an image or create a container, as when a Secret or ConfigMap is missing. It tries again for ever, and a Job never fails for it.",
	Impact:   "A rollout or a Job cannot finish, or the workload runs below its size.",
	Diagnose: diagnose,
	Mend:     "Correct the image or its pull secret, or create the object that the message names.",
}

var podEvictionLoop = &health.Reason{
	Name:    "PodEvictionLoop",
	Class:   health.ClassFailure,
	Summary: "its pods are evicted and replaced without end",
	Window:  "`grace`.",
	Meaning: "Three times over at least `grace`, the replacement of an evicted pod was itself evicted, or rejected by its node, within ten minutes. " +
		"A drain does not count, since no replacement starts on the node that it empties.",
	Impact:   "The workload loses its pods soon after they start, or a rollout cannot finish.",
	Diagnose: []string{diagnose[1], `kubectl -n $NAMESPACE get events --sort-by=.lastTimestamp`},
	Mend: "Raise the limit or free the resource that the message names. " +
		"For `EvictionByEvictionAPI`, find in the events what evicts them, such as a vertical autoscaler or a descheduler.",
}

var podsRefused = &health.Reason{
	Name:     "PodsRefused",
	Class:    health.ClassFailure,
	Summary:  "the API server refuses its new pods",
	Window:   failingWindow + " It restarts when a new pod becomes available.",
	Meaning:  "The Deployment has `ReplicaFailure=True`, and no pod is on its way. A quota, Pod Security or a webhook refuses them, so there is no pod to name.",
	Impact:   "A rollout or a scale-up cannot finish, and a pod that is lost is not replaced.",
	Diagnose: []string{diagnose[0], `kubectl -n $NAMESPACE describe resourcequota`},
	Mend:     "Raise the quota, or make the pod template meet the policy that the message names. A rollout needs room for `maxSurge` more pods.",
}

var unavailable = &health.Reason{
	Name:    "WorkloadUnavailable",
	Class:   health.ClassFault,
	Summary: "it has served, and now none of its pods does",
	Window:  "`grace`. While its pods are only stopping and starting, as in a Recreate or with a single replica, it is the rollout's window.",
	Meaning: "The workload wants pods and has had a ready one, and now each is unready, crash-looping or missing. " +
		"A first install, and a start from zero replicas, are not outages.",
	Impact:   "The service is down.",
	Diagnose: diagnose,
	Mend:     "Fix what the message says of the pod, or roll back with `kubectl rollout undo`.",
}

var paused = &health.Reason{
	Name:     "WorkloadPaused",
	Class:    health.ClassHold,
	Summary:  "its rollouts are paused",
	Window:   "`hold`.",
	Meaning:  "The Deployment has `spec.paused: true`.",
	Impact:   "No change of the pod template is rolled out, and two versions may be serving.",
	Diagnose: []string{`kubectl -n $NAMESPACE rollout history deployment/$NAME`},
	Mend:     "Resume it with `kubectl rollout resume`.",
}

var partitioned = &health.Reason{
	Name:     "WorkloadPartitioned",
	Class:    health.ClassHold,
	Summary:  "its rollout rests at a partition",
	Window:   "`hold`.",
	Meaning:  "Every pod is available, and only those below the StatefulSet's `partition` have an old template.",
	Impact:   "Two versions are serving.",
	Diagnose: []string{listRevisions},
	Mend:     "Lower `spec.updateStrategy.rollingUpdate.partition` to go on, or put the old template back.",
}

const listRevisions = `kubectl -n $NAMESPACE get pods -L controller-revision-hash`

var awaitingPodDeletion = &health.Reason{
	Name:     "WorkloadAwaitingPodDeletion",
	Class:    health.ClassHold,
	Summary:  "its old pods wait to be deleted",
	Window:   "`hold`.",
	Meaning:  "The update strategy is `OnDelete`, every pod is available, and some have an old template.",
	Impact:   "The new template takes effect at each pod's next replacement, planned or not.",
	Diagnose: []string{listRevisions},
	Mend:     "Delete the old pods one at a time, or check the operator that should. If they are meant to stay, set `headway/window-hold: inf`.",
}

var jobRunning = &health.Reason{
	Name:    "JobRunning",
	Class:   health.ClassChange,
	Summary: "the Job has run for too long without a success",
	Window: "None, since a running pod shows no progress. With `headway/window-stall` on the Job, that window, which restarts when a pod succeeds. " +
		"It is `stall` from the end of a pod's main container, while another container keeps that pod running.",
	Meaning:  "The Job has neither completed nor failed.",
	Impact:   "What waits for the Job goes on waiting.",
	Diagnose: []string{diagnose[0], `kubectl -n $NAMESPACE logs job/$NAME`},
	Mend:     "Read the pod's log. Set `activeDeadlineSeconds` to have Kubernetes fail such a Job.",
}

var jobWaiting = &health.Reason{
	Name:     "JobWaitingForPod",
	Class:    health.ClassChange,
	Summary:  "the Job cannot get a pod to run",
	Window:   "`stall`. It restarts when a pod succeeds or the Job resumes, and not at a retry. No pod may be Pending for longer.",
	Meaning:  "A pod of the Job is Pending, in back-off or on a lost node, or the Job has no running pod at all.",
	Impact:   "The work is not being done, and the Job may never fail by itself.",
	Diagnose: diagnose,
	Mend:     "Fix what the message says of the pod. If no pod is named, read the Job's events for a quota or a policy that refuses its pods.",
}

var jobFailed = &health.Reason{
	Name:     "JobFailed",
	Class:    health.ClassFailure,
	Summary:  "the Job has failed",
	Window:   "None: it is overdue at once. A CronJob's Job is cleared when a later one succeeds.",
	Meaning:  "The Job has `Failed=True`, or `FailureTarget=True` while its pods stop. The message gives the reason and the last failed pod.",
	Impact:   "The work was not done, and Kubernetes will not try again.",
	Diagnose: []string{diagnose[0], `kubectl -n $NAMESPACE logs job/$NAME`},
	Mend:     "Read the failed pod's log and fix the cause. Then delete the Job and run it again.",
}

var jobSuspended = &health.Reason{
	Name:     "JobSuspended",
	Class:    health.ClassHold,
	Summary:  "the Job is suspended",
	Window:   "`hold`.",
	Meaning:  "The Job has `spec.suspend: true`, as while a queue holds it, or a parallelism of 0.",
	Impact:   "It runs no pods.",
	Diagnose: []string{diagnose[0]},
	Mend:     "Set `spec.suspend` to false and `spec.parallelism` above 0, or delete the Job.",
}
