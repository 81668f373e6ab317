package defined

import (
	"encoding/json"
	goflag "flag"
	"os"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const schemaPath = "../../docs/definition.schema.json"

var update = goflag.Bool("update", false, "rewrite "+schemaPath)

type jsonSchema struct {
	Schema      string                 `json:"$schema,omitempty"`
	Title       string                 `json:"title,omitempty"`
	Description string                 `json:"description,omitempty"`
	Type        any                    `json:"type,omitempty"`
	Enum        []any                  `json:"enum,omitempty"`
	Required    []string               `json:"required,omitempty"`
	Properties  map[string]*jsonSchema `json:"properties,omitempty"`
	Additional  any                    `json:"additionalProperties,omitempty"`
	Items       *jsonSchema            `json:"items,omitempty"`
	MaxItems    int                    `json:"maxItems,omitempty"`
	AnyOf       []*jsonSchema          `json:"anyOf,omitempty"`
}

func schemaOf(of reflect.Type) *jsonSchema {
	// YAML reads the expressions true and 3 as a boolean and a number.
	scalar := &jsonSchema{Type: []string{"string", "number", "boolean"}}
	switch {
	case of == reflect.TypeFor[text]():
		return scalar
	case of == reflect.TypeFor[texts]():
		return &jsonSchema{Type: []string{"string", "number", "boolean", "array"}, Items: scalar, MaxItems: maxEntries}
	case of == reflect.TypeFor[namedTexts]():
		return &jsonSchema{Type: "object", Additional: scalar}
	case of.Kind() == reflect.Bool:
		return &jsonSchema{Type: "boolean"}
	case of.Kind() == reflect.Slice:
		return &jsonSchema{Type: "array", Items: schemaOf(of.Elem()), MaxItems: maxEntries}
	}
	keys, required := keysOf(of)
	s := &jsonSchema{Type: "object", Required: required, Properties: map[string]*jsonSchema{}, Additional: false}
	for i, key := range keys {
		property := schemaOf(of.Field(i).Type)
		switch key {
		case "version":
			property = &jsonSchema{Enum: []any{json.Number(formatVersion), formatVersion}}
		case "class":
			property = &jsonSchema{}
			for _, class := range classes {
				property.Enum = append(property.Enum, class)
			}
		}
		property.Description = of.Field(i).Tag.Get("help")
		s.Properties[key] = property
	}
	return s
}

func TestTheSchemaIsThatOfTheGoTypes(t *testing.T) {
	want, err := json.MarshalIndent(jsonSchema{
		Schema: "http://json-schema.org/draft-07/schema#", Title: "Headway definition",
		AnyOf: []*jsonSchema{schemaOf(reflect.TypeFor[definition]()), schemaOf(reflect.TypeFor[fluxChecks]())},
	}, "", "  ")
	if want = append(want, '\n'); err == nil && *update {
		err = os.WriteFile(schemaPath, want, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	got, _ := os.ReadFile(schemaPath)
	if diff := cmp.Diff(string(want), string(got)); diff != "" {
		t.Errorf("run go test ./collector/defined -run Schema -update (-types +file):\n%s", diff)
	}
}
