package metrics

import (
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/collectors/version"
	"github.com/prometheus/common/expfmt"

	"github.com/headway/headway/internal/engine"
)

const (
	// maxConcurrentScrapes is far above a few Prometheus pairs and a person with curl.
	maxConcurrentScrapes = 16
	// scrapeWriteTimeout frees the place of a client that has stopped reading.
	scrapeWriteTimeout = time.Minute
)

type handler struct {
	snapshot func() engine.Snapshot
	process  *prometheus.Registry
	places   chan struct{}
	log      *slog.Logger
}

// Handler serves /metrics: the snapshot, and the process's own metrics.
func Handler(snapshot func() engine.Snapshot, log *slog.Logger) http.Handler {
	process := prometheus.NewRegistry()
	process.MustRegister(
		version.NewCollector("headway"),
		collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
	)
	compress, err := gzhttp.NewWrapper(gzhttp.CompressionLevel(gzip.BestSpeed), gzhttp.EnableZstd(false))
	if err != nil {
		panic(err) // The options are constants.
	}
	return compress(&handler{snapshot: snapshot, process: process, places: make(chan struct{}, maxConcurrentScrapes), log: log})
}

func (h *handler) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	select {
	case h.places <- struct{}{}:
		defer func() { <-h.places }()
	default:
		http.Error(w, fmt.Sprintf("The limit of %d concurrent scrapes is reached; try again.", maxConcurrentScrapes), http.StatusServiceUnavailable)
		return
	}
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(scrapeWriteTimeout))
	w.Header().Set("Content-Type", string(expfmt.NewFormat(expfmt.TypeTextPlain)))
	if err := h.write(w); err != nil {
		h.log.Debug("Scrape cut short", "err", err)
		// A scrape that ended early but cleanly would read as objects deleted.
		panic(http.ErrAbortHandler)
	}
}

func (h *handler) write(w io.Writer) error {
	families, err := h.process.Gather()
	if err != nil {
		h.log.Warn("Some process metrics are missing", "err", err)
	}
	for _, family := range families {
		if _, err := expfmt.MetricFamilyToText(w, family); err != nil {
			return err
		}
	}
	return WriteMetricsAt(w, h.snapshot(), time.Now())
}
