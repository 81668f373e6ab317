package strimzi

import (
	"slices"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// The reasons of the warnings by which Strimzi says that it left an edit out, and is Ready all the same.
const (
	storageWarning   = "KafkaStorage"
	zooKeeperWarning = "ZooKeeperStorage"
	resizeWarning    = "PvcResizingWarning"
	metadataWarning  = "MetadataUpdateFailed"
	inUseWarning     = "ScaleDownPreventionCheck"
)

// refusal is one edit that was left out.
type refusal struct {
	// pool is empty if the status does not name one.
	pool, message, fix string
}

const storageFix = "Revert the storage edit. Strimzi can only grow, add or remove volumes; for any other change, move to a new node pool."

func warnings(conditions system.Conditions, reason string) (count int) {
	for _, c := range conditions {
		if c.Type == "Warning" && c.Reason == reason {
			count++
		}
	}
	return count
}

// raiseRefusals says nothing while a later edit, which may be the revert, has yet to be taken up.
func (c *pass) raiseRefusals() {
	refusals := c.refusals()
	if len(refusals) == 0 || c.unreconciled() != "" {
		return
	}
	finding := health.Finding{Reason: editRefused, Window: c.Grace, Fix: refusals[0].fix, Commands: []string{c.showConditions()}}
	var messages, pools []string
	for _, r := range refusals {
		if messages = append(messages, r.message); r.pool != "" {
			pools = append(pools, r.pool)
		}
	}
	finding.Culprits, finding.Message = health.BlameEach("node pool", slices.Compact(pools)...), prose.ListPhrases(messages)
	// Any change of the status resets lastTransitionTime, so the refusal is at least that old.
	finding.Since = c.outcome.LastTransitionTime.Time
	c.Raise(finding)
}

func (c *pass) refusals() (refusals []refusal) {
	poolSaysWhich := false
	for _, pool := range c.pools {
		name := pool.Metadata.Name
		if warnings(pool.Status.Conditions, storageWarning) > 0 {
			refusals, poolSaysWhich = append(refusals, refusal{name, "the storage edit of node pool " + name + " was ignored", storageFix}), true
		}
		if len(pool.Spec.Roles) > 0 && !slices.Contains(pool.Spec.Roles, "broker") && slices.Contains(pool.Status.Roles, "broker") {
			refusals = append(refusals, refusal{
				name, "node pool " + name + " keeps its broker role, because its nodes still hold partitions",
				"Move the partitions off node pool " + name + " with a remove-brokers KafkaRebalance, or put broker back in its spec.roles.",
			})
		}
	}
	// The Kafka's own warnings are written when a pass ends, so during the roll for a later edit they are out of date.
	overtaken := c.LastEdit().After(c.outcome.LastTransitionTime.Time)
	if overtaken && (c.Has(brokers.RollingUpgrade) || c.Has(brokers.NotReady)) {
		return refusals
	}
	warned := func(reason string) int { return warnings(c.kafka.Status.Conditions, reason) }
	edited := c.generations() > int64(1+len(c.pools))
	if edited && !poolSaysWhich && warned(storageWarning) > c.loneNodes() {
		refusals = append(refusals, refusal{"", "an edit of the brokers' storage was ignored", storageFix})
	}
	if warned(zooKeeperWarning) > 0 && len(c.zooKeeperPods()) > 1 {
		refusals = append(refusals, refusal{"", "an edit of ZooKeeper's storage was ignored", "Revert the storage edit. Strimzi can only grow ZooKeeper's volumes."})
	}
	if warned(resizeWarning) > 0 {
		refusals = append(refusals, refusal{
			"", "volumes were not resized, because their storage class does not allow it",
			"Set allowVolumeExpansion: true on the volumes' StorageClass, or revert the size.",
		})
	}
	if warned(metadataWarning) > 0 {
		refusals = append(refusals, refusal{
			"", "Kafka refused the new metadata version", "Set spec.kafka.metadataVersion to the value in status.kafkaMetadataVersion.",
		})
	}
	return refusals
}

// loneNodes is how many KafkaStorage warnings may be mere advice: Strimzi gives the same reason to
// a single broker, and to a single controller, on ephemeral storage.
func (c *pass) loneNodes() (lone int) {
	withBrokerRole := c.Nodes.Pick(func(n *brokers.Node) bool { return n.Broker })
	withControllerRole := c.Nodes.Pick(func(n *brokers.Node) bool { return n.Controller })
	for _, count := range []int{len(withBrokerRole), len(withControllerRole)} {
		if count == 1 || len(c.Nodes) == 0 {
			lone++
		}
	}
	return lone
}

func (c *pass) showConditions() string {
	return c.Kubectl("get", "kafka", c.kafka.Metadata.Name, "-o", "jsonpath={.status.conditions}")
}
