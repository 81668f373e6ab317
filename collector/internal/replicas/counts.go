// Package replicas is the one follower of a replica rollout. A judge describes its replicas as a Fleet,
// and is told whether they roll, serve or loop, and what counts as progress.
package replicas

import (
	"fmt"

	"github.com/headway/headway/internal/prose"
)

// Counts are a service's replicas in numbers.
type Counts struct {
	// Wanted is the size of the whole service, and Available counts every revision.
	Wanted, Available int
	// Created counts the replicas of the wanted revision, and Updated those of them that are available.
	// A judge that times each new replica by itself need not give Created.
	Created, Updated int
	// Old counts the replicas of other revisions that the rollout is to remove in turn.
	Old int
}

// OfStatus reads a status that counts all replicas, those of the wanted revision, and the available
// ones. That last count mixes revisions, and the old replicas are the likelier to be available.
func OfStatus(wanted, all, created, available int32) Counts {
	old := max(int(all)-int(created), 0)
	return Counts{Wanted: int(wanted), Available: int(available), Created: int(created), Updated: max(int(available)-old, 0), Old: old}
}

// Complete reports whether every replica is of the wanted revision, and that percentage of them, rounded down, is available.
func (c Counts) Complete(percent int) bool {
	return c.Created >= c.Wanted && c.Old == 0 && c.Available >= c.Created*percent/100
}

// Availability is "3 of 4 pods available".
func (c Counts) Availability() string {
	return fmt.Sprintf("%d of %s available", min(c.Available, c.Wanted), prose.Count(c.Wanted, "pod"))
}
