package findings

import "github.com/headway/headway/internal/health"

// The ideas that are changes. A judge makes its reason for one with As, and adds its window, its commands
// and whatever is true of its operator alone.
var (
	SpecUnobserved = &health.Idea{
		Title: "The operator has not taken up the spec", Class: health.ClassChange,
		Summary: "its controller has not taken up the latest spec",
		Meaning: "The status is missing, or describes an earlier spec.",
		Impact:  "The last edit has not been applied, and the status says nothing about it.",
		Mend:    "Check that its controller runs and watches this namespace, and read its log.",
	}
	FirstStart = &health.Idea{
		Title: "The first start has not finished", Class: health.ClassChange,
		Summary: "its operator has not finished setting it up",
		Meaning: "The operator has not yet finished setting the object up.",
		Impact:  "It does not yet do what it was made for.",
		Mend:    "Create or fix what the message names.",
	}
	RollingOut = &health.Idea{
		Title: "A rollout has stopped advancing", Class: health.ClassChange,
		Summary: "its rollout has stopped advancing",
		Meaning: "Replicas of an earlier revision remain, or those that replace them are not all available.",
		Impact:  "The release is not complete, and two revisions may run side by side.",
		Mend:    "Fix what the message names, or roll back.",
	}
	Analysis = &health.Idea{
		Title: "An analysis has stopped advancing", Class: health.ClassChange,
		Summary: "its analysis has stopped advancing",
		Meaning: "The operator is testing a new revision before it promotes it.",
		Impact:  "The release neither completes nor rolls back, and the canary keeps the traffic that it has.",
		Mend:    "Fix what the message names, or deploy a fixed revision.",
	}
	ShortOfReplicas = &health.Idea{
		Title: "Replicas are missing or unavailable", Class: health.ClassChange,
		Summary: "some of its pods are missing or unavailable",
		Meaning: "Fewer replicas are available than are wanted. That is normal for a while after a scale-up, a drain or the loss of a node.",
		Impact:  "The service runs below its size.",
		Mend:    "Find out why the replicas that the message names are missing or not ready.",
	}
)

// The ideas that are faults and failures.
var (
	Outage = &health.Idea{
		Title: "The service is down", Class: health.ClassFault,
		Summary: "it has served, and now cannot",
		Meaning: "The service has served before, and now nothing can take its traffic. A first install is no outage.",
		Impact:  "Its requests fail.",
		Mend:    "Fix what the message names. If a change came just before, roll it back.",
	}
	InstancesLost = &health.Idea{
		Title: "A part has lost instances", Class: health.ClassFault,
		Summary: "a part has lost instances",
		Meaning: "Fewer instances of a part run than the deployed manifest asks for, and than ran before.",
		Impact:  "With none left, calls to it fail. Otherwise the application has less capacity and redundancy.",
		Mend:    "Bring back a host that matches the part's spread.",
	}
	CrashLoop = &health.Idea{
		Title: "A pod keeps crashing", Class: health.ClassFailure,
		Summary: "one of its pods keeps crashing",
		Meaning: "A container ends again and again, soon after each start.",
		Impact:  "The pod is as good as down, and a rollout cannot finish.",
		Mend:    "Read the container's last log. For OOMKilled, raise its memory limit. Roll back if a change began it.",
	}
	CannotStart = &health.Idea{
		Title: "A pod cannot start", Class: health.ClassFailure,
		Summary: "one of its pods cannot start",
		Meaning: "The kubelet cannot pull an image or create a container, as when a Secret or ConfigMap is missing. It tries again for ever.",
		Impact:  "The pod does no work, and a rollout cannot finish.",
		Mend:    "Correct the image or its pull secret, or create the object that the message names.",
	}
	PodsRefused = &health.Idea{
		Title: "The API server refuses new pods", Class: health.ClassFailure,
		Summary: "the API server refuses its new pods",
		Meaning: "A quota, Pod Security or a webhook refuses the pods, so there is no pod to name.",
		Impact:  "A rollout or a scale-up cannot finish, and a pod that is lost is not replaced.",
		Mend:    "Raise the quota, or make the pod template meet the policy that refuses it.",
	}
	SpecRefused = &health.Idea{
		Title: "The spec is refused", Class: health.ClassFailure,
		Summary: "its operator refuses its spec",
		Meaning: "The spec is wrong, or names something that does not exist.",
		Impact:  "What runs goes on serving, but the change is not applied, and later ones may not be.",
		Mend:    "Correct or revert the setting, or create the object that it names.",
	}
	ReleaseFailed = &health.Idea{
		Title: "A release has failed", Class: health.ClassFailure,
		Summary: "its last release failed",
		Meaning: "The operator reports that the last change failed.",
		Impact:  "What runs is not what the spec asks for. What was there before may still serve.",
		Mend:    "Find the cause, then deploy a fix or put the last good spec back.",
	}
)

// The ideas that are holds, hazards or unknown.
var (
	Paused = &health.Idea{
		Title: "Someone has paused it", Class: health.ClassHold,
		Summary: "it has been paused for a long time",
		Meaning: "Someone has paused or suspended the object.",
		Impact:  "No change is carried out until it is resumed.",
		Mend:    "Resume it, or annotate it with `headway/window-hold: inf` if the pause is meant to last.",
	}
	Gate = &health.Idea{
		Title: "A change waits for a decision", Class: health.ClassHold,
		Summary: "its change has waited a long time for a decision",
		Meaning: "The change has reached a step at which it waits for a person, or for a system that speaks for one.",
		Impact:  "It is not complete until someone decides.",
		Mend:    "Let the change go on, or take it back.",
	}
	SwitchedOff = &health.Idea{
		Title: "It is switched off", Class: health.ClassHold,
		Summary: "it is switched off",
		Meaning: "The object asks for nothing to run.",
		Impact:  "Nothing runs, as asked.",
		Mend:    "Nothing needs doing if that is meant.",
	}
	Looping = &health.Idea{
		Title: "Work keeps starting over", Class: health.ClassHazard,
		Summary: "its work keeps starting over",
		Meaning: "The same work is begun again and again. Each lap looks like progress, so it never stalls.",
		Impact:  "It never comes to rest.",
		Mend:    "Find what keeps starting it, and stop that.",
	}
	Leftovers = &health.Idea{
		Title: "Replicas are left running", Class: health.ClassHazard,
		Summary: "replicas that it no longer needs are still running",
		Meaning: "Replicas run that are no longer needed, and nothing is going to remove them.",
		Impact:  "They use resources and connections, and may still take traffic or consume from queues with the wrong code.",
		Mend:    "Stop them, once nothing sends them traffic.",
	}
	UnknownStatus = &health.Idea{
		Title: "The status is not understood", Class: health.ClassUnknown,
		Summary: "its status holds a word that Headway does not know",
		Meaning: "The status holds a word that is new to Headway, most likely from a newer operator or a fork.",
		Impact:  "A stuck rollout of this object may go unnoticed. Other objects are unaffected.",
		Mend:    "Upgrade Headway, or report the word in the message and the operator's version.",
	}
)
