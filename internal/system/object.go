package system

import (
	"encoding/json"
	"maps"
	"strings"
	"time"
	"unique"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Object is a trimmed object: a pointer to a struct that embeds Header and holds only the fields
// a judge reads, under upstream's JSON names. `record` writes it out whole, so it must hold no secret.
type Object interface {
	Head() *Header
}

// ByCreation puts the older object first.
func ByCreation(a, b Object) int {
	return a.Head().Metadata.CreationTimestamp.Compare(b.Head().Metadata.CreationTimestamp.Time)
}

// Header is what all trimmed objects share.
type Header struct {
	Metadata Meta `json:"metadata"`
	// Damage says why the rest of the object cannot be trusted. No judge is believed about such
	// an object: what reads it is Unknown.
	Damage string `json:"headwayDamage,omitempty"`
}

// Head implements Object.
func (h *Header) Head() *Header { return h }

// Meta is trimmed object metadata. Labels and annotations are those that the Resource keeps.
type Meta struct {
	Name              string            `json:"name"`
	Namespace         string            `json:"namespace,omitempty"`
	UID               string            `json:"uid,omitempty"`
	Generation        int64             `json:"generation,omitempty"`
	CreationTimestamp Time              `json:"creationTimestamp,omitzero"`
	DeletionTimestamp Time              `json:"deletionTimestamp,omitzero"`
	Labels            map[string]string `json:"labels,omitempty"`
	Annotations       map[string]string `json:"annotations,omitempty"`
	OwnerReferences   []Owner           `json:"ownerReferences,omitempty"`
	Edited            Edit              `json:"managedFields,omitzero"`
}

// Owner is a trimmed owner reference.
type Owner struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

// OwnerOfKind returns the name of the first owner of that kind, or "".
func (m *Meta) OwnerOfKind(kind string) string {
	for _, owner := range m.OwnerReferences {
		if owner.Kind == kind {
			return owner.Name
		}
	}
	return ""
}

func metaOf(object metav1.Object) Meta {
	meta := Meta{
		Name:              object.GetName(),
		Namespace:         intern(object.GetNamespace()),
		UID:               string(object.GetUID()),
		Generation:        object.GetGeneration(),
		CreationTimestamp: TimeOf(object.GetCreationTimestamp()),
		Labels:            object.GetLabels(),
		Annotations:       object.GetAnnotations(),
		Edited:            editOf(object.GetManagedFields()),
	}
	if deleted := object.GetDeletionTimestamp(); deleted != nil {
		meta.DeletionTimestamp = TimeOf(*deleted)
	}
	for _, owner := range object.GetOwnerReferences() {
		meta.OwnerReferences = append(meta.OwnerReferences, Owner{Kind: intern(owner.Kind), Name: intern(owner.Name)})
	}
	return meta
}

// With returns labels or annotations with one more entry, unless its value is empty. It is for an
// object that keeps such a value in a field of its own, and must write it back in the API's shape.
func With(entries map[string]string, key, value string) map[string]string {
	if value == "" {
		return entries
	}
	all := map[string]string{key: value}
	maps.Copy(all, entries)
	return all
}

// intern lets the many pods of one workload share a string.
func intern(text string) string { return unique.Make(text).Value() }

// Condition is a trimmed status condition. Its message is free text, and is left out.
type Condition struct {
	Type               string `json:"type"`
	Status             string `json:"status"`
	Reason             string `json:"reason,omitempty"`
	LastUpdateTime     Time   `json:"lastUpdateTime,omitzero"`
	LastTransitionTime Time   `json:"lastTransitionTime,omitzero"`
}

// Conditions is a status's list of conditions.
type Conditions []Condition

// Get returns the condition of that type, or a zero one.
func (cs Conditions) Get(conditionType string) Condition {
	for _, c := range cs {
		if c.Type == conditionType {
			return c
		}
	}
	return Condition{}
}

// Time is a timestamp in an object. One that cannot be read is zero: it dates nothing, and
// spoils nothing else.
type Time struct {
	time.Time
}

// TimeOf converts an API timestamp.
func TimeOf(t metav1.Time) Time { return Time{t.UTC()} }

// Old Strimzi releases wrote the zone as +0000. RFC 3339 also allows a space for the T.
var timeLayouts = []string{time.RFC3339, "2006-01-02T15:04:05Z0700"}

// UnmarshalJSON implements json.Unmarshaler.
func (t *Time) UnmarshalJSON(data []byte) error {
	*t = Time{}
	var text string
	if json.Unmarshal(data, &text) == nil {
		for _, layout := range timeLayouts {
			if parsed, err := time.Parse(layout, strings.Replace(text, " ", "T", 1)); err == nil && parsed.Unix() > 0 {
				t.Time = parsed.UTC()
				break
			}
		}
	}
	return nil
}
