// Package tuning draws advice on windows from a replay.
package tuning

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/timeline"
)

// margin is how many times the longest gap a suggested window is. One recording is a small sample.
const margin = 2

// Advice gathers each object's longest gap without progress, and what overrides the flags being tried.
type Advice struct {
	flags health.Windows
	// end is that of the timeline. What follows it is made up, and says nothing of the object's pace.
	end     time.Time
	objects map[health.ObjectID]*record
}

type record struct {
	// longest has ended. Open is the gap that is still growing at the end of the timeline.
	longest, open gap
	// overrides holds, by the name of a window, why its flag does not apply.
	overrides map[string]string
}

type gap struct {
	health.Gap
	source
}

// source is where a window comes from.
type source struct {
	// name is that of the window, or "" if its reason uses none of the named ones.
	name string
	// annotated and derived mean that an annotation, or the object's spec, decides in place of the flag.
	annotated, derived bool
}

// NewAdvice is for a replay with those flags, of a timeline that ends at end.
func NewAdvice(flags health.Windows, end time.Time) *Advice {
	return &Advice{flags: flags, end: end, objects: map[health.ObjectID]*record{}}
}

// Follow must be called after each moment that the player plays.
func (a *Advice) Follow(player *timeline.Player, moment timeline.Moment) {
	switch {
	case moment.At.After(a.end):
	case moment.At.Equal(a.end), player.RestartsNext():
		for _, object := range player.Snapshot().Objects {
			a.see(object, moment.At)
		}
	default:
		for _, verdict := range moment.Changes {
			if object := player.Object(verdict.ObjectID); object != nil {
				a.see(object, moment.At)
			}
		}
	}
}

func (a *Advice) see(object *engine.Object, now time.Time) {
	r := a.objects[object.ObjectID]
	if r == nil {
		r = &record{overrides: map[string]string{}}
		a.objects[object.ObjectID] = r
	}
	annotated := map[string]time.Duration{}
	for _, window := range a.flags.Named() {
		if value, err := health.ParseWindow(object.Meta.Annotations[annotationOf(window.Name)]); err == nil {
			annotated[window.Name] = value
			r.overrides[window.Name] = "its annotation " + annotationOf(window.Name) + " sets " + prose.Duration(value)
		}
	}
	if closed := object.LongestGap; closed.Length > r.longest.Length {
		r.longest = gap{closed, a.sourceOf(closed, annotated)}
	}
	for _, finding := range object.Findings {
		if finding.Reason.Class != health.ClassChange {
			continue
		}
		open := health.Gap{Length: now.Sub(finding.Anchor()), Window: finding.Window, Reason: finding.Reason}
		from := a.sourceOf(open, annotated)
		if from.derived && from.name != "" && r.overrides[from.name] == "" {
			r.overrides[from.name] = fmt.Sprintf("its spec gives %s a window of %s; the annotation %s would override that",
				finding.Reason.Name, prose.Duration(finding.Window), annotationOf(from.name))
		}
		if now.Equal(a.end) && object.Observed && open.Length > r.open.Length {
			r.open = gap{open, from}
		}
	}
}

func annotationOf(window string) string { return health.AnnotationPrefix + "window-" + window }

// sourceOf goes by the windows that the reason's documentation names, and by which of them has the gap's value.
func (a *Advice) sourceOf(g health.Gap, annotated map[string]time.Duration) source {
	from := source{derived: true}
	for _, window := range a.flags.Named() {
		if !strings.Contains(g.Reason.Window, window.Name+"`") && !strings.Contains(g.Reason.Window, window.Name+" window") {
			continue
		}
		value, isAnnotated := annotated[window.Name]
		if !isAnnotated {
			value = *window.Value
		}
		if value == g.Window {
			return source{name: window.Name, annotated: isAnnotated}
		}
		if from.name == "" || window.Value == &a.flags.Stall {
			from.name = window.Name
		}
	}
	return from
}

// Overrides names the objects to which a flag that differs from its default does not apply.
func (a *Advice) Overrides() []string {
	var lines []string
	defaults := health.DefaultWindows()
	for _, id := range a.ids() {
		for i, window := range a.flags.Named() {
			if why := a.objects[id].overrides[window.Name]; why != "" && *window.Value != *defaults.Named()[i].Value {
				lines = append(lines, fmt.Sprintf("--window.%s=%s is overridden for %s: %s", window.Name, prose.Duration(*window.Value), id, why))
			}
		}
	}
	return lines
}

// Gaps has a line for each object that made a change, and one more if it is late at the end.
func (a *Advice) Gaps() []string {
	var lines []string
	for _, id := range a.ids() {
		r := a.objects[id]
		if r.longest.Length >= time.Second {
			lines = append(lines, fmt.Sprintf("%s: longest gap without progress %s; %s", id, r.longest, r.longest.suggestion()))
		}
		if r.open.Length >= time.Second && r.open.Length > r.longest.Length {
			lines = append(lines, fmt.Sprintf("%s: the timeline ends in a gap without progress of %s; no window can be suggested from that", id, r.open))
		}
	}
	return lines
}

func (a *Advice) ids() []health.ObjectID {
	return slices.SortedFunc(maps.Keys(a.objects), health.ObjectID.Compare)
}

func (g gap) String() string {
	return fmt.Sprintf("%s (%s, window %s)", prose.Duration(g.Length), g.Reason.Name, prose.Duration(g.Window))
}

func (g gap) suggestion() string {
	window := prose.Duration((margin*g.Length + time.Minute - 1).Truncate(time.Minute))
	text := "suggested window " + window
	switch {
	case g.name == "":
	case g.annotated || g.derived:
		text += " (" + annotationOf(g.name) + ": " + window + ")"
	default:
		text += " (--window." + g.name + "=" + window + ")"
	}
	if g.Length >= g.Window {
		text += ", if that gap was no fault"
	}
	return text
}
