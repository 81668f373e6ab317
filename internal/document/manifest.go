package document

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/headway/headway/internal/system"
)

// Manifest is a Kubernetes object of any kind, read only as far as its identity.
type Manifest struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   struct {
		Name      string `json:"name"`
		Namespace string `json:"namespace,omitempty"`
	} `json:"metadata"`
	// JSON is the whole object.
	JSON []byte `json:"-"`
}

// GroupKind identifies the kind across versions.
func (m Manifest) GroupKind() schema.GroupKind {
	return schema.FromAPIVersionAndKind(m.APIVersion, m.Kind).GroupKind()
}

// Span is json.RawMessage without the copy: it points into the text given to json.Unmarshal, which must not change.
type Span []byte

// UnmarshalJSON implements json.Unmarshaler.
func (s *Span) UnmarshalJSON(data []byte) error {
	*s = data
	return nil
}

// maxListDepth bounds how often an object is read: once for each List around it. kubectl writes one.
const maxListDepth = 5

// Manifests returns the object in data, or the items of a List.
func Manifests(data []byte) ([]Manifest, error) {
	return manifests(data, Manifest{}, 0)
}

// manifests takes the kind to assume, since the API server leaves it out of a typed list's items.
func manifests(data []byte, assumed Manifest, depth int) ([]Manifest, error) {
	outer := struct {
		Manifest
		Items Span `json:"items"`
	}{Manifest: assumed}
	if err := json.Unmarshal(data, &outer); err != nil {
		return nil, errors.New(system.DescribeJSONError(err))
	}
	itemKind, isList := strings.CutSuffix(outer.Kind, "List")
	if !isList || outer.Items == nil {
		outer.JSON = data
		return []Manifest{outer.Manifest}, nil
	}
	if depth == maxListDepth {
		return nil, fmt.Errorf("more than the limit of %d Lists inside one another", maxListDepth)
	}
	var items []Span
	if err := json.Unmarshal(outer.Items, &items); err != nil {
		return nil, errors.New("items " + system.DescribeJSONError(err))
	}
	var all []Manifest
	for _, item := range items {
		inner, err := manifests(item, Manifest{APIVersion: outer.APIVersion, Kind: itemKind}, depth+1)
		if err != nil {
			return nil, err
		}
		all = append(all, inner...)
	}
	return all, nil
}

// ReadAs returns the resources that the manifest is of. A kind that differs from a known one only
// in case is an error: the API server would refuse it too.
func (m Manifest) ReadAs(resources []*system.Resource) ([]*system.Resource, error) {
	var matching []*system.Resource
	for _, resource := range resources {
		switch {
		case resource.GroupKind() == m.GroupKind():
			matching = append(matching, resource)
		case strings.EqualFold(resource.GroupKind().String(), m.GroupKind().String()):
			return nil, fmt.Errorf("the kind and its group are written %s", resource.GroupKind())
		}
	}
	return matching, nil
}

// Skipped is a set of kinds that Headway does not read. Naming them shows up a misspelt one.
type Skipped map[string]bool

// Add notes the manifest's kind.
func (s Skipped) Add(m Manifest) { s[m.GroupKind().String()] = true }

// Notes holds one line for people, or none.
func (s Skipped) Notes() []string {
	if len(s) == 0 {
		return nil
	}
	return []string{"skipped kinds that Headway does not read: " + strings.Join(slices.Sorted(maps.Keys(s)), ", ")}
}
