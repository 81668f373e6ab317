package health

import (
	"strconv"
	"testing"
	"time"
)

func TestOnlyTheLatestTenRolloutsAreKept(t *testing.T) {
	r := settledAtFirst(t)
	for i := range 15 {
		began := time.Duration(i+1) * 30 * sec
		r.revise(began, strconv.Itoa(i))
		r.rest(began+10*sec, strconv.Itoa(i))
	}
	r.rest(12*minute, "14")
	if kept := r.Rollouts.Finished; len(kept) != 10 || kept[0].ID != "5" || kept[9].ID != "14" {
		t.Errorf("kept %+v", kept)
	}
}
