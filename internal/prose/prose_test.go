package prose

import (
	"math"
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
