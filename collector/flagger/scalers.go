package flagger

import (
	"fmt"
	"slices"
	"strings"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// judgeScalers raises the hazards of the scalers themselves, and of Flagger's copy.
func (p *pass) judgeScalers() {
	if p.target.managed != nil {
		p.raiseBadSync()
		p.raiseUnappliedEdit()
		p.raisePausedInRun()
	}
	p.raiseInvalidBounds()
	p.raiseScalerMissing()
	inUse := p.raiseOrphans()
	autoscaler.RaiseHazards(&p.Assessment, p.windows,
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
	source := p.target.managed
	return wholeOr(p.ref.Overrides.MinReplicas, source.Min), wholeOr(p.ref.Overrides.MaxReplicas, source.Max)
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
		p.Raise(health.Finding{
			Reason: boundsInvalid, Window: p.runHazardWindow(), Culprits: health.Blame(p.ref.Name + primarySuffix),
			Message: invalid + "; set both bounds in primaryScalerReplicas, the minimum no higher than the maximum",
		})
	}
}

func (p *pass) raiseBadSync() {
	_, high := p.expectedBounds()
	live, pods := p.primary.managed, p.primary.size()
	if live == nil || high >= live.Max || high >= pods || p.invalidBounds() != "" {
		return
	}
	// An override speaks of the primary, so it is likely meant. An edit of the source may have been meant for the canary alone.
	window := p.windows.Grace
	if p.ref.Overrides.MaxReplicas != nil {
		window = p.holdTime(editHold)
	}
	p.Raise(health.Finding{
		Reason: syncShrinks, Window: window, Culprits: health.Blame(live.Name),
		Message: fmt.Sprintf("the next promotion lowers the maximum of %s from %d to %d, below the %d pods of %s",
			live, live.Max, high, pods, p.primary.name),
	})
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
		p.Raise(health.Finding{
			// An edit that comes with a new image is up to a tick ahead of its run.
			Reason: editUnapplied, Quiet: p.intervals(noticeIntervals), Window: max(p.holdTime(editHold), p.intervals(missedIntervals)),
			Culprits: health.Blame(p.primary.managed.Name),
			Message:  fmt.Sprintf("%s is out of date until the next promotion: %s", p.primary.managed, strings.Join(edits, ", and ")),
		})
	}
}

func (p *pass) raisePausedInRun() {
	if source := p.target.managed; p.phase.analysing() && source.PinnedAtZero() {
		p.Raise(health.Finding{
			// Flagger pauses the scaler just before it writes the phase that ends the run.
			Reason: pausedInRun, Window: p.intervals(noticeIntervals), Quiet: p.intervals(1), Culprits: health.Blame(source.Name),
			Message: fmt.Sprintf("%s pins %s at 0 pods during its analysis, and Flagger takes 0 pods as ready", source, p.target.name),
		})
	}
}

// raiseScalerMissing leaves a source that goes missing after initialization to raiseMissingReference.
func (p *pass) raiseScalerMissing() {
	finding := health.Finding{Reason: scalerMissing, Window: p.intervals(missedIntervals), Quiet: p.intervals(noticeIntervals)}
	switch {
	case p.phase.starting() && p.sourceMissing():
		finding.Culprits = health.Blame(p.ref.Name)
		finding.Message = "autoscalerRef names " + autoscaler.Describe(p.ref.Kind, p.ref.Name) + ", which does not exist, so initialization cannot end"
	// The copy is first made once the primary is ready.
	case !p.phase.starting() && !p.neverPromoted() && p.refReadable && p.primary.managed == nil:
		name := p.ref.Name + primarySuffix
		finding.Culprits = health.Blame(name)
		finding.Message = autoscaler.Describe(p.ref.Kind, name) + " does not exist, so it does not scale " + p.primary.name
	default:
		return
	}
	p.Raise(finding)
}

// raiseOrphans reports copies that Flagger left behind when autoscalerRef changed, and returns the primary's other scalers.
func (p *pass) raiseOrphans() []*autoscaler.Scaler {
	orphaned := func(scaler *autoscaler.Scaler) bool {
		return scaler != p.primary.managed && scaler.Meta.OwnerOfKind(canaries.Kind) == p.object.Metadata.Name
	}
	var names, described []string
	for _, scaler := range p.primary.scalers {
		if orphaned(scaler) {
			names, described = append(names, scaler.Name), append(described, fmt.Sprintf("%s (%d..%d)", scaler, scaler.Min, scaler.Max))
		}
	}
	if len(names) == 0 {
		return p.primary.scalers
	}
	p.Raise(health.Finding{
		Reason: scalerOrphaned, Window: p.windows.Grace, Culprits: health.Blame(names...),
		Message: fmt.Sprintf("%s is left from an earlier autoscalerRef and still scales %s; delete it", prose.List(described), p.primary.name),
	})
	return slices.DeleteFunc(slices.Clone(p.primary.scalers), orphaned)
}
