package strimzi

import (
	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

const showConditions = `kubectl -n $NAMESPACE get $KIND $NAME -o jsonpath='{.status.conditions}'`

func operatorOf(kafka *system.Meta) brokers.Operator {
	return brokers.Operator{
		Resource: "kafka", Pods: nameLabel + "=" + kafka.Name + "-kafka",
		OwnPods: kindLabel + "=cluster-operator", LogMark: "(" + kafka.Namespace + "/" + kafka.Name + ")", Advice: advice,
	}
}

var advice = map[*health.Reason]string{
	brokers.CannotStart:    "The operator replaces the pod once its present pass has timed out.",
	brokers.ConfigRejected: "The NotReady condition names it.",
}

var paused = findings.Paused.As(health.Reason{
	Name:     "ReconciliationPaused",
	Summary:  "Strimzi's reconciliation of it is still paused",
	Window:   "`hold`.",
	Meaning:  "The Kafka has the annotation `strimzi.io/pause-reconciliation: \"true\"`. Pods that go are still made again.",
	Impact:   "Certificates are not renewed either.",
	Diagnose: []string{showConditions},
	Mend:     "To resume it, remove the annotation `strimzi.io/pause-reconciliation`.",
})

var passFailing = &health.Reason{
	Name:    "ReconciliationFailing",
	Class:   health.ClassFailure,
	Summary: "Strimzi's pass over it keeps failing",
	Window:  "`grace`.",
	Meaning: "The Kafka is `NotReady` although all its brokers are up, and none has come back within the `stall` window. " +
		"A slow roll that fails a pass and carries on in the next is not this.",
	Impact:   "Kafka may well serve, but changes, restarts and certificate renewals do not complete.",
	Diagnose: []string{showConditions, `kubectl -n $NAMESPACE get pods -l strimzi.io/cluster=$NAME`},
	Mend: "Read the condition's message. `UnforceableProblem` or `ForceableProblem` most often means that a restart would take a topic below its minimum of in-sync replicas: " +
		"look for a replica that lags. A timeout often comes from the entity operator, Cruise Control or a listener's address.",
}

var podSetFailing = findings.PodsRefused.As(health.Reason{
	Name:     "PodSetFailing",
	Summary:  "Strimzi cannot make its pods",
	Window:   "`grace`.",
	Meaning:  "A StrimziPodSet of the cluster has an `Error` condition, which can have other causes too.",
	Diagnose: []string{`kubectl -n $NAMESPACE get strimzipodsets -l strimzi.io/cluster=$NAME -o jsonpath='{.items[*].status.conditions}'`},
	Mend:     "The condition's message names it.",
})

var editRefused = findings.SpecRefused.As(health.Reason{
	Name:    "KafkaEditRefused",
	Summary: "Strimzi has left out an edit of its spec",
	Window:  "`grace`.",
	Meaning: "The Kafka is `Ready`, but a warning says that Strimzi ignored a storage edit, could not grow a volume, " +
		"kept a node pool's broker role, or could not change the metadata version.",
	Impact:   "While one storage edit of a node pool is ignored, all its others are too.",
	Diagnose: []string{showConditions},
	Mend:     "The warning's message names the obstacle.",
})

var migrating = &health.Reason{
	Name:     "KRaftMigration",
	Class:    health.ClassChange,
	Summary:  "its migration between ZooKeeper and KRaft has not finished",
	Window:   "`move`. Each new `kafkaMetadataState` restarts it.",
	Meaning:  "The Kafka is `Ready`, and its `kafkaMetadataState` is between `ZooKeeper` and `KRaft`.",
	Impact:   "Kafka serves, but needs both ZooKeeper and the controllers, and cannot be upgraded.",
	Diagnose: []string{`kubectl -n $NAMESPACE get $KIND $NAME`, `kubectl -n $NAMESPACE logs --prefix --tail=100 -l strimzi.io/cluster=$NAME,strimzi.io/controller-role=true`},
	Mend:     "Read the active controller's log. It copies the metadata only once every broker that ZooKeeper knows has registered with it.",
}

var migrationWaiting = findings.Gate.As(health.Reason{
	Name:     "KRaftMigrationWaiting",
	Summary:  "its migration to KRaft still waits for a decision",
	Window:   "`hold`.",
	Meaning:  "The `kafkaMetadataState` is `KRaftPostMigration`, the last state from which a migration can be rolled back.",
	Impact:   "ZooKeeper keeps running, and the controllers keep writing to it.",
	Diagnose: []string{`kubectl -n $NAMESPACE get $KIND $NAME`},
	Mend:     "Set the annotation `strimzi.io/kraft` to `enabled` to finish the migration, or to `rollback` to undo it.",
})
