package web

import (
	"fmt"
	"strings"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// maxDrawnInstances is where single marks stop being countable. The tally covers them all.
const maxDrawnInstances = 120

// A small tile has room for this many characters.
const smallTileName, smallTileDetail = 12, 48

// conditions are worst first. Each has an icon and a word, since colour alone must tell nothing.
var conditions = []struct {
	condition  system.PartCondition
	tone, word string
}{
	{system.PartBad, string(health.Degraded), "failing"},
	{system.PartUnknown, string(health.Unknown), "unknown"},
	{system.PartBusy, string(health.Progressing), "changing"},
	{system.PartIdle, "Idle", "idle"},
	{system.PartOK, string(health.Healthy), "fine"},
}

type partGroup struct {
	Name, Tally string
	// Wide is set when some part has more to draw than fits a small tile.
	Wide  bool
	Parts []partView
}

type partView struct {
	system.Part
	Mark  mark
	Gauge *gauge
	// Blamed marks the culprit of a finding that makes the object Degraded.
	Blamed bool
	// Marks are the instances, worst first.
	Marks []mark
	Tally string
}

type mark struct{ Tone, Word string }

// gauge places a scale on an upright axis, in percent from the top.
type gauge struct {
	Max, Min, Current float64
}

// Band is the height between the bounds.
func (g gauge) Band() float64 { return g.Min - g.Max }

// Column is the height of the current replicas.
func (g gauge) Column() float64 { return 100 - g.Current }

// groupParts keeps the judge's order, of groups and within them. All scales share one axis, so
// that a canary compares with its primary.
func groupParts(parts []system.Part, findings []health.TimedFinding) []partGroup {
	blamed := map[string]bool{}
	for _, finding := range findings {
		for _, culprit := range finding.Culprits {
			blamed[culprit] = blamed[culprit] || finding.State() == health.Degraded
		}
	}
	var names []string
	members := map[string][]system.Part{}
	top := 1
	for _, part := range parts {
		if part.Scale != nil {
			top = max(top, part.Scale.Min, part.Scale.Current, part.Scale.Max)
		}
		if members[part.Group] == nil {
			names = append(names, part.Group)
		}
		members[part.Group] = append(members[part.Group], part)
	}
	groups := make([]partGroup, len(names))
	for i, name := range names {
		groups[i] = drawGroup(name, members[name], top, blamed)
	}
	return groups
}

func drawGroup(name string, parts []system.Part, top int, blamed map[string]bool) partGroup {
	all := make([]system.PartCondition, len(parts))
	for i, part := range parts {
		all[i] = part.Condition
	}
	fromTop := func(replicas int) float64 { return 100 - float64(int(1000*float64(max(replicas, 0))/float64(top)))/10 }

	group := partGroup{Name: name}
	if len(parts) > 1 {
		_, group.Tally = tally(all)
	}
	for _, part := range parts {
		own, _ := tally([]system.PartCondition{part.Condition})
		view := partView{Part: part, Mark: own[0], Blamed: blamed[part.Name]}
		view.Marks, view.Tally = tally(part.Instances)
		if scale := part.Scale; scale != nil {
			view.Gauge = &gauge{Max: fromTop(max(scale.Max, scale.Min)), Min: fromTop(scale.Min), Current: fromTop(scale.Current)}
		}
		group.Wide = group.Wide || part.Scale != nil || len(part.Instances) > 0 ||
			len(part.Name) > smallTileName || len(part.Detail) > smallTileDetail
		group.Parts = append(group.Parts, view)
	}
	return group
}

// tally returns a mark for each condition, worst first, and the same in words: "1 failing, 2 fine".
func tally(all []system.PartCondition) ([]mark, string) {
	counts := map[system.PartCondition]int{}
	for _, condition := range all {
		switch condition {
		case system.PartBad, system.PartBusy, system.PartIdle, system.PartOK:
			counts[condition]++
		default:
			counts[system.PartUnknown]++
		}
	}
	var marks []mark
	var words []string
	for _, c := range conditions {
		if n := counts[c.condition]; n > 0 {
			words = append(words, fmt.Sprintf("%d %s", n, c.word))
			for range min(n, maxDrawnInstances-len(marks)) {
				marks = append(marks, mark{c.tone, c.word})
			}
		}
	}
	return marks, strings.Join(words, ", ")
}
