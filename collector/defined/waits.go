package defined

import (
	"strings"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// troubled picks, from names such as Deployment/shop/web, the objects that have alerts of their own coming.
func (p *pass) troubled(names []string) []health.ObjectID {
	if len(names) == 0 {
		return nil
	}
	var ids []health.ObjectID
	for _, name := range names {
		switch parts := strings.Split(name, "/"); len(parts) {
		case 2:
			ids = append(ids, health.ObjectID{Kind: parts[0], Name: parts[1]})
		case 3:
			ids = append(ids, health.ObjectID{Kind: parts[0], Namespace: parts[1], Name: parts[2]})
		}
	}
	p.asked = true
	return p.Related.Troubled(ids)
}

// waitFor stands in for a finding whose cause is reported on other objects.
func waitFor(objects []health.ObjectID, finding health.Finding) health.Finding {
	waiting := health.Finding{Reason: waitingForObjects, Window: health.Forever}
	var names []string
	for _, id := range objects {
		names = append(names, id.String())
		waiting.Culprits = append(waiting.Culprits, health.Culprit{Name: id.Name, Detail: id.String()})
	}
	waiting.Message = finding.Message + "; Headway judges " + prose.List(names) + " separately"
	return waiting
}
