package kinds

import (
	"github.com/headway/headway/collector/flagger"
	"github.com/headway/headway/collector/koperator"
	"github.com/headway/headway/collector/rollouts"
	"github.com/headway/headway/collector/strimzi"
	"github.com/headway/headway/collector/wadm"
	"github.com/headway/headway/collector/wasmcloud"
	"github.com/headway/headway/internal/system"
)

// BuiltIn lists the operators' systems, which are judged by default. Each has a folder in collector.
func BuiltIn() []*system.System {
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
