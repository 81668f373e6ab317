// Package demo plays the built-in timelines over and over, sped up, on the wall clock.
package demo

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"sync"
	"time"

	"github.com/headway/headway/internal/document"
	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/terminal"
	"github.com/headway/headway/internal/timeline"
)

const (
	// Speed turns the 15m stall window into 30s, and the 2m grace into 4s.
	Speed = 30
	// Lap is the wall time that one playing takes. The timelines cover an hour.
	Lap = time.Hour / Speed
)

//go:embed *.yaml
var scenes embed.FS

// Tour is the demo's stand-in for a cluster and a lattice. It is safe for concurrent use.
type Tour struct {
	registry *system.Registry
	timeline *timeline.Timeline
	screen   terminal.Screen

	mu     sync.Mutex
	laps   int
	clock  clock
	player *timeline.Player
	story  *terminal.Story
	shown  engine.Snapshot
}

// New returns a tour that tells its changes on screen. It begins at the first call of At.
func New(screen terminal.Screen) (*Tour, error) {
	steps, err := mergeScenes()
	if err != nil {
		return nil, err
	}
	registry, err := kinds.All()
	if err != nil {
		return nil, err
	}
	merged, err := timeline.Read("the demo", bytes.NewReader(steps), registry.Systems())
	return &Tour{registry: registry, timeline: merged, screen: screen}, err
}

// Systems lists what the tour judges: all that comes with Headway.
func (t *Tour) Systems() []*system.System { return t.registry.Systems() }

// mergeScenes interleaves the timelines, so that one exporter sees them all.
func mergeScenes() ([]byte, error) {
	type step struct {
		At   timeline.Instant `json:"at"`
		line []byte
	}
	names, err := fs.Glob(scenes, "*.yaml")
	if err != nil {
		return nil, err
	}
	var steps []step
	for _, name := range names {
		text, err := scenes.ReadFile(name)
		if err != nil {
			return nil, err
		}
		for doc, err := range document.Split(bytes.NewReader(text), timeline.MaxStepBytes) {
			next := step{line: slices.Concat(doc.JSON, []byte("\n"))}
			if err == nil {
				err = json.Unmarshal(doc.JSON, &next)
			}
			if err != nil {
				return nil, fmt.Errorf("%s: line %d: %w", name, doc.Line, err)
			}
			steps = append(steps, next)
		}
	}
	slices.SortStableFunc(steps, func(a, b step) int { return a.At.Compare(b.At.Time) })
	var lines []byte
	for _, s := range steps {
		lines = append(lines, s.line...)
	}
	return lines, nil
}

// At plays on to a time of the wall clock, and returns what an exporter would know then.
func (t *Tour) At(now time.Time) engine.Snapshot {
	t.mu.Lock()
	defer t.mu.Unlock()
	// Prometheus goes by the wall clock, which unlike the monotonic one runs on while a laptop sleeps.
	now = now.Round(0)
	if t.player == nil || now.Sub(t.clock.lapStart) >= Lap {
		t.startLap(now)
	}
	played := false
	for moment := range t.player.Until(t.clock.virtual(now)) {
		played = true
		for _, verdict := range moment.Changes {
			t.story.Change(t.clock.wall(moment.At), t.clock.verdict(verdict))
		}
	}
	if played {
		t.shown = t.clock.snapshot(t.player.Snapshot())
	}
	return t.shown
}

func (t *Tour) startLap(now time.Time) {
	t.laps++
	t.clock = clock{lapStart: now, origin: t.timeline.Start()}
	t.player = timeline.NewPlayer(t.timeline, timeline.DefaultOptions())
	t.story = terminal.NewStory(t.screen, now)
	_, _ = fmt.Fprintf(t.screen.Out, "\nLap %d\n", t.laps)
}
