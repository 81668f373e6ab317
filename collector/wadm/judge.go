package wadm

import (
	"fmt"
	"slices"
	"time"

	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/collector/wadm/view"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// handover is how long wadm may go on showing the old version's status and instances after a deploy,
// and how long providers that still answer may outlive their host's pings. It is at most half of grace.
const handover = time.Minute

// judge remembers how far the deployed version has got, which is what tells a start from a fault.
type judge struct {
	// HostsAtOnset describes the lattice's hosts as they were when the application last stopped being well.
	// It is empty while the application is well.
	HostsAtOnset string `json:"hostsAtOnset,omitzero"`
	revision
}

// revision is the memory of one deployed version.
type revision struct {
	Version string `json:"version,omitzero"`
	// Latest is the newest stored version as of the deploy, if that was another.
	Latest string `json:"latest,omitzero"`
	// Witnessed means that the deploy was seen, and Begun that wadm has been seen at work on it.
	Witnessed bool `json:"witnessed,omitzero"`
	Begun     bool `json:"begun,omitzero"`
	// Converged means that the version has been fully up, or is taken to have been.
	Converged bool                   `json:"converged,omitzero"`
	Tracked   map[string]*partMemory `json:"tracked,omitzero"`
	// These last until wadm is at rest again. SawFailed means that its status has been a failure, and
	// Retried that it has tried again. FailedParts are the culprits of the failure at BlamedAt.
	SawFailed   bool      `json:"sawFailed,omitzero"`
	Retried     bool      `json:"retried,omitzero"`
	FailedParts []string  `json:"failedParts,omitzero"`
	BlamedAt    time.Time `json:"blamedAt,omitzero"`
	// Remarks say why each part that is not settled has failed.
	Remarks map[string]string `json:"remarks,omitempty"`
}

// pass is one call of Judge.
type pass struct {
	*judge
	system.Input
	system.Assessment
	app *view.Application
	// versionSince is when the deployed version was first seen.
	versionSince time.Time
	// all are the providers and then the components.
	all []view.Part
	// impaired and starting are the parts in trouble: those that had been well, and the others.
	impaired, starting []view.Part
}

func (j *judge) Judge(in system.Input) system.Assessment {
	p := &pass{judge: j, Input: in, app: in.Object.(*view.Application)}
	if p.app.Stale || slices.ContainsFunc(p.app.Providers, p.lostSightOfFault) {
		return system.Assessment{Stale: true}
	}
	p.all = slices.Concat(p.app.Providers, p.app.Components)
	p.followVersion()
	if p.app.Version == "" {
		p.Raise(health.Finding{Reason: applicationUndeployed, Window: health.Forever, Message: "no version is deployed"})
	} else {
		p.followRemarks()
		p.judgeDeployed()
		p.addRemarks()
	}
	p.addFacts()
	p.draw()
	return p.Assessment
}

func isUnderWay(status string) bool {
	return status == view.StatusReconciling || status == view.StatusWaiting || status == view.StatusUndeployed
}

func isUnsettled(status string) bool { return status != view.StatusDeployed }

func isFailed(status string) bool {
	return status == view.StatusFailed || status == view.StatusUnhealthy
}

// isAtRest includes unknown words, which must not keep a provider's fault from being one.
func isAtRest(status string) bool { return !isUnderWay(status) && !isFailed(status) }

// followVersion takes an application that is already there at first sight to have been up, unless wadm
// says otherwise. Its parts get no such credit: wadm says `deployed` of one that has never been healthy.
func (p *pass) followVersion() {
	switch firstSight := p.Tracked == nil; {
	case firstSight && p.app.Metadata.CreationTimestamp.IsZero():
		p.startRevision(revision{Converged: !isUnderWay(p.app.Status)})
	case firstSight || p.Version != p.app.Version:
		p.Memory.Forget("version")
		p.startRevision(revision{Witnessed: true})
	}
	if p.versionSince = p.Memory.Since("version", true); p.Witnessed {
		p.Edited = p.versionSince
	}
	p.Change = health.Change{To: prose.Outside(p.app.Version), At: p.Edited.UTC()}
	// wadm stores a new version before it drops the old one's status, so a first `deployed` may prove nothing.
	if p.inHandover() && !isAtRest(p.app.Status) {
		p.startRevision(revision{Witnessed: true, Begun: true})
	}
}

func (p *pass) startRevision(r revision) {
	r.Version, r.Latest, r.Tracked = p.app.Version, p.app.Latest, p.untouchedFaults()
	p.revision = r
	p.Memory.Forget("failing")
}

func (p *pass) inHandover() bool {
	return p.Witnessed && !p.Begun && p.Now.Sub(p.versionSince) < min(handover, p.Windows.Grace/2)
}

func (p *pass) judgeDeployed() {
	p.classifyParts()
	status, hostless := p.app.Status, p.app.Hosts == 0
	started := status == view.StatusDeployed && !hostless && len(p.starting) == 0
	p.Converged = p.Converged || started
	// Hosts that are replaced or added in turn disturb the application for a moment each, as flapping
	// does. But only flapping begins with the same hosts every time.
	if started && len(p.impaired) == 0 {
		p.HostsAtOnset = ""
	} else if p.HostsAtOnset == "" {
		p.HostsAtOnset = fmt.Sprintf("%d hosts after %d departures", p.app.Hosts, p.app.Departures)
	}
	if isAtRest(status) && status != view.StatusDeployed {
		p.raiseUnknownStatus()
	}
	p.countSteps()
	p.raiseLeftovers()
	failing := p.followFailure()
	if hostless && p.Converged {
		p.raiseNoHosts()
		return
	}
	p.raiseFaults()
	switch {
	case failing:
		p.raiseFailure()
	case isUnderWay(status) || hostless || slices.ContainsFunc(p.starting, isUpToWadm):
		p.raiseReconciling()
	case len(p.starting) > 0:
		p.raiseChange(providerStarting, ids(p.starting), "not yet healthy: "+describeAll(p.starting, p.describeTrouble))
	default:
		p.raiseUnknownHealth()
	}
}

func (p *pass) scalers(matches func(status string) bool) []string {
	var names []string
	for _, scaler := range p.app.Scalers {
		if matches(scaler.Status) {
			names = append(names, scaler.Name)
		}
	}
	return names
}

func (p *pass) raiseUnknownStatus() {
	message := "wadm gives no status for it"
	if p.app.Status != "" {
		message = findings.UnknownWord("wadm's status is", p.app.Status)
	}
	p.Raise(health.Finding{Reason: applicationStatusUnknown, Window: p.Windows.Grace, Message: message})
}
