package kinds

import (
	"github.com/headway/headway/collector/workloads"
	"github.com/headway/headway/internal/system"
)

// workloadSystems are those that --kinds=workloads turns on.
func workloadSystems() []*system.System { return workloads.Systems() }
