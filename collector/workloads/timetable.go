package workloads

import (
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // The image has no database of time zones.

	"github.com/robfig/cron/v3"

	"github.com/headway/headway/internal/prose"
)

// timetable is a CronJob's schedule, read with the library and the rules of Kubernetes' controller.
type timetable struct {
	schedule cron.Schedule
	// local means that no zone is named, so that the controller goes by that of its own machine.
	local bool
	// flaw says why there is no schedule.
	flaw string
}

func parseTimetable(text, zoneName string) timetable {
	zone, err := zoneNamed(zoneName)
	if err != nil {
		return timetable{flaw: "its time zone " + prose.Quote(zoneName) + " is unknown"}
	}
	unreadable := timetable{flaw: "its schedule " + prose.Quote(text) + " cannot be read"}
	// The library panics at a zone with nothing after it.
	if strings.Contains(text, "TZ=") && !strings.Contains(text, " ") {
		return unreadable
	}
	schedule, err := cron.ParseStandard(text)
	if err != nil {
		return unreadable
	}
	t := timetable{schedule: schedule}
	// A zone in the schedule itself wins, and @every has none.
	if spec, isSpec := schedule.(*cron.SpecSchedule); isSpec && spec.Location == time.Local {
		if t.local = zoneName == ""; !t.local {
			spec.Location = zone
		}
	}
	return t
}

// zones lets the CronJobs of one zone share its table, which takes some kilobytes.
var zones sync.Map

func zoneNamed(name string) (*time.Location, error) {
	if zone, found := zones.Load(name); found {
		return zone.(*time.Location), nil
	}
	zone, err := time.LoadLocation(name)
	if err == nil {
		zones.Store(name, zone)
	}
	return zone, err
}

// next is the first run after that time, or zero if there is none in five years. Offset is the
// controller's from UTC, and counts only for a local timetable.
func (t timetable) next(after time.Time, offset time.Duration) time.Time {
	if after.IsZero() {
		return after
	}
	return t.schedule.Next(after.In(time.FixedZone("", int(offset/time.Second)))).UTC()
}

// The offsets of the world's zones are whole quarters of an hour, within these bounds.
const westmost, eastmost, zoneStep = -12 * time.Hour, 14 * time.Hour, 15 * time.Minute

// offsetOf returns the offset nearest to known at which a run was due at that time, or known if there is none.
// Most controllers run in UTC, but one that is a plain process, as in k3s, has its host's zone.
func (t timetable) offsetOf(run time.Time, known time.Duration) time.Duration {
	for distance := time.Duration(0); t.local && distance <= eastmost-westmost; distance += zoneStep {
		for _, offset := range []time.Duration{known + distance, known - distance} {
			if offset >= westmost && offset <= eastmost && t.next(run.Add(-time.Second), offset).Equal(run) {
				return offset
			}
		}
	}
	return known
}

// minuteOf words the time of a run.
func minuteOf(run time.Time) string { return run.UTC().Format("2006-01-02 15:04 UTC") }
