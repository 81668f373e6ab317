package timeline

import (
	"slices"

	"github.com/headway/headway/internal/system"
)

// dropUnstarted keeps a recording whole when more judges read a kind than did when it was made. The
// related kinds of an operator that is not installed are never watched, and stay `syncing` to the end.
// A step that says so has no `for` if that operator was the only reader, and must not blind the others.
func (t *Timeline) dropUnstarted() {
	answered, absent := map[*system.Resource]bool{}, map[*system.Resource]bool{}
	for _, ev := range t.events {
		for _, resource := range ev.watched {
			answered[resource] = answered[resource] || ev.Source.State != system.Syncing
			absent[resource] = absent[resource] || ev.Source.State == system.Absent
		}
	}
	ofAbsentOperator := func(resource *system.Resource) bool {
		return slices.ContainsFunc(t.systems, func(s *system.System) bool { return absent[s.Primary] && slices.Contains(s.Related, resource) })
	}
	for i := range t.events {
		if ev := &t.events[i]; slices.ContainsFunc(ev.watched, ofAbsentOperator) {
			ev.watched = slices.DeleteFunc(ev.watched, func(resource *system.Resource) bool {
				if answered[resource] || ofAbsentOperator(resource) {
					return false
				}
				delete(t.mentioned, resource)
				return true
			})
		}
	}
}
