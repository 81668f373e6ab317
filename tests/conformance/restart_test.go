package conformance

import (
	"fmt"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/timeline"
	"github.com/headway/headway/tests/internal/project"
	"github.com/headway/headway/tests/internal/rig"
	"github.com/headway/headway/tests/internal/scenario"
)

const (
	// timelinesInABatch keeps each query under promtool's limit of 10,000 samples.
	timelinesInABatch = 40
	restartInterval   = 2 * time.Minute
	// startsBeforeScrape is how long a new process has run when it is first scraped.
	startsBeforeScrape = 20 * time.Second
	// scrapesBefore are of the old process alone. Its timestamps tell the rules the rest of the past.
	scrapesBefore = 1
	// scrapesAfter go on past the end of the time for which the rules keep an alert.
	scrapesAfter = int(((30 * time.Minute) + 6*time.Minute) / restartInterval)
	// scrapesBeside are of both replicas, for longer than a stall window.
	scrapesBeside = int(18 * time.Minute / restartInterval)
)

const (
	resolves = "resolves"
	isNew    = "new alert"
)

// A process that has run throughout is the truth. go_must_alert is what it would keep firing, and
// go_may_alert whatever it finds overdue at some time in the play.
var changes = map[string]string{
	resolves: `go_must_alert unless ` + finding + ` ` + firing,
	// Alertmanager mutes a stall on an object that is degraded or has failed.
	isNew: firing + ` unless ` + finding + ` go_may_alert unless (ALERTS{class="change"} and on (cluster, kind, namespace, name) ALERTS{class=~"fault|failure"})`,
}

// The central rules promise only that a firing alert is kept. docs/scaling.md has the rest.
var centralChanges = map[string]string{resolves: changes[resolves]}

func TestANewProcessChangesNoAlert(t *testing.T) {
	t.Parallel()
	excepted := exceptions(t)
	for i, batch := range slices.Collect(slices.Chunk(scenarios(t), timelinesInABatch)) {
		t.Run(fmt.Sprint("batch ", i), func(t *testing.T) {
			t.Parallel()
			all, alerting := newSamples(restartInterval), newSamples(restartInterval)
			for _, s := range batch {
				addNewProcesses(t, all, alerting, s)
			}
			report := func(file string, all *samples, checks map[string]string) {
				for _, b := range all.breaches(t, ruleFiles[file], checks) {
					if (b.class == string(health.ClassFault) && b.check == resolves) || !excepted[[2]string{b.reason, b.check}] {
						t.Errorf("%s rules: %s", file, b)
					} else {
						t.Logf("a listed exception, %s rules: %s", file, b)
					}
				}
			}
			report("local", all, changes)
			report("central", alerting, centralChanges)
		})
	}
}

// addNewProcesses plays a restart, and a second replica joining, at several points of one timeline.
// alerting gets the restarts under a firing alert, for as long as the central rules keep one.
func addNewProcesses(t *testing.T, all, alerting *samples, s scenario.Scenario) {
	played, player := s.Load(t)
	scripted := int(played.End().Sub(played.Start())/restartInterval) + 1
	old := watch(player, played.Start(), played.End().Add(time.Duration(scrapesAfter+2)*restartInterval), restartInterval)
	for _, point := range points(old[:min(scripted+1, len(old))]) {
		// Once the script has ended, only an alert that is firing is worth following.
		end := point + scrapesAfter
		if len(overdueIn(old[point-1])) == 0 {
			end = min(end, scripted+2)
		}
		end = min(end, len(old))
		start := old[point].at.Add(-startsBeforeScrape)
		young := watch(player.WithRestarts(timeline.Restart{Afresh: true}, start), old[point].at, old[end-1].at, restartInterval)
		before, after := old[max(0, point-scrapesBefore):point], old[point:point+len(young)]
		when := prose.Duration(start.Sub(played.Start()))

		restart := fmt.Sprintf("%s with a restart at %s", s.Name, when)
		all.addPlay(t, restart, before, after, young, false)
		if len(overdueIn(old[point-1])) > 0 {
			kept := min(len(young), int((30*time.Minute)/restartInterval)-1)
			alerting.addPlay(t, restart, before, after[:kept], young[:kept], false)
		}
		beside := min(len(young), scrapesBeside)
		all.addPlay(t, fmt.Sprintf("%s with a replica from %s", s.Name, when), before, after[:beside], young[:beside], true)
	}
}

// points chooses the scrapes at which a new process is first seen: just after the first alert begins, in
// the midst of the alerts and at their last, and halfway to the first. Without alerts, it takes thirds.
func points(sights []sight) []int {
	var alerting []int
	for i := 1; i < len(sights); i++ {
		if len(overdueIn(sights[i-1])) > 0 {
			alerting = append(alerting, i)
		}
	}
	chosen := []int{len(sights) / 3, len(sights) * 2 / 3}
	if n := len(alerting); n > 0 {
		chosen = []int{alerting[0] / 2, alerting[0], alerting[n/2], alerting[n-1]}
	}
	return slices.DeleteFunc(slices.Compact(chosen), func(point int) bool { return point == 0 })
}

// addPlay scrapes the old process before a point, and the young one from there on. after is what the
// old one would have seen; it is scraped only if that process stays.
func (s *samples) addPlay(t *testing.T, play string, before, after, young []sight, oldStays bool) {
	truth := slices.Concat(before, after)
	may := map[string]bool{}
	for _, seen := range truth {
		for _, labels := range overdueIn(seen) {
			may[labels] = true
		}
	}
	must := overdueIn(before[len(before)-1])
	for scrape, seen := range truth {
		if scrape < len(before) || oldStays {
			s.scrape(t, play, scrape, "old", seen)
		}
		if scrape < len(before) {
			continue
		}
		s.scrape(t, play, scrape, "young", young[scrape-len(before)])
		s.set(play, scrape, "go_running", "", 1)
		// After a restart, an alert that was not yet firing may come later. Beside the old process it may not.
		overdue := overdueIn(seen)
		if must = slices.DeleteFunc(must, func(labels string) bool { return !slices.Contains(overdue, labels) }); oldStays {
			must = overdue
		}
		for _, labels := range must {
			s.set(play, scrape, "go_must_alert", labels, 1)
		}
		for labels := range may {
			s.set(play, scrape, "go_may_alert", labels, 1)
		}
	}
}

var exceptionRow = regexp.MustCompile("(?m)^\\| (" + resolves + "|" + isNew + ") \\| ([^|]+) \\|")

// exceptions reads the table in docs/alerts.md, so that no exception goes unexplained.
func exceptions(t *testing.T) map[[2]string]bool {
	excepted := map[[2]string]bool{}
	for _, row := range exceptionRow.FindAllStringSubmatch(rig.ReadFile(t, project.Path("docs", "alerts.md")), -1) {
		for _, reason := range regexp.MustCompile(`\w+`).FindAllString(row[2], -1) {
			excepted[[2]string{reason, row[1]}] = true
		}
	}
	return excepted
}
