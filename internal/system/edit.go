package system

import (
	"bytes"
	"time"

	"github.com/tidwall/gjson"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// EditTime is all that is kept of managedFields: the Unix time of the last write by a manager of the
// spec, or 0. A write through the scale subresource, as an autoscaler makes, is no edit.
type EditTime int64

// Time is zero if the object does not say when it was edited.
func (e EditTime) Time() time.Time {
	if e == 0 {
		return time.Time{}
	}
	return time.Unix(int64(e), 0).UTC()
}

func editTimeOf(entries []metav1.ManagedFieldsEntry) EditTime {
	var latest EditTime
	for _, entry := range entries {
		if entry.Subresource == "" && entry.Time != nil && entry.FieldsV1 != nil && bytes.Contains(entry.FieldsV1.GetRawBytes(), []byte(`"f:spec"`)) {
			latest = max(latest, EditTime(entry.Time.Unix()))
		}
	}
	return latest
}

// UnmarshalJSON reads managedFields. Like a Time, it is zero if it cannot be read, and spoils nothing else.
func (e *EditTime) UnmarshalJSON(data []byte) error {
	*e = 0
	gjson.ParseBytes(data).ForEach(func(_, entry gjson.Result) bool {
		if entry.Get("subresource").Str == "" && entry.Get("fieldsV1.f:spec").Exists() {
			*e = max(*e, EditTime(entry.Get("time").Time().Unix()))
		}
		return true
	})
	return nil
}

// MarshalJSON writes the least managedFields that give the same time.
func (e EditTime) MarshalJSON() ([]byte, error) {
	return []byte(`[{"time":"` + e.Time().Format(time.RFC3339) + `","fieldsV1":{"f:spec":{}}}]`), nil
}
