package strimzi

import (
	"cmp"

	"github.com/headway/headway/internal/health"
)

// change goes by Kafka's version, unless the spec names an image. The status has the old version until an upgrade has ended.
func (k *kafka) change() health.Change {
	wanted := k.Spec.Kafka
	if wanted.Image != "" {
		return k.Metadata.ChangeOfSpec("", string(wanted.Image))
	}
	return k.Metadata.ChangeOfSpec(string(k.Status.KafkaVersion), string(cmp.Or(wanted.Version, k.Status.KafkaVersion)))
}
