package koperator

import (
	"cmp"
	"maps"
	"slices"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// change is from the images that brokers still report to those that the spec gives them.
func (k *kafkaCluster) change() health.Change {
	wanted, left := map[string]bool{}, map[string]bool{}
	for _, broker := range k.Spec.Brokers {
		if image := cmp.Or(broker.Config.Image, k.Spec.Groups[broker.Group].Image, k.Spec.ClusterImage); image != "" {
			wanted[string(image)] = true
		}
	}
	for _, broker := range k.Status.Brokers {
		if broker.Image != "" && !wanted[string(broker.Image)] {
			left[string(broker.Image)] = true
		}
	}
	return k.Metadata.ChangeOfSpec(prose.List(slices.Sorted(maps.Keys(left))), prose.List(slices.Sorted(maps.Keys(wanted))))
}
