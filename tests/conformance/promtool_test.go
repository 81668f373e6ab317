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

	"github.com/headway/headway/tests/internal/project"
	"github.com/headway/headway/tests/internal/rig"
)

// breach is a result of an expression that should have none.
type breach struct {
	check, play, object, reason, state string
	// at is the exporter's clock when it first appeared.
	at time.Time
}

func (b breach) String() string {
	return fmt.Sprintf("%s at %s: %s: %s %s%s", b.play, b.at.UTC().Format(time.RFC3339), b.check, b.object, b.reason, b.state)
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

// breaches runs the rules over the plays, and then the checks, which count while their play has go_clock.
func breaches(t *testing.T, plays []*play, checks map[string]string) []breach {
	// Were the rules to record nothing from these samples, most checks could not tell.
	const alive = "the rules ran"
	checks = maps.Clone(checks)
	checks[alive] = "topk(1, object:headway_state:verdict and on (cluster) go_clock)"

	group := ruleGroup{Name: "checks"}
	for name, expr := range checks {
		group.Rules = append(group.Rules, recordRule{
			Record: "breach", Labels: map[string]string{"check": name},
			Expr: fmt.Sprintf("group by (cluster, kind, namespace, name, reason, state) (%s) * on (cluster) group_left () go_clock", expr),
		})
	}
	test, span := rig.RuleTest{Interval: interval.String()}, 0
	for _, p := range plays {
		span = max(span, p.length*int(interval.Seconds()))
		for series, values := range p.series {
			test.Inputs = append(test.Inputs, rig.InputSeries{Series: series, Values: notation(values)})
		}
	}
	test.Queries = []rig.RuleQuery{{Expr: fmt.Sprintf("min_over_time(breach[%ds])", span+1), EvalTime: fmt.Sprint(span, "s")}}
	// Go's test cache notices only the files that this process reads.
	rules := project.Path("rules", "headway.yaml")
	rig.ReadFile(t, rules)
	out, _ := rig.RuleTests{
		RuleFiles:      []string{rules, rig.WriteJSON(t, map[string][]ruleGroup{"groups": {group}})},
		GroupEvalOrder: []string{"headway", "headway-slow", "checks"}, EvaluationInterval: interval.String(), Tests: []rig.RuleTest{test},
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
			reason: labels["reason"], state: labels["state"], at: time.Unix(int64(seconds), 0),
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
		case math.IsInf(values[i], 0):
			words = append(words, slices.Repeat([]string{value}, run)...)
		default:
			words = append(words, fmt.Sprint(value, "x", run-1))
		}
		i += run
	}
	return strings.Join(append(words, "stale"), " ")
}
