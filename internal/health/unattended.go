package health

import "time"

// ControllerCause is the cause when Kubernetes' own controllers have stopped acting, and begins that of an operator.
const ControllerCause = "Controller"

// suspicionLead is how long before the deadline an operator becomes the cause, so that a scrape has it before the alert fires.
const suspicionLead = 5 * time.Minute

// suspectOperator returns the cause that this pass gives. Every sound rollout waits for its operator between
// steps, so that is blamed only once it has had time to act, and the deadline is near.
func (t *Tracker) suspectOperator(o Observation, finding Finding, held *heldCause, f TimedFinding) (given Cause, since, dueAt time.Time) {
	name := ControllerCause + "/" + o.Operator
	if held.Name == name && !held.Alerted {
		held.Cause = Cause{}
	}
	if !finding.Unattended || finding.Cause.Known() || f.Window == Forever {
		return finding.Cause, since, dueAt
	}
	if since = Earliest(held.UnattendedSince, o.Now); !t.Seen {
		since = f.Anchor()
	}
	dueAt = Latest(since.Add(min(o.Grace, f.Window/2)), f.Deadline().Add(-min(suspicionLead, f.Window/2)))
	if o.Now.Before(dueAt) {
		return given, since, dueAt
	}
	return Cause{Name: name, Evidence: []Evidence{{Object: o.ID.Path(), Text: finding.Message}}}, since, time.Time{}
}
