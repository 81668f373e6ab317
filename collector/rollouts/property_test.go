package rollouts

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/timeline"
)

func TestMain(m *testing.M) {
	// A -rapid.seed on the command line is parsed later, and wins.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// patience is the controller's own default deadline, within which any step is sound.
const patience = 10 * time.Minute

// move is one real step of an update: the status that it leads to, and how long the spec says that it lasts.
type move struct {
	at      time.Duration
	status  string
	planned time.Duration
}

// update is a canary update as the controller would make it, at any pace within its deadline.
type update struct {
	replicas int
	steps    []string
	moves    []move
	end      time.Duration
}

func drawUpdate(t *rapid.T) *update {
	u := &update{replicas: rapid.IntRange(1, 12).Draw(t, "replicas")}
	updated := 0
	scaleTo := func(target int) {
		for ; updated < target; updated++ {
			u.add(t, updated, "Progressing", "", 0)
		}
	}
	for range rapid.IntRange(0, 6).Draw(t, "steps") {
		switch length := drawSeconds(t, "length", 3*time.Hour); rapid.IntRange(0, 3).Draw(t, "kind") {
		case 0:
			target := rapid.IntRange(updated, u.replicas).Draw(t, "target")
			scaleTo(target)
			u.add(t, updated, "Progressing", "", 0)
			u.steps = append(u.steps, fmt.Sprintf(`{"setWeight":%d}`, 100*target/u.replicas))
		case 1:
			pause := fmt.Sprintf(`,"controllerPause":true,"pauseConditions":[{"reason":"CanaryPauseStep","startTime":%q}]`,
				timeline.Epoch.Add(u.end).Format(time.RFC3339))
			u.add(t, updated, "Paused", pause, length)
			u.steps = append(u.steps, fmt.Sprintf(`{"pause":{"duration":%q}}`, length))
		case 2:
			u.add(t, updated, "Progressing", "", length)
			u.steps = append(u.steps, fmt.Sprintf(`{"experiment":{"duration":%q}}`, length))
		default:
			u.add(t, updated, "Progressing", "", 0)
			u.steps = append(u.steps, `{"analysis":{}}`)
		}
	}
	scaleTo(u.replicas)
	u.add(t, updated, "Progressing", "", 0)
	return u
}

func drawSeconds(t *rapid.T, label string, below time.Duration) time.Duration {
	return time.Duration(rapid.Int64Range(1, int64(below/time.Second)-1).Draw(t, label)) * time.Second
}

func (u *update) add(t *rapid.T, updated int, phase, more string, planned time.Duration) {
	status := fmt.Sprintf(`"phase":%q,"stableRS":"old","currentStepIndex":%d,"updatedReplicas":%d%s`, phase, len(u.steps), updated, more)
	u.moves = append(u.moves, move{u.end, status, planned})
	u.end += drawSeconds(t, "wait", planned+patience)
}

func (u *update) line(at time.Duration, generation int, status string) string {
	return fmt.Sprintf(`{"at":%q,"apply":{"apiVersion":"argoproj.io/v1alpha1","kind":"Rollout",`+
		`"metadata":{"name":"web","namespace":"shop","generation":%d},"spec":{"replicas":%d,"strategy":{"canary":{"steps":[%s]}}},`+
		`"status":{"currentPodHash":"new","replicas":%[3]d,"availableReplicas":%[3]d,"observedGeneration":"%[2]d",%[5]s}}}`+"\n",
		at, generation, u.replicas, strings.Join(u.steps, ","), status)
}

// play writes the moves, each once more with only a new generation, and then last. It returns when
// the Rollout was first Degraded, or -1, and its final state.
func (u *update) play(t *rapid.T, moves []move, last string) (degradedAt time.Duration, final health.State) {
	var text strings.Builder
	for i, m := range moves {
		text.WriteString(u.line(m.at, 2*i+1, m.status) + u.line(m.at+time.Second/2, 2*i+2, m.status))
	}
	played, err := timeline.Read("update", strings.NewReader(text.String()+last), []*system.System{System()})
	if err != nil {
		t.Fatal(err)
	}
	degradedAt = -1
	for moment := range timeline.NewPlayer(played, timeline.DefaultOptions()).Until(played.End().Add(24 * time.Hour)) {
		for _, verdict := range moment.Changes {
			if final = verdict.State; final == health.Degraded && degradedAt < 0 {
				degradedAt = moment.At.Sub(timeline.Epoch)
			}
		}
	}
	return degradedAt, final
}

func TestSoundUpdateIsNeverOverdue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		u := drawUpdate(t)
		finished := u.line(u.end, 1000, fmt.Sprintf(`"phase":"Healthy","stableRS":"new","updatedReplicas":%d`, u.replicas))
		if degradedAt, final := u.play(t, u.moves, finished); degradedAt >= 0 || final != health.Healthy {
			t.Fatalf("Degraded at %v, and %s in the end", degradedAt, final)
		}
	})
}

// silence is how long after its last move should have ended an update that is frozen there becomes Degraded.
func (u *update) silence(t *rapid.T, made int) time.Duration {
	degradedAt, final := u.play(t, u.moves[:made], "")
	if final != health.Degraded {
		t.Fatalf("frozen after %d moves, it ends %s", made, final)
	}
	return degradedAt - u.moves[made-1].at - u.moves[made-1].planned
}

// Every move earns the same time beyond its plan, and a new generation alone earns none.
func TestFrozenUpdateIsOverdueAsSoonAtAnyStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		u := drawUpdate(t)
		atStart, later := u.silence(t, 1), u.silence(t, rapid.IntRange(1, len(u.moves)).Draw(t, "moves made"))
		if later != atStart || later < patience {
			t.Fatalf("Degraded %v after a later move and %v after the first; the controller itself waits %v", later, atStart, patience)
		}
	})
}
