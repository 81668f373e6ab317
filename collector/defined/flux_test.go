package defined

import (
	"strings"
	"testing"
)

const fluxEntry = `apiVersion: example.com/v1
kind: Widget
inProgress: status.phase.startsWith('Up')
failed: status.phase in ['Error', 'UpError']
current: status.conditions.filter(e, e.type == 'Ready').all(e, e.status == 'True')
`

func TestFluxExpressionsHaveFluxsMeaning(t *testing.T) {
	sys := load(t, fluxEntry)
	const ready = "conditions: [{type: Ready, status: 'True'}]"
	for status, want := range map[string]string{
		"{phase: Fine, " + ready + "}":                                "Healthy",
		"{phase: Fine, conditions: []}":                               "Healthy",
		"{phase: Fine, conditions: [{type: Ready, status: 'False'}]}": "InProgress",
		"{phase: Error, " + ready + "}":                               "Failed",
		"{phase: UpError, " + ready + "}":                             "InProgress",
		"{phase: Error, observedGeneration: 1}":                       "GenerationUnobserved",
		"{observedGeneration: 3}":                                     "GenerationUnobserved",
		"{phase: Error, observedGeneration: '1'}":                     "Failed",
		"{phase: Error, observedGeneration: 2}":                       "Failed",
		"{phase: Fine}":                                               "ExpressionFailed",
		"null":                                                        "ExpressionFailed",
	} {
		if got := reasonOf(verdictOn(t, sys, "{metadata: {name: a, generation: 2}, status: "+status+"}")); got != want {
			t.Errorf("status %s: got %s, want %s", status, got, want)
		}
	}
}

func TestFluxExpressionsSeeEveryTopLevelFieldAndFluxsLibraries(t *testing.T) {
	sys := load(t, `{apiVersion: v1, kind: ConfigMap, current: "kind == 'ConfigMap' && type(object) == string && 1 < 1.5 &&
  sets.contains(data.list.split(','), ['a']) && base64.encode(b'a') == 'YQ==' && data.?gone.orValue('') == '' && metadata.name == 'a'"}`)
	if got := verdictOn(t, sys, "{kind: ConfigMap, metadata: {name: a}, object: x, data: {list: 'a,b'}}"); reasonOf(got) != "Healthy" {
		t.Errorf("got %+v", got)
	}
}

func TestFluxExpressionsCanBePastedWithAnyAmountAroundThem(t *testing.T) {
	indent := func(text string) string {
		return "  " + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n  ") + "\n"
	}
	list := "-" + indent(fluxEntry)[1:]
	block := "healthCheckExprs:\n" + list
	for _, text := range []string{
		list, block, indent(block), "version: 1\n" + block, list + strings.Replace(list, "example.com", "example.org", 1),
		"apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nspec:\n  prune: true\n" + indent(block),
	} {
		sys := load(t, text)
		if got := reasonOf(verdictOn(t, sys, "{metadata: {name: a}, status: {phase: Error}}")); got != "Failed" || !sys.Primary.Understands("v2") {
			t.Errorf("got %s for versions %v from:\n%s", got, sys.Primary.Versions, text)
		}
	}
}
