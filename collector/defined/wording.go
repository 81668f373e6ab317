package defined

import (
	"cmp"
	"slices"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// wording is what is said of a finding. An expression that fails here loses only its own part.
type wording struct {
	culprits     []health.Culprit
	message, fix filled
	commands     []filled
	// unworded is the first such failure, for the definition's author.
	unworded string
}

func (r *reader) word(k *kind, p *program, result *reading) {
	for i := range result.matches {
		m := &result.matches[i]
		m.wording = r.wordFinding(k, m.index, p.findings[m.index])
	}
	if result.healthy {
		if result.message = r.fill(p.message, prose.List); r.err != nil {
			result.message = filled{"", r.takeFailure(k)}
		}
	}
	if len(result.matches) > 0 || !result.healthy {
		var failure string
		result.commands, failure = r.commands(k, p.commands)
		for i := range result.matches {
			result.matches[i].unworded = cmp.Or(result.matches[i].unworded, failure)
		}
	}
}

func (r *reader) wordFinding(k *kind, index int, f findingProgram) (w wording) {
	names := r.names(f.culprits)
	if sort := k.Findings[index].CulpritKind; sort.given() {
		w.culprits = health.BlameEach(clip(sort.value), names...)
	} else {
		w.culprits = health.Blame(names...)
	}
	var ofCommands string
	ofCulprits := r.takeFailure(k)
	w.message = r.fill(f.message, prose.List)
	ofMessage := r.takeFailure(k)
	w.fix = r.fill(f.fix, prose.List)
	ofFix := r.takeFailure(k)
	w.commands, ofCommands = r.commands(k, f.commands)
	w.unworded = cmp.Or(ofCulprits, ofMessage, ofFix, ofCommands)
	return w
}

// fill takes how to write the value of a ${...}, which may be a list. It gives nil if one fails.
func (r *reader) fill(t *template, join func([]string) string) filled {
	if t == nil {
		return nil
	}
	if len(t.holes) == 0 {
		return t.pieces
	}
	pieces := slices.Clone(t.pieces)
	for i, hole := range t.holes {
		pieces[2*i+1] = join(r.names(hole))
	}
	if r.err != nil {
		return nil
	}
	return pieces
}

// commands leaves out one that fails or has a blank for a value, since it could not be run.
func (r *reader) commands(k *kind, templates []*template) (commands []filled, failure string) {
	const maxWords = 5
	for _, t := range templates {
		whole := true
		command := r.fill(t, func(words []string) string {
			whole = whole && len(words) > 0
			return prose.Command(words[:min(len(words), maxWords)]...)
		})
		if failure = cmp.Or(failure, r.takeFailure(k)); whole {
			commands = append(commands, command)
		}
	}
	return commands, failure
}
