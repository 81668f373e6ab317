package workloads

import (
	"slices"
	"strings"
	"time"

	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// maxCulprits bounds the pods that one finding names, and the parts of one workload.
const maxCulprits = 20

// pass holds the inputs and the result of one call of Judge, for any kind.
type pass struct {
	system.Input
	result system.Assessment
	kind   string
	meta   *system.Meta
	// obstacle is why pods are not made, if that is known. It explains the findings that no pod does.
	obstacle *pods.Why
}

func newPass(in system.Input, kind string) pass {
	return pass{Input: in, kind: kind, meta: &in.Object.Head().Metadata}
}

// isManifest reports whether the object has never been through an API server.
func (p *pass) isManifest() bool { return p.meta.Generation == 0 && p.meta.UID == "" }

// ref is the workload as kubectl takes it.
func (p *pass) ref() string { return strings.ToLower(p.kind) + "/" + p.meta.Name }

func (p *pass) kubectl(words ...string) string { return prose.Kubectl(p.meta.Namespace, words...) }

// raise completes a finding with its pods, which are worst first, and with what to do about them.
func (p *pass) raise(f health.Finding, blamed []pods.Reading) {
	for _, r := range blamed[:min(len(blamed), maxCulprits)] {
		culprit := r.Culprit()
		if f.Reason.Class == health.ClassFault {
			culprit.Since = health.Latest(f.Since, r.Since)
		}
		f.Culprits = append(f.Culprits, culprit)
	}
	if len(blamed) > 0 {
		lead := causes.Lead(blamed)
		f.Message += "; " + wordsFor(lead)
		if len(blamed) > 1 {
			f.Message += "; see also " + prose.Count(len(blamed)-1, "more pod")
		}
		if f.Fix == "" {
			f.Fix = p.fixFor(lead)
		}
		if f.Commands = lead.Commands(); !f.Cause.Known() {
			f.Cause = causes.Of(lead)
		}
	}
	if !causes.Explain(blamed) {
		causes.Attach(&f, p.obstacle)
	}
	f.Commands = append(f.Commands, p.kubectl("describe", p.ref()))
	p.result.Raise(f)
}

func wordsFor(r pods.Reading) string { return r.Where() + " " + predicateOf(r) }

// predicateOf is for a pod that is waited for. One that serves can only be too new to count.
func predicateOf(r pods.Reading) string {
	if r.Serves() {
		return r.Words() + ", and waits out minReadySeconds"
	}
	return r.Words()
}

// fixFor is the next step for this pod, or "" where the reason's general one is the best there is.
func (p *pass) fixFor(r pods.Reading) string {
	fix := r.Fix()
	if p.kind == kindStatefulSet && fix != "" && !r.Terminating() && causes.Of(r).Name == "" {
		fix += " A StatefulSet may not replace a pod that is not ready, so after changing the template run `" +
			p.kubectl("delete", "pod", r.Name()) + "`."
	}
	return fix
}

// raiseFailing raises a failure that is timed from its oldest failing pod, so that pods which
// each fail briefly in turn alert nobody.
func (p *pass) raiseFailing(reason *health.Reason, window time.Duration, message string, failing []pods.Reading) {
	if len(failing) == 0 {
		return
	}
	f := health.Finding{Reason: reason, Window: window, Message: message}
	var longest health.Mark
	for _, s := range failing {
		name := reason.Name + " " + s.Identity()
		if seen := p.Memory.Since(name, true); longest.Name == "" || seen.Before(longest.At) {
			longest = health.Mark{Name: name, At: seen}
		}
		f.Since = health.Earliest(f.Since, health.Latest(s.Since, s.Placed()))
	}
	if p.Memory.FirstSight() {
		longest.At = time.Time{}
	}
	f.Marks = []health.Mark{longest}
	p.raise(f, failing)
}

func (p *pass) raiseDeleting(all []pods.Reading) {
	left := slices.DeleteFunc(all, func(r pods.Reading) bool { return !r.Terminating() })
	slices.SortFunc(left, pods.WorstFirst)
	p.raise(findings.Deleting(p.meta, health.Extend(p.Windows.Stall, longestGracePeriod(left)), "it is being deleted"), left)
}

// longestGracePeriod is how long the terminating pods may soundly take to stop.
func longestGracePeriod(readings []pods.Reading) (longest time.Duration) {
	for _, s := range readings {
		longest = max(longest, s.GracePeriod())
	}
	return longest
}
