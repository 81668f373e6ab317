package series_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/series"
)

func TestFactsAreSortedAndTheFirstOfARepeatIsKept(t *testing.T) {
	high := &health.Metric{Name: "high", Labels: []string{"role", "scaler"}}
	low := &health.Metric{Name: "low", Labels: high.Labels}
	var got []string
	for _, s := range series.Of([]health.Fact{
		{Metric: low, Labels: []string{"primary", "web"}, Value: 1},
		{Metric: high, Labels: []string{"primary", "web"}, Value: 2},
		{Metric: high, Labels: []string{"canary", `a"b`}, Value: 3},
		{Metric: &health.Metric{Name: "bare"}, Value: 4},
		{Metric: high, Labels: []string{"primary", "web"}, Value: 5},
	}) {
		got = append(got, fmt.Sprint(s, " ", s.Value))
	}
	want := []string{`bare 4`, `high{role="canary",scaler="a\"b"} 3`, `high{role="primary",scaler="web"} 2`, `low{role="primary",scaler="web"} 1`}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
