package metrics

import (
	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
)

var stateError = &health.Metric{
	Name:   "headway_state_error",
	Help:   "For load, 1 while the saved state cannot be read, and for an hour after it was found damaged or too new. For save, 1 while it cannot be written.",
	Labels: []string{"operation"},
}

func writeSaving(text *exposition, saving *engine.Saving) {
	if saving != nil {
		text.sample(stateError, nil, flag(saving.LoadError != ""), "load")
		text.sample(stateError, nil, flag(saving.SaveError != ""), "save")
	}
}
