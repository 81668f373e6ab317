package badinput

import (
	"bytes"
	"encoding/json"
	"reflect"
	"testing"

	"github.com/headway/headway/internal/document"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/tests/internal/scenario"
)

// A recording holds trimmed objects, and replay trims them again.
func TestTrimmingTwiceChangesNothing(t *testing.T) {
	for _, s := range scenario.All(t) {
		resources := system.Resources(s.Systems(t))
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
