package strimzi

import (
	"slices"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/internal/health"
)

// standbyDeployments end the names of the Deployments that Kafka serves without.
var standbyDeployments = []string{"-entity-operator", "-cruise-control", "-kafka-exporter"}

func (k *cluster) isZooKeeper(pod *brokers.Pod) bool {
	return pod.Metadata.Labels[nameLabel] == k.kafka.Metadata.Name+"-zookeeper"
}

func (k *cluster) zooKeeperPods() []*brokers.Pod {
	return slices.DeleteFunc(slices.Clone(k.otherPods), func(pod *brokers.Pod) bool { return !k.isZooKeeper(pod) })
}

// awaitedComponents returns the pods besides Kafka's that the operator is waiting for. It sees to
// ZooKeeper before the brokers, and to the Deployments after them.
func (c *pass) awaitedComponents() []*brokers.Pod {
	if down := slices.DeleteFunc(c.zooKeeperPods(), func(pod *brokers.Pod) bool { return !pod.Down() }); len(down) > 0 {
		return down
	}
	if c.restartsPending() || len(c.pods) == 0 {
		return nil
	}
	// An evicted pod of a Deployment can lie beside its replacement for good.
	newest := map[string]*brokers.Pod{}
	for _, pod := range c.otherPods {
		if component := pod.Metadata.Labels[nameLabel]; pod.Supersedes(newest[component]) {
			newest[component] = pod
		}
	}
	return slices.DeleteFunc(slices.Clone(c.otherPods), func(pod *brokers.Pod) bool {
		return !pod.Down() || newest[pod.Metadata.Labels[nameLabel]] != pod
	})
}

// blameComponents names those pods in place of the brokers, when no broker's pod explains the wait.
func (c *pass) blameComponents() {
	if len(c.Findings) == 0 || (len(c.pods) > 0 && !c.allUp()) {
		return
	}
	awaited := c.awaitedComponents()
	names := make([]string, len(awaited))
	for i, pod := range awaited {
		names[i] = pod.Metadata.Name
	}
	for i := range c.Findings {
		f := &c.Findings[i]
		if len(awaited) > 0 && (f.Reason == brokers.Creating || f.Reason == brokers.RollingUpgrade || f.Reason == passFailing) {
			f.Culprits, f.Commands = health.BlameEach("pod", names...), c.LookAt(awaited[0], "--all-containers")
			f.Message += "; pod " + names[0] + " " + awaited[0].Words()
			f.Fix = "Get pod " + names[0] + " ready. The operator waits for it in every pass."
		}
	}
}
