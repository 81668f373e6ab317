package defined

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// judge gives a reading its clocks. It evaluates no CEL.
type judge struct {
	// Waiting is whether the last pass waited for other objects, and WaitedUntil when such a wait last ended.
	Waiting     bool      `json:"waiting,omitzero"`
	WaitedUntil time.Time `json:"waitedUntil,omitzero"`
	// Unexplained has an entry for each finding that waits for others, under its reason and progress.
	Unexplained map[string]unexplained `json:"unexplained,omitempty"`
	// Settled is the last generation that was seen with no finding.
	Settled int64 `json:"settled,omitzero"`
	// Revision is the last that a change was seen for.
	Revision string `json:"revision,omitempty"`
	explainer
}

type pass struct {
	system.Input
	system.Assessment
	*object
	judge *judge
	// unexplained becomes the judge's at the end of the pass.
	unexplained map[string]unexplained
}

// Judge implements system.Judge.
func (j *judge) Judge(in system.Input) system.Assessment {
	p := &pass{Input: in, object: in.Object.(*object), judge: j}
	switch {
	case !p.Metadata.DeletionTimestamp.IsZero():
		p.raise(findings.Deleting(&p.Metadata, in.Windows.Stall, deletingMessage), nil)
	default:
		p.raiseMatches()
		p.raiseLoop()
	}
	if p.current {
		p.Settle = system.BriefSettle
	}
	for _, owner := range p.ownsThrough {
		if kind, name, ok := strings.Cut(owner, "/"); ok && name != "" {
			p.SpeakFor(kind, name)
		}
	}
	if p.progress != nil && p.progress.Revision != j.Revision {
		j.Revision, j.Awaited = p.progress.Revision, health.Cause{}
	}
	j.explain(in, cmp.Or(p.kind.Label.value, p.kind.resource.Kind), p.Findings, p.remarks)
	j.afterWaiting(p)
	j.afterSettling(p)
	p.Change = p.lastChange()
	return p.Assessment
}

// afterSettling counts a generation that came to rest as progress. Otherwise sound edits in quick
// succession would look like one change that flaps, and add up to a stall.
func (j *judge) afterSettling(p *pass) {
	if !slices.ContainsFunc(p.Findings, func(f health.Finding) bool { return f.Reason.Class != health.ClassHazard }) {
		j.Settled = p.Metadata.Generation
	}
	for i := range p.Findings {
		if f := &p.Findings[i]; f.Reason.Class == health.ClassChange && j.Settled > 0 {
			f.Marks = append(slices.Clip(f.Marks), settledMark(j.Settled))
		}
	}
}

func settledMark(generation int64) health.Mark {
	return health.Mark{Name: "settled at generation " + strconv.FormatInt(generation, 10)}
}

func (p *pass) raiseMatches() {
	explained, decided := false, false
	for _, m := range p.matches {
		isHazard := p.kind.rules[m.index].reason.Class == health.ClassHazard
		if p.WakeAt(p.Now, m.after); m.after.After(p.Now) || (decided && !isHazard) {
			continue
		}
		p.raiseMatch(m)
		explained, decided = explained || !isHazard, decided || p.kind.endsSearch(m.index)
	}
	switch {
	case p.failure != "":
		p.raise(health.Finding{Reason: expressionFailed, Window: p.Windows.Grace, Message: p.failure}, nil)
	case explained:
	case p.healthy:
		p.Summary = p.text(p.message)
	default:
		finding := p.kind.otherwise()
		finding.Window = defaultWindow(finding.Reason.Class).of(p.Windows)
		p.raise(finding, nil)
	}
}

// raiseLoop catches a revision that keeps changing, since each new one restarts the window.
func (p *pass) raiseLoop() {
	working := slices.ContainsFunc(p.Findings, func(f health.Finding) bool {
		return f.Reason.Class == health.ClassChange && f.Reason != waitingForObjects
	})
	var lap health.Lap
	if working = working && p.kind.Progress.Revision.given(); working {
		lap.Attempt = p.progress.Revision
	}
	if findings.ReleaseLoops(p.Input, working, lap, p.Windows.Stall) {
		p.raise(health.Finding{Reason: findings.Loop, Message: "its change " + findings.StartedOver}, nil)
	}
}

func (p *pass) raiseMatch(m match) {
	r := p.kind.rules[m.index]
	finding := health.Finding{
		Reason: r.reason, Window: max(r.window.of(p.Windows), m.minWindow), Since: cmp.Or(m.since, m.after), Quiet: r.quiet,
		Culprits: m.culprits, Unattended: m.unattended,
		Message: cmp.Or(oneLine(p.text(m.message)), defaultMessage(r.reason)), Fix: p.text(m.fix),
	}
	if m.unworded != "" {
		finding.Message += " (" + m.unworded + ")"
	}
	if r.reason.Class == health.ClassChange {
		if p.Windows.StallAnnotated && (r.window.name == "stall" || r.window.name == "") {
			finding.Window = p.Windows.Stall
		}
		finding.Revision, finding.Marks, finding.Counters = p.progress.Revision, p.progress.Marks, p.progress.Counters
		p.noteRollout(r)
	}
	if later := p.laterSuccess(); later != "" && r.reason.Class == health.ClassFailure {
		finding = health.Finding{Reason: superseded, Window: health.Forever, Message: finding.Message + "; " + later + " has succeeded since"}
		p.PastFailure, p.Summary = true, "failed, although a later run has succeeded"
	}
	if troubled := p.explainedBy(m.waitsFor, r.reason); len(troubled) > 0 {
		finding = p.waitFor(troubled, finding.Message)
	}
	p.raise(finding, m.commands)
}

// noteRollout takes a change that has steps or a revision for a rollout. A quiet one is routine.
func (p *pass) noteRollout(r rule) {
	if r.quiet > 0 {
		return
	}
	p.Rollout.Revision = p.progress.Revision
	if p.kind.Progress.Total.given() {
		p.Rollout.Done, p.Rollout.Total = p.progress.done, p.progress.total
	} else {
		p.Rollout.UnderWay = p.progress.Revision != ""
	}
}

func (p *pass) laterSuccess() string {
	if p.series == "" {
		return ""
	}
	for _, other := range system.Linked[*object](p.Input, p.kind.resource, p.series) {
		if other.Metadata.CreationTimestamp.After(p.Metadata.CreationTimestamp.Time) {
			return other.Metadata.Name
		}
	}
	return ""
}

func (p *pass) raise(finding health.Finding, commands []filled) {
	if p.raised(finding.Reason) {
		return
	}
	finding.Commands = []string{describe(p.kind.resource, &p.Metadata)}
	for _, command := range slices.Concat(commands, p.commands) {
		finding.Commands = append(finding.Commands, p.text(command))
	}
	p.Raise(finding)
}

func (p *pass) raised(reason *health.Reason) bool {
	return slices.ContainsFunc(p.Findings, func(f health.Finding) bool { return f.Reason == reason })
}

func (p *pass) text(f filled) string { return f.text(p.kind.resource, &p.Metadata) }

const deletingMessage = "it was deleted, and a finalizer still holds it"

func describe(resource *system.Resource, meta *system.Meta) string {
	return prose.Kubectl(meta.Namespace, "describe", kubectlName(resource), meta.Name)
}
