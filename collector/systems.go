// Package collector lists the judged systems. Each has a folder here.
package collector

import (
	"github.com/headway/headway/collector/flagger"
	"github.com/headway/headway/collector/koperator"
	"github.com/headway/headway/collector/rollouts"
	"github.com/headway/headway/collector/strimzi"
	"github.com/headway/headway/collector/wadm"
	"github.com/headway/headway/collector/wasmcloud"
	"github.com/headway/headway/internal/system"
)

// Systems lists what Headway judges.
func Systems() []*system.System {
	return []*system.System{
		// One line a system.
		flagger.System(),
		koperator.System(),
		strimzi.System(),
		wadm.System(),
		rollouts.System(),
		wasmcloud.System(),
	}
}
