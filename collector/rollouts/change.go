package rollouts

import (
	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/internal/health"
)

// lastChange is from the stable revision to the current one. Once they are the same, it is from the newest other.
func (p *pass) lastChange() health.Change {
	var current, before replicas.Template
	for _, set := range p.sets {
		template := replicas.Template{Number: 1, Images: set.Spec.Template, Created: set.Metadata.CreationTimestamp.Time}
		switch name := set.Metadata.Name; {
		case name == p.current.name:
			current = template
			current.Number = 2
		case name == p.stable.name, !p.updating() && template.Created.After(before.Created):
			before = template
		}
	}
	change := replicas.LastChange([]replicas.Template{before, current}, 2)
	change.Revision = p.Metadata.Annotations[revisionAnnotation]
	if change.Revision != "" {
		change.Revision = health.Word(change.Revision)
	}
	return p.Metadata.Complete(change)
}
