package main

import (
	"context"
	"fmt"
	"net/url"
	"sync"
	"time"

	"github.com/alecthomas/kingpin/v2"

	"github.com/headway/headway/internal/demo"
	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/terminal"
)

// narrationInterval is how often the tour moves on while nobody is looking at the page.
const narrationInterval = 100 * time.Millisecond

func addDemo(app *kingpin.Application) (*kingpin.CmdClause, command) {
	cmd := app.Command("demo", "Serve built-in rollouts, sped up. Needs no cluster.")
	web := addWebFlags(cmd, "127.0.0.1:10187")
	web.notice = fmt.Sprintf("This is the demo: made-up rollouts at %d times their speed, starting again every %s.",
		demo.Speed, prose.Duration(demo.Lap))
	return cmd, func(ctx context.Context, env environment) error {
		tour, err := demo.New(terminal.NewScreen(env.stdout))
		if err != nil {
			return err
		}
		ctx, stop := context.WithCancel(ctx)
		var narrator sync.WaitGroup
		defer narrator.Wait()
		defer stop()

		// The URL is printed only once the port is ours, and only for the first of several.
		var announce sync.Once
		web.onListen = func(page *url.URL) {
			announce.Do(func() {
				_, _ = fmt.Fprintf(env.stdout, "Open %s\n%s Ctrl-C ends it.\n", page, web.notice)
				narrator.Go(func() { narrate(ctx, tour) })
			})
		}
		return web.serve(ctx, tour.Systems(), func() engine.Snapshot { return tour.At(time.Now()) }, env.quietLog())
	}
}

func narrate(ctx context.Context, tour *demo.Tour) {
	for ticks := time.Tick(narrationInterval); ; {
		tour.At(time.Now())
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}
