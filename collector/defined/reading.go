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
	change      *health.Change
	// failure is the first expression that failed, of those that decide or time a finding. Only faults then stand.
	failure string
}

// match is a finding whose condition is true.
type match struct {
	// index is the finding's place in the definition.
	index        int
	after, since time.Time
	minWindow    time.Duration
	waitsFor     []health.ObjectID
	unattended   bool
	wording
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
		m := match{index: i, after: evaluate(r, f.after, evaluation.Time)}
		if f.after != nil && m.after.IsZero() {
			continue
		}
		m.since, m.minWindow = evaluate(r, f.since, evaluation.Time), evaluate(r, f.minWindow, evaluation.Duration)
		m.waitsFor = objectIDs(r.names(f.waitsFor))
		if m.unattended = k.rules[i].reason == generationUnobserved; f.unattended != nil {
			m.unattended = evaluate(r, f.unattended, evaluation.Bool)
		}
		result.matches = append(result.matches, m)
		decided = decided || (k.endsSearch(i) && f.after == nil)
		changing = changing || class == health.ClassChange
	}
	if !slices.ContainsFunc(result.matches, func(m match) bool { return k.rules[m.index].reason.Class != health.ClassHazard && m.after.IsZero() }) {
		result.healthy = evaluate(r, p.healthy, evaluation.Bool)
	}
	if changing {
		result.progress = r.progress(p)
	}
	result.series = strings.Join(r.names(p.series), "/")
	result.ownsThrough = r.names(p.ownsThrough)
	result.current = evaluation.IsCurrent()
	if r.err != nil {
		// A fault that is known to hold pages, whatever else cannot be worked out.
		faults := slices.DeleteFunc(result.matches, func(m match) bool { return k.rules[m.index].reason.Class != health.ClassFault })
		result = reading{failure: r.takeFailure(k), matches: faults}
	}
	// Words come last, so that they cannot spend the budget that the verdict needs.
	r.word(k, p, &result)
	result.change = r.change(k, p.change)
	return result
}

// takeFailure says what has failed, if anything, and lets the reader go on.
func (r *reader) takeFailure(k *kind) string {
	if r.err == nil {
		return ""
	}
	failure := fmt.Sprintf("%s: line %d: %s: %s", filepath.Base(k.file), r.failed.line, r.failed.key, clip(r.err.Error()))
	r.failed, r.err = nil, nil
	return failure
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

// clip fits a value into a message or a label.
func clip(text string) string { return prose.Shorten(prose.Outside(text), maxValueRunes) }
