package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"

	"github.com/alecthomas/kingpin/v2"

	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/source/lattice"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/timeline"
)

type natsFlags struct {
	server lattice.Server
	config *lattice.Config
	names  []string
}

func addNATSFlags(cmd *kingpin.CmdClause) *natsFlags {
	f := &natsFlags{}
	cmd.Flag("nats.url", "The NATS server of wadm and the wasmCloud hosts, or several with commas between them.").
		Envar("HEADWAY_NATS_URL").PlaceHolder("URL").StringVar(&f.server.URL)
	cmd.Flag("nats.rpc-url", "The NATS server that providers listen on, if it is another.").
		Envar("HEADWAY_NATS_RPC_URL").PlaceHolder("URL").StringVar(&f.server.RPCURL)
	cmd.Flag("nats.creds", "A NATS credentials file.").PlaceHolder("FILE").StringVar(&f.server.Creds)
	cmd.Flag("nats.tls-ca", "The CA certificates to trust for NATS. Makes TLS required.").PlaceHolder("FILE").StringVar(&f.server.CA)
	cmd.Flag("wadm.lattice", "A lattice to watch. Repeatable.").Default("default").StringsVar(&f.names)
	f.config = addPollFlags(cmd)
	return f
}

// addPollFlags adds the flags that also apply to a replay.
func addPollFlags(cmd *kingpin.CmdClause) *lattice.Config {
	config := lattice.DefaultConfig()
	cmd.Flag("wadm.interval", "How often to poll each lattice.").Default(config.Interval.String()).DurationVar(&config.Interval)
	cmd.Flag("wadm.api-prefix", "The subject prefix of wadm's API.").Default(config.APIPrefix).StringVar(&config.APIPrefix)
	cmd.Flag("wadm.ctl-prefix", "The subject prefix of the hosts' control interface.").Default(config.CtlPrefix).StringVar(&config.CtlPrefix)
	cmd.Flag("wadm.probe", "Ask providers for their health. With --no-wadm.probe, only the hosts' events tell it.").
		Default("true").BoolVar(&config.Probe)
	return &config
}

// lattices returns the lattices to watch, once each, or nil without a server.
func (f *natsFlags) lattices() ([]string, error) {
	if f.server.URL == "" {
		if f.server != (lattice.Server{}) {
			return nil, errors.New("the other --nats flags need --nats.url")
		}
		return nil, nil
	}
	for _, name := range f.names {
		if !lattice.IsToken(name) {
			return nil, fmt.Errorf("--wadm.lattice %s is not a lattice's name, which has no dot, space or wildcard", prose.Quote(name))
		}
	}
	if err := f.config.Validate(); err != nil {
		return nil, err
	}
	if err := f.server.Validate(); err != nil {
		return nil, err
	}
	return slices.Compact(slices.Sorted(slices.Values(f.names))), nil
}

// watch feeds sink until ctx ends. It fails only at once, for settings that cannot work.
// record may be nil. It gets the steps of one round in one call, from one goroutine for each lattice.
func (f *natsFlags) watch(ctx context.Context, sink system.Sink, record func(...timeline.Step), log *slog.Logger) error {
	names, err := f.lattices()
	if err != nil {
		return err
	}
	var watchers sync.WaitGroup
	for _, name := range names {
		watcher := lattice.Watcher{Server: f.server, Config: *f.config, Sink: sink, Log: log}
		watcher.Notebook, _ = sink.(lattice.Notebook)
		if record != nil {
			watcher.Record = timeline.Transcribe(record)
		}
		watchers.Go(func() { watcher.Watch(ctx, name) })
	}
	<-ctx.Done()
	watchers.Wait()
	return nil
}
