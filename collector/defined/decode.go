package defined

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/headway/headway/internal/prose"
)

// maxEntries bounds every list and mapping of a definition.
const maxEntries = 100

// mistake is what is wrong at one line of a file.
type mistake struct {
	line  int
	cause string
}

func (m *mistake) Error() string { return fmt.Sprintf("line %d: %s", m.line, m.cause) }

func mistakeAt(line int, format string, args ...any) error {
	return &mistake{line: line, cause: fmt.Sprintf(format, args...)}
}

// decoder fills the types of the format from YAML. The library's own would lose the lines, and
// speak of Go types.
type decoder struct {
	lines []string
}

func (d decoder) decode(node *yaml.Node, key string, into reflect.Value) error {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if d.isTagged(node) {
		return mistakeAt(node.Line, "%s: YAML takes a leading ! for a tag; put the expression in quotes", key)
	}
	if node.ShortTag() == "!!null" {
		return nil
	}
	switch target := into.Addr().Interface().(type) {
	case *text:
		if node.Kind != yaml.ScalarNode {
			return mistakeAt(node.Line, "%s should be text; put an expression that begins with [ or { in quotes", key)
		}
		*target = text{value: strings.TrimSpace(node.Value), line: node.Line, literal: node.Style == yaml.LiteralStyle}
		return nil
	case *bool:
		if node.Decode(target) != nil {
			return mistakeAt(node.Line, "%s should be true or false", key)
		}
		return nil
	case *namedTexts:
		return eachPair(node, key, func(name, value *yaml.Node) error {
			*target = append(*target, struct{ name, text text }{name: text{value: name.Value, line: name.Line}})
			return d.decode(value, name.Value, reflect.ValueOf(&(*target)[len(*target)-1].text).Elem())
		})
	case *texts:
		if node.Kind == yaml.ScalarNode {
			node = &yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{node}}
		}
	}
	if into.Kind() == reflect.Slice {
		return d.decodeList(node, key, into)
	}
	return d.decodeMapping(node, key, into)
}

// isTagged looks at the file, since the library drops the lone ! of "! has(x)" without a word.
func (d decoder) isTagged(node *yaml.Node) bool {
	if node.Kind != yaml.ScalarNode || node.Style&^yaml.TaggedStyle != 0 || node.Line > len(d.lines) {
		return false
	}
	column := 0
	for _, r := range d.lines[node.Line-1] {
		if column++; column == node.Column {
			return r == '!'
		}
	}
	return false
}

func (d decoder) decodeList(node *yaml.Node, key string, into reflect.Value) error {
	if node.Kind != yaml.SequenceNode {
		return mistakeAt(node.Line, "%s should be a list", key)
	}
	if len(node.Content) > maxEntries {
		return mistakeAt(node.Line, "%s has more than the limit of %d entries", key, maxEntries)
	}
	into.Set(reflect.MakeSlice(into.Type(), len(node.Content), len(node.Content)))
	for i, item := range node.Content {
		if err := d.decode(item, "an entry of "+key, into.Index(i)); err != nil {
			return err
		}
		if into.Index(i).IsZero() {
			return mistakeAt(item.Line, "an entry of %s is empty", key)
		}
	}
	return nil
}

func (d decoder) decodeMapping(node *yaml.Node, key string, into reflect.Value) error {
	keys, required := keysOf(into.Type())
	err := eachPair(node, key, func(name, value *yaml.Node) error {
		i := slices.Index(keys, name.Value)
		if i < 0 {
			return mistakeAt(name.Line, "unknown key %s; %s takes %s", prose.Quote(name.Value), key, strings.Join(keys, ", "))
		}
		return d.decode(value, name.Value, into.Field(i))
	})
	if err != nil {
		return err
	}
	for _, name := range required {
		if field := into.Field(slices.Index(keys, name)); field.IsZero() || (field.Kind() == reflect.Slice && field.Len() == 0) {
			return mistakeAt(node.Line, "%s needs the key %s", key, name)
		}
	}
	return nil
}

// keysOf returns the key of each field of a struct, and those that are required.
func keysOf(structType reflect.Type) (keys, required []string) {
	for field := range structType.Fields() {
		name, isRequired := strings.CutSuffix(field.Tag.Get("key"), ",required")
		if keys = append(keys, name); isRequired {
			required = append(required, name)
		}
	}
	return keys, required
}

func eachPair(node *yaml.Node, key string, visit func(name, value *yaml.Node) error) error {
	if node.Kind != yaml.MappingNode {
		return mistakeAt(node.Line, "%s should be a mapping", key)
	}
	if len(node.Content) > 2*maxEntries {
		return mistakeAt(node.Line, "%s has more than the limit of %d entries", key, maxEntries)
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(node.Content, 2) {
		if seen[pair[0].Value] {
			return mistakeAt(pair[0].Line, "%s is given twice; is a - or a --- line missing above it?", prose.Quote(pair[0].Value))
		}
		seen[pair[0].Value] = true
		if err := visit(pair[0], pair[1]); err != nil {
			return err
		}
	}
	return nil
}

// child returns the value under a key of a mapping, or nil.
func child(node *yaml.Node, key string) *yaml.Node {
	if node != nil && node.Kind == yaml.MappingNode {
		for pair := range slices.Chunk(node.Content, 2) {
			if pair[0].Value == key {
				return pair[1]
			}
		}
	}
	return nil
}
