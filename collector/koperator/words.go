package koperator

import (
	"iter"
	"slices"
	"strings"

	"github.com/headway/headway/collector/internal/brokers"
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
	word := func(n *brokers.Node) string { return c.kafka.Status.Brokers[n.ID].unknownWord() }
	if strange := c.Nodes.Pick(func(n *brokers.Node) bool { return word(n) != "" }); len(strange) > 0 {
		c.RaiseUnknown(strange[0].String()+" is in state", word(strange[0]), strange...)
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
