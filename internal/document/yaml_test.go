package document

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"
)

func TestAListReadByItemIsTheListReadWhole(t *testing.T) {
	for name, c := range map[string]struct {
		text   string
		byItem bool
	}{
		"kubectl's":          {"apiVersion: v1\nitems:\n- a: 1\n  b:\n  - 2\n- a: 3\nkind: List\n", true},
		"indented, comments": {"  kind: List\n  items: # all\n\n    # first\n    - a: 1\n# second\n    -\n      a: 2\n  z: 1\n", true},
		"block text":         {"items:\n- a: |+\n    - b\n\n    # c\n\n- items:\n  - 1\n", true},
		"aliases within":     {"items:\n- {a: &a 1, b: *a}\n- 2\n", true},
		"aliases across":     {"items:\n- &a {a: 1}\n- *a\n", false},
		"an anchor above":    {"x: &a 1\nitems:\n- *a\n", false},
		"quotes across":      {"items:\n- \"a\n- b\"\n", false},
		"the key in quotes":  {"a: \"x\nitems:\n- b\nc\"\n", false},
		"a mapping":          {"items:\n  a: 1\n", false},
		"empty":              {"items:\nkind: List\n", false},
	} {
		var got, want any
		data, err := fromYAML([]byte(c.text), testLimit)
		if err := errors.Join(err, json.Unmarshal(data, &got), yaml.Unmarshal([]byte(c.text), &want)); err != nil || !cmp.Equal(got, want) {
			t.Errorf("%s: %v\n%s", name, err, cmp.Diff(want, got))
		}
		list, byItem := findItems([]byte(c.text))
		if byItem {
			_, err = list.toJSON(testLimit)
		}
		if (byItem && err == nil) != c.byItem {
			t.Errorf("%s: read by item is %v, %v", name, byItem, err)
		}
	}
}

func TestYAMLThatCannotBeReadInPiecesHasALowerLimit(t *testing.T) {
	_, err := fromYAML([]byte("a: "+strings.Repeat("x", maxParsedBytes)), 2*maxParsedBytes)
	if err == nil || !strings.Contains(err.Error(), "limit of 32 MiB") {
		t.Errorf("got %v", err)
	}
}
