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

// judge remembers how far the deployed version has got, which is what tells a start from a fault.
type judge struct {
	// versionSeenAt is when the deployed version was first seen, and zero before first sight.
	versionSeenAt time.Time
	// rollouts counts the changes of version, so that going back to an old one is a new rollout.
	rollouts int
	// spell is set while the application is not wholly well, and names the hosts that this began with.
	spell string
	release
}

// release is the memo of one deployed version.
type release struct {
	version string
	// deployedAt and convergedAt are zero unless they were witnessed.
	deployedAt, convergedAt time.Time
	// converged means that the version has been fully up, or is taken to have been.
	converged bool
	// begun means that wadm has been seen at work on the version.
	begun     bool
	providers map[string]*record
	failure   failure
}

// judgement is one call of Judge.
type judgement struct {
	*judge
	system.Assessment
	app     *view.Application
	now     time.Time
	windows health.Windows
	// hurt and starting are the providers in trouble: those that had been well, and the others.
	hurt, starting []view.Provider
}

func (memo *judge) Judge(in system.Input) system.Assessment {
	app := in.Object.(*view.Application)
	if app.Stale {
		return system.Assessment{Stale: true}
	}
	j := &judgement{judge: memo, app: app, now: in.Now, windows: in.Windows}
	j.followVersion()
	if app.Version == "" {
		j.Raise(health.Finding{Reason: applicationUndeployed, Window: health.Forever, Message: "no version is deployed"})
	} else {
		j.judgeDeployed()
	}
	j.addFacts()
	j.draw()
	return j.Assessment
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
func (j *judgement) followVersion() {
	switch firstSight := j.versionSeenAt.IsZero(); {
	case firstSight && j.app.Metadata.CreationTimestamp.IsZero():
		j.versionSeenAt = j.now
		j.release = release{version: j.app.Version, converged: !isUnderWay(j.app.Status)}
		j.presumeProviders()
	case firstSight || j.version != j.app.Version:
		j.versionSeenAt = j.now
		j.rollouts++
		j.release = release{version: j.app.Version, deployedAt: j.now}
	}
	// wadm stores a new version before it drops the old one's status, so a first `deployed` may prove nothing.
	if !j.begun && !isAtRest(j.app.Status) {
		if j.justDeployed() {
			j.release = release{version: j.version, deployedAt: j.deployedAt}
		}
		j.begun = true
	}
}

func (j *judgement) justDeployed() bool {
	return j.now.Sub(j.deployedAt) < min(time.Minute, j.windows.Grace/2)
}

func (j *judgement) judgeDeployed() {
	j.classifyProviders()
	status, hostless := j.app.Status, j.app.Hosts == 0
	started := status == view.StatusDeployed && !hostless && len(j.starting) == 0
	if started && j.convergedAt.IsZero() {
		j.converged, j.convergedAt = true, j.now
	}
	j.followSpell(started && len(j.hurt) == 0)
	if isAtRest(status) && status != view.StatusDeployed {
		j.raiseUnknownStatus()
	}
	failing := j.followFailure()
	if hostless && j.converged {
		j.raiseNoHosts()
		return
	}
	j.raiseProviderFaults()
	switch {
	case failing:
		j.raiseFailure()
	case isUnderWay(status) || hostless:
		j.raiseReconciling()
	case len(j.starting) > 0:
		j.Raise(health.Finding{
			Reason: providerStarting, Window: j.windows.Start, Marks: j.marks(), Culprits: health.Blame(ids(j.starting)...),
			Message: "not yet healthy: " + describeAll(j.starting, describeTrouble),
		})
	default:
		j.raiseUnknownHealth()
	}
}

// followSpell tells hosts that are replaced or added in turn from flapping. Each upsets the application
// for a moment, and it is well in between; but only flapping begins with the same hosts every time.
func (j *judgement) followSpell(well bool) {
	if well {
		j.spell = ""
	} else if j.spell == "" {
		j.spell = fmt.Sprintf("%d hosts after %d departures", j.app.Hosts, j.app.Departures)
	}
}

func (j *judgement) raiseUnknownStatus() {
	message := "wadm gives no status for it"
	if j.app.Status != "" {
		message = findings.UnknownWord("wadm's status is", j.app.Status)
	}
	j.Raise(health.Finding{Reason: applicationStatusUnknown, Window: j.windows.Grace, Message: message})
}

// raiseNoHosts blames the providers, so that each one's clock carries on from, and into, its own fault.
func (j *judgement) raiseNoHosts() {
	finding := health.Finding{
		Reason: latticeWithoutHosts, Window: j.windows.Grace, Culprits: health.Blame(ids(j.app.Providers)...),
		Marks: []health.Mark{{Name: j.spell}},
		Message: fmt.Sprintf("no host of lattice %s answers, so %s and %s have nowhere to run; wadm says %s",
			j.app.Metadata.Namespace, prose.Count(len(j.app.Providers), "provider"),
			prose.Count(len(j.app.Components), "component"), cmp.Or(j.app.Status, "nothing")),
	}
	if len(j.app.Providers) == 0 {
		finding.Culprits = health.Blame(j.app.Components...)
	} else if j.app.LateHosts > 0 && len(j.hurt)+len(j.starting) == 0 {
		// The providers still answer: either a ping was lost, or they have outlived their host.
		finding.Quiet = min(time.Minute, j.windows.Grace/2)
	}
	j.Raise(finding)
}

func (j *judgement) raiseReconciling() {
	pending := j.scalers(func(status string) bool { return status != view.StatusDeployed })
	message := fmt.Sprintf("version %s is %s", prose.Quote(j.app.Version), cmp.Or(j.app.Status, "deployed"))
	if j.app.Status == view.StatusUndeployed {
		message = fmt.Sprintf("version %s is deployed, yet wadm says undeployed", prose.Quote(j.app.Version))
	}
	if len(pending) > 0 {
		message += fmt.Sprintf("; %d of %s settled, waiting on %s",
			len(j.app.Scalers)-len(pending), prose.Count(len(j.app.Scalers), "scaler"), prose.List(pending))
	}
	if j.app.Hosts == 0 {
		message += "; the lattice has no live host"
	} else if len(j.starting) > 0 {
		message += "; " + describeAll(j.starting, describeTrouble)
	}
	j.Raise(health.Finding{
		Reason: applicationReconciling, Window: j.windows.Start, Marks: j.marks(), Message: message,
		Culprits: health.Blame(slices.Concat(pending, ids(j.starting))...),
	})
}

func (j *judgement) scalers(matches func(status string) bool) []string {
	var names []string
	for _, scaler := range j.app.Scalers {
		if matches(scaler.Status) {
			names = append(names, scaler.Name)
		}
	}
	return names
}

func (j *judgement) mark(at time.Time, format string, args ...any) health.Mark {
	return health.Mark{Name: fmt.Sprintf("rollout %d: ", j.rollouts) + fmt.Sprintf(format, args...), At: at}
}

// marks leave out the scalers of providers, which settle when a process is spawned, healthy or not.
func (j *judgement) marks() []health.Mark {
	marks := []health.Mark{j.mark(j.deployedAt, "deployed"), {Name: j.spell}}
	if !j.convergedAt.IsZero() {
		marks = append(marks, j.mark(j.convergedAt, "converged"))
	}
	for _, scaler := range j.app.Scalers {
		if isUnderWay(j.app.Status) && scaler.Status == view.StatusDeployed && j.providers[scaler.Name] == nil {
			marks = append(marks, j.mark(time.Time{}, "scaler %s settled", scaler.Name))
		}
	}
	for _, p := range j.app.Providers {
		// Each count up to the present one is named, so that losing an instance is never a new mark.
		for healthy := 1; healthy <= min(p.Healthy, p.Wanted); healthy++ {
			marks = append(marks, j.mark(time.Time{}, "provider %s has %d healthy", p.ID, healthy))
		}
	}
	return marks
}
