package flagger

import (
	"cmp"
	"slices"
	"time"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/workload"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

const primarySuffix = "-primary"

// scene is one look at a Canary and all that belongs to it, and the assessment being made of that.
type scene struct {
	system.Assessment
	now     time.Time
	windows health.Windows
	object  *canary
	status  *canaryStatus
	phase   phase
	plan    plan

	// kind is nil for a Service or Knative target, which has no workload to read.
	kind            *system.Resource
	target, primary side
	// ref is nil unless the Canary names an autoscaler.
	ref *autoscalerRef
	// refReadable tells a referenced scaler that is absent from one that cannot be seen.
	refReadable bool
}

// side is the canary's or the primary's half of a Canary.
type side struct {
	name string
	// workload is nil if it is missing or cannot be read.
	workload *workload.Workload
	missing  bool
	// readyPercent of the pods must be available for Flagger to go on.
	readyPercent int
	scalers      []*autoscaler.Scaler
	// managed is the scaler that autoscalerRef names, or Flagger's copy of it.
	managed *autoscaler.Scaler
}

func look(in system.Input) *scene {
	c := in.Object.(*canary)
	s := &scene{now: in.Now, windows: in.Windows, object: c, status: &c.Status, phase: c.Status.Phase, plan: planOf(c, in.Windows)}
	name := cmp.Or(c.Spec.TargetRef.Name, c.Metadata.Name)
	s.target = side{name: name, readyPercent: wholeOr(s.plan.CanaryReadyThreshold, 100)}
	s.primary = side{name: name + primarySuffix, readyPercent: wholeOr(s.plan.PrimaryReadyThreshold, 100)}

	switch c.Spec.TargetRef.Kind {
	case "", workload.Deployments.Kind:
		s.kind = workload.Deployments
	case workload.DaemonSets.Kind:
		s.kind = workload.DaemonSets
	default:
		return s
	}
	s.target.read(in, s.kind)
	s.primary.read(in, s.kind)
	if ref := c.Spec.AutoscalerRef; ref != nil && s.kind == workload.Deployments {
		resource := autoscaler.ResourceOf(ref.Kind)
		s.ref, s.refReadable = ref, resource != nil && in.Related.Readable(resource)
		s.target.findManaged(in, ref.Kind, ref.Name)
		// The copy is named after the scaler, not after the workload.
		s.primary.findManaged(in, ref.Kind, ref.Name+primarySuffix)
	}
	return s
}

func (d *side) read(in system.Input, kind *system.Resource) {
	d.workload = workload.Find(in, kind, d.name)
	d.missing = d.workload == nil && in.Related.Readable(kind)
	if kind == workload.Deployments {
		d.scalers = autoscaler.Targeting(in, kind.Kind, d.name)
	}
}

func (d *side) findManaged(in system.Input, kind, name string) {
	if i := slices.IndexFunc(d.scalers, func(s *autoscaler.Scaler) bool { return s.Kind == kind && s.Name == name }); i >= 0 {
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
	return d.missing || (d.workload != nil && (d.workload.PastDeadline || !d.workload.Ready(d.readyPercent)))
}

func (d *side) describe() string {
	if d.workload == nil {
		return d.name + " does not exist"
	}
	return d.name + " has " + d.workload.Pods()
}

func (s *scene) sourceMissing() bool { return s.refReadable && s.target.managed == nil }

func (s *scene) deleting() bool {
	return !s.object.Metadata.DeletionTimestamp.IsZero() || s.phase.terminating()
}

func (s *scene) weight() int { return whole(s.status.CanaryWeight) }

func (s *scene) intervals(n int) time.Duration { return time.Duration(n) * s.plan.interval }

func (s *scene) holdTime(usual time.Duration) time.Duration {
	return autoscaler.HoldTime(s.windows, usual)
}
