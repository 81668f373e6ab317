package system

import (
	"encoding/json"
	"testing"
	"time"
)

func TestOnlyAWriteToTheSpecIsAnEdit(t *testing.T) {
	const others = `{"time":"2026-01-01T00:09:00Z","subresource":"scale","fieldsV1":{"f:spec":{"f:replicas":{}}}},
		{"time":"2026-01-01T00:09:00Z","fieldsV1":{"f:metadata":{"f:finalizers":{}}}}, {"fieldsV1":{"f:spec":{}}}`
	for managedFields, want := range map[string]time.Time{
		`[{"time":"2026-01-01T00:02:00Z","fieldsV1":{"f:spec":{}}}, {"time":"2026-01-01T00:01:00Z","fieldsV1":{"f:spec":{}}}, ` + others + `]`: time.Date(2026, 1, 1, 0, 2, 0, 0, time.UTC),
		`[` + others + `]`: {},
		`"nonsense"`:       {},
	} {
		var read, reread Meta
		if err := json.Unmarshal([]byte(`{"managedFields":`+managedFields+`}`), &read); err != nil || !read.Edited.Time().Equal(want) {
			t.Errorf("%s: got %s, %v", managedFields, read.Edited.Time(), err)
		}
		recorded, _ := json.Marshal(read)
		if err := json.Unmarshal(recorded, &reread); err != nil || reread.Edited != read.Edited {
			t.Errorf("%s does not survive a recording: %v", recorded, err)
		}
	}
}
