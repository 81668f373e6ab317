package spec

import (
	"encoding/json"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Schema is the part of a custom kind's OpenAPI schema that says what the server adds to an object
// and drops from it. A nil one says nothing.
type Schema struct {
	Type         string             `json:"type"`
	Properties   map[string]*Schema `json:"properties"`
	Additional   *Schema            `json:"additionalProperties"`
	Items        *Schema            `json:"items"`
	Default      any                `json:"default"`
	KeepsUnknown bool               `json:"x-kubernetes-preserve-unknown-fields"`
	Kinds        []struct {
		Group, Version, Kind string
	} `json:"x-kubernetes-group-version-kind"`
}

// anything is the schema of what is stored just as it was written.
var anything = &Schema{KeepsUnknown: true}

// Schemas reads an OpenAPI v3 document, and returns the schemas of the kinds that it can make out.
func Schemas(document []byte) map[schema.GroupVersionKind]*Schema {
	var parsed struct {
		Components struct {
			Schemas map[string]*Schema `json:"schemas"`
		} `json:"components"`
	}
	// An additionalProperties of true is the one value of another type. It is then an empty schema, as it should be.
	_ = json.Unmarshal(document, &parsed)
	found := map[schema.GroupVersionKind]*Schema{}
	for _, s := range parsed.Components.Schemas {
		if s != nil && len(s.Kinds) == 1 {
			found[schema.GroupVersionKind(s.Kinds[0])] = s
		}
	}
	return found
}

func (s *Schema) field(name string) *Schema {
	switch {
	case s == nil:
		return nil
	case s.Properties[name] != nil:
		return s.Properties[name]
	case s.Additional == nil && s.KeepsUnknown:
		return anything
	}
	return s.Additional
}

func (s *Schema) item() *Schema {
	switch {
	case s == nil:
		return nil
	case s.Items == nil && s.KeepsUnknown:
		return anything
	}
	return s.Items
}

// prunes reports whether the server drops a field of that name. Helm 3 sends such fields with only a warning.
func (s *Schema) prunes(name string) bool {
	return s != nil && s.Type == "object" && s.field(name) == nil
}
