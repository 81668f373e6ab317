package gate

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/timeline"
)

// scripted is an object whose status lists the findings to raise, so that the gate is tested apart from any judge's care.
type scripted struct {
	system.Header
	Status struct {
		Current bool `json:"current"`
		// Findings maps a reason to its start, in seconds from the start of the wait, or to nil if it has no timestamp.
		Findings map[string]*int `json:"findings"`
	} `json:"status"`
}

var scriptedFindings = map[string]health.Finding{
	"Roll":  {Reason: &health.Reason{Name: "Roll", Class: health.ClassChange}, Window: 15 * time.Minute},
	"Blip":  {Reason: &health.Reason{Name: "Blip", Class: health.ClassChange}, Window: 15 * time.Minute, Quiet: time.Minute},
	"Crash": {Reason: &health.Reason{Name: "Crash", Class: health.ClassFault}, Window: 2 * time.Minute},
	"Abort": {Reason: &health.Reason{Name: "Abort", Class: health.ClassFailure}},
	"Gate":  {Reason: &health.Reason{Name: "Gate", Class: health.ClassHold}, Window: 24 * time.Hour},
}

type scriptedJudge struct{}

func (scriptedJudge) Judge(in system.Input) (a system.Assessment) {
	status := in.Object.(*scripted).Status
	if status.Current {
		a.Settle = system.BriefSettle
	}
	for name, since := range status.Findings {
		finding := scriptedFindings[name]
		if since != nil {
			finding.Since = timeline.Epoch.Add(time.Duration(*since) * time.Second)
		}
		a.Raise(finding)
	}
	return a
}

var jobs = &system.System{
	Primary:  &system.Resource{Group: "batch", Kind: "Job", Plural: "jobs", Versions: []string{"v1"}, New: func() system.Object { return &scripted{} }},
	Finishes: true,
	NewJudge: func() system.Judge { return scriptedJudge{} },
}

func step(at, metadata, status string) string {
	return fmt.Sprintf("{at: %s, apply: {apiVersion: batch/v1, kind: Job, status: {%s}, metadata: {namespace: shop, name: a, %s}}}\n", at, status, metadata)
}

func editedAt(offset time.Duration) string {
	return fmt.Sprintf(`managedFields: [{time: "%s", fieldsV1: {"f:spec": {}}}]`, timeline.Epoch.Add(offset).Format(time.RFC3339))
}

func TestOnlyTheAwaitedReleaseCounts(t *testing.T) {
	old, fresh := editedAt(-time.Hour), editedAt(-2*time.Second)
	const wedged, crashed = "findings: {Roll: -1800}", "findings: {Crash: -1800, Roll: -1}"
	var fight strings.Builder
	for i := range 50 {
		fight.WriteString(step(fmt.Sprint(i*10, "s"), editedAt(time.Duration(i)*10*time.Second), wedged))
	}
	for name, c := range map[string][2]string{
		"a wedge with no edit fails soon":        {step("0s", old, wedged), "failed at 30s"},
		"a fix made just before has time":        {step("0s", fresh, wedged) + step("10m", fresh, ""), "passed at 10m30s"},
		"a fix that does not work fails":         {step("0s", fresh, wedged), "failed at 14m58s"},
		"a fix made just after has time":         {step("0s", old, wedged) + step("20s", editedAt(20*time.Second), wedged), "failed at 15m20s"},
		"a fix just before the deadline":         {step("0s", fresh, "findings: {Roll: -840}") + step("5m", fresh, ""), "passed at 5m30s"},
		"a new generation is an edit":            {step("0s", "generation: 1", wedged) + step("20s", "generation: 2", wedged), "failed at 15m20s"},
		"but not if it came of scaling":          {step("0s", "generation: 1, "+old, wedged) + step("20s", "generation: 2, "+old, wedged), "failed at 30s"},
		"endless edits do not hide a wedge":      {fight.String(), "failed at 15m30s"},
		"a server's clock ahead earns no more":   {step("0s", editedAt(time.Hour), wedged), "failed at 15m0s"},
		"an old fault lasts through its fix":     {step("0s", fresh, crashed) + step("10m", fresh, ""), "passed at 10m30s"},
		"until the fix stalls":                   {step("0s", fresh, crashed), "failed at 14m59s"},
		"or ends without fixing it":              {step("0s", fresh, crashed) + step("5m", fresh, "findings: {Crash: -1800}"), "failed at 5m0s"},
		"an edit that starts nothing has grace":  {step("0s", fresh, "findings: {Crash: -1800}"), "failed at 1m58s"},
		"the fix may wait at a gate":             {step("0s", fresh, "findings: {Crash: -1800, Gate: -1}") + step("40m", fresh, ""), "passed at 40m30s"},
		"the fix may be in another object":       {step("0s", old, "findings: {Abort: -1800, Roll: -1}") + step("5m", old, ""), "passed at 5m30s"},
		"a fault of unknown age, a fresh edit":   {step("0s", fresh, "findings: {Crash: null, Roll: null}") + step("5m", fresh, ""), "passed at 5m30s"},
		"a fault of unknown age, an old edit":    {step("0s", old, "findings: {Crash: null, Roll: null}"), "failed at 2m0s"},
		"a fault that the release causes counts": {step("0s", fresh, "findings: {Roll: -1}") + step("1m", fresh, "findings: {Roll: -1, Crash: null}"), "failed at 3m0s"},
		"even if the wait began late":            {step("0s", editedAt(-10*time.Minute), "findings: {Roll: -599, Crash: -500}"), "failed at 30s"},
		"so does its failure":                    {step("0s", fresh, "findings: {Roll: -1}") + step("10s", fresh, "findings: {Abort: null}"), "failed at 10s"},

		"an edit restarts the settling":    {step("0s", old, "") + step("29s", editedAt(29*time.Second), ""), "passed at 59s"},
		"a current status needs little":    {step("0s", fresh, "findings: {Roll: -1}") + step("1m", fresh, "current: true"), "passed at 1m2s"},
		"a quiet change is not yet a pass": {step("0s", old, "") + step("10s", old, "findings: {Blip: null}"), "failed at 15m10s"},
		"a Job may be cleaned up at once": {
			step("0s", old, "current: true") + "{at: 1s, delete: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: a}}}", "passed at 6s",
		},
	} {
		find := func(string) (*system.System, error) { return jobs, nil }
		if got := play(t, c[0], []*system.System{jobs}, find, "", "job/a"); got != c[1] {
			t.Errorf("%s: %s, want %s", name, got, c[1])
		}
	}
}
