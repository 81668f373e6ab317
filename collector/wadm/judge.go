package wadm

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/source/lattice/view"
	"github.com/headway/headway/internal/system"
)

// handover is how long wadm may go on showing the old version's status and instances after a deploy,
// and how long providers that still answer may outlive their host's pings. It is at most half of grace.
const handover = time.Minute

// judge remembers how far the deployed version has got, which is what tells a start from a fault.
type judge struct {
	// hostsAtOnset describes the lattice's hosts as they were when the application was last upset.
	// It is empty while the application is well.
	hostsAtOnset string
	revision
}

// revision is the memory of one deployed version.
type revision struct {
	version string
	// witnessed means that the deploy was seen, and begun that wadm has been seen at work on it.
	witnessed, begun bool
	// converged means that the version has been fully up, or is taken to have been.
	converged bool
	providers map[string]*providerMemory
	// These last until wadm is at rest again. failedParts are the culprits of the failure at blamedAt.
	sawFailed   bool
	failedParts []string
	blamedAt    time.Time
}

// pass is one call of Judge.
type pass struct {
	*judge
	system.Input
	system.Assessment
	app *view.Application
	// versionSince is when the deployed version was first seen.
	versionSince time.Time
	// hurt and starting are the providers in trouble: those that had been well, and the others.
	hurt, starting []view.Provider
}

func (j *judge) Judge(in system.Input) system.Assessment {
	p := &pass{judge: j, Input: in, app: in.Object.(*view.Application)}
	if p.app.Stale {
		return system.Assessment{Stale: true}
	}
	p.followVersion()
	if p.app.Version == "" {
		p.Raise(health.Finding{Reason: applicationUndeployed, Window: health.Forever, Message: "no version is deployed"})
	} else {
		p.judgeDeployed()
	}
	p.addFacts()
	p.draw()
	return p.Assessment
}

func isUnderWay(status string) bool {
	return status == view.StatusReconciling || status == view.StatusWaiting || status == view.StatusUndeployed
}

func isFailed(status string) bool {
	return status == view.StatusFailed || status == view.StatusUnhealthy
}

// isAtRest includes unknown words, which must not keep a provider's fault from being one.
func isAtRest(status string) bool { return !isUnderWay(status) && !isFailed(status) }

// followVersion takes an application that is already there at first sight to have been up, unless
// wadm says otherwise. A fault then keeps its reason, and its alert, across a restart of Headway.
func (p *pass) followVersion() {
	switch firstSight := p.providers == nil; {
	case firstSight && p.app.Metadata.CreationTimestamp.IsZero():
		p.startRevision(revision{converged: !isUnderWay(p.app.Status)})
		p.presumeProviders()
	case firstSight || p.version != p.app.Version:
		p.Memory.Forget("version")
		p.startRevision(revision{witnessed: true})
	}
	p.versionSince = p.Memory.Since("version", true)
	// wadm stores a new version before it drops the old one's status, so a first `deployed` may prove nothing.
	if p.inHandover() && !isAtRest(p.app.Status) {
		p.startRevision(revision{witnessed: true, begun: true})
	}
}

func (p *pass) startRevision(r revision) {
	r.version, r.providers = p.app.Version, map[string]*providerMemory{}
	p.revision = r
	p.Memory.Forget("failing")
}

func (p *pass) inHandover() bool {
	return p.witnessed && !p.begun && p.Now.Sub(p.versionSince) < min(handover, p.Windows.Grace/2)
}

func (p *pass) judgeDeployed() {
	p.classifyProviders()
	status, hostless := p.app.Status, p.app.Hosts == 0
	started := status == view.StatusDeployed && !hostless && len(p.starting) == 0
	p.converged = p.converged || started
	// Hosts that are replaced or added in turn upset the application for a moment each, as flapping
	// does. But only flapping begins with the same hosts every time.
	if started && len(p.hurt) == 0 {
		p.hostsAtOnset = ""
	} else if p.hostsAtOnset == "" {
		p.hostsAtOnset = fmt.Sprintf("%d hosts after %d departures", p.app.Hosts, p.app.Departures)
	}
	if isAtRest(status) && status != view.StatusDeployed {
		p.raiseUnknownStatus()
	}
	failing := p.followFailure()
	if hostless && p.converged {
		p.raiseNoHosts()
		return
	}
	p.raiseProviderFaults()
	switch {
	case failing:
		p.raiseFailure()
	case isUnderWay(status) || hostless:
		p.raiseReconciling()
	case len(p.starting) > 0:
		p.raiseChange(providerStarting, ids(p.starting), "not yet healthy: "+describeAll(p.starting, describeTrouble))
	default:
		p.raiseUnknownHealth()
	}
}

func (p *pass) raiseUnknownStatus() {
	message := "wadm gives no status for it"
	if p.app.Status != "" {
		message = findings.UnknownWord("wadm's status is", p.app.Status)
	}
	p.Raise(health.Finding{Reason: applicationStatusUnknown, Window: p.Windows.Grace, Message: message})
}

// raiseNoHosts blames the providers, so that each one's clock carries on from, and into, its own fault.
func (p *pass) raiseNoHosts() {
	finding := health.Finding{
		Reason: latticeWithoutHosts, Window: p.Windows.Grace, Culprits: health.Blame(ids(p.app.Providers)...),
		Marks: []health.Mark{{Name: p.hostsAtOnset}},
		Message: fmt.Sprintf("no host of lattice %s answers, so %s and %s have nowhere to run; wadm says %s",
			p.app.Metadata.Namespace, prose.Count(len(p.app.Providers), "provider"),
			prose.Count(len(p.app.Components), "component"), cmp.Or(p.app.Status, "nothing")),
	}
	if len(p.app.Providers) == 0 {
		finding.Culprits = health.Blame(p.app.Components...)
	} else if p.app.LateHosts > 0 && len(p.hurt)+len(p.starting) == 0 {
		// The providers still answer: either a ping was lost, or they have outlived their host.
		finding.Quiet = min(handover, p.Windows.Grace/2)
	}
	p.Raise(finding)
}

func (p *pass) raiseReconciling() {
	pending := p.scalers(func(status string) bool { return status != view.StatusDeployed })
	message := fmt.Sprintf("version %s is %s", prose.Quote(p.app.Version), cmp.Or(p.app.Status, "deployed"))
	if p.app.Status == view.StatusUndeployed {
		message = fmt.Sprintf("version %s is deployed, yet wadm says undeployed", prose.Quote(p.app.Version))
	}
	if len(pending) > 0 {
		message += fmt.Sprintf("; %d of %s settled, waiting on %s",
			len(p.app.Scalers)-len(pending), prose.Count(len(p.app.Scalers), "scaler"), prose.List(pending))
	}
	if p.app.Hosts == 0 {
		message += "; the lattice has no live host"
	} else if len(p.starting) > 0 {
		message += "; " + describeAll(p.starting, describeTrouble)
	}
	p.raiseChange(applicationReconciling, slices.Concat(pending, ids(p.starting)), message)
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

// milestones are the progress that even a failing version can make.
func (p *pass) milestones() []health.Mark {
	if !p.witnessed {
		return []health.Mark{{Name: p.hostsAtOnset}}
	}
	return []health.Mark{{Name: p.hostsAtOnset}, {Name: "deployed", At: p.versionSince}}
}

// raiseChange gives no credit for a provider's scaler, which settles once a process is spawned, healthy or not.
func (p *pass) raiseChange(reason *health.Reason, culprits []string, message string) {
	finding := health.Finding{
		Reason: reason, Window: p.Windows.Start, Culprits: health.Blame(culprits...), Message: message,
		Revision: p.version, Marks: p.milestones(),
	}
	if p.converged {
		finding.Marks = append(finding.Marks, health.Mark{Name: "converged"})
	}
	for _, scaler := range p.app.Scalers {
		if isUnderWay(p.app.Status) && scaler.Status == view.StatusDeployed && p.providers[scaler.Name] == nil {
			finding.Marks = append(finding.Marks, health.Mark{Name: "settled " + scaler.Name})
		}
	}
	for _, provider := range p.app.Providers {
		finding.Counters = append(finding.Counters, health.High(provider.ID, min(provider.Healthy, provider.Wanted)))
	}
	p.Raise(finding)
}
