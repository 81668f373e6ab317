package causes

import (
	"cmp"
	"slices"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// Of is the cause of a finding that blames this pod. It is zero if nothing is known.
func Of(r pods.Reading) health.Cause {
	if r.Why == nil {
		return health.Cause{}
	}
	return r.Why.Cause
}

// Lead picks the pod that a finding should speak of, from some that are worst first. Among pods that
// are only starting or stopping, that is one which something else holds up.
func Lead(blamed []pods.Reading) pods.Reading {
	first := slices.IndexFunc(blamed, func(r pods.Reading) bool { return !r.Routine() || Of(r).Name != "" })
	return blamed[max(first, 0)]
}

// Explain reports whether one of the pods is reason enough for a finding.
func Explain(blamed []pods.Reading) bool {
	return slices.ContainsFunc(blamed, func(r pods.Reading) bool { return !r.Routine() || Of(r).Known() })
}

// Attach gives a finding a cause that is no pod's, with its words, fix and commands, unless it has one. why may be nil.
func Attach(f *health.Finding, why *pods.Why) {
	if why == nil || f.Cause.Known() || f.Reason.Class == health.ClassHold || f.Reason.Class == health.ClassHazard {
		return
	}
	f.Cause, f.Fix, f.Commands = why.Cause, cmp.Or(f.Fix, why.Fix), slices.Concat(why.Commands, f.Commands)
	if why.Detail != "" {
		f.Message += "; " + why.Detail
	}
}

// Controller is the cause when Kubernetes' own controllers have stopped acting on the judged object, which is of
// that kind. For an operator, a judge marks its finding Unattended.
func Controller(in system.Input, kind, evidence string) health.Cause {
	return because(health.ControllerCause, health.Evidence{Object: path(kind, namespaceOf(in), in.Object.Head().Metadata.Name), Text: evidence}).Cause
}

// NoController is Controller for kube-controller-manager, with what to do about it.
func NoController(in system.Input, kind, evidence string) *pods.Why {
	return stopped("kube-controller-manager", Controller(in, kind, evidence).Evidence[0])
}

func stopped(component string, evidence health.Evidence) *pods.Why {
	why := because(health.ControllerCause, evidence)
	why.Fix = "Check that " + component + " runs and renews its lease, and read its log."
	why.Commands = []string{prose.Kubectl("kube-system", "get", "lease", component, "-o", "yaml")}
	return why
}
