package brokers

import (
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
)

// Commands that suit both operators. Each labels its pods in its own way.
var (
	lookAtPods = []string{
		`kubectl -n $NAMESPACE describe $KIND $NAME`,
		`kubectl -n $NAMESPACE describe pods -l app=kafka,kafka_cr=$NAME  # Koperator`,
		`kubectl -n $NAMESPACE describe pods -l strimzi.io/name=$NAME-kafka  # Strimzi`,
	}
	lookAtLogs = []string{
		`kubectl -n $NAMESPACE logs --all-containers --prefix --tail=50 -l app=kafka,kafka_cr=$NAME  # Koperator`,
		`kubectl -n $NAMESPACE logs --all-containers --prefix --tail=50 -l strimzi.io/name=$NAME-kafka  # Strimzi`,
	}
)

// Reasons lists the shared reasons, and then an operator's own.
func Reasons(own ...*health.Reason) []*health.Reason {
	return append([]*health.Reason{
		health.Deleting, Creating, RollingUpgrade, NotReady, RemovalPending, MovingData,
		Down, CannotStart, Unschedulable, CrashLoop, TooManyDown, RestartLoop, ConfigRejected, UnknownState,
	}, own...)
}

// Creating is a cluster's first start.
var Creating = findings.FirstStart.As(health.Reason{
	Name:     "ClusterCreating",
	Summary:  "the new Kafka cluster has not come up",
	Window:   "`create`. Each broker that stays ready for a minute restarts it.",
	Diagnose: lookAtPods,
	Mend: "If there is no status, check that the operator runs and watches this namespace. " +
		"Otherwise look for volumes that do not bind, and for ZooKeeper or a KRaft quorum that cannot be reached.",
})

// RollingUpgrade is a roll of the brokers.
var RollingUpgrade = findings.RollingOut.As(health.Reason{
	Name:    "RollingUpgrade",
	Summary: "the broker roll has stopped advancing",
	Window: "`stall`. Each broker whose new pod stays ready for a minute restarts it, twice at most for each change to the spec. " +
		"Without access to pods, each broker that comes into sync does. So do two edits of the spec while the roll is stuck.",
	Meaning:  "The operator restarts the brokers in turn. The culprit is the broker that is down or, if all are up, the one whose turn it is.",
	Diagnose: lookAtPods,
	Mend: "If all pods are ready, the operator holds back because a restart is unsafe: look in its log, and for under-replicated partitions. " +
		"If brokers here just take this long, raise `headway/window-stall`.",
})

// NotReady is a node that is down outside a roll, for no cause that its pod gives.
var NotReady = findings.ShortOfReplicas.As(health.Reason{
	Name:     "BrokerNotReady",
	Summary:  "a broker's pod has not become ready",
	Window:   "`stall`, from when the broker went down.",
	Impact:   "The broker's partitions are short of a replica, so losing another broker may stop writes.",
	Diagnose: lookAtPods,
	Mend:     "For a missing pod, read the operator's log. For one that is starting, look for a volume that does not attach, or a long log recovery.",
})

// RemovalPending is a pod whose node has left the spec.
var RemovalPending = &health.Reason{
	Name:     "BrokerRemovalPending",
	Class:    health.ClassChange,
	Summary:  "a broker that left the spec has not been removed",
	Window:   "`stall`. Each pod that goes restarts it.",
	Meaning:  "A broker is no longer wanted, but its pod is still there and no data is being moved off it.",
	Impact:   "The scale-down is not done, and the broker still holds its machine and volumes.",
	Diagnose: lookAtPods,
	Mend: "Check that the operator and Cruise Control are running, and read the operator's log. " +
		"Do not delete the pod while it holds partitions.",
}

// MovingData is a Cruise Control task under way.
var MovingData = &health.Reason{
	Name:    "MovingData",
	Class:   health.ClassChange,
	Summary: "a move of partitions has not finished",
	Window:  "`move`. Each task that succeeds restarts it.",
	Meaning: "Cruise Control is moving partitions for a scale-up, a scale-down or a change of disks. " +
		"The operators publish no measure of how far it has come.",
	Impact: "Kafka serves, with extra replication traffic. Other tasks wait, and under Koperator a disk removal holds up every other change.",
	Diagnose: []string{
		`kubectl -n $NAMESPACE get cruisecontroloperations -l kafka_cr=$NAME -o yaml  # Koperator`,
		`kubectl -n $NAMESPACE get kafkarebalances -l strimzi.io/cluster=$NAME -o yaml  # Strimzi`,
	},
	Mend: "Ask Cruise Control's executor whether data still moves. If it does, raise the replication throttle or `headway/window-move`. " +
		"If not, look for a dead broker or a full disk among the targets.",
}

// Down is a pod that has ended.
var Down = &health.Reason{
	Name:     "BrokerDown",
	Class:    health.ClassFault,
	Summary:  "a broker has died and has not come back",
	Window:   "`grace`, for each broker.",
	Meaning:  "A broker's pod or one of its containers has ended, and nobody deleted it.",
	Impact:   "Its partitions are short of a replica, and those without another are offline.",
	Diagnose: lookAtLogs,
	Mend:     "Read the pod's log for the cause, such as a full disk or too little memory.",
}

// CannotStart is a pod whose containers the kubelet cannot start.
var CannotStart = findings.CannotStart.As(health.Reason{
	Name:     "BrokerCannotStart",
	Class:    health.ClassFault,
	Summary:  "a broker's container cannot be started",
	Window:   "`grace`, for each broker.",
	Diagnose: lookAtPods,
})

// Unschedulable is a pod that fits no machine.
var Unschedulable = &health.Reason{
	Name:     "BrokerUnschedulable",
	Class:    health.ClassFault,
	Summary:  "a broker's pod fits on no machine",
	Window:   "A third of `stall`, and at least `grace`, for each broker. That leaves a cluster autoscaler time to add a machine.",
	Meaning:  "The scheduler finds no machine for a broker's pod.",
	Impact:   "The broker is down, and a roll goes no further.",
	Diagnose: lookAtPods,
	Mend:     "The message gives the scheduler's reasons. Add room in the zone of its volume, or correct its requests, affinity or tolerations.",
}

// CrashLoop is a node whose pods keep dying.
var CrashLoop = findings.CrashLoop.As(health.Reason{
	Name:    "BrokerCrashLoop",
	Class:   health.ClassFault,
	Summary: "a broker does not stay up",
	Window:  "`grace`, from the first of the restarts. It clears once a pod has outlived those before it, and has stayed ready for `grace`.",
	Meaning: "Koperator makes a new pod each time, so restart counts stay at 0: there, the loop is 3 new pods within 30 minutes, " +
		"after a crash or in place of pods that were not ready for a minute.",
	Impact:   "Leadership moves each time the broker comes and goes.",
	Diagnose: lookAtLogs,
	Mend:     "If no pod crashes, the operator's log says why it keeps deleting them.",
})

// TooManyDown is more nodes down than a roll would take.
var TooManyDown = &health.Reason{
	Name:    "TooManyBrokersDown",
	Class:   health.ClassFault,
	Summary: "more brokers are down than a roll explains",
	Window:  "`grace`, for each broker.",
	Meaning: "More brokers, or more KRaft controllers, are down together than the operator restarts at once. " +
		"Brokers that are still joining do not count.",
	Impact:   "Partitions are likely to be offline or below their minimum of in-sync replicas, or the quorum lost.",
	Diagnose: lookAtPods,
	Mend:     "Stop any node drain. Look for what the brokers share, such as a zone or a storage class, and check that the operator runs.",
}

// RestartLoop is a sound node that is replaced again and again.
var RestartLoop = findings.Looping.As(health.Reason{
	Name:    "BrokerRestartLoop",
	Class:   health.ClassFailure,
	Summary: "brokers are restarted again and again",
	Window:  "`grace`, from the first of the restarts. It clears once a pod has stayed ready three times as long as those before it, or for 30 minutes.",
	Meaning: "A working broker's pod was replaced 3 times with no edit, request or drain to explain it: " +
		"within 30 minutes, or in the same roll done over and over, however long that takes.",
	Impact:   "Kafka serves, but is short of a broker much of the time, and clients keep reconnecting.",
	Diagnose: lookAtPods,
	Mend: "The operator's log says what difference it sees. Usual causes are a webhook that alters the pods, " +
		"a setting that Kafka reports back in another form, and something that keeps evicting them.",
})

// ConfigRejected is a spec that the operator or Kafka refuses.
var ConfigRejected = findings.SpecRefused.As(health.Reason{
	Name:    "KafkaConfigRejected",
	Summary: "its Kafka configuration was refused",
	Window:  "`grace`.",
	Meaning: "Under Koperator, Kafka refused a broker's dynamic configuration (`PerBrokerConfigError`). " +
		"Under Strimzi, the operator found the resource invalid.",
	Diagnose: lookAtPods[:1],
})

// UnknownState is a status word that no judge knows.
var UnknownState = findings.UnknownStatus.As(health.Reason{
	Name:     "UnknownKafkaState",
	Summary:  "the Kafka operator reports a state that Headway does not know",
	Window:   "`grace`.",
	Diagnose: lookAtPods[:1],
})
