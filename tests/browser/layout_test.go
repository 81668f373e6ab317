//go:build e2e

package browser

import (
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/headway/headway/internal/demo"
	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/terminal"
)

var screenshots = flag.String("screenshots", "", "a folder to save a picture of each page in")

// busiestMoment stops the demo where it has the most to show.
func busiestMoment(t *testing.T) (engine.Snapshot, time.Time) {
	t.Helper()
	tour, err := demo.New(terminal.Screen{Out: io.Discard})
	if err != nil {
		t.Fatal(err)
	}
	start := time.Date(2026, time.March, 3, 3, 0, 0, 0, time.UTC)
	now := start.Add(50 * time.Second)
	tour.At(start)
	return tour.At(now), now
}

// withTroubledSources forbids a related kind of the first source, and takes the last one down.
func withTroubledSources(snapshot engine.Snapshot) engine.Snapshot {
	snapshot.Sources = slices.Clone(snapshot.Sources)
	first, last := &snapshot.Sources[0], &snapshot.Sources[len(snapshot.Sources)-1]
	first.Watches, last.Watches = slices.Clone(first.Watches), slices.Clone(last.Watches)
	first.Watches[1].State = system.Forbidden
	last.State, last.Watches[0].State, last.Watches[0].Cause = system.Down, system.Down, "connection refused"
	return snapshot
}

func TestNoPageScrollsSideways(t *testing.T) {
	snapshot, now := busiestMoment(t)
	serve := func(snapshot engine.Snapshot) string {
		return listen(t, site(t, func() engine.Snapshot { return snapshot }, func() time.Time { return now }))
	}
	sound, troubled := serve(snapshot), serve(withTroubledSources(snapshot))
	page := open(t, sound)
	for name, url := range map[string]string{
		"list":     sound,
		"kafka":    sound + "/object?kind=KafkaCluster&namespace=kafka&name=payments",
		"canary":   sound + "/object?kind=Canary&namespace=shop&name=orders",
		"wadm":     sound + "/object?kind=WadmApplication&namespace=default&name=checkout",
		"rolling":  sound + "/object?kind=KafkaCluster&namespace=kafka&name=events",
		"workload": sound + "/object?kind=Deployment&namespace=storefront&name=web",
		"troubled": troubled + "/?state=Degraded",
		"sources":  troubled + "/sources",
	} {
		page.do(chromedp.Navigate(url))
		for _, width := range []int64{360, 1200} {
			page.do(chromedp.EmulateViewport(width, 600))
			page.await("document.documentElement.scrollWidth", fmt.Sprint(width))
			if *screenshots != "" {
				page.photograph(fmt.Sprintf("%s-%d", name, width))
			}
		}
	}
}

func (p tab) photograph(name string) {
	p.t.Helper()
	for _, scheme := range []string{"light", "dark"} {
		features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
		if _, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}); err != nil {
			p.t.Fatal(err)
		}
		picture, err := chromedp.Run(p.ctx, chromedp.FullScreenshot(100))
		if err == nil {
			err = os.WriteFile(filepath.Join(*screenshots, name+"-"+scheme+".png"), picture, 0o600)
		}
		if err != nil {
			p.t.Fatal(err)
		}
	}
}
