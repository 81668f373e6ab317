package system

import (
	"bytes"
	"encoding/json"
	"time"
	"unique"

	"github.com/tidwall/gjson"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Edit is all that is kept of managedFields: the last write by a manager of the spec. A write through the
// scale subresource, as an autoscaler makes, is no edit.
type Edit struct {
	unix    int64
	manager unique.Handle[string]
}

// Time is zero if the object does not say when it was edited.
func (e Edit) Time() time.Time {
	if e.unix == 0 {
		return time.Time{}
	}
	return time.Unix(e.unix, 0).UTC()
}

// Manager is the last to write the pod template or, if there is none, the spec. It may be "".
func (e Edit) Manager() string {
	if e.manager == (unique.Handle[string]{}) {
		return ""
	}
	return e.manager.Value()
}

// editor finds the Edit among the entries of managedFields.
type editor struct {
	unix, managerUnix int64
	manager           string
	ofTemplate        bool
}

// add prefers a manager of the template, since a controller that only scales also writes the spec.
func (e *editor) add(manager string, unix int64, fields []byte) {
	if unix <= 0 {
		return
	}
	e.unix = max(e.unix, unix)
	ofTemplate := bytes.Contains(fields, []byte(`"f:template"`))
	if (ofTemplate && !e.ofTemplate) || (ofTemplate == e.ofTemplate && unix >= e.managerUnix) {
		e.manager, e.managerUnix, e.ofTemplate = manager, unix, ofTemplate
	}
}

func (e *editor) edit() Edit {
	if e.manager == "" {
		return Edit{unix: e.unix}
	}
	return Edit{e.unix, unique.Make(keptOfChange(e.manager))}
}

func editOf(entries []metav1.ManagedFieldsEntry) Edit {
	var last editor
	for _, entry := range entries {
		if entry.Subresource == "" && entry.Time != nil && entry.FieldsV1 != nil && bytes.Contains(entry.FieldsV1.GetRawBytes(), []byte(`"f:spec"`)) {
			last.add(entry.Manager, entry.Time.Unix(), entry.FieldsV1.GetRawBytes())
		}
	}
	return last.edit()
}

// UnmarshalJSON reads managedFields. Like a Time, it is zero if it cannot be read, and spoils nothing else.
func (e *Edit) UnmarshalJSON(data []byte) error {
	var last editor
	gjson.ParseBytes(data).ForEach(func(_, entry gjson.Result) bool {
		if spec := entry.Get("fieldsV1.f:spec"); entry.Get("subresource").Str == "" && spec.Exists() {
			last.add(entry.Get("manager").Str, entry.Get("time").Time().Unix(), []byte(spec.Raw))
		}
		return true
	})
	*e = last.edit()
	return nil
}

// MarshalJSON writes the least managedFields that give the same Edit.
func (e Edit) MarshalJSON() ([]byte, error) {
	type entry struct {
		Manager string          `json:"manager,omitempty"`
		Time    time.Time       `json:"time"`
		Fields  json.RawMessage `json:"fieldsV1"`
	}
	return json.Marshal([]entry{{e.Manager(), e.Time(), json.RawMessage(`{"f:spec":{}}`)}})
}
