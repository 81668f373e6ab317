package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/alecthomas/kingpin/v2"
	"golang.org/x/sync/errgroup"

	"github.com/headway/headway/internal/timeline"
)

func addRecord(app *kingpin.Application) (*kingpin.CmdClause, command) {
	cmd := app.Command("record", "Write what the exporter would see to standard output, as a timeline of trimmed objects, until interrupted.")
	limit := cmd.Flag("for", "Stop after this long.").Duration()
	namespaces := namespacesOf(cmd.Flag("namespace", "The same as --kube.namespace.").Short('n'))
	flags := addSourceFlags(cmd)
	return cmd, func(ctx context.Context, env environment) error {
		if *limit < 0 {
			return errors.New("--for must not be negative")
		}
		*flags.namespaces = append(*flags.namespaces, *namespaces...)
		watched, err := flags.resolve(ctx)
		if err != nil {
			return err
		}
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		if *limit > 0 {
			defer time.AfterFunc(*limit, stop).Stop()
		}

		var writeErr error
		recorder := timeline.NewRecorder(env.stdout, watched.kube.Systems, watched.kube.Namespaces, time.Now, func(err error) {
			writeErr = exitError{exitFailed, fmt.Errorf("writing the timeline: %w", err)}
			stop()
		})
		group, ctx := errgroup.WithContext(ctx)
		watched.feed(ctx, group, recorder, recorder.Record, env.log)
		if err := group.Wait(); err != nil {
			return err
		}
		recorder.Close()
		return writeErr
	}
}
