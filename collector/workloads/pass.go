package workloads

import (
	"slices"
	"strings"
	"time"

	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// maxCulprits bounds the pods that one finding names, and the parts of one workload.
const maxCulprits = 20

// pass holds the inputs and the result of one call of Judge, for any of the four kinds.
type pass struct {
	system.Input
	result system.Assessment
	kind   string
	meta   *system.Meta
}

func newPass(in system.Input, kind string) pass {
	return pass{Input: in, kind: kind, meta: &in.Object.Head().Metadata}
}

// isManifest reports whether the object has never been through an API server.
func (p *pass) isManifest() bool { return p.meta.Generation == 0 && p.meta.UID == "" }

// ref is the workload as kubectl takes it.
func (p *pass) ref() string { return strings.ToLower(p.kind) + "/" + p.meta.Name }

// raise completes a finding with its pods, which are worst first, and with what to do about them.
func (p *pass) raise(f health.Finding, blamed []sighting) {
	for _, s := range blamed[:min(len(blamed), maxCulprits)] {
		culprit := health.Culprit{Name: s.Metadata.Name, Detail: s.where()}
		if f.Reason.Class == health.ClassFault && !s.flaps() {
			culprit.Since = health.Latest(f.Since, s.since)
		}
		f.Culprits = append(f.Culprits, culprit)
	}
	if len(blamed) > 0 {
		f.Message += "; " + blamed[0].String()
		if len(blamed) > 1 {
			f.Message += "; see also " + prose.Count(len(blamed)-1, "more pod")
		}
		if f.Fix == "" {
			f.Fix = p.fixFor(blamed[0])
		}
		f.Commands = p.commandsFor(blamed[0])
	}
	f.Commands = append(f.Commands, p.kubectl("describe", p.ref()))
	p.result.Raise(f)
}

// flaps reports whether the pod serves between crashes, so that its timestamps date only the latest.
func (s sighting) flaps() bool { return s.trouble == crashLooping && s.hasServed() }

// raiseFailing raises a failure that is timed from its oldest failing pod, so that pods which
// each fail briefly in turn alert nobody.
func (p *pass) raiseFailing(reason *health.Reason, window time.Duration, message string, failing []sighting) {
	if len(failing) == 0 {
		return
	}
	f := health.Finding{Reason: reason, Window: window, Message: message}
	var longest health.Mark
	for _, s := range failing {
		name := reason.Name + " " + s.identity()
		if seen := p.Memory.Since(name, true); longest.Name == "" || seen.Before(longest.At) {
			longest = health.Mark{Name: name, At: seen}
		}
		if !s.flaps() {
			f.Since = health.Earliest(f.Since, health.Latest(s.since, s.placed()))
		}
	}
	if p.Memory.FirstSight() {
		longest.At = time.Time{}
	}
	f.Marks = []health.Mark{longest}
	p.raise(f, failing)
}

func (p *pass) raiseDeleting(all []*pod) {
	var left []sighting
	for _, each := range all {
		if each.terminating() {
			seen, next := each.sight(p.Now, p.Windows.Grace)
			p.result.WakeAt(p.Now, next)
			left = append(left, seen)
		}
	}
	slices.SortFunc(left, worstFirst)
	p.raise(findings.Deleting(p.meta, extended(p.Windows.Stall, longestGracePeriod(left)), "it is being deleted"), left)
}

// longestGracePeriod is how long the terminating pods may soundly take to stop.
func longestGracePeriod(sightings []sighting) (longest time.Duration) {
	for _, s := range sightings {
		longest = max(longest, s.gracePeriod())
	}
	return longest
}

func extended(window, by time.Duration) time.Duration {
	if window > health.Forever-by {
		return health.Forever
	}
	return window + by
}

// after is zero, for no deadline, if the start is unknown or the window never ends.
func after(start time.Time, window time.Duration) time.Time {
	if start.IsZero() || window == health.Forever {
		return time.Time{}
	}
	return start.Add(window)
}
