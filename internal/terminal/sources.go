package terminal

import (
	"fmt"
	"slices"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/system"
)

// SourceNotes says what cannot be read, and what follows from that.
func SourceNotes(snapshot engine.Snapshot) []string {
	var notes []string
	var causes []string
	for _, source := range snapshot.Sources {
		if source.Off && source.State == system.Forbidden {
			notes = append(notes, fmt.Sprintf("%s is off, since Headway may not read it; grant the right, or leave it out with --kinds=-%[1]s: %s", source.System.Kind(), source.Watches[0].Cause))
			continue
		}
		for _, watch := range source.Watches {
			if (watch.State != system.Down && watch.State != system.Forbidden) || slices.Contains(causes, watch.Cause) {
				continue
			}
			if watch.Resource == system.Namespaces && watch.State == system.Forbidden {
				// Few who have only a Role may read them, and no verdict needs them.
				continue
			}
			causes = append(causes, watch.Cause)
			switch {
			case watch.Resource.Explains:
				notes = append(notes, fmt.Sprintf("cannot read %s, so some causes will not be named: %s", watch.Resource, watch.Cause))
			case source.State == system.Up:
				notes = append(notes, fmt.Sprintf("%s is judged without %s, and some trouble will be missed: %s", source.System.Kind(), watch.Resource, watch.Cause))
			default:
				notes = append(notes, fmt.Sprintf("cannot read %s: %s", watch.Resource.Kind, watch.Cause))
			}
		}
	}
	return notes
}

// WaitNotes adds the kinds that are not installed, since those are why a wait goes on.
func WaitNotes(snapshot engine.Snapshot) []string {
	notes := SourceNotes(snapshot)
	for _, source := range snapshot.Sources {
		if source.State == system.Absent {
			notes = append(notes, fmt.Sprintf("the CRD %s is not installed", source.System.Primary))
		}
	}
	return notes
}
