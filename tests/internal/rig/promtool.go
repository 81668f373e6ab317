package rig

import (
	"encoding/json"
	"os/exec"
	"testing"
)

// RuleTests is a file for `promtool test rules`.
type RuleTests struct {
	RuleFiles          []string   `json:"rule_files,omitempty"`
	GroupEvalOrder     []string   `json:"group_eval_order,omitempty"`
	EvaluationInterval string     `json:"evaluation_interval,omitempty"`
	Tests              []RuleTest `json:"tests"`
}

// RuleTest is one set of series, and the queries that are put to it.
type RuleTest struct {
	Name     string        `json:"name,omitempty"`
	Interval string        `json:"interval"`
	Start    int64         `json:"start_timestamp,omitempty"`
	Inputs   []InputSeries `json:"input_series"`
	Queries  []RuleQuery   `json:"promql_expr_test"`
}

// InputSeries has its values in promtool's notation, such as "1x3 stale".
type InputSeries struct {
	Series string `json:"series"`
	Values string `json:"values"`
}

// RuleQuery makes promtool print whatever it gets, unless that is Want.
type RuleQuery struct {
	Expr     string         `json:"expr"`
	EvalTime string         `json:"eval_time"`
	Want     []WantedSample `json:"exp_samples,omitempty"`
}

// WantedSample has no labels.
type WantedSample struct {
	Value float64 `json:"value"`
}

// Run returns promtool's report, and an error if a test fails.
func (r RuleTests) Run(t testing.TB) ([]byte, error) {
	t.Helper()
	return exec.Command("promtool", "test", "rules", WriteJSON(t, r)).CombinedOutput()
}

// WriteJSON returns the path of a temporary file that holds the value.
func WriteJSON(t testing.TB, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	must(t, err)
	return WriteFile(t, "file.json", string(text))
}
