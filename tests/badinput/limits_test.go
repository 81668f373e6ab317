package badinput

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/scenario"
)

// repeated joins count copies of a JSON value, in which # stands for the copy's number.
func repeated(count int, value string) string {
	copies := make([]string, count)
	for i := range copies {
		copies[i] = strings.ReplaceAll(value, "#", fmt.Sprint(i))
	}
	return strings.Join(copies, ",")
}

// The limits on brokers, autoscalers and providers are tested beside their judges.
func TestAnObjectIsRefusedOnlyPastItsLimit(t *testing.T) {
	const rollout = `{"apiVersion":"argoproj.io/v1alpha1","kind":"Rollout","metadata":{"namespace":"shop","name":"web"},"spec":{"strategy":{"canary":{"steps":[%s]}}}}`
	for _, limited := range []struct {
		what    string
		limit   int
		objects func(count int) string
	}{
		{"steps", 10_000, func(count int) string { return fmt.Sprintf(rollout, repeated(count, `{"setWeight":1}`)) }},
		{"metrics", 100, func(count int) string {
			return fmt.Sprintf(rollout+`,{"apiVersion":"autoscaling/v2","kind":"HorizontalPodAutoscaler","metadata":{"namespace":"shop","name":"web"},`+
				`"spec":{"scaleTargetRef":{"apiVersion":"argoproj.io/v1alpha1","kind":"Rollout","name":"web"},"maxReplicas":5,"metrics":[%s]}}`, "",
				repeated(count, `{"type":"Pods","pods":{"metric":{"name":"m#"},"target":{"type":"AverageValue","averageValue":"1"}}}`))
		}},
		{"workloads", 10_000, func(count int) string {
			return `{"apiVersion":"runtime.wasmcloud.dev/v1alpha1","kind":"WorkloadDeployment","metadata":{"namespace":"shop","name":"web"},"status":{"currentReplicaSet":{"name":"web-a"}}},` +
				repeated(count, `{"apiVersion":"runtime.wasmcloud.dev/v1alpha1","kind":"Workload",`+
					`"metadata":{"namespace":"shop","name":"web-a-#","ownerReferences":[{"kind":"WorkloadReplicaSet","name":"web-a"}]}}`)
		}},
	} {
		for count, wantRefusal := range map[int]bool{limited.limit: false, limited.limit + 1: true} {
			text := `{"at":"0s","apply":{"apiVersion":"v1","kind":"List","items":[` + limited.objects(count) + `]}}`
			played, player := scenario.Scenario{Name: limited.what, Text: []byte(text)}.Load(t)
			worst := slices.Collect(player.Until(played.End()))[0].Changes[0].Findings[0]
			refused := worst.Reason == health.Unreadable && strings.Contains(worst.Message, fmt.Sprint(count, " ", limited.what))
			if refused != wantRefusal {
				t.Errorf("%d %s give %s: %s", count, limited.what, worst.Reason.Name, worst.Message)
			}
		}
	}
}
