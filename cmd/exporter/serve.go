package main

import (
	"context"

	"github.com/alecthomas/kingpin/v2"
	"github.com/prometheus/common/version"

	"github.com/headway/headway/internal/engine"
)

func addServe(app *kingpin.Application) (*kingpin.CmdClause, command) {
	cmd := app.Command("serve", "Run the exporter: /metrics, the status page and /api/v1/objects.").Default()
	web, flags, windows := addWebFlags(cmd, ":10187"), addSourceFlags(cmd), addWindowFlags(cmd)
	labels := cmd.Flag("object.label", "Export the object's label or annotation KEY (default NAME), else its namespace's, as NAME, and put it on its alerts. Repeatable.").
		PlaceHolder("NAME[=KEY]").Strings()
	return cmd, func(ctx context.Context, env environment) error {
		watched, err := flags.resolve(ctx)
		if err != nil {
			return err
		}
		if err := watched.exportLabels(*labels); err != nil {
			return err
		}
		env.log.Info("Starting Headway", "version", version.Info(), "kubernetes", watched.cluster != nil, "lattices", len(watched.lattices))
		return watched.judgeUntil(ctx, *windows, env.log, func(ctx context.Context, judged *engine.Engine, turns <-chan struct{}) error {
			go shrinkOnceSynced(ctx, judged, turns)
			return web.serve(ctx, watched.kube.Systems, judged.Snapshot, env.log)
		})
	}
}
