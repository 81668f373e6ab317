package main

import (
	"errors"
	"log/slog"
	"strings"
	"testing"

	"github.com/prometheus/common/promslog"
)

func TestTheLogHoldsNoCredentials(t *testing.T) {
	const address = "https://ci:hunter2@api.example"
	var out strings.Builder
	quiet := environment{stderr: &out, log: slog.New(slog.DiscardHandler)}.quietLog()
	for _, log := range []*slog.Logger{newLogger(&promslog.Config{Level: promslog.NewLevel(), Format: promslog.NewFormat()}, &out), quiet} {
		out.Reset()
		log.With("server", address).Error("Cannot reach "+address, "err", errors.New(address))
		if strings.Count(out.String(), "https://xxxxx@api.example") != 3 {
			t.Errorf("logged %s", &out)
		}
	}
}
