package wadm

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/headway/headway/collector/wadm/view"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

const startFailed = "its start failed"

// followRemarks remembers why each part has failed until it is settled, since wadm shows that only between two attempts.
func (p *pass) followRemarks() {
	maps.DeleteFunc(p.Remarks, func(name, _ string) bool {
		return isAtRest(p.app.Status) || slices.Contains(p.app.Scalers, view.Scaler{Name: name, Status: view.StatusDeployed})
	})
	if isAtRest(p.app.Status) {
		return
	}
	note := func(name, remark string) {
		if p.Remarks[name] != remark {
			delete(p.Remarks, name)
			p.Remarks = system.With(p.Remarks, name, remark)
		}
	}
	for _, name := range p.app.FailedParts {
		if !strings.HasPrefix(p.Remarks[name], startFailed) {
			note(name, startFailed)
		}
	}
	for _, scaler := range p.app.Scalers {
		switch {
		case scaler.Remark == "":
		case !view.LacksHost(scaler.Remark) && slices.Contains(p.app.FailedParts, scaler.Name):
			note(scaler.Name, startFailed+": "+scaler.Remark)
		default:
			note(scaler.Name, scaler.Remark)
		}
	}
}

// addRemarks says of the first few culprits whether no host fits them, or their start failed.
func (p *pass) addRemarks() {
	self := health.ObjectID{Kind: view.Resource.Kind, Namespace: p.app.Metadata.Namespace, Name: p.app.Metadata.Name}
	for i := range p.Findings {
		f := &p.Findings[i]
		if f.Reason.Class == health.ClassHazard || f.Reason == latticeWithoutHosts {
			continue
		}
		for _, culprit := range f.Culprits {
			remark := p.Remarks[culprit.Name]
			evidence := health.Evidence{Object: self.Path(), Text: culprit.Name + ": " + remark}
			if remark == "" || len(f.Cause.Evidence) == maxDescribed || slices.Contains(f.Cause.Evidence, evidence) {
				continue
			}
			f.Message, f.Cause.Evidence = f.Message+"; "+evidence.Text, append(f.Cause.Evidence, evidence)
			if view.LacksHost(remark) {
				f.Fix = cmp.Or(f.Fix, "Start or label a host that meets the spread's requirements, or change them or the number of instances in the manifest.")
			}
		}
	}
}
