package main

import (
	"io"
	"log/slog"

	"github.com/alecthomas/kingpin/v2"
	"github.com/go-kit/log"
	"github.com/prometheus/common/promslog"
	"github.com/prometheus/common/promslog/flag"
	slgk "github.com/tjhop/slog-gokit"
	"k8s.io/klog/v2"

	"github.com/headway/headway/internal/prose"
)

func addLogFlags(app *kingpin.Application) *promslog.Config {
	config := &promslog.Config{}
	flag.AddFlags(app, config)
	return config
}

// newLogger is the only place that knows of go-kit/log. It also takes over client-go's log.
func newLogger(config *promslog.Config, out io.Writer) *slog.Logger {
	newEncoder := log.NewLogfmtLogger
	if config.Format.String() == "json" {
		newEncoder = log.NewJSONLogger
	}
	encoder := newEncoder(log.NewSyncWriter(out))
	logger := slog.New(slgk.NewGoKitHandler(log.LoggerFunc(func(pairs ...any) error {
		clean := make([]any, len(pairs))
		for i, value := range pairs {
			clean[i] = loggable(value)
		}
		return encoder.Log(clean...)
	}), config.Level))
	klog.SetSlogLogger(logger)
	return logger
}

// loggable removes credentials from text and errors. The encoders escape the rest, and a stack trace must stay whole.
func loggable(value any) any {
	switch value := value.(type) {
	case slog.Value:
		return loggable(value.Any())
	case string:
		return prose.WithoutSecrets(value)
	case error:
		return prose.WithoutSecrets(value.Error())
	}
	return value
}

func cleanAttr(_ []string, attr slog.Attr) slog.Attr { return slog.Any(attr.Key, loggable(attr.Value)) }
