package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/alecthomas/kingpin/v2"
	toolkit "github.com/prometheus/exporter-toolkit/web"
	"github.com/prometheus/exporter-toolkit/web/kingpinflag"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/metrics"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/web"
)

const (
	readTimeout  = 10 * time.Second
	writeTimeout = time.Minute
	// idleTimeout outlasts any sane scrape interval, so that Prometheus keeps its connection.
	idleTimeout = 5 * time.Minute
	// drainTimeout is well inside the 30s that Kubernetes allows before it kills.
	drainTimeout = 3 * time.Second
)

type webFlags struct {
	toolkit       *toolkit.FlagConfig
	telemetryPath *string
	routePrefix   *string
	// notice is shown at the top of the status page.
	notice string
	// unjudged may be nil.
	unjudged func() []string
	// onListen, if set, is told the status page's address once each port is open.
	onListen func(page *url.URL)
}

func addWebFlags(cmd *kingpin.CmdClause, defaultAddress string) *webFlags {
	return &webFlags{
		toolkit:       kingpinflag.AddFlags(cmd, defaultAddress),
		telemetryPath: cmd.Flag("web.telemetry-path", "Path under which to expose metrics.").Default("/metrics").String(),
		routePrefix: cmd.Flag("web.route-prefix", "Also serve every route under this path, for a proxy that does not strip it.").
			PlaceHolder("/PATH").String(),
	}
}

// serve answers on every route until ctx ends.
func (f *webFlags) serve(ctx context.Context, systems []*system.System, snapshot func() engine.Snapshot, log *slog.Logger) error {
	handler, err := web.NewHandler(web.Options{
		Snapshot:    snapshot,
		Now:         time.Now,
		Systems:     systems,
		Notice:      f.notice,
		Unjudged:    f.unjudged,
		Metrics:     metrics.Handler(snapshot, log),
		MetricsPath: *f.telemetryPath,
		RoutePrefix: *f.routePrefix,
		Log:         log,
	})
	if err != nil {
		return err
	}
	server := &http.Server{Handler: handler, ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: idleTimeout}
	// The toolkit opens the listeners, and this hook is the only place where net/http shows them.
	server.BaseContext = func(listener net.Listener) context.Context {
		if f.onListen != nil {
			f.onListen(pageURL(server, listener))
		}
		return context.Background()
	}
	defer server.Close()

	stopped := make(chan error, 1)
	go func() { stopped <- toolkit.ListenAndServe(server, f.toolkit, log) }()
	select {
	case err := <-stopped:
		return fmt.Errorf("cannot serve HTTP: %w", err)
	case <-ctx.Done():
	}
	drain, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer cancel()
	if err := server.Shutdown(drain); err != nil {
		log.Debug("Closing connections that are still busy", "err", err)
	}
	<-stopped
	return nil
}

func pageURL(server *http.Server, listener net.Listener) *url.URL {
	page := &url.URL{Scheme: "http", Host: listener.Addr().String(), Path: "/"}
	if address, ok := listener.Addr().(*net.TCPAddr); ok && address.IP.IsUnspecified() {
		page.Host = fmt.Sprintf("localhost:%d", address.Port)
	}
	// net/http gives a plain server a TLSConfig too, but only the toolkit sets this callback.
	if server.TLSConfig != nil && server.TLSConfig.GetConfigForClient != nil {
		page.Scheme = "https"
	}
	return page
}
