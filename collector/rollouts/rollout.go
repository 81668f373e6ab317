package rollouts

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/headway/headway/collector/internal/remarks"
	"github.com/headway/headway/internal/system"
)

const (
	// The controller copies the generation of a workloadRef's Deployment here.
	workloadGenerationAnnotation = "rollout.argoproj.io/workload-generation"
	revisionAnnotation           = "rollout.argoproj.io/revision"
)

var rollouts = &system.Resource{
	Group: group, Kind: "Rollout", Plural: "rollouts", Versions: versions, ShortNames: []string{"ro"},
	Annotations: []string{workloadGenerationAnnotation, revisionAnnotation},
	New:         func() system.Object { return &rollout{} },
}

type rollout struct {
	system.Header
	Spec struct {
		Replicas                *int32      `json:"replicas,omitempty"`
		Paused                  bool        `json:"paused,omitempty"`
		ProgressDeadlineSeconds int32       `json:"progressDeadlineSeconds,omitempty"`
		RestartAt               system.Time `json:"restartAt,omitzero"`
		WorkloadRef             struct {
			Kind      string `json:"kind,omitempty"`
			Name      string `json:"name,omitempty"`
			ScaleDown string `json:"scaleDown,omitempty"`
		} `json:"workloadRef,omitzero"`
		Strategy struct {
			Canary    *canaryStrategy    `json:"canary,omitempty"`
			BlueGreen *blueGreenStrategy `json:"blueGreen,omitempty"`
		} `json:"strategy,omitzero"`
	} `json:"spec,omitzero"`
	Status status `json:"status,omitzero"`
}

type canaryStrategy struct {
	Steps                 []step    `json:"steps,omitempty"`
	TrafficRouting        *struct{} `json:"trafficRouting,omitempty"`
	Analysis              *struct{} `json:"analysis,omitempty"`
	ScaleDownDelaySeconds *int32    `json:"scaleDownDelaySeconds,omitempty"`
}

type step struct {
	SetWeight  *int32    `json:"setWeight,omitempty"`
	Pause      *timed    `json:"pause,omitempty"`
	Experiment *timed    `json:"experiment,omitempty"`
	Analysis   *struct{} `json:"analysis,omitempty"`
	Plugin     *struct{} `json:"plugin,omitempty"`
}

type timed struct {
	Duration *intstr.IntOrString `json:"duration,omitempty"`
}

type blueGreenStrategy struct {
	AutoPromotionEnabled  *bool     `json:"autoPromotionEnabled,omitempty"`
	AutoPromotionSeconds  int32     `json:"autoPromotionSeconds,omitempty"`
	ScaleDownDelaySeconds *int32    `json:"scaleDownDelaySeconds,omitempty"`
	PreAnalysis           *struct{} `json:"prePromotionAnalysis,omitempty"`
	PostAnalysis          *struct{} `json:"postPromotionAnalysis,omitempty"`
}

type status struct {
	Phase      string            `json:"phase,omitempty"`
	Conditions system.Conditions `json:"conditions,omitempty"`
	// Message is kept only if the spec is invalid, and then only its known words.
	Message string `json:"message,omitempty"`
	// ObservedGeneration is a number in a string. Before 0.10 it was a hash of the spec.
	ObservedGeneration         intstr.IntOrString `json:"observedGeneration,omitzero"`
	WorkloadObservedGeneration string             `json:"workloadObservedGeneration,omitempty"`

	CurrentPodHash   string `json:"currentPodHash,omitempty"`
	StableRS         string `json:"stableRS,omitempty"`
	CurrentStepIndex *int32 `json:"currentStepIndex,omitempty"`

	Replicas        int32 `json:"replicas,omitempty"`
	UpdatedReplicas int32 `json:"updatedReplicas,omitempty"`
	// AvailableReplicas covers every revision of a canary, but only the active one of a blue/green.
	AvailableReplicas int32 `json:"availableReplicas,omitempty"`

	Abort           bool             `json:"abort,omitempty"`
	AbortedAt       system.Time      `json:"abortedAt,omitzero"`
	PauseConditions []pauseCondition `json:"pauseConditions,omitempty"`
	ControllerPause bool             `json:"controllerPause,omitempty"`
	PromoteFull     bool             `json:"promoteFull,omitempty"`
	RestartedAt     system.Time      `json:"restartedAt,omitzero"`

	Canary struct {
		// StableRS stood here until 0.8.
		StableRS           string       `json:"stableRS,omitempty"`
		StepAnalysis       runReference `json:"currentStepAnalysisRunStatus,omitzero"`
		BackgroundAnalysis runReference `json:"currentBackgroundAnalysisRunStatus,omitzero"`
		Experiment         string       `json:"currentExperiment,omitempty"`
		Weights            *weights     `json:"weights,omitempty"`
	} `json:"canary,omitzero"`
	BlueGreen struct {
		ActiveSelector string       `json:"activeSelector,omitempty"`
		PreAnalysis    runReference `json:"prePromotionAnalysisRunStatus,omitzero"`
		PostAnalysis   runReference `json:"postPromotionAnalysisRunStatus,omitzero"`
	} `json:"blueGreen,omitzero"`
}

type pauseCondition struct {
	Reason    string      `json:"reason,omitempty"`
	StartTime system.Time `json:"startTime,omitzero"`
}

type runReference struct {
	Name   string `json:"name,omitempty"`
	Status string `json:"status,omitempty"`
}

type weights struct {
	Canary   destination `json:"canary,omitzero"`
	Stable   destination `json:"stable,omitzero"`
	Verified *bool       `json:"verified,omitempty"`
}

type destination struct {
	Weight int32  `json:"weight,omitempty"`
	Hash   string `json:"podTemplateHash,omitempty"`
}

// The phases.
const (
	healthy     = "Healthy"
	progressing = "Progressing"
	paused      = "Paused"
	degraded    = "Degraded"
)

// The reasons of the Progressing condition that are read.
const (
	abortedReason  = "RolloutAborted"
	timedOutReason = "ProgressDeadlineExceeded"
	finishedReason = "NewReplicaSetAvailable"
)

// phase is the controller's. Releases before 1.0 wrote none, and get the one that it would compute.
func (r *rollout) phase() string {
	s := &r.Status
	switch reason := s.Conditions.Get("Progressing").Reason; {
	case s.Phase != "":
		return s.Phase
	case r.invalid(), reason == abortedReason, reason == timedOutReason:
		return degraded
	case r.Spec.Paused, len(s.PauseConditions) > 0:
		return paused
	case r.updating(), r.restarting(), s.UpdatedReplicas < r.desired(), s.AvailableReplicas < s.UpdatedReplicas,
		s.Replicas > s.UpdatedReplicas && !r.keepsOldPods():
		return progressing
	default:
		return healthy
	}
}

func (r *rollout) desired() int32 {
	if r.Spec.Replicas == nil {
		return 1
	}
	return max(*r.Spec.Replicas, 0)
}

func (r *rollout) stableHash() string {
	return cmp.Or(r.Status.StableRS, r.Status.Canary.StableRS, r.Status.BlueGreen.ActiveSelector)
}

// updating tells a new revision from a scale-up or a lost pod, which are Progressing too.
func (r *rollout) updating() bool { return r.stableHash() != r.Status.CurrentPodHash }

func (r *rollout) restarting() bool {
	return !r.Spec.RestartAt.IsZero() && !r.Spec.RestartAt.Equal(r.Status.RestartedAt.Time)
}

// Trim keeps what says why the spec is refused.
func (r *rollout) Trim() {
	message := strings.TrimPrefix(r.Status.Message, "InvalidSpec: ")
	if r.Status.Message = ""; r.invalid() {
		r.Status.Message = remarks.Lift(message)
	}
}

func (r *rollout) invalid() bool { return r.Status.Conditions.Get("InvalidSpec").Status == "True" }

func (r *rollout) routed() bool {
	return r.Spec.Strategy.Canary != nil && r.Spec.Strategy.Canary.TrafficRouting != nil
}

// keepsOldPods is true of the strategies that have a scale-down delay.
func (r *rollout) keepsOldPods() bool { return r.routed() || r.Spec.Strategy.BlueGreen != nil }

func (r *rollout) hasStatus() bool {
	s := &r.Status
	return s.Phase != "" || s.CurrentPodHash != "" || len(s.Conditions) > 0 || s.Replicas > 0
}

// lagging reports whether the status is known to describe an earlier spec. An old release's hash
// can be all digits, but is then far above any generation.
func (r *rollout) lagging() bool {
	behind := func(observed string, generation int64) bool {
		n, err := strconv.ParseInt(observed, 10, 64)
		return err == nil && n > 0 && n < generation
	}
	workloadGeneration, _ := strconv.ParseInt(r.Metadata.Annotations[workloadGenerationAnnotation], 10, 64)
	return behind(r.Status.ObservedGeneration.String(), r.Metadata.Generation) ||
		behind(r.Status.WorkloadObservedGeneration, workloadGeneration)
}

func (r *rollout) steps() []step {
	if r.Spec.Strategy.Canary == nil {
		return nil
	}
	return r.Spec.Strategy.Canary.Steps
}

// stepIndex counts the finished steps.
func (r *rollout) stepIndex() int {
	if r.Status.CurrentStepIndex == nil {
		return 0
	}
	return max(int(*r.Status.CurrentStepIndex), 0)
}

// step is zero outside the steps of a canary.
func (r *rollout) step() step {
	if steps := r.steps(); r.stepIndex() < len(steps) {
		return steps[r.stepIndex()]
	}
	return step{}
}

// lastProgress is the controller's own date for it. Once an update has finished, that date says
// nothing about the next trouble.
func (r *rollout) lastProgress() time.Time {
	if c := r.Status.Conditions.Get("Progressing"); c.Reason != finishedReason {
		return c.LastUpdateTime.Time
	}
	return time.Time{}
}

// parseDuration reads a Go duration or bare seconds. The controller refuses all else as an invalid spec.
func parseDuration(text string) time.Duration {
	if n, err := strconv.ParseInt(text, 10, 32); err == nil {
		return seconds(n)
	}
	duration, _ := time.ParseDuration(text)
	return max(duration, 0)
}

// seconds clamps to what upstream's 32-bit fields hold, so that sums cannot overflow.
func seconds[T int32 | int64](n T) time.Duration {
	return time.Duration(min(max(n, 0), 1<<31-1)) * time.Second
}
