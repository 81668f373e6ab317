package health

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
)

var testCatalogue = map[string]*Reason{roll.Name: roll, down.Name: down}

func TestAnnotationsSetWindowsAndIgnoreReasons(t *testing.T) {
	settings := NewSettings(DefaultWindows(), testCatalogue)
	settings.FromObject(map[string]string{
		"headway/window-stall": "45m", "headway/window-hold": " Inf", "headway/window-move": "1d12h",
		"headway/window-grace": "0", "headway/ignore": "Roll, Down,", "other/window-stall": "x",
	})
	want := DefaultWindows()
	want.Stall, want.StallAnnotated, want.Hold, want.Move, want.Grace = 45*minute, true, Forever, 36*time.Hour, 0
	want.StallLimitsRuns = true
	if !reflect.DeepEqual(settings.Windows, want) {
		t.Errorf("windows are %+v", settings.Windows)
	}
	if left := settings.Filter([]Finding{{Reason: roll}, {Reason: failed}, {Reason: down}}); len(left) != 1 || left[0].Reason != failed {
		t.Errorf("left are %+v", left)
	}
}

func TestABadAnnotationIsAHazardAndTheDefaultApplies(t *testing.T) {
	for _, c := range [][3]string{
		{"headway/window-stall", "45", `"45" is not a duration`},
		{"headway/window-stall", "-1m", `"-1m" is not a duration`},
		{"headway/window-stall", "", `"" is not a duration`},
		{"headway/window-stal", "1m", "headway/window-stall"},
		{"headway/max-severity", "info", "neither warning nor critical"},
		{"headway/ignore", "Rol", `no reason "Rol"`},
	} {
		settings := NewSettings(DefaultWindows(), testCatalogue)
		settings.FromObject(map[string]string{c[0]: c[1]})
		findings := settings.Filter(nil)
		if !reflect.DeepEqual(settings.Windows, DefaultWindows()) || len(findings) != 1 || findings[0].Reason != BadAnnotation ||
			findings[0].Culprits[0].Name != c[0] || !strings.Contains(findings[0].Message, c[2]) {
			t.Errorf("%v gives %+v", c, findings)
		}
	}
}

func TestNamesSortAsPeopleExpect(t *testing.T) {
	got := slices.SortedFunc(slices.Values([]string{"b", "10", "a", "9"}), CompareNames)
	if want := []string{"9", "10", "a", "b"}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAnOddNameNeverReachesAShellCommand(t *testing.T) {
	reason := Reason{Diagnose: []string{"get $KIND $NAME -n $NAMESPACE"}}
	got := reason.DiagnoseFor(ObjectID{Kind: "Canary", Namespace: "shop", Name: "a; rm x"})
	if got[0] != "get canary $NAME -n shop" {
		t.Errorf("got %q", got)
	}
}
