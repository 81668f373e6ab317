package strimzi

import (
	"slices"

	"github.com/headway/headway/internal/health"
)

// The values of kafkaMetadataState. A cluster rests in the first or the last.
const (
	onZooKeeper   = "ZooKeeper"
	postMigration = "KRaftPostMigration"
	onKRaft       = "KRaft"
)

var migrationStates = []string{"KRaftMigration", "KRaftDualWriting", postMigration, "PreKRaft"}

// migrationSteps must come before the changes that follow a state, so that they get a whole window.
func (c *pass) migrationSteps() []health.Mark {
	if state := c.kafka.Status.MetadataState; slices.Contains(migrationStates, state) {
		return c.TrackSteps("migration state", state)
	}
	return c.TrackSteps("migration state")
}

// raiseMigration must come after the other changes, since its hold would hide them.
func (c *pass) raiseMigration(steps []health.Mark) {
	state := c.kafka.Status.MetadataState
	// Any change of the status resets lastTransitionTime, so the state is at least that old.
	finding := health.Finding{Since: c.outcome.LastTransitionTime.Time, Commands: []string{c.Kubectl("get", "kafka", c.kafka.Metadata.Name)}}
	asked := c.kafka.Metadata.Annotations[kraftAnnotation]
	switch {
	case state == "" || state == onZooKeeper || state == onKRaft:
	case !slices.Contains(migrationStates, state):
		c.RaiseUnknown("kafkaMetadataState is", state)
	case state != postMigration || asked == "enabled" || asked == "rollback":
		finding.Reason, finding.Window, finding.Marks = migrating, c.Move, steps
		finding.Message = "the migration between ZooKeeper and KRaft is in state " + state
		c.RaiseChange(finding)
	case !slices.ContainsFunc(c.Findings, func(f health.Finding) bool { return f.Reason.Class == health.ClassChange }):
		finding.Reason, finding.Window = migrationWaiting, c.Hold
		finding.Message = "the brokers run on KRaft, and the migration waits for " + kraftAnnotation + " to be set to enabled or rollback"
		c.Raise(finding)
	}
}
