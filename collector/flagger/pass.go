package flagger

import (
	"cmp"
	"slices"
	"time"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// pass holds the inputs and the result of one call of Judge.
type pass struct {
	system.Assessment
	system.Input
	*judge
	object *canary
	status *canaryStatus
	phase  phase
	plan   plan

	// kind is nil for a Service or Knative target, which has no workload to read.
	kind            *system.Resource
	target, primary side
	// ref is nil unless the Canary names an autoscaler.
	ref *autoscalerRef
	// refReadable tells a referenced scaler that is absent from one that cannot be seen.
	refReadable bool

	progress progress
	// serving tells the primary's outage from its rest at zero and its start from there.
	serving health.Serving
	// reverted is a Failed Canary whose target is back at what the primary runs.
	reverted bool
	// pending means that the target has a revision for which Flagger has started no run.
	pending bool
}

// side is the canary's or the primary's half of a Canary.
type side struct {
	name string
	// workload is nil if it is missing or cannot be read.
	workload *workload
	missing  bool
	// readyPercent of the pods must be available for Flagger to go on.
	readyPercent int
	scalers      []*autoscaler.Scaler
	// managed is the scaler that autoscalerRef names, or Flagger's copy of it.
	managed *autoscaler.Scaler
}

func newPass(j *judge, in system.Input) *pass {
	c := in.Object.(*canary)
	p := &pass{
		Input: in, judge: j, object: c, status: &c.Status, phase: c.Status.Phase, plan: planOf(c, in.Windows),
	}
	name := cmp.Or(c.Spec.TargetRef.Name, c.Metadata.Name)
	p.target = side{name: name, readyPercent: wholeOr(p.plan.CanaryReadyThreshold, 100)}
	p.primary = side{name: name + primarySuffix, readyPercent: wholeOr(p.plan.PrimaryReadyThreshold, 100)}

	switch c.Spec.TargetRef.Kind {
	case "", deployments.Kind:
		p.kind = deployments
	case daemonSets.Kind:
		p.kind = daemonSets
	default:
		return p
	}
	p.target.read(in, p.kind)
	p.primary.read(in, p.kind)
	if ref := c.Spec.AutoscalerRef; ref != nil && p.kind == deployments {
		resource := autoscaler.ResourceOf(ref.Kind)
		p.ref, p.refReadable = ref, resource != nil && in.Related.Readable(resource)
		p.target.findManaged(in, ref.Kind, ref.Name)
		// The copy is named after the scaler, not after the workload.
		p.primary.findManaged(in, ref.Kind, ref.Name+primarySuffix)
	}
	return p
}

func (d *side) read(in system.Input, kind *system.Resource) {
	d.workload = findWorkload(in, kind, d.name)
	d.missing = d.workload == nil && in.Related.Readable(kind)
	if kind == deployments {
		d.scalers = autoscaler.Targeting(in, kind.Kind, d.name)
	}
}

func (d *side) findManaged(in system.Input, kind, name string) {
	if i := slices.IndexFunc(d.scalers, func(x *autoscaler.Scaler) bool { return x.Kind == kind && x.Name == name }); i >= 0 {
		d.managed = d.scalers[i]
	} else if d.managed = autoscaler.Named(in, kind, name); d.managed != nil {
		d.scalers = append(d.scalers, d.managed)
	}
}

// scaler is the one that sizes this side, or nil.
func (d *side) scaler() *autoscaler.Scaler {
	if d.managed != nil || len(d.scalers) == 0 {
		return d.managed
	}
	return d.scalers[0]
}

// wanted is 0 for a workload that cannot be seen.
func (d *side) wanted() int {
	if d.workload == nil {
		return 0
	}
	return d.workload.Wanted
}

// size is what a forecast starts from. A workload below its scaler's minimum, or not created yet,
// is about to be raised to it.
func (d *side) size() int {
	if scaler := d.scaler(); scaler != nil {
		return max(d.wanted(), scaler.Min)
	}
	return d.wanted()
}

// blocks reports that Flagger is seen to be waiting for this side.
func (d *side) blocks() bool {
	return d.missing || (d.workload != nil && (d.workload.pastDeadline || !d.workload.Complete(d.readyPercent)))
}

func (d *side) describe() string {
	if d.workload == nil {
		return d.name + " does not exist"
	}
	return d.name + " has " + d.workload.pods()
}

// settled reports that no run is under way, and that the last one passed or was reverted.
func (p *pass) settled() bool { return p.phase.settled() || p.reverted }

// held reports a run, or a Canary, that waits for a person.
func (p *pass) held() bool {
	return p.object.suspended() || p.phase == phaseWaiting || p.phase == phaseWaitingPromotion || p.gated()
}

// stepped reports that this run has got past its start, for which both sides had to be ready.
func (p *pass) stepped() bool {
	return p.phase.running() && (p.phase != phaseProgressing || p.weight() > 0 || p.status.Iterations > 0)
}

func (p *pass) sourceMissing() bool { return p.refReadable && p.target.managed == nil }

func (p *pass) deleting() bool {
	return !p.object.Metadata.DeletionTimestamp.IsZero() || p.phase.terminating()
}

func (p *pass) weight() int { return whole(p.status.CanaryWeight) }

func (p *pass) intervals(n int) time.Duration { return time.Duration(n) * p.plan.interval }

func (p *pass) holdTime(usual time.Duration) time.Duration {
	return autoscaler.HoldTime(p.Windows, usual)
}
