package engine

import (
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
	st "github.com/headway/headway/internal/system/systemtest"
)

func TestABurstIsOnePassForAWorkloadAndAPassEachForAnythingElse(t *testing.T) {
	for isWorkload, want := range map[bool]string{true: "run 2", false: "run 4"} {
		synctest.Test(t, func(t *testing.T) {
			sys := *st.System
			sys.Dependent = isWorkload
			e := New(Config{Systems: []*system.System{&sys}, Namespaces: []string{""}, Windows: health.DefaultWindows(), Log: slog.New(slog.DiscardHandler)})
			e.Replace(widgets, []system.Object{st.New("a", "")})
			e.Replace(gears, nil)
			go e.Run(t.Context(), func([]health.Verdict) {})
			for _, gear := range []string{"x", "y", "z"} {
				time.Sleep(time.Millisecond)
				e.Put(st.Gears, st.New(gear, "", "a"))
			}
			time.Sleep(batchDelay)
			if object := e.Snapshot().Objects[0]; object.Summary != want || object.Facts[0].Value != 3 {
				t.Errorf("workload %t: got %s with %v gears, want %s", isWorkload, object.Summary, object.Facts[0].Value, want)
			}
		})
	}
}

func TestAJobsLastStateIsJudgedBeforeItIsCleanedUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		sys := *st.System
		sys.Dependent, sys.Finishes = true, true
		e := New(Config{Systems: []*system.System{&sys}, Namespaces: []string{""}, Windows: health.DefaultWindows(), Log: slog.New(slog.DiscardHandler)})
		e.Replace(widgets, []system.Object{st.New("a", "turning")})
		e.Replace(gears, nil)
		states := make(chan health.State, 10)
		go e.Run(t.Context(), func(changes []health.Verdict) {
			for _, verdict := range changes {
				states <- verdict.State
			}
		})
		time.Sleep(time.Minute)
		e.Put(st.Widgets, st.New("a", ""))
		time.Sleep(time.Millisecond)
		e.Remove(st.Widgets, st.New("a", "").Head().Metadata.Namespace, "a")
		for _, want := range []health.State{health.Progressing, health.Healthy, health.Gone} {
			if got := <-states; got != want {
				t.Fatalf("got %s, want %s", got, want)
			}
		}
	})
}
