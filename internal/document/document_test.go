package document

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
)

const testLimit = 1 << 20

// split reads a byte at a time, so that every line end falls between two reads.
func split(text string) (string, error) {
	var values []string
	for doc, err := range Split(iotest.OneByteReader(strings.NewReader(text)), testLimit) {
		if err != nil {
			return "", fmt.Errorf("line %d: %w", doc.Line, err)
		}
		var compact bytes.Buffer
		if err := json.Compact(&compact, doc.JSON); err != nil {
			return "", err
		}
		values = append(values, compact.String())
	}
	return strings.Join(values, " "), nil
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "a: 1\n---\nb: [{c: 2}, {c: 3}]\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"clean":           clean,
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"byte-order mark": "\ufeff" + clean,
		"UTF-16":          utf16,
		"empty documents": "%YAML 1.1\n---\n# only a comment\n---\n\n--- # named\na: 1\n...\n---\nnull\n---\nb:\n- c: 2\n- c: 3",
		"JSON lines":      "# note\n{\"a\":1}\n\n// note\n  {\"b\":[{\"c\":2},{\"c\":3}]}",
		"pretty JSON":     "{\n\t\"a\": 1\n}\n{\n\"b\": [\n{\n\"c\": 2\n},\n{\n\"c\": 3\n}\n]\n}\n",
		"indented":        "  a: 1\n# note\n---\n    b:\n    - c: 2\n    - c: 3\n",
		"a repeated key":  "a: 1\n---\nb:\n- c: 1\n  c: 2\n- c: 3\n",
		"aliases":         "a: 1\n---\nb: [&first {c: 2}, {<<: *first, c: 3}]\n",
		"flow YAML":       "--- {a: 1} # note\n{b: [{c: 2},\n  {c: 3}]}\n",
	} {
		if got, err := split(text); err != nil || got != `{"a":1} {"b":[{"c":2},{"c":3}]}` {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}

func TestARefusalNamesTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"a: 1\n---\n\nb: 1\n c: 2\n":                        "line 5: not valid YAML",
		"a:\n\tb: 1\n":                                      "line 2: not valid YAML or JSON: found character that cannot start any token; the document has a line indented with a tab",
		"  a: 1\n  b: 1\n  a: 2\n":                          `line 3: "a" is given twice`,
		"\"a\": 1\n'a': 2\n":                                `line 2: "a" is given twice`,
		"  a: 1\nb: 2\n":                                    "line 2: indented less than line 1",
		"items:\n- kind: A\n  b: 1\n  kind: B\n":            `line 4: "kind" is given twice`,
		"---\nitems:\n- a: 1\n- a: 1\n   b: 2\n":            "line 5: not valid YAML",
		"a: 1\nb: 1\na: 2\n":                                `line 3: "a" is given twice`,
		"{\"a\":1}\n{\"a\":\n{\"a\":3}\n":                   "line 2: not valid YAML or JSON",
		"{\"a\":1},{\"a\":2}\n":                             "line 1: expected one value",
		"{\"a\":1}{\"a\":2}\n":                              "line 1: not valid YAML or JSON",
		"a: " + strings.Repeat("x", testLimit):              "line 1: larger than the limit of 1 MiB",
		"a:\n" + strings.Repeat("- xxxxxx\n", testLimit/8):  "line 1: larger than the limit of 1 MiB",
		strings.Repeat("[", 201) + strings.Repeat("]", 201): "line 1: nested deeper than the limit of 200",
	} {
		if _, err := split(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", text, err, want)
		}
	}
}

func TestAliasesCountTowardsTheLimit(t *testing.T) {
	long := strings.Repeat("x", testLimit/8)
	const tooLarge = "line 1: larger than the limit of 1 MiB once its aliases are expanded"
	for name, c := range map[string]struct{ text, want string }{
		"within":       {"a: &a " + long + "\nb: [*a, *a]", "<nil>"},
		"block":        {"a: &a " + long + "\nb:\n" + strings.Repeat("- *a\n", 8), tooLarge},
		"flow, nested": {"{a: &a [" + long + "], b: &b [*a, *a, *a], c: [*b, *b]}", tooLarge},
		"circular":     {"a: &a [*a]", "contains itself"},
	} {
		if _, err := split(c.text); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: got %v, want %s", name, err, c.want)
		}
	}
}

func TestListsNestOnlySoFar(t *testing.T) {
	for _, depth := range []int{maxListDepth, maxListDepth + 1} {
		_, err := Manifests([]byte(strings.Repeat(`{"kind":"List","items":[`, depth) + "{}" + strings.Repeat("]}", depth)))
		if (err != nil) != (depth > maxListDepth) {
			t.Errorf("%d Lists: got %v", depth, err)
		}
	}
}

func TestListsAreOpened(t *testing.T) {
	all, err := Manifests([]byte(`{"apiVersion":"v1","kind":"List","items":[
		{"apiVersion":"apps/v1","kind":"DeploymentList","items":[{"metadata":{"name":"a"}}]},
		{"apiVersion":"example.com/v1","kind":"AllowList","metadata":{"name":"b"}}]}`))
	if err != nil || len(all) != 2 || all[0].GroupKind().String() != "Deployment.apps" || all[1].Kind != "AllowList" {
		t.Errorf("got %+v, %v", all, err)
	}
}

// BenchmarkOneLine should show the same speed at each size.
func BenchmarkOneLine(b *testing.B) {
	for _, mebibytes := range []int{1, 10, 100} {
		b.Run(fmt.Sprint(mebibytes, "MiB"), func(b *testing.B) {
			line := `{"a":"` + strings.Repeat("x", mebibytes<<20) + `"}`
			b.SetBytes(int64(len(line)))
			for b.Loop() {
				for _, err := range Split(strings.NewReader(line), 2*len(line)) {
					if err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}

func TestAnErrorQuotesNoValue(t *testing.T) {
	for _, value := range []string{"*hunter2", "&hunter2 [*hunter2]", "!!int hunter2", "!!binary hunter2!", "{{hunter2}}", "{[hunter2]: a}", "{~: hunter2}", "hunter2: a", `"hunter2\q"`, "@hunter2"} {
		var got error
		for _, err := range Split(strings.NewReader("kind: Secret\nstringData:\n  key: "+value+"\n"), testLimit) {
			got = err
		}
		if got == nil || strings.Contains(got.Error(), "hunter2") {
			t.Errorf("%s gives the error %v", value, got)
		}
	}
}
