package flagger

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/timeline"
)

func twoHPAs() []manifest {
	return []manifest{
		restingCanary("web", ""), deploymentOf("web", 0), deploymentOf("web-primary", 20),
		hpaOf("small", "web", 2, 10), hpaOf("large", "web-primary", 20, 40),
	}
}

func TestApplyingAHazardsFixClearsIt(t *testing.T) {
	before := engineWith(t, health.DefaultWindows(), twoHPAs()).Advance(timeline.Epoch)[0]
	advice, patch, _ := strings.Cut(before.Findings[0].Fix, "\n")
	var fixed canary
	if err := yaml.Unmarshal([]byte(patch), &fixed); err != nil || !strings.Contains(advice, "delete HPA large") {
		t.Fatalf("the fix is %q: %v", before.Findings[0].Fix, err)
	}
	ref, err := json.Marshal(fixed.Spec.AutoscalerRef)
	if err != nil {
		t.Fatal(err)
	}
	after := engineWith(t, health.DefaultWindows(), []manifest{
		restingCanary("web", fmt.Sprintf(`"autoscalerRef":%s,`, ref)), deploymentOf("web", 0), deploymentOf("web-primary", 20),
		hpaOf("small", "web", 2, 10), hpaOf("small-primary", "web-primary", 20, 40),
	}).Advance(timeline.Epoch)[0]
	if len(after.Findings) > 0 {
		t.Errorf("with %s, it still has %+v", ref, after.Findings)
	}
}

func TestAHazardKeepsItsTimesWhenARunBegins(t *testing.T) {
	e := engineWith(t, health.DefaultWindows(), twoHPAs())
	hazardAt := func(offset time.Duration) health.TimedFinding {
		e.Advance(timeline.Epoch.Add(offset))
		findings := e.Snapshot().Objects[0].Findings
		return findings[slices.IndexFunc(findings, func(f health.TimedFinding) bool { return f.Reason == shrinksPrimary })]
	}
	resting := hazardAt(0)
	running := twoHPAs()[0]
	running.json = strings.ReplaceAll(running.json, "Succeeded", "Progressing")
	e.Put(canaries, running.decode(t))
	if inRun := hazardAt(time.Hour); !inRun.Start.Equal(resting.Start) || !inRun.Deadline().Equal(resting.Deadline()) {
		t.Errorf("it ran from %v to %v, and now from %v to %v", resting.Start, resting.Deadline(), inRun.Start, inRun.Deadline())
	}
}

func TestStepsFollowTheDeclaredPlan(t *testing.T) {
	for _, c := range []struct {
		analysis, status string
		done, total      int
	}{
		{`"stepWeight":10,"maxWeight":50`, `"phase":"Progressing"`, 0, 8},
		{`"stepWeight":10,"maxWeight":50`, `"phase":"Progressing","canaryWeight":30`, 3, 8},
		{`"stepWeight":10,"maxWeight":50`, `"phase":"Finalising"`, 7, 8},
		{`"stepWeight":30,"maxWeight":50,"stepWeightPromotion":20`, `"phase":"Promoting","canaryWeight":40`, 4, 7},
		{`"stepWeights":[1,5,80]`, `"phase":"Progressing","canaryWeight":5`, 2, 6},
		{`"iterations":4`, `"phase":"Progressing","iterations":2`, 2, 8},
	} {
		object := manifestOf(canaries, "web", fmt.Sprintf(
			`"spec":{"targetRef":{"kind":"Service"},"analysis":{"interval":"1m",%s}},"status":{%s}`, c.analysis, c.status))
		got := engineWith(t, health.DefaultWindows(), []manifest{object}).Advance(timeline.Epoch)[0].Progress
		want := health.Steps{Done: c.done, Total: c.total, ETA: timeline.Epoch.Add(time.Duration(c.total-c.done) * time.Minute)}
		if got == nil || *got != want {
			t.Errorf("%s at %s: got %+v, want %+v", c.analysis, c.status, got, want)
		}
	}
}
