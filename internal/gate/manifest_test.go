package gate

import (
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/collector/defined"
	"github.com/headway/headway/internal/document"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/spec"
	"github.com/headway/headway/internal/system"
)

var queues = defined.ByConvention(system.Resource{Group: "test.example", Kind: "Queue", Plural: "queues", Versions: []string{"v1"}})

func queue(at, metadata, fields string) string {
	return strings.ReplaceAll(step(at, metadata, ""), "batch/v1, kind: Job, status: {}", "test.example/v1, kind: Queue, "+fields)
}

func TestAKindThatOnlyAManifestNames(t *testing.T) {
	old, fresh := editedAt(-time.Hour), editedAt(-10*time.Second)
	const ready, unready = `status: {conditions: [{type: Ready, status: "True"}]}`, `status: {conditions: [{type: Ready, status: "False"}]}`
	for name, c := range map[string][2]string{
		"ready":                       {queue("0s", fresh, ready), "passed at 30s"},
		"not ready":                   {queue("0s", fresh, unready), "failed at 15m0s"},
		"no status, and long so":      {queue("0s", old, "spec: {}"), "passed at 2s"},
		"no status since an edit":     {queue("0s", fresh, "spec: {}"), "passed at 20s"},
		"no status, and no date":      {queue("0s", "uid: a", "spec: {}"), "passed at 30s"},
		"a status that comes late":    {queue("0s", fresh, "spec: {}") + queue("19s", fresh, unready), "failed at 15m19s"},
		"a status of its own kind":    {queue("0s", old, "status: {nodeIds: [1]}"), "passed at 2s"},
		"or of another shape":         {queue("0s", old, "status: {conditions: {a: b}}"), "passed at 30s"},
		"paused, as its manifest has": {queue("0s", old, "spec: {suspend: true}"), "passed at 2s"},
	} {
		targets := Targets{Implied: []*system.System{queues}}
		targets.Add(queues, "shop", "a")
		if got := playTo(t, c[0], targets.Systems, targets, nil); got != c[1] {
			t.Errorf("%s: %s, want %s", name, got, c[1])
		}
	}
	named := Targets{}
	named.Add(queues, "shop", "a")
	if got := playTo(t, queue("0s", old, "spec: {}"), named.Systems, named, nil); got != "waiting" {
		t.Errorf("a kind that the user named passes with no status: %s", got)
	}
}

func TestOnlyAVerdictOnTheGivenSpecCounts(t *testing.T) {
	id := health.ObjectID{Kind: "Queue", Namespace: "shop", Name: "a"}
	manifest := document.Manifest{APIVersion: "test.example/v1", Kind: "Queue", JSON: []byte(`{"spec":{"size":2}}`)}
	for name, c := range map[string]struct{ phase, compared, want string }{
		"the given spec is well":         {"Ready", `"uid":"a","generation":2},"spec":{"size":2}`, "passed at 30s"},
		"the given spec fails":           {"Failed", `"uid":"a","generation":2},"spec":{"size":2}`, "failed at 2m0s"},
		"another spec is well":           {"Ready", `"uid":"a","generation":2},"spec":{"size":1}`, "waiting"},
		"another spec fails":             {"Failed", `"uid":"a","generation":2},"spec":{"size":1}`, "waiting"},
		"the verdict is of an older one": {"Ready", `"uid":"a","generation":3},"spec":{"size":2}`, "waiting"},
		"or of another object":           {"Ready", `"uid":"b","generation":2},"spec":{"size":2}`, "waiting"},
	} {
		mirror, err := spec.NewMirror([]spec.Given{{ObjectID: id, Awaited: id, Resource: queues.Primary, Manifest: manifest}})
		if err != nil {
			t.Fatal(err)
		}
		targets := Targets{Specs: mirror}
		targets.Add(queues, "shop", "a")
		resource := targets.Specs.Systems()[0].Primary
		live, err := resource.Decode([]byte(`{"metadata":{"namespace":"shop","name":"a",` + c.compared + `}`))
		if err != nil {
			t.Fatal(err)
		}
		targets.Specs.Replace(system.Watch{Resource: resource, Scope: "shop"}, []system.Object{live})
		if got := playTo(t, queue("0s", "uid: a, generation: 2", "status: {phase: "+c.phase+"}"), targets.Systems, targets, nil); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}
