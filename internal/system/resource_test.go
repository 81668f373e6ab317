package system_test

import (
	"encoding/json"
	"testing"

	st "github.com/headway/headway/internal/system/systemtest"
)

func TestDecodeKeepsOnlyWhatIsRead(t *testing.T) {
	object, err := st.Gears.Decode([]byte(`{"metadata": {"name": "g", "creationTimestamp": "2026-01-01T01:00:00+0100",
		"deletionTimestamp": "soon", "labels": {"widget": "a", "team": "x"},
		"annotations": {"headway/ignore": "Jammed", "last-applied": "secret"}}, "spec": {"password": "secret"}}`))
	if err != nil {
		t.Fatal(err)
	}
	got, _ := json.Marshal(object)
	const want = `{"metadata":{"name":"g","creationTimestamp":"2026-01-01T00:00:00Z","labels":{"widget":"a"},"annotations":{"headway/ignore":"Jammed"}}}`
	if string(got) != want {
		t.Errorf("got %s", got)
	}
}

func TestAWrongTypeDamagesTheObjectAndNamesTheField(t *testing.T) {
	object, err := st.Widgets.Decode([]byte(`{"status": {"phase": 12345}, "metadata": {"name": "a"}}`))
	if err != nil || object.Head().Metadata.Name != "a" || object.Head().Damage != "status.phase should be a string, not this number" {
		t.Errorf("got %+v, %v", object, err)
	}
	if _, err := st.Widgets.Decode([]byte(`{"metadata": {"name": "a", "labels": {"id": 1}}}`)); err == nil {
		t.Error("metadata that no API server would take was taken")
	}
}

func TestOddJSONDecodesAsEncodingJSONWould(t *testing.T) {
	for _, value := range []string{
		"\"a\xffb\"", `"\ud800"`, `"\ud800x"`, `"\ud800\u0041"`, `"\ud83d\ude00"`, `"\u0000\/\n"`, `null`, ` "a" `, `"a", "phase": "b"`, `"a", "PHASE": "b"`,
		`"a", "other": [1e400, -0.5, {"a": [null, true]}]`, `1`, `true`, `[]`, `{}`,
	} {
		data := []byte(`{"metadata": {"name": "a"}, "status": {"phase": ` + value + `}}`)
		var want st.Thing
		wantDamage := json.Unmarshal(data, &want) != nil
		object, err := st.Widgets.Decode(data)
		if err != nil {
			t.Fatalf("%s: %v", value, err)
		}
		if got := object.(*st.Thing); got.Status != want.Status || (got.Damage != "") != wantDamage {
			t.Errorf("%s: got %+q with the damage %q, want %+q", value, got.Status, got.Damage, want.Status)
		}
	}
}
