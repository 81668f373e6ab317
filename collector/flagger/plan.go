package flagger

import (
	"math"
	"slices"
	"time"

	"github.com/headway/headway/internal/health"
)

// Flagger keeps its defaults in code, so stored objects lack them.
const (
	defaultInterval    = time.Minute
	shortestInterval   = 10 * time.Second
	defaultDeadline    = 600
	defaultHookTimeout = 10 * time.Second
	// The provider "kubernetes" cannot split traffic, and runs this many iterations if none are set.
	kubernetesIterations = 10
	fullWeight           = 100
)

// longest caps durations taken from a spec, so that sums of them cannot overflow.
const longest = 10 * 365 * 24 * time.Hour

type strategy int

const (
	weighted strategy = iota
	blueGreen
	abTest
	skipped
)

// plan is a Canary's analysis as Flagger will run it.
type plan struct {
	*analysis
	strategy strategy
	// routed is false where the provider sends the canary no live traffic.
	routed     bool
	interval   time.Duration
	threshold  int
	iterations int
	// stall is how long a run may go without progress.
	stall time.Duration
}

var noAnalysis analysis

func planOf(c *canary, windows health.Windows) plan {
	p := plan{analysis: c.Spec.Analysis, routed: c.Spec.Provider != "kubernetes", interval: defaultInterval}
	if p.analysis == nil {
		p.analysis = &noAnalysis
	}
	if interval, err := time.ParseDuration(p.Interval); err == nil {
		p.interval = min(max(interval, shortestInterval), longest)
	}
	p.threshold, p.iterations = max(whole(p.Threshold), 1), max(whole(p.Iterations), 0)
	if !p.routed && p.iterations == 0 {
		p.iterations = kubernetesIterations
	}
	switch {
	case c.Spec.SkipAnalysis || c.Spec.Analysis == nil:
		p.strategy = skipped
	case p.iterations > 0 && len(p.Match) > 0 && p.routed:
		p.strategy = abTest
	case p.iterations > 0:
		p.strategy = blueGreen
	}

	p.stall = windows.Stall
	if !windows.StallAnnotated {
		deadline := max(wholeOr(c.Spec.ProgressDeadlineSeconds, defaultDeadline), 0)
		p.stall = seconds(float64(deadline) + noticeIntervals*p.interval.Seconds() + p.hookSeconds())
	}
	return p
}

// hookSeconds is the longest that webhooks, which Flagger calls one by one, can hold up a tick.
func (p *plan) hookSeconds() float64 {
	total := 0.0
	for _, hook := range p.Webhooks {
		timeout, err := time.ParseDuration(hook.Timeout)
		if err != nil || timeout <= 0 {
			timeout = defaultHookTimeout
		}
		total += timeout.Seconds() * float64(1+max(whole(hook.Retries), 0))
	}
	return total
}

func (p *plan) iterates() bool { return p.strategy == blueGreen || p.strategy == abTest }

// hooks names the webhooks of one type.
func (p *plan) hooks(hookType string) []string {
	var names []string
	for _, hook := range p.Webhooks {
		if hook.Type != hookType {
			continue
		}
		// A webhook's name is free text, and a culprit is a label.
		if health.Word(hook.Name) == hook.Name {
			names = append(names, hook.Name)
		} else {
			names = append(names, hookType)
		}
	}
	return names
}

// trafficGates names the webhooks that can refuse a weight step. Flagger asks them in no other strategy.
func (p *plan) trafficGates() []string {
	if p.strategy != weighted {
		return nil
	}
	return p.hooks(hookConfirmTraffic)
}

func (p *plan) hasGates() bool {
	return len(p.trafficGates())+len(p.hooks(hookConfirmRollout))+len(p.hooks(hookConfirmPromotion)) > 0
}

// maxWeight is the weight at or past which a weighted run promotes.
func (p *plan) maxWeight() int {
	if n := len(p.StepWeights); n > 0 {
		return min(whole(p.StepWeights[n-1]), fullWeight)
	}
	if weight := whole(p.MaxWeight); weight > 0 {
		return weight
	}
	return fullWeight
}

func (p *plan) firstWeight() int {
	if whole(p.StepWeight) <= 0 && len(p.StepWeights) > 0 {
		return whole(p.StepWeights[0])
	}
	return whole(p.StepWeight)
}

// analysisSteps is the number of ticks before promotion, and the weight that the canary has by then.
func (p *plan) analysisSteps() (steps, routedWeight int) {
	switch step := whole(p.StepWeight); {
	case p.strategy == blueGreen:
		return p.iterations + 1, fullWeight
	case p.strategy != weighted:
		return p.iterations, fullWeight
	case step > 0:
		return p.stepsTo(p.maxWeight()), min(divideUp(p.maxWeight(), step)*step, fullWeight)
	default:
		return p.stepsTo(p.maxWeight()), p.maxWeight()
	}
}

// stepsTo is the number of ticks that a weighted analysis takes to reach a weight.
func (p *plan) stepsTo(weight int) int {
	if p.strategy != weighted || weight <= 0 {
		return 0
	}
	steps := divideUp(weight, whole(p.StepWeight))
	if steps == 0 {
		steps = 1 + slices.IndexFunc(p.StepWeights, func(step float64) bool { return whole(step) >= weight })
	}
	if p.Mirror {
		steps++
	}
	return steps
}

// ticks is the least number of intervals from Progressing to Succeeded: the analysis, one to copy the
// template, those that return the traffic, and one to scale the canary down.
func (p *plan) ticks() int {
	if p.strategy == skipped {
		return 1
	}
	steps, routedWeight := p.analysisSteps()
	return steps + 1 + max(divideUp(routedWeight, whole(p.StepWeightPromotion)), 1) + 1
}

func (p *plan) length(ticks int) time.Duration { return seconds(float64(ticks) * p.interval.Seconds()) }

// budget is how long a whole run may take, time at gates aside.
func (p *plan) budget() time.Duration {
	stalls := budgetStalls
	if len(p.trafficGates()) > 0 {
		// A wait at this gate cannot be seen until it has lasted a whole stall window.
		stalls += p.ticks()
	}
	return seconds(float64(p.ticks()+p.threshold)*p.interval.Seconds() + float64(stalls)*p.stall.Seconds())
}

func divideUp(n, by int) int {
	if by <= 0 {
		return 0
	}
	return (n + by - 1) / by
}

func seconds(s float64) time.Duration {
	return time.Duration(math.Round(min(s, longest.Seconds())*1000)) * time.Millisecond
}

func whole(number float64) int {
	return int(min(max(number, math.MinInt32), math.MaxInt32))
}

func wholeOr(number *float64, fallback int) int {
	if number == nil {
		return fallback
	}
	return whole(*number)
}
