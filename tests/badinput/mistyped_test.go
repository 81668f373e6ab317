// Package badinput feeds the judges and the timeline reader what no operator should write.
package badinput

import (
	"bytes"
	"encoding/json"
	"flag"
	"io"
	"log/slog"
	"maps"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
	"pgregory.net/rapid"

	"github.com/headway/headway/internal/document"
	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/internal/metrics"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/timeline"
	"github.com/headway/headway/tests/internal/scenario"
)

// maxMoments ends a timeline whose odd values call for a pass every moment for years.
const maxMoments = 400

func TestMain(m *testing.M) {
	// Flags on the command line are parsed later, and win.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "1500")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

var oddValues = []any{
	nil, "", "Unheard-of", "<b>\x1b[2J\"\\\n", "0001-01-01T00:00:00Z", "9999-12-31T23:59:59Z", "99999999h", "-5s", "NaN",
	0, -1, 0.5, 1 << 31, -1 << 62, 1<<63 - 1, 1e300, true, false,
	[]any{}, []any{nil}, []any{map[string]any{}}, map[string]any{}, map[string]any{"": nil}, map[string]any{"x": map[string]any{}},
}

// place is somewhere in a step that a value can be written.
type place func(value any)

// placesIn lists every field and item below value, but for those that name an object.
func placesIn(value any) (places []place) {
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			if key != "metadata" && key != "apiVersion" && (key != "kind" || value["metadata"] == nil) {
				places = append(append(places, func(odd any) { value[key] = odd }), placesIn(value[key])...)
			}
		}
	case []any:
		for i := range value {
			places = append(append(places, func(odd any) { value[i] = odd }), placesIn(value[i])...)
		}
	}
	return places
}

func stepsOf(t rapid.TB, s scenario.Scenario) (steps []map[string]any) {
	for doc, err := range document.Split(bytes.NewReader(s.Text), timeline.MaxStepBytes) {
		var step map[string]any
		if err != nil || json.Unmarshal(doc.JSON, &step) != nil {
			t.Fatalf("%s: %v", s.Name, err)
		}
		steps = append(steps, step)
	}
	return steps
}

// survives plays text if it is a timeline. No judge may panic, and the scrape must stay well formed.
func survives(t rapid.TB, text []byte) {
	played, err := timeline.Read("odd", bytes.NewReader(text), kinds.BuiltIn())
	if err != nil {
		return
	}
	var log bytes.Buffer
	options := timeline.DefaultOptions()
	options.Log = slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelError}))
	player, moments := timeline.NewPlayer(played, options), 0
	for moment := range player.Until(played.End().Add(20 * time.Minute)) {
		if err := json.NewEncoder(io.Discard).Encode(moment.Changes); err != nil {
			t.Fatalf("a verdict cannot be written: %v", err)
		}
		if moments++; moments > maxMoments {
			break
		}
	}
	var scrape bytes.Buffer
	err = metrics.WriteMetrics(&scrape, player.Snapshot())
	if parser := expfmt.NewTextParser(model.LegacyValidation); err == nil {
		_, err = parser.TextToMetricFamilies(&scrape)
	}
	if err != nil || log.Len() > 0 {
		t.Fatalf("%v %s", err, &log)
	}
}

func TestNoValueInAnyFieldPanicsAJudge(t *testing.T) {
	all := scenario.All(t)
	rapid.Check(t, func(t *rapid.T) {
		steps := stepsOf(t, all[rapid.IntRange(0, len(all)-1).Draw(t, "scenario")])
		var places []place
		for _, step := range steps {
			for _, action := range []string{"apply", "patch", "publish", "answer"} {
				places = append(places, placesIn(step[action])...)
			}
		}
		for range min(len(places), rapid.IntRange(1, 3).Draw(t, "changes")) {
			places[rapid.IntRange(0, len(places)-1).Draw(t, "place")](rapid.SampledFrom(oddValues).Draw(t, "value"))
		}
		var text bytes.Buffer
		for _, step := range steps {
			if err := json.NewEncoder(&text).Encode(step); err != nil {
				t.Fatal(err)
			}
		}
		survives(t, text.Bytes())
	})
}

func FuzzTimeline(f *testing.F) {
	for i, s := range scenario.All(f) {
		if i%8 == 0 && len(s.Text) < 8<<10 {
			f.Add(s.Text)
		}
	}
	f.Fuzz(func(t *testing.T, text []byte) { survives(t, text) })
}

// A recording holds trimmed objects, and replay trims them again.
func TestTrimmingTwiceChangesNothing(t *testing.T) {
	resources := system.Resources(kinds.BuiltIn())
	for _, s := range scenario.All(t) {
		for _, step := range stepsOf(t, s) {
			for _, action := range []string{"apply", "patch"} {
				data, _ := json.Marshal(step[action])
				manifests, _ := document.Manifests(data)
				for _, manifest := range manifests {
					for _, resource := range resources {
						if resource.GroupKind() == manifest.GroupKind() {
							requireStable(t, s.Name, resource, manifest.JSON)
						}
					}
				}
			}
		}
	}
}

func requireStable(t *testing.T, name string, resource *system.Resource, whole []byte) {
	t.Helper()
	trim := func(data []byte) (system.Object, []byte) {
		object, err := resource.Decode(data)
		if err == nil {
			data, err = json.Marshal(object)
		}
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		return object, data
	}
	first, once := trim(whole)
	second, twice := trim(once)
	if !bytes.Equal(once, twice) || !reflect.DeepEqual(first.Head(), second.Head()) {
		t.Errorf("%s: trimmed once\n%s\nand twice\n%s", name, once, twice)
	}
}
