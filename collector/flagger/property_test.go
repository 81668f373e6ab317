package flagger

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

// soundRun writes the timeline of one sound run, in the order in which Flagger acts.
type soundRun struct {
	t    *rapid.T
	spec string
	// patience is how long Flagger itself waits for a pod, and then for its next tick.
	patience time.Duration
	// slowest bounds the time between two moves.
	slowest time.Duration
	pods    int
	now     time.Duration
	// moves are the steps of real progress, each with the activity that follows it.
	moves        []move
	failedChecks int
	status       string
}

type move struct {
	at    time.Duration
	lines string
}

func drawRun(t *rapid.T) *soundRun {
	interval := rapid.IntRange(1, 600).Draw(t, "interval")
	deadline := rapid.IntRange(1, 3600).Draw(t, "deadline")
	hookTimeout := rapid.IntRange(1, 120).Draw(t, "hook timeout")
	r := &soundRun{t: t, pods: rapid.IntRange(1, 8).Draw(t, "pods")}
	r.patience = time.Duration(deadline+interval) * time.Second
	r.slowest = time.Duration(rapid.IntRange(2, deadline+interval).Draw(t, "slowest")) * time.Second

	strategy, steps, weight := drawStrategy(t)
	stepBack := rapid.SampledFrom([]int{0, 15, 40}).Draw(t, "stepWeightPromotion")
	r.spec = fmt.Sprintf(`"targetRef":{"kind":"Deployment","name":"web"},"progressDeadlineSeconds":%d,`+
		`"analysis":{"interval":"%ds","threshold":100,"stepWeightPromotion":%d,"webhooks":[{"name":"load","timeout":"%ds"}],%s}`,
		deadline, interval, stepBack, hookTimeout, strategy)

	r.step(`"phase":"Progressing"`, r.deployment("web", r.pods, r.pods, 0)+r.deployment("web-primary", r.pods, r.pods, r.pods))
	for ready := 1; ready <= r.pods; ready++ {
		r.add(r.deployment("web", r.pods, r.pods, ready))
	}
	for _, step := range steps {
		r.step(`"phase":"Progressing",`+step, "")
	}
	r.promote(weight, stepBack)
	return r
}

func drawStrategy(t *rapid.T) (spec string, steps []string, finalWeight int) {
	kind := rapid.SampledFrom([]string{"stepWeight", "stepWeights", "blue/green", "A/B"}).Draw(t, "strategy")
	if kind == "blue/green" || kind == "A/B" {
		iterations := rapid.IntRange(1, 12).Draw(t, "iterations")
		spec = fmt.Sprintf(`"iterations":%d`, iterations)
		if kind == "A/B" {
			spec += `,"match":[{}]`
		} else {
			iterations++
		}
		for i := range iterations {
			steps = append(steps, fmt.Sprintf(`"iterations":%d`, i+1))
		}
		return spec, steps, 0
	}
	step, limit := rapid.IntRange(5, 60).Draw(t, "step"), rapid.IntRange(1, 100).Draw(t, "maxWeight")
	var weights []string
	for finalWeight < limit {
		finalWeight = min(finalWeight+step, 100)
		weights = append(weights, fmt.Sprint(finalWeight))
		steps = append(steps, fmt.Sprintf(`"canaryWeight":%d`, finalWeight))
	}
	if kind == "stepWeights" {
		return `"stepWeights":[` + strings.Join(weights, ",") + `]`, steps, finalWeight
	}
	return fmt.Sprintf(`"stepWeight":%d,"maxWeight":%d`, step, limit), steps, finalWeight
}

func (r *soundRun) promote(weight, stepBack int) {
	r.step(fmt.Sprintf(`"phase":"Promoting","canaryWeight":%d`, weight), r.deployment("web-primary", r.pods+1, 1, r.pods))
	for updated := 2; updated <= r.pods; updated++ {
		r.add(r.deployment("web-primary", r.pods+1, updated, r.pods))
	}
	r.add(r.deployment("web-primary", r.pods, r.pods, r.pods))
	for weight -= stepBack; stepBack > 0 && weight > 0; weight -= stepBack {
		r.step(fmt.Sprintf(`"phase":"Promoting","canaryWeight":%d`, weight), "")
	}
	r.step(`"phase":"Finalising"`, "")
}

func (r *soundRun) step(status, with string) {
	r.status = status
	r.add(r.canary(r.now) + with)
}

// add makes a move, perhaps fails a check after it, and lets time pass.
func (r *soundRun) add(lines string) {
	if rapid.Bool().Draw(r.t, "failed check") {
		r.failedChecks++
		lines += r.canary(r.now + time.Second)
	}
	r.moves = append(r.moves, move{r.now, lines})
	r.now += time.Duration(rapid.IntRange(2, int(r.slowest/time.Second)).Draw(r.t, "wait")) * time.Second
}

func (r *soundRun) canary(at time.Duration) string {
	return fmt.Sprintf(`{"at":%q,"apply":{"apiVersion":"flagger.app/v1beta1","kind":"Canary","metadata":{"name":"web","namespace":"shop"},`+
		`"spec":{%s},"status":{%s,"failedChecks":%d,"lastTransitionTime":%q}}}`+"\n",
		at, r.spec, r.status, r.failedChecks, timeline.Epoch.Add(at).Format(time.RFC3339))
}

func (r *soundRun) deployment(name string, total, updated, available int) string {
	enough, reason := "True", "NewReplicaSetAvailable"
	if available < r.pods && total > 0 {
		enough = "False"
	}
	if total > updated {
		reason = "ReplicaSetUpdated"
	}
	return fmt.Sprintf(`{"at":%q,"apply":{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":%q,"namespace":"shop"},`+
		`"spec":{"replicas":%d},"status":{"replicas":%d,"updatedReplicas":%d,"availableReplicas":%d,`+
		`"conditions":[{"type":"Available","status":%q},{"type":"Progressing","status":"True","reason":%q}]}}}`+"\n",
		r.now, name, min(r.pods, total), total, updated, available, enough, reason)
}

// play returns when each reason was first overdue, and the final state.
func (r *soundRun) play(moves []move, last string) (overdue map[*health.Reason]time.Duration, final health.State) {
	var text strings.Builder
	for _, m := range moves {
		text.WriteString(m.lines)
	}
	played, err := timeline.Read("release", strings.NewReader(text.String()+last), []*system.System{System()})
	if err != nil {
		r.t.Fatal(err)
	}
	overdue = map[*health.Reason]time.Duration{}
	for moment := range timeline.NewPlayer(played, timeline.DefaultOptions()).Until(played.End().Add(24 * time.Hour)) {
		for _, verdict := range moment.Changes {
			final = verdict.State
			for _, finding := range verdict.Findings {
				if _, seen := overdue[finding.Reason]; finding.Overdue && !seen {
					overdue[finding.Reason] = moment.At.Sub(timeline.Epoch)
				}
			}
		}
	}
	// A run that crawls for long enough is meant to get this warning. It must not come while Flagger itself would still wait.
	if overdue[slowRun] > r.patience {
		delete(overdue, slowRun)
	}
	return overdue, final
}

func TestSoundRunIsNeverOverdue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawRun(t)
		r.status = `"phase":"Succeeded"`
		overdue, final := r.play(r.moves, r.deployment("web", 0, 0, 0)+r.canary(r.now))
		for reason, at := range overdue {
			t.Errorf("%s is overdue at %v", reason.Name, at)
		}
		if final != health.Healthy {
			t.Errorf("the run ends %s", final)
		}
	})
}

// silence is how long after its last move a run that is frozen there becomes overdue.
func (r *soundRun) silence(made int) time.Duration {
	overdue, final := r.play(r.moves[:made], "")
	for reason, at := range overdue {
		if len(overdue) == 1 && reason.Class == health.ClassChange && final == health.Degraded {
			return at - r.moves[made-1].at
		}
	}
	r.t.Fatalf("frozen after %d moves, it ends %s with %v overdue; want Degraded for one change", made, final, overdue)
	return 0
}

// Every move earns the same time, and a failed check earns none.
func TestFrozenRunIsOverdueAsSoonAtAnyStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawRun(t)
		atStart, later := r.silence(1), r.silence(rapid.IntRange(1, len(r.moves)).Draw(t, "moves made"))
		if later != atStart || later <= r.patience {
			t.Errorf("overdue %v after a later move and %v after the first; Flagger itself waits %v", later, atStart, r.patience)
		}
	})
}
