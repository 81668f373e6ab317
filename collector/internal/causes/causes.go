// Package causes finds the thing to fix. It adds what Events, Nodes and claims say to the readings of
// the package pods, and never makes or removes a trouble.
//
// A system declares its related kinds with With. Its judge keeps a Memory in place of a pods.Memory,
// and gives a finding the cause Of the pod that it blames.
package causes

import (
	"slices"
	"time"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// maxExplained bounds the pods with one trouble that are looked into. The oldest are, since findings name them.
const maxExplained = 10

// With adds the kinds that this package reads to a system's own related kinds.
func With(related ...*system.Resource) []*system.Resource {
	return slices.Concat(related, []*system.Resource{events, nodes, claims})
}

// Memory is a pods.Memory with the evidence that may not last as long as the trouble. It is plain data,
// and empty while all is well.
type Memory struct {
	pods.Memory
	Asked
	Loss loss `json:"loss,omitzero"`

	// last is what the pass before asked, and is needed only within a pass.
	last Asked `json:"-"`
}

// Asked is kept only for as long as each pass asks for it again.
type Asked struct {
	// Clues are the answers that Events gave, by question.
	Clues map[string]clue `json:"clues,omitempty"`
	// ShortSince is the earliest that the present shortage of pods can have begun.
	ShortSince time.Time `json:"shortSince,omitzero"`
}

// inquiry is one pass's search for causes.
type inquiry struct {
	system.Input
	memory *Memory
	result *system.Assessment
	pods   []pods.Reading
}

// Read is pods.Memory.Read, and also says why each pod does not serve. While they all do, it reads nothing more.
func (m *Memory) Read(in system.Input, a *system.Assessment, all []*pods.Pod) []pods.Reading {
	q := inquiry{Input: in, memory: m, result: a, pods: m.Memory.Read(in, a, all)}
	m.last, m.Asked = m.Asked, Asked{}
	troubled := worstOfEachTrouble(q.pods)
	q.followLoss(troubled)
	for _, r := range troubled {
		r.Why = q.explain(*r)
	}
	return q.pods
}

func worstOfEachTrouble(all []pods.Reading) (troubled []*pods.Reading) {
	for i := range all {
		if !all[i].Serves() {
			troubled = append(troubled, &all[i])
		}
	}
	slices.SortFunc(troubled, func(a, b *pods.Reading) int { return pods.WorstFirst(*a, *b) })
	var seen [pods.CrashLooping + 1]int
	return slices.DeleteFunc(troubled, func(r *pods.Reading) bool {
		seen[r.Trouble]++
		return seen[r.Trouble] > maxExplained
	})
}

// explain returns nil where the evidence points nowhere, which leaves a finding the cause that it has.
func (q *inquiry) explain(r pods.Reading) *pods.Why {
	if why := q.nodeOf(r); why != nil {
		return why
	}
	var why *pods.Why
	switch {
	case r.Trouble == pods.Stopping:
		return nil
	case r.Trouble == pods.Ended || r.Trouble == pods.StuckTerminating:
	case r.Trouble == pods.CannotStart:
		return q.cannotStart(r)
	case r.Container != nil:
		if why = q.lostSandbox(r); why == nil {
			why = q.probes(r)
		}
	case r.Needs() != nil && r.Node() == "":
		return q.unplaced(r)
	case r.Needs() != nil:
		why = q.noSandbox(r)
	}
	// A pod that is merely slow says nothing at first. In time it shows that what held it up before is over.
	if why == nil && (r.Trouble > pods.Exited || q.hasWaitedAGrace(r)) {
		return own(r)
	}
	return why
}

func (q *inquiry) hasWaitedAGrace(r pods.Reading) bool {
	at := health.After(health.Latest(r.Placed(), r.Since), q.Windows.Grace)
	q.result.WakeAt(q.Now, at)
	return !at.IsZero() && !q.Now.Before(at)
}

// own is for a trouble that the pod's status shows to be its workload's own.
func own(r pods.Reading) *pods.Why { return because("", about(r, r.Words())) }

// ownWith is own for a trouble that more than the pod's status was needed for.
func ownWith(r pods.Reading, detail, fix string) *pods.Why {
	return &pods.Why{Cause: health.Cause{Evidence: []health.Evidence{about(r, detail)}}, Detail: detail, Fix: fix}
}

func because(name string, evidence ...health.Evidence) *pods.Why {
	return &pods.Why{Cause: health.Cause{Name: name, Evidence: evidence}}
}

func about(r pods.Reading, text string) health.Evidence {
	return health.Evidence{Object: path("Pod", r.Metadata.Namespace, r.Name()), Text: text}
}

func path(kind, namespace, name string) string {
	return health.ObjectID{Kind: kind, Namespace: namespace, Name: name}.Path()
}

func namespaceOf(in system.Input) string { return in.Object.Head().Metadata.Namespace }

func kubectl(in system.Input, words ...string) string {
	return prose.Kubectl(namespaceOf(in), words...)
}

// joined leaves out a phrase that is missing.
func joined(text, phrase string) string {
	if text == "" || phrase == "" {
		return text + phrase
	}
	return text + ": " + phrase
}
