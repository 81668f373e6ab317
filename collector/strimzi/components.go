package strimzi

import (
	"slices"
	"strings"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/system"
)

// standbyDeployments end the names of the Deployments that Kafka serves without.
var standbyDeployments = []string{"-entity-operator", "-cruise-control", "-kafka-exporter"}

func (k *cluster) isZooKeeper(pod *pods.Pod) bool {
	return pod.Metadata.Labels[nameLabel] == k.kafka.Metadata.Name+"-zookeeper"
}

func (k *cluster) zooKeeperPods() []*pods.Pod {
	return slices.DeleteFunc(slices.Clone(k.otherPods), func(pod *pods.Pod) bool { return !k.isZooKeeper(pod) })
}

// readComponents reads the pods besides Kafka's. It serves without them, so `wait` need not see them prove themselves.
func (j *judge) readComponents(c *pass) []pods.Reading {
	var aside system.Assessment
	readings := j.Components.Read(c.in, &aside, c.otherPods)
	c.WakeAt(c.in.Now, aside.Next)
	return readings
}

// awaitedComponents returns those that the operator is waiting for. It sees to ZooKeeper before the
// brokers, and to the Deployments after them.
func (c *pass) awaitedComponents(all []pods.Reading) []pods.Reading {
	down := slices.DeleteFunc(all, pods.Reading.Serves)
	if zooKeepers := slices.DeleteFunc(slices.Clone(down), func(r pods.Reading) bool { return !c.isZooKeeper(r.Pod) }); len(zooKeepers) > 0 {
		return zooKeepers
	}
	if c.restartsPending() || len(c.pods) == 0 {
		return nil
	}
	// An evicted pod of a Deployment can lie beside its replacement for good.
	newest := map[string]*pods.Pod{}
	for _, pod := range c.otherPods {
		if component := pod.Metadata.Labels[nameLabel]; brokers.Supersedes(pod, newest[component]) {
			newest[component] = pod
		}
	}
	return slices.DeleteFunc(down, func(r pods.Reading) bool { return newest[r.Metadata.Labels[nameLabel]] != r.Pod })
}

// blameComponents names those pods in place of the brokers, when no broker's pod explains the wait.
func (c *pass) blameComponents(all []pods.Reading) {
	if len(c.Findings) == 0 || (len(c.pods) > 0 && !c.allUp()) {
		return
	}
	awaited := c.awaitedComponents(all)
	for i := range c.Findings {
		f := &c.Findings[i]
		if len(awaited) == 0 || (f.Reason != brokers.Creating && f.Reason != brokers.RollingUpgrade && f.Reason != passFailing) {
			continue
		}
		c.Failing = c.Failing.Or(pods.Failing(awaited))
		f.Culprits, f.Commands, f.Cause = nil, awaited[0].Commands(), causes.Of(awaited[0])
		for _, r := range awaited {
			f.Culprits = append(f.Culprits, r.Culprit())
		}
		f.Message += "; " + awaited[0].String()
		f.Fix = strings.TrimSpace("The operator waits for pod " + awaited[0].Name() + " to be ready in every pass. " + awaited[0].Fix())
	}
}
