package prose

import (
	"math"
	"os/exec"
	"testing"
	"time"
)

func TestDuration(t *testing.T) {
	for d, want := range map[time.Duration]string{
		-time.Second: "0s", 59 * time.Second: "59s", 90 * time.Second: "1m30s", 13 * time.Minute: "13m", 65*time.Minute + time.Second: "1h5m", 51 * time.Hour: "2d3h", math.MaxInt64: "inf",
	} {
		if got := Duration(d); got != want {
			t.Errorf("%s is written %s, want %s", d, got, want)
		}
	}
}

func TestACommandGivesTheShellItsWordsUnchanged(t *testing.T) {
	for _, word := range []string{"plain", "", "a b", "$(id)", "it's", "`id`", "a;b", "~", "=ls", "{.status}", "*", "#x", "é"} {
		out, err := exec.Command("sh", "-c", Command("printf", "[%s]", word)).Output()
		if err != nil || string(out) != "["+word+"]" {
			t.Errorf("%q became %q, %v", word, out, err)
		}
	}
}
