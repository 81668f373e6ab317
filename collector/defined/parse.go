package defined

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/headway/headway/internal/document"
	"github.com/headway/headway/internal/prose"
)

// draft is a definition as it was written, not yet checked.
type draft struct {
	definition
	file string
	// flux is set for one that was made from an entry of healthCheckExprs.
	flux bool
}

func (d *draft) at(t text) string { return fmt.Sprintf("%s: line %d", d.file, t.line) }

// parse reads every document of a file.
func parse(data []byte) ([]*draft, error) {
	var drafts []*draft
	d := decoder{lines: strings.Split(string(data), "\n")}
	for stream := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var root yaml.Node
		if err := stream.Decode(&root); errors.Is(err, io.EOF) {
			return drafts, nil
		} else if err != nil {
			return nil, describeYAMLError(err)
		}
		more, err := d.document(root.Content[0])
		if err != nil {
			return nil, err
		}
		if drafts = append(drafts, more...); len(drafts) > maxKinds {
			return nil, mistakeAt(root.Content[0].Line, "more than the limit of %d definitions", maxKinds)
		}
	}
}

func describeYAMLError(err error) error {
	match := regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`).FindStringSubmatch(err.Error())
	if match == nil {
		return err
	}
	line, _ := strconv.Atoi(match[1])
	return mistakeAt(max(line, 1), `not valid YAML: %s. Put an expression in double quotes if it holds ": ", or begins with !, [, { or '`, document.WithoutValues(match[2]))
}

// document reads a definition, or Flux's healthCheckExprs however much of them was copied: the
// whole Kustomization, the key with its list, the list, or one entry.
func (d decoder) document(node *yaml.Node) ([]*draft, error) {
	if version := child(node, "version"); version != nil && version.Value != formatVersion {
		return nil, mistakeAt(version.Line, "this Headway reads version %s of the format, not %s", formatVersion, prose.Quote(version.Value))
	}
	const key = "healthCheckExprs"
	var flux fluxChecks
	var err error
	switch inSpec := child(child(node, "spec"), key); {
	case node.ShortTag() == "!!null":
	case child(node, key) != nil:
		err = d.decode(node, "this document", reflect.ValueOf(&flux).Elem())
	case inSpec != nil:
		err = d.decode(inSpec, key, reflect.ValueOf(&flux.Checks).Elem())
	case node.Kind == yaml.SequenceNode:
		err = d.decode(node, key, reflect.ValueOf(&flux.Checks).Elem())
	case child(node, "current") != nil:
		flux.Checks = make([]fluxCheck, 1)
		err = d.decode(node, "an entry of "+key, reflect.ValueOf(&flux.Checks[0]).Elem())
	default:
		var own draft
		err = d.decode(node, "a definition", reflect.ValueOf(&own.definition).Elem())
		return []*draft{&own}, err
	}
	drafts := make([]*draft, len(flux.Checks))
	for i, check := range flux.Checks {
		drafts[i] = check.draft()
	}
	return drafts, err
}
