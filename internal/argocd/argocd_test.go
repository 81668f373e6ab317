package argocd

import (
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/publish"
)

const canary, scaledObject = "flagger.app_Canary", "keda.sh_ScaledObject"

func settings(t *testing.T, kinds ...schema.GroupKind) map[string]string {
	var configMap corev1.ConfigMap
	if err := yaml.UnmarshalStrict([]byte(Patch(kinds)), &configMap); err != nil {
		t.Fatal(err)
	}
	return configMap.Data
}

// check runs a kind's script with the libraries that Argo CD's util/lua gives it. The object is Lua, in which text is a variable.
func check(t rapid.TB, settings map[string]string, kind, object, text string) string {
	vm := lua.NewState(lua.Options{SkipOpenLibs: settings["resource.customizations.useOpenLibs."+kind] != "true"})
	defer vm.Close()
	lua.OpenBase(vm)
	lua.OpenTable(vm)
	vm.SetGlobal("text", lua.LString(text))
	if err := vm.DoString("obj = " + object + "\n" + settings["resource.customizations.health."+kind]); err != nil {
		t.Fatal(err)
	}
	return vm.GetField(vm.Get(-1), "status").String() + " | " + vm.GetField(vm.Get(-1), "message").String()
}

const annotated = `{metadata = {generation = 1234567, annotations = {["` + health.VerdictAnnotation + `"] = text}}}`

func verdict(state health.State, generation int64, reason, message string) string {
	return publish.Verdict{State: state, Generation: generation, Reason: reason, Message: message}.String()
}

func TestTheScriptShowsOnlyAVerdictOnThisGeneration(t *testing.T) {
	data := settings(t, canaries)
	const waiting = "Progressing | Waiting for Headway's verdict on generation 1234567"
	for text, want := range map[string]string{
		verdict(health.Healthy, 1234567, "", ""):             "Healthy | ",
		verdict(health.Progressing, 1234567, "", "edited"):   "Progressing | edited",
		verdict(health.Suspended, 1234567, "Gate", "waits"):  "Suspended | Gate: waits",
		verdict(health.Degraded, 1234567, "Stuck", "b 101"):  "Degraded | Stuck: b 101",
		verdict(health.Unknown, 1234567, "Unreadable", "no"): "Unknown | Unreadable: no",
		verdict(health.Healthy, 1234566, "", ""):             waiting,
		verdict(health.Degraded, 1, "Stuck", "b 101"):        waiting,
		verdict(health.Healthy, 1234568, "", ""):             waiting,

		"":                    "Unknown | Cannot read the annotation headway/verdict",
		`{"state":"Healthy"}`: "Unknown | Cannot read the annotation headway/verdict",
	} {
		if got := check(t, data, canary, annotated, text); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
	for _, object := range []string{`{metadata = {generation = 1}}`, `{metadata = {generation = 1, annotations = {a = "b"}}}`} {
		if got := check(t, data, canary, object, ""); !strings.HasPrefix(got, "Progressing | No verdict from Headway") {
			t.Errorf("%s: got %q", object, got)
		}
	}
	delete(data, "resource.customizations.useOpenLibs."+canary)
	if got := check(t, data, canary, annotated, ""); !strings.HasPrefix(got, "Unknown") || !strings.Contains(got, "useOpenLibs") {
		t.Errorf("without the libraries: got %q", got)
	}
}

func TestAnyMessageReachesArgoCDAsItWasWritten(t *testing.T) {
	data := settings(t, canaries)
	awkward := rapid.SampledFrom([]string{
		`"`, `\`, `\"`, `"}`, `%1`, `%`, `","message":"`, `{"state":"Healthy"`, "\n", "\x00", "\xff", "\u2028", `\u0041`, "<&>", "é☃", strings.Repeat("x", 600),
	})
	rapid.Check(t, func(t *rapid.T) {
		message := prose.Plain(strings.Join(rapid.SliceOfN(rapid.OneOf(awkward, rapid.String()), 0, 6).Draw(t, "parts"), ""))
		if got := check(t, data, canary, annotated, verdict(health.Degraded, 1234567, "Stuck", message)); got != "Degraded | Stuck: "+message {
			t.Fatalf("%q became %q", message, got)
		}
	})
}

func TestOnlyFlaggersPauseOfAScaledObjectIsHealthy(t *testing.T) {
	data := settings(t, canaries)
	const ready, paused = `{type = "Ready", status = "True"},`, `{type = "Paused", status = "True"},`
	for _, c := range []struct{ pausedAt, conditions, want string }{
		{`"0"`, ready + paused, "Healthy"},
		{`"0"`, `{type = "Ready", status = "Unknown"},` + paused, "Healthy"},
		{`"0"`, `{type = "Ready", status = "False", message = "no target"},` + paused, "Degraded | no target"},
		{`"3"`, ready + paused, "Suspended"},
		{"nil", ready + paused, "Suspended"},
		{"nil", ready, "Healthy"},
		{"nil", ready + `{type = "Fallback", status = "True"}`, "Degraded"},
		{"nil", "", "Progressing"},
	} {
		object := `{metadata = {annotations = {["autoscaling.keda.sh/paused-replicas"] = ` + c.pausedAt + `}}, status = {conditions = {` + c.conditions + `}}}`
		if got := check(t, data, scaledObject, object, ""); !strings.HasPrefix(got, c.want) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
	if got := check(t, data, scaledObject, `{metadata = {}}`, ""); !strings.HasPrefix(got, "Progressing") {
		t.Errorf("with no status: got %q", got)
	}
	if others := settings(t, schema.GroupKind{Group: "example.com", Kind: "Widget"}); len(others) != 2 {
		t.Errorf("without Canaries there are %d settings", len(others))
	}
}
