package koperator

import (
	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/internal/health"
)

const (
	findOperator   = `kubectl get pods -A -l app.kubernetes.io/name=kafka-operator`
	showOperations = `kubectl -n $NAMESPACE get cruisecontroloperations -l kafka_cr=$NAME -o yaml`
	readTaskLog    = `kubectl -n $NAMESPACE logs deployment/$NAME-cruisecontrol --tail=100`
)

func operatorOf(cluster string) brokers.Operator {
	return brokers.Operator{
		Resource: "kafkacluster", Pods: "app=kafka," + clusterLabel + "=" + cluster,
		OwnPods: "app.kubernetes.io/name=kafka-operator", LogMark: cluster, Advice: advice,
	}
}

var advice = map[*health.Reason]string{
	brokers.Down:           "Then delete the pod: from 0.29, Koperator does not notice that it has ended.",
	brokers.CannotStart:    "Then delete the stuck pod: it blocks its own replacement even after the spec is put right.",
	brokers.ConfigRejected: "The operator's log names it. After `brokerConfig.config` is emptied, the error can stay until the broker's next restart.",
}

var reconciling = &health.Reason{
	Name:    "ClusterReconciling",
	Class:   health.ClassChange,
	Summary: "Koperator's pass over it does not end",
	Window: "`stall`, or `create` while a Cruise Control task waits; hidden for the first `grace`. " +
		"Each broker whose dynamic configuration comes into sync restarts it.",
	Meaning: "The brokers are up, but the cluster stays `ClusterReconciling`, a dynamic configuration stays unapplied, " +
		"or Cruise Control's topic is not ready. Koperator shows a failing pass in no other way.",
	Impact:   "Kafka may well serve, but changes to the spec are not applied.",
	Diagnose: []string{`kubectl -n $NAMESPACE describe $KIND $NAME`, findOperator},
	Mend: "Read the error in the operator's log. Usual causes are a bad `clusterWideConfig`, " +
		"brokers or Cruise Control that it cannot reach, and a load balancer without an address.",
}

var rollBlocked = &health.Reason{
	Name:    "RollBlocked",
	Class:   health.ClassFailure,
	Summary: "Koperator refuses to go on with the roll",
	Window:  "`grace`.",
	Meaning: "A roll is pending, and `errorCount` has reached `failureThreshold`. " +
		"The count is of alerts labelled `rollingupgrade` that the operator has received, and a threshold of 0 blocks every roll.",
	Impact: "No broker is restarted, so the change is not applied.",
	Diagnose: []string{
		`kubectl -n $NAMESPACE get $KIND $NAME -o jsonpath='{.status.rollingUpgradeStatus} {.spec.rollingUpgradeConfig}'`,
		`amtool alert query 'rollingupgrade=~".+"'`,
	},
	Mend: "Resolve those alerts. The count can outlive them: if none fires, raise `spec.rollingUpgradeConfig.failureThreshold` above it.",
}

var taskWaiting = &health.Reason{
	Name:    "CruiseControlTaskWaiting",
	Class:   health.ClassChange,
	Summary: "Cruise Control has not started a task that it was given",
	Window:  "`create`. A task's first arrival at a later phase restarts it.",
	Meaning: "A scale-up, scale-down or disk task is required or scheduled, and none is running. " +
		"Every new volume needs such a task, even in a new cluster.",
	Impact:   "Kafka serves, but new brokers and disks stay empty, and old ones are not removed.",
	Diagnose: []string{`kubectl -n $NAMESPACE get pods -l app=cruisecontrol,kafka_cr=$NAME`, readTaskLog, showOperations},
	Mend: "Get Cruise Control running and reachable; it needs some minutes of metrics before it takes tasks. " +
		"For a cluster that runs without it, set the annotation `headway/ignore: CruiseControlTaskWaiting`.",
}

var taskFailing = &health.Reason{
	Name:     "CruiseControlTaskFailing",
	Class:    health.ClassFailure,
	Summary:  "a Cruise Control task failed and has not succeeded since",
	Window:   "`stall`, from the first error. A task that succeeds restarts it. Retries earn nothing, but a first retry that runs for two thirds of it is `MovingData` again.",
	Meaning:  "A scale-up, scale-down or disk task ended in an error. Koperator retries it without limit.",
	Impact:   "The scaling or the change of disks is not done. A failing disk removal also holds up every roll.",
	Diagnose: []string{showOperations, readTaskLog},
	Mend:     "Read `status.failedTasks` of the operation. Most often a hard goal cannot be met: too few racks or brokers, or too little disk, would remain.",
}

var taskPaused = &health.Reason{
	Name:     "CruiseControlTaskPaused",
	Class:    health.ClassFailure,
	Summary:  "a failed Cruise Control task is paused",
	Window:   "None: it is overdue at once.",
	Meaning:  "A task failed, and its CruiseControlOperation is labelled `pause=true`, so it is not retried.",
	Impact:   "The scaling or the change of disks will not finish by itself.",
	Diagnose: []string{showOperations, readTaskLog},
	Mend:     "Fix the cause in `status.failedTasks` of the operation, then remove its `pause` label.",
}
