package workloads

import (
	"strings"
	"testing"
	"time"
)

func TestAFindingNamesTwentyPodsAndCountsTheRest(t *testing.T) {
	e := fleet(t, 1, 30)
	for i := range 25 {
		e.Put(allPods, podOf(t, "service-0000", i, "False"))
	}
	e.Advance(start.Add(time.Second))
	e.Advance(start.Add(time.Hour))
	findings := e.Snapshot().Objects[0].Findings
	if len(findings) == 0 || len(findings[0].Culprits) != 20 || !strings.Contains(findings[0].Message, "24 more pods") {
		t.Errorf("got %+v", findings)
	}
}
