package defined

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/headway/headway/collector/defined/internal/expression"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

const (
	// maxValueRunes bounds a culprit, a mark or one ${...}. A Kubernetes name fits.
	maxValueRunes = 256
	// maxNames bounds the culprits or marks of one finding, and what it waits for.
	maxNames = 10_000
)

// reading is what the expressions make of one object, at any time.
type reading struct {
	matches []match
	// healthy is set only if no finding but a hazard is sure to hold.
	healthy bool
	// current says that the status is known to be of the object's generation.
	current     bool
	message     filled
	commands    []filled
	series      string
	ownsThrough []string
	progress    *progress
	// failure is the first expression that failed. All else is then empty.
	failure string
}

// match is a finding whose condition is true.
type match struct {
	// index is the finding's place in the definition.
	index              int
	after, since       time.Time
	minWindow          time.Duration
	culprits, waitsFor []string
	message, fix       filled
	commands           []filled
}

type progress struct {
	health.Progress
	done, total int
}

// reader keeps its first failure, and evaluates nothing after it.
type reader struct {
	evaluation *expression.Evaluation
	failed     *expr
	err        error
}

func read(k *kind, p *program, evaluation *expression.Evaluation) reading {
	r := &reader{evaluation: evaluation}
	var result reading
	decided, changing := false, false
	for i, f := range p.findings {
		class := k.rules[i].reason.Class
		if (decided && class != health.ClassHazard) || !evaluate(r, f.when, evaluation.Bool) {
			continue
		}
		m := r.match(i, f)
		if f.after != nil && m.after.IsZero() {
			continue
		}
		result.matches = append(result.matches, m)
		decided = decided || (k.endsSearch(i) && f.after == nil)
		changing = changing || class == health.ClassChange
	}
	if !slices.ContainsFunc(result.matches, func(m match) bool { return k.rules[m.index].reason.Class != health.ClassHazard && m.after.IsZero() }) {
		if result.healthy = evaluate(r, p.healthy, evaluation.Bool); result.healthy {
			result.message = r.fill(p.message, prose.List)
		}
	}
	if changing {
		result.progress = r.progress(p)
	}
	if len(result.matches) > 0 || !result.healthy {
		result.commands = r.commands(p.commands)
	}
	result.series = strings.Join(r.names(p.series), "/")
	result.ownsThrough = r.names(p.ownsThrough)
	result.current = evaluation.IsCurrent()
	if r.err != nil {
		return reading{failure: fmt.Sprintf("%s: line %d: %s: %s", filepath.Base(k.file), r.failed.line, r.failed.key, clip(r.err.Error()))}
	}
	return result
}

// endsSearch reports whether the findings after this one, hazards apart, are passed over when it holds.
func (k *kind) endsSearch(index int) bool {
	return !k.Findings[index].Continue && k.rules[index].reason.Class != health.ClassHazard
}

func evaluate[T any](r *reader, x *expr, as func(*expression.Expression) (T, error)) (value T) {
	if x != nil && r.err == nil {
		if value, r.err = as(x.Expression); r.err != nil {
			r.failed = x
		}
	}
	return value
}

func (r *reader) match(index int, f findingProgram) match {
	return match{
		index:     index,
		after:     evaluate(r, f.after, r.evaluation.Time),
		since:     evaluate(r, f.since, r.evaluation.Time),
		minWindow: evaluate(r, f.minWindow, r.evaluation.Duration),
		culprits:  r.names(f.culprits),
		waitsFor:  r.names(f.waitsFor),
		message:   r.fill(f.message, prose.List),
		fix:       r.fill(f.fix, prose.List),
		commands:  r.commands(f.commands),
	}
}

func (r *reader) progress(p *program) *progress {
	result := &progress{done: evaluate(r, p.done, r.evaluation.Int), total: evaluate(r, p.total, r.evaluation.Int)}
	result.Revision = strings.Join(r.names(p.revision), " ")
	for _, name := range r.names(p.marks) {
		result.Marks = append(result.Marks, health.Mark{Name: name})
	}
	replicas := evaluate(r, p.replicas, r.evaluation.Int)
	count := func(counter func(string, int) health.Counter, value int) {
		result.Counters = append(result.Counters, counter(strconv.Itoa(len(result.Counters)), value).OutOf(replicas))
	}
	for _, x := range p.rising {
		count(health.High, evaluate(r, x, r.evaluation.Int))
	}
	for _, x := range p.falling {
		count(health.Low, evaluate(r, x, r.evaluation.Int))
	}
	if p.done != nil {
		count(health.High, result.done)
	}
	return result
}

func (r *reader) names(x *expr) []string {
	names := evaluate(r, x, r.evaluation.Texts)
	if len(names) > maxNames {
		r.failed, r.err = x, fmt.Errorf("it gives more than the limit of %d names", maxNames)
		return nil
	}
	for i, name := range names {
		names[i] = clip(name)
	}
	return names
}

// fill takes how to write the value of a ${...}, which may be a list.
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
	return pieces
}

// commands leaves out one that has a blank for a value, since it could not be run.
func (r *reader) commands(templates []*template) []filled {
	const maxWords = 5
	var commands []filled
	for _, t := range templates {
		whole := true
		command := r.fill(t, func(words []string) string {
			whole = whole && len(words) > 0
			return prose.Command(words[:min(len(words), maxWords)]...)
		})
		if whole {
			commands = append(commands, command)
		}
	}
	return commands
}

func clip(text string) string { return prose.Shorten(prose.Outside(text), maxValueRunes) }
