package history

import (
	"fmt"
	"strings"
	"time"

	"github.com/headway/headway/internal/timeline"
	"github.com/headway/headway/tests/internal/scenario"
)

type stage int

const (
	settled stage = iota
	rolling
	gaveUp
)

// story is played to every kind. It has four rollouts: b, then c two seconds later, then d, which gets
// stuck, and a rollback to b.
var story = []struct {
	at             time.Duration
	stage          stage
	attempt        int
	revision, from string
}{
	{0, settled, 1, "a", "a"},
	{2 * time.Minute, rolling, 2, "b", "a"},
	{4 * time.Minute, settled, 2, "b", "b"},
	{4*time.Minute + 2*time.Second, rolling, 3, "c", "b"},
	{7 * time.Minute, settled, 3, "c", "c"},
	{10 * time.Minute, rolling, 4, "d", "c"},
	{39 * time.Minute, gaveUp, 4, "d", "c"},
	{40 * time.Minute, rolling, 5, "b", "c"},
	{44 * time.Minute, settled, 5, "b", "b"},
}

// tellings hold the steps, one on each line, that put an object of each kind at each stage. An operator
// that never gives up has none for that. $N is the attempt, $REV its revision, $FROM the last good
// one, and $LATEST the newest that there has been.
var tellings = map[string][3]string{
	"KafkaCluster": {
		koperator("ClusterRunning", "ConfigInSync"),
		koperator("ClusterRollingUpgrading", "ConfigOutOfSync"),
	},
	"Kafka":  {strimzi("$N", 1), strimzi("$BEFORE", 0)},
	"Canary": {canary("Succeeded"), canary("Progressing"), canary("Failed")},
	"Rollout": {
		rollout("phase: Healthy, currentStepIndex: 1, updatedReplicas: 2"),
		rollout("phase: Progressing, currentStepIndex: 0, updatedReplicas: 1"),
		rollout(`phase: Degraded, currentStepIndex: 0, abort: true, abortedAt: "$NOW"`),
	},
	"WadmApplication": {wadm("deployed"), wadm("reconciling")},
	"WorkloadDeployment": {
		wasmCloud(`replicas: {ready: 1}, conditions: [{type: Ready, status: "True"}]`),
		wasmCloud(`previousReplicaSet: {name: web-old}, replicas: {ready: 1, unavailable: 1}, conditions: [{type: Ready, status: Unknown}]`),
	},
	"Deployment": {
		deployment(2, 2, "NewReplicaSetAvailable"),
		deployment(3, 1, "ReplicaSetUpdated"),
	},
	"StatefulSet": {statefulSet(2, 2), statefulSet(1, 1)},
	"DaemonSet":   {daemonSet(2, 2), daemonSet(1, 1)},
	"Job": {
		job(`succeeded: 2, conditions: [{type: Complete, status: "True"}]`),
		job(`active: 1, startTime: "$NOW"`),
		job(`failed: 7, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "$NOW"}]`),
	},
}

func tell(kind string) scenario.Scenario {
	text, latest := "", ""
	for _, s := range story {
		latest = max(latest, s.revision)
		steps := strings.NewReplacer("$NOW", timeline.Epoch.Add(s.at).Format(time.RFC3339), "$N", fmt.Sprint(s.attempt),
			"$BEFORE", fmt.Sprint(s.attempt-1), "$REV", s.revision, "$FROM", s.from, "$LATEST", latest).Replace(tellings[kind][s.stage])
		for step := range strings.Lines(steps) {
			text += fmt.Sprintf("---\nat: %s\n%s\n", s.at, step)
		}
	}
	return scenario.Scenario{Name: kind + ".yaml", Text: []byte(text)}
}

// apply's object is called web. The rest may go on with its metadata, and must close it.
func apply(apiVersion, kind, rest string) string {
	return fmt.Sprintf("apply: {apiVersion: %s, kind: %s, metadata: {namespace: shop, name: web, generation: $N%s}\n", apiVersion, kind, rest)
}

func koperator(state, configuration string) string {
	return apply("kafka.banzaicloud.io/v1beta1", "KafkaCluster", fmt.Sprintf(`}, spec: {brokers: [{id: 1}]}, status: {state: %s, `+
		`brokersState: {"1": {configurationState: %s, perBrokerConfigurationState: PerBrokerConfigInSync}}}`, state, configuration))
}

func strimzi(observed string, current int) string {
	return apply("kafka.strimzi.io/v1", "Kafka", `}, status: {observedGeneration: `+observed+`, conditions: [{type: Ready, status: "True"}]}`) +
		apply("core.strimzi.io/v1", "StrimziPodSet", fmt.Sprintf(`, labels: {strimzi.io/cluster: web}}, `+
			`spec: {pods: [{metadata: {name: web-0, annotations: {strimzi.io/revision: $REV}}}]}, status: {pods: 1, readyPods: 1, currentPods: %d}`, current))
}

func canary(phase string) string {
	return apply("flagger.app/v1beta1", "Canary", fmt.Sprintf(`}, spec: {targetRef: {kind: Deployment, name: web}, `+
		`analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}}, status: {phase: %s, lastAppliedSpec: $REV, lastPromotedSpec: $FROM, `+
		`conditions: [{type: Promoted, reason: %[1]s, lastUpdateTime: "$NOW"}]}`, phase))
}

func rollout(status string) string {
	return apply("argoproj.io/v1alpha1", "Rollout", `, annotations: {rollout.argoproj.io/revision: "$N"}}, `+
		`spec: {replicas: 2, strategy: {canary: {steps: [{setWeight: 50}]}}}, `+
		`status: {observedGeneration: "$N", stableRS: $FROM, currentPodHash: $REV, replicas: 2, availableReplicas: 2, `+status+`}`)
}

func wadm(status string) string {
	return `answer: {subject: wadm.api.default.model.get, replies: [{result: success, models: [{name: web, version: $LATEST, deployed_version: $REV, detailed_status: {status: {type: ` + status + `}}}]}]}
answer: {subject: wadm.api.default.model.get.web, replies: [{result: success, manifest: {spec: {components: []}}}]}
answer: {subject: wasmbus.ctl.v1.default.host.ping, replies: [{success: true, response: {id: NA}}]}
answer: {subject: wasmbus.ctl.v1.default.host.get.NA, replies: [{success: true, response: {host_id: NA, providers: []}}]}`
}

// wasmCloud's operator gives each replica set a name of its own, also in a rollback.
func wasmCloud(status string) string {
	return apply("runtime.wasmcloud.dev/v1alpha1", "WorkloadDeployment", `}, spec: {replicas: 1}, status: {currentReplicaSet: {name: web-$N}, `+status+`}`)
}

func deployment(pods, updated int, reason string) string {
	return apply("apps/v1", "Deployment", fmt.Sprintf(`, annotations: {deployment.kubernetes.io/revision: "$N"}}, spec: {replicas: 2}, `+
		`status: {observedGeneration: $N, replicas: %d, updatedReplicas: %d, availableReplicas: 2, `+
		`conditions: [{type: Progressing, status: "True", reason: %s, lastUpdateTime: "$NOW"}]}`, pods, updated, reason))
}

func statefulSet(updated, available int) string {
	return apply("apps/v1", "StatefulSet", fmt.Sprintf(`}, spec: {replicas: 2}, status: {observedGeneration: $N, replicas: 2, `+
		`updatedReplicas: %d, readyReplicas: %d, currentRevision: $FROM, updateRevision: $REV}`, updated, available))
}

func daemonSet(updated, available int) string {
	return apply("apps/v1", "DaemonSet", fmt.Sprintf(`}, status: {observedGeneration: $N, desiredNumberScheduled: 2, currentNumberScheduled: 2, `+
		`updatedNumberScheduled: %d, numberAvailable: %d}`, updated, available)) +
		`apply: {apiVersion: apps/v1, kind: ControllerRevision, revision: $N, metadata: {namespace: shop, name: web-$REV, ` +
		`labels: {controller-revision-hash: $REV}, ownerReferences: [{kind: DaemonSet, name: web}]}}`
}

func job(status string) string {
	return `apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: web-$N, uid: uid-$N}, spec: {completions: 2}, status: {` + status + `}}`
}
