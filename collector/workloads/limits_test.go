package workloads

import (
	"strings"
	"testing"
	"time"
)

func TestAFindingNamesTwentyPodsAndCountsTheRest(t *testing.T) {
	e := fleet(t, 1, 30)
	for i := range 25 {
		e.Put(pods, podOf(t, "service-0000", i, isFalse))
	}
	e.Advance(start.Add(time.Second))
	e.Advance(start.Add(time.Hour))
	findings := e.Snapshot().Objects[0].Findings
	if len(findings) == 0 || len(findings[0].Culprits) != 20 || !strings.Contains(findings[0].Message, "24 more pods") {
		t.Errorf("got %+v", findings)
	}
}

func TestOnlyTheStartOfTheSchedulersMessageIsRead(t *testing.T) {
	repeats := strings.Repeat("1 Insufficient cpu, ", maxSchedulerBytes/20)
	if got := condenseScheduler(repeats + "1 no volume zone, 1 Insufficient memory"); got != "Insufficient cpu, no volume zone" {
		t.Errorf("got %q", got)
	}
}
