package brokers

import (
	"time"

	"github.com/headway/headway/internal/health"
)

const (
	// editsPerStep is how many edits can restart a window with no step between them. More than
	// that are fixing nothing, and must not hide the wedge.
	editsPerStep = 2
	// editAfterParts is 2 for a half: an edit restarts a window only once that much of it has passed.
	// The edits of one deploy come in a burst, and must not use up those two.
	editAfterParts = 2
)

// creditEdits gives a fresh window to an edit that may fix a change which has stopped advancing.
func (c *Pass) creditEdits(finding *health.Finding) {
	// Nothing tells how many edits came before this one, so it moves the start and is not exported as progress.
	if c.firstSight && !finding.Since.IsZero() {
		finding.Since = health.Latest(finding.Since, c.Edited)
	}
	began := c.now
	if c.firstSight {
		began = finding.Since
	}
	for _, step := range finding.Marks {
		c.kept.lastStep = health.Latest(c.kept.lastStep, step.At)
	}
	from, credited := health.Latest(c.memory.SinceAt(finding.Reason.Name, true, began), c.kept.lastStep), 0
	for _, edit := range c.edits.Since(from) {
		if credited < editsPerStep && edit.Sub(from) >= finding.Window/editAfterParts {
			from, finding.ProgressAt = edit, health.Latest(finding.ProgressAt, edit)
			credited++
		}
	}
}

// LastEdit is when the spec was last seen to change, or zero.
func (c *Pass) LastEdit() time.Time { return health.Latest(c.edits.Last()...) }
