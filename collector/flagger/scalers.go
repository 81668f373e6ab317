package flagger

import (
	"fmt"
	"slices"
	"strings"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// judgeScalers raises the hazards of the scalers themselves, and of Flagger's copy.
func (p *pass) judgeScalers() {
	if p.target.managed != nil {
		p.raiseWrongTarget()
		p.raiseBadSync()
		p.raiseUnappliedEdit()
		p.raisePausedInRun()
	}
	p.raiseInvalidBounds()
	p.raiseScalerMissing()
	inUse := p.raiseOrphans()
	autoscaler.RaiseHazards(&p.Assessment, p.Windows,
		autoscaler.Workload{Name: p.target.name, Scalers: p.target.scalers, Resting: !p.phase.running(), PauseExpected: true},
		autoscaler.Workload{
			Name: p.primary.name, Scalers: inUse, Planned: p.plannedCopy(),
			Resting: p.phase.starting(), PauseExpected: p.pinnedPrimaryScaler() != nil,
		},
	)
}

// plannedCopy names the scaler that initialization will give the primary, or is "".
func (p *pass) plannedCopy() string {
	if !p.phase.starting() || p.target.managed == nil || p.primary.managed != nil {
		return ""
	}
	return autoscaler.Describe(p.ref.Kind, p.ref.Name+primarySuffix)
}

// expectedBounds are what the next promotion gives the primary's scaler. The source must exist.
func (p *pass) expectedBounds() (low, high int) {
	return p.expectedMin(), wholeOr(p.ref.Overrides.MaxReplicas, p.target.managed.Max)
}

// expectedMin needs only one of the source and the override to exist.
func (p *pass) expectedMin() int {
	if source := p.target.managed; source != nil {
		return wholeOr(p.ref.Overrides.MinReplicas, source.Min)
	}
	return wholeOr(p.ref.Overrides.MinReplicas, 0)
}

// invalidBounds says why the copy cannot be written, or is "". Flagger merges the overrides one by
// one, and never checks the result.
func (p *pass) invalidBounds() string {
	if p.ref == nil {
		return ""
	}
	overrides := &p.ref.Overrides
	var low, high int
	switch {
	case p.target.managed != nil:
		low, high = p.expectedBounds()
	case overrides.MinReplicas != nil && overrides.MaxReplicas != nil:
		low, high = whole(*overrides.MinReplicas), whole(*overrides.MaxReplicas)
	}
	if low <= high {
		return ""
	}
	return fmt.Sprintf("%s would get a minimum of %d above its maximum of %d",
		autoscaler.Describe(p.ref.Kind, p.ref.Name+primarySuffix), low, high)
}

func (p *pass) raiseInvalidBounds() {
	if invalid := p.invalidBounds(); invalid != "" {
		low := p.expectedMin()
		p.raise(health.Finding{
			Reason: boundsInvalid, Window: p.Windows.Grace,
			Fix:     refFix(fmt.Sprintf("Set primaryScalerReplicas.maxReplicas to %d or more.", low), p.ref.Kind, p.ref.Name, low, low),
			Message: invalid + "; set both bounds in primaryScalerReplicas, the minimum no higher than the maximum",
		}, p.blameRef(primarySuffix))
	}
}

func (p *pass) raiseBadSync() {
	low, high := p.expectedBounds()
	live, pods := p.primary.managed, p.primary.size()
	if live == nil || high >= live.Max || high >= pods || p.invalidBounds() != "" {
		return
	}
	// An override speaks of the primary, so it is likely meant. An edit of the source may have been meant for the canary alone.
	window := p.Windows.Grace
	if p.ref.Overrides.MaxReplicas != nil {
		window = p.holdTime(editHold)
	}
	p.raise(health.Finding{
		Reason: syncShrinks, Window: window,
		Fix: refFix(fmt.Sprintf("Unless the cut is meant, keep the maximum at %d in primaryScalerReplicas.", live.Max), p.ref.Kind, p.ref.Name, low, live.Max),
		Message: fmt.Sprintf("the next promotion lowers the maximum of %s from %d to %d, below the %d pods of %s",
			live, live.Max, high, pods, p.primary.name),
	}, live.Culprit())
}

// pendingEdits lists how the copy differs from what the next promotion will make it. Both scalers must exist.
func (p *pass) pendingEdits() []string {
	var edits []string
	live := p.primary.managed
	if low, high := p.expectedBounds(); low != live.Min || high != live.Max {
		edits = append(edits, fmt.Sprintf("bounds are %d..%d and should be %d..%d", live.Min, live.Max, low, high))
	}
	if fields := p.target.managed.Differences(live); len(fields) > 0 {
		edits = append(edits, "it differs from "+p.ref.Name+" in "+strings.Join(fields, ", "))
	}
	return edits
}

// raiseUnappliedEdit stays silent during a run, which will apply the edit, and after a failed one,
// which held it back on purpose.
func (p *pass) raiseUnappliedEdit() {
	if !p.phase.settled() || p.primary.managed == nil {
		return
	}
	if edits := p.pendingEdits(); len(edits) > 0 {
		p.raise(health.Finding{
			// An edit that comes with a new image is up to a tick ahead of its run.
			Reason: editUnapplied, Quiet: p.intervals(noticeIntervals), Window: max(p.holdTime(editHold), p.intervals(missedIntervals)),
			Fix:     "Start a run, whose promotion copies " + p.target.managed.String() + ": " + p.startRunFix() + ". If the copy is right, put its settings in the manifests.",
			Message: fmt.Sprintf("%s is out of date until the next promotion: %s", p.primary.managed, strings.Join(edits, ", and ")),
		}, p.primary.managed.Culprit())
	}
}

// raiseWrongTarget checks what Flagger does not: it takes the scaler by its name, and its copy likewise.
func (p *pass) raiseWrongTarget() {
	for _, d := range []*side{&p.target, &p.primary} {
		scaler, want := d.managed, p.kind.Kind+"/"+d.name
		if scaler == nil || scaler.Target() == want {
			continue
		}
		fix := fmt.Sprintf("Name the autoscaler of %s in autoscalerRef, or set spec.scaleTargetRef of %s to {kind: %s, name: %[1]s}.", d.name, scaler, p.kind.Kind)
		if d == &p.primary {
			fix = fmt.Sprintf("Flagger needs this name for its copy, and will overwrite it. Make %s again under another name, then: `%s`.", scaler, scaler.DeleteCommand())
		}
		p.raise(health.Finding{
			Reason: scalerWrongTarget, Window: p.Windows.Grace, Fix: fix,
			Message: fmt.Sprintf("Flagger takes %s for the autoscaler of %s, but it scales %s", scaler, d.name, prose.Quote(scaler.Target())),
		}, scaler.Culprit())
		return
	}
}

func (p *pass) pausedInRun() bool {
	return p.phase.analysing() && p.target.managed != nil && p.target.managed.PinnedAtZero()
}

func (p *pass) raisePausedInRun() {
	if source := p.target.managed; p.pausedInRun() {
		p.raise(health.Finding{
			// Flagger pauses the scaler just before it writes the phase that ends the run.
			Reason: pausedInRun, Window: p.intervals(noticeIntervals), Quiet: p.intervals(1),
			Fix:     "Take the pause out of the manifest, and lift it: `" + source.UnpauseCommand() + "`.",
			Message: fmt.Sprintf("%s pins %s at 0 pods during its analysis, and Flagger takes 0 pods as ready", source, p.target.name),
		}, source.Culprit())
	}
}

// raiseScalerMissing leaves a source that goes missing after initialization to raiseMissingReference.
func (p *pass) raiseScalerMissing() {
	finding := health.Finding{Reason: scalerMissing, Window: p.intervals(missedIntervals), Quiet: p.intervals(noticeIntervals)}
	switch {
	case p.phase.starting() && p.sourceMissing():
		finding.Fix = "Create " + autoscaler.Describe(p.ref.Kind, p.ref.Name) + " for " + p.target.name + ", or correct autoscalerRef."
		if other := p.target.scaler(); other != nil {
			finding.Fix = fmt.Sprintf("Set autoscalerRef to {kind: %s, name: %s}, which scales %s.", other.Kind, other.Name, p.target.name)
		}
		finding.Message = "autoscalerRef names " + autoscaler.Describe(p.ref.Kind, p.ref.Name) + ", which does not exist, so initialization cannot end"
		p.raise(finding, p.blameRef(""))
	// The copy is first made once the primary is ready.
	case !p.phase.starting() && !p.neverPromoted() && p.refReadable && p.primary.managed == nil:
		name := p.ref.Name + primarySuffix
		finding.Fix = "Check that Flagger runs, that the Canary is not suspended, and that your GitOps tool does not prune " + name + "."
		finding.Message = autoscaler.Describe(p.ref.Kind, name) + " does not exist, so it does not scale " + p.primary.name
		p.raise(finding, p.blameRef(primarySuffix))
	}
}

// raiseOrphans reports copies that Flagger left behind when autoscalerRef changed, and returns the primary's other scalers.
func (p *pass) raiseOrphans() []*autoscaler.Scaler {
	orphaned := func(scaler *autoscaler.Scaler) bool {
		return scaler != p.primary.managed && scaler.Meta.OwnerOfKind(canaries.Kind) == p.object.Metadata.Name
	}
	var culprits []findings.Culprit
	var described, commands []string
	for _, scaler := range p.primary.scalers {
		if orphaned(scaler) {
			culprits, commands = append(culprits, scaler.Culprit()), append(commands, scaler.DeleteCommand())
			described = append(described, fmt.Sprintf("%s (%d..%d)", scaler, scaler.Min, scaler.Max))
		}
	}
	if len(culprits) == 0 {
		return p.primary.scalers
	}
	p.raise(health.Finding{
		Reason: scalerOrphaned, Window: p.Windows.Grace, Fix: "Delete it: `" + strings.Join(commands, " && ") + "`.",
		Message: fmt.Sprintf("%s is left from an earlier autoscalerRef and still scales %s; delete it", prose.List(described), p.primary.name),
	}, culprits...)
	return slices.DeleteFunc(slices.Clone(p.primary.scalers), orphaned)
}
