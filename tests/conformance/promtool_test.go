package conformance

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/internal/timeline"
	"github.com/headway/headway/tests/internal/project"
	"github.com/headway/headway/tests/internal/rig"
)

// ruleFiles are the shipped files, by the name that tests and docs use.
var ruleFiles = map[string]string{"local": project.Path("rules", "headway.yaml"), "central": project.Path("rules", "central", "headway.yaml")}

// breach is a result of an expression that should have none.
type breach struct {
	check, play, object, reason, class, state string
	// after is when it first appeared, from the start of the play.
	after time.Duration
}

func (b breach) String() string {
	return fmt.Sprintf("%s, %s in: %s: %s %s%s", b.play, b.after, b.check, b.object, b.reason, b.state)
}

type ruleGroup struct {
	Name  string       `json:"name"`
	Rules []recordRule `json:"rules"`
}

type recordRule struct {
	Record string            `json:"record"`
	Expr   string            `json:"expr"`
	Labels map[string]string `json:"labels"`
}

var (
	printedSample = regexp.MustCompile(`\{(.*?")\} ([-+.\dE]+)`)
	printedLabel  = regexp.MustCompile(`(\w+)="((?:[^"\\]|\\.)*)"`)
)

// breaches runs a rule file over the samples, and then the checks, which count while their play has go_running.
func (s *samples) breaches(t *testing.T, rulePath string, checks map[string]string) []breach {
	if s.count == 0 {
		return nil
	}
	// Were the rules to record nothing from these samples, most checks could not tell.
	const alive = "the rules ran"
	checks = maps.Clone(checks)
	checks[alive] = "topk(1, object:headway_state:verdict)"

	group := ruleGroup{Name: "checks"}
	for name, expr := range checks {
		group.Rules = append(group.Rules, recordRule{
			Record: "breach", Labels: map[string]string{"check": name},
			Expr: fmt.Sprintf("(time() - %d) * group by (cluster, kind, namespace, name, reason, class, state) (%s) and on (cluster) go_running", timeline.Epoch.Unix(), expr),
		})
	}
	span := int(s.interval.Seconds()) * s.count
	test := rig.RuleTest{Interval: s.interval.String(), Start: timeline.Epoch.Unix(), Queries: []rig.RuleQuery{
		{Expr: fmt.Sprintf("min_over_time(breach[%ds])", span+1), EvalTime: fmt.Sprint(span, "s")},
	}}
	for _, series := range slices.Sorted(maps.Keys(s.series)) {
		test.Inputs = append(test.Inputs, rig.InputSeries{Series: series, Values: notation(s.series[series])})
	}
	// Go's test cache notices only the files that this process reads.
	rig.ReadFile(t, rulePath)
	out, _ := rig.RuleTests{
		RuleFiles:      []string{rulePath, rig.WriteJSON(t, map[string][]ruleGroup{"groups": {group}})},
		GroupEvalOrder: []string{"headway", "checks"}, EvaluationInterval: s.interval.String(), Tests: []rig.RuleTest{test},
	}.Run(t)

	found := parseBreaches(string(out))
	if !slices.ContainsFunc(found, func(b breach) bool { return b.check == alive }) {
		t.Fatalf("promtool gave no verdict:\n%s", out)
	}
	return slices.DeleteFunc(found, func(b breach) bool { return b.check == alive })
}

func parseBreaches(out string) []breach {
	var found []breach
	for _, sample := range printedSample.FindAllStringSubmatch(out, -1) {
		labels := map[string]string{}
		for _, pair := range printedLabel.FindAllStringSubmatch(sample[1], -1) {
			labels[pair[1]] = pair[2]
		}
		seconds, _ := strconv.ParseFloat(sample[2], 64)
		found = append(found, breach{
			check: labels["check"], play: labels["cluster"], object: labels["namespace"] + "/" + labels["name"],
			reason: labels["reason"], class: labels["class"], state: labels["state"], after: time.Duration(seconds) * time.Second,
		})
	}
	slices.SortFunc(found, func(a, b breach) int { return strings.Compare(a.String(), b.String()) })
	return found
}

// notation writes values as promtool takes them, with a stale marker wherever a series ends.
func notation(values []float64) string {
	var words []string
	for i := 0; i < len(values); {
		run := 1
		for i+run < len(values) && math.Float64bits(values[i+run]) == math.Float64bits(values[i]) {
			run++
		}
		switch value := strconv.FormatFloat(values[i], 'f', -1, 64); {
		case value == "NaN" && i > 0:
			words = append(append(words, "stale"), slices.Repeat([]string{"_"}, run-1)...)
		case value == "NaN":
			words = append(words, fmt.Sprint("_x", run))
		case value == "+Inf":
			words = append(words, slices.Repeat([]string{"Inf"}, run)...)
		default:
			words = append(words, fmt.Sprint(value, "x", run-1))
		}
		i += run
	}
	return strings.Join(append(words, "stale"), " ")
}
