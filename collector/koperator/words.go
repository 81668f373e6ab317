package koperator

import (
	"iter"
	"slices"
	"strings"

	"github.com/headway/headway/collector/internal/brokers"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
)

// A Cruise Control state is an operation followed by a phase.
const (
	upscale       = "GracefulUpscale"
	downscale     = "GracefulDownscale"
	diskRebalance = "GracefulDiskRebalance"
	diskRemoval   = "GracefulDiskRemoval"
)

var operationWords = map[string]string{
	upscale: "scale-up", downscale: "scale-down", diskRebalance: "disk rebalance", diskRemoval: "disk removal",
}

type phase int

// The phases up to running are in the order that a task goes through them.
const (
	required phase = iota
	scheduled
	running
	succeeded
	failed
	paused
)

var phaseNames = []string{"Required", "Scheduled", "Running", "Succeeded", "CompletedWithError", "Paused"}

func parseTask(state string) (operation string, p phase, known bool) {
	for _, operation := range []string{upscale, diskRebalance, downscale, diskRemoval} {
		if name, found := strings.CutPrefix(state, operation); found {
			i := slices.Index(phaseNames, name)
			return operation, phase(i), i >= 0
		}
	}
	return "", 0, false
}

// taskStates yields the broker's own state under "", and each volume's under its mount path.
func (b brokerState) taskStates() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		if b.Graceful.State != "" && !yield("", b.Graceful.State) {
			return
		}
		for path, volume := range b.Graceful.Volumes {
			if volume.State != "" && !yield(path, volume.State) {
				return
			}
		}
	}
}

func (b brokerState) draining() bool {
	operation, p, known := parseTask(b.Graceful.State)
	return known && operation == downscale && p != succeeded
}
func (c *pass) raiseUnknownWords() {
	var culprits []string
	var message string
	for _, n := range c.Nodes {
		if word := c.kafka.Status.Brokers[n.ID].unknownWord(); word != "" {
			culprits = append(culprits, n.ID)
			if message == "" {
				message = findings.UnknownWord(n.String()+" is in state", word)
			}
		}
	}
	if len(culprits) > 0 {
		c.Raise(health.Finding{Reason: brokers.UnknownState, Window: c.Grace, Culprits: c.Blame(culprits...), Message: message})
	}
}

func (b brokerState) unknownWord() string {
	if !slices.Contains([]string{"", brokers.InSync, brokers.OutOfSync}, b.Configuration) {
		return b.Configuration
	}
	if !slices.Contains([]string{"", dynamicInSync, dynamicOutOfSync, dynamicError}, b.Dynamic) {
		return b.Dynamic
	}
	unknown := ""
	for _, state := range b.taskStates() {
		if _, _, known := parseTask(state); !known {
			unknown = max(unknown, state)
		}
	}
	return unknown
}
