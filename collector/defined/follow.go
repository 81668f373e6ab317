package defined

import (
	"slices"

	"github.com/headway/headway/internal/system"
)

func follow(_ *system.System, owns texts) error {
	for _, kind := range owns {
		if !slices.Contains([]string{"Deployment", "StatefulSet", "DaemonSet", "Job"}, kind.value) {
			return mistakeAt(kind.line, "owns takes Deployment, StatefulSet, DaemonSet and Job")
		}
	}
	return nil
}
