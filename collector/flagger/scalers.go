package flagger

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// judgeScalers raises the hazards of the scalers themselves, and of Flagger's copy.
func (s *scene) judgeScalers() {
	if s.target.managed != nil {
		s.raiseBadSync()
		s.raiseUnappliedEdit()
		s.raisePausedInRun()
	}
	s.raiseInvalidBounds()
	s.raiseScalerMissing()
	inUse := s.raiseOrphans()
	autoscaler.RaiseHazards(&s.Assessment, s.windows,
		autoscaler.Workload{Name: s.target.name, Scalers: s.target.scalers, Resting: !s.phase.running(), PauseExpected: true},
		autoscaler.Workload{
			Name: s.primary.name, Scalers: inUse, Planned: s.plannedCopy(),
			Resting: s.phase.starting(), PauseExpected: s.pinnedPrimaryScaler() != nil,
		},
	)
}

// plannedCopy names the scaler that initialization will give the primary, or is "".
func (s *scene) plannedCopy() string {
	if !s.phase.starting() || s.target.managed == nil || s.primary.managed != nil {
		return ""
	}
	return autoscaler.Describe(s.ref.Kind, s.ref.Name+primarySuffix)
}

// expectedBounds are what the next promotion gives the primary's scaler. The source must exist.
func (s *scene) expectedBounds() (low, high int) {
	source := s.target.managed
	return wholeOr(s.ref.Overrides.MinReplicas, source.Min), wholeOr(s.ref.Overrides.MaxReplicas, source.Max)
}

// invalidBounds says why the copy cannot be written, or is "". Flagger merges the overrides one by
// one, and never checks the result.
func (s *scene) invalidBounds() string {
	if s.ref == nil {
		return ""
	}
	overrides := &s.ref.Overrides
	var low, high int
	switch {
	case s.target.managed != nil:
		low, high = s.expectedBounds()
	case overrides.MinReplicas != nil && overrides.MaxReplicas != nil:
		low, high = whole(*overrides.MinReplicas), whole(*overrides.MaxReplicas)
	}
	if low <= high {
		return ""
	}
	return fmt.Sprintf("%s would get a minimum of %d above its maximum of %d",
		autoscaler.Describe(s.ref.Kind, s.ref.Name+primarySuffix), low, high)
}

func (s *scene) raiseInvalidBounds() {
	if invalid := s.invalidBounds(); invalid != "" {
		s.Raise(health.Finding{
			Reason: boundsInvalid, Window: s.runHazardWindow(), Culprits: health.Blame(s.ref.Name + primarySuffix),
			Message: invalid + "; set both bounds in primaryScalerReplicas, the minimum no higher than the maximum",
		})
	}
}

func (s *scene) raiseBadSync() {
	_, high := s.expectedBounds()
	live, pods := s.primary.managed, s.primary.size()
	if live == nil || high >= live.Max || high >= pods || s.invalidBounds() != "" {
		return
	}
	// An override speaks of the primary, so it is likely meant. An edit of the source may have been meant for the canary alone.
	window := s.windows.Grace
	if s.ref.Overrides.MaxReplicas != nil {
		window = s.holdTime(30 * time.Minute)
	}
	s.Raise(health.Finding{
		Reason: syncShrinks, Window: window, Culprits: health.Blame(live.Name),
		Message: fmt.Sprintf("the next promotion lowers the maximum of %s from %d to %d, below the %d pods of %s",
			live, live.Max, high, pods, s.primary.name),
	})
}

// pendingEdits lists how the copy differs from what the next promotion will make it. Both scalers must exist.
func (s *scene) pendingEdits() []string {
	var edits []string
	live := s.primary.managed
	if low, high := s.expectedBounds(); low != live.Min || high != live.Max {
		edits = append(edits, fmt.Sprintf("bounds are %d..%d and should be %d..%d", live.Min, live.Max, low, high))
	}
	if fields := s.target.managed.Differences(live); len(fields) > 0 {
		edits = append(edits, "it differs from "+s.ref.Name+" in "+strings.Join(fields, ", "))
	}
	return edits
}

// raiseUnappliedEdit stays silent during a run, which will apply the edit, and after a failed one,
// which held it back on purpose.
func (s *scene) raiseUnappliedEdit() {
	if !s.phase.settled() || s.primary.managed == nil {
		return
	}
	if edits := s.pendingEdits(); len(edits) > 0 {
		s.Raise(health.Finding{
			// An edit that comes with a new image is up to a tick ahead of its run.
			Reason: editUnapplied, Quiet: s.intervals(2), Window: max(s.holdTime(30*time.Minute), s.intervals(3)),
			Culprits: health.Blame(s.primary.managed.Name),
			Message:  fmt.Sprintf("%s is out of date until the next promotion: %s", s.primary.managed, strings.Join(edits, ", and ")),
		})
	}
}

func (s *scene) raisePausedInRun() {
	if source := s.target.managed; s.phase.analysing() && source.PinnedAtZero() {
		s.Raise(health.Finding{
			// Flagger pauses the scaler just before it writes the phase that ends the run.
			Reason: pausedInRun, Window: s.intervals(2), Quiet: s.intervals(1), Culprits: health.Blame(source.Name),
			Message: fmt.Sprintf("%s pins %s at 0 pods during its analysis, and Flagger takes 0 pods as ready", source, s.target.name),
		})
	}
}

// raiseScalerMissing leaves a source that goes missing after initialization to raiseMissingReference.
func (s *scene) raiseScalerMissing() {
	finding := health.Finding{Reason: scalerMissing, Window: s.intervals(3), Quiet: s.intervals(2)}
	switch {
	case s.phase.starting() && s.sourceMissing():
		finding.Culprits = health.Blame(s.ref.Name)
		finding.Message = "autoscalerRef names " + autoscaler.Describe(s.ref.Kind, s.ref.Name) + ", which does not exist, so initialization cannot end"
	// The copy is first made once the primary is ready.
	case !s.phase.starting() && !s.neverPromoted() && s.refReadable && s.primary.managed == nil:
		name := s.ref.Name + primarySuffix
		finding.Culprits = health.Blame(name)
		finding.Message = autoscaler.Describe(s.ref.Kind, name) + " does not exist, so it does not scale " + s.primary.name
	default:
		return
	}
	s.Raise(finding)
}

// raiseOrphans reports copies that Flagger left behind when autoscalerRef changed, and returns the primary's other scalers.
func (s *scene) raiseOrphans() []*autoscaler.Scaler {
	orphaned := func(scaler *autoscaler.Scaler) bool {
		return scaler != s.primary.managed && scaler.Meta.OwnerOfKind(canaries.Kind) == s.object.Metadata.Name
	}
	var names, described []string
	for _, scaler := range s.primary.scalers {
		if orphaned(scaler) {
			names, described = append(names, scaler.Name), append(described, fmt.Sprintf("%s (%d..%d)", scaler, scaler.Min, scaler.Max))
		}
	}
	if len(names) == 0 {
		return s.primary.scalers
	}
	s.Raise(health.Finding{
		Reason: scalerOrphaned, Window: s.windows.Grace, Culprits: health.Blame(names...),
		Message: fmt.Sprintf("%s is left from an earlier autoscalerRef and still scales %s; delete it", prose.List(described), s.primary.name),
	})
	return slices.DeleteFunc(slices.Clone(s.primary.scalers), orphaned)
}
