package kinds

import (
	"slices"

	"github.com/headway/headway/collector/workloads"
	"github.com/headway/headway/internal/system"
)

// Widened is for explaining an object, which may wait for one of any kind. It has the chosen systems, and
// each bundled one that is not left out and does not clash with them. Workloads also read their earlier revisions.
func (c *Chooser) Widened() (*system.Registry, error) {
	bundled, err := c.offer.bundled()
	if err != nil {
		return nil, err
	}
	systems := c.Systems()
	for _, sys := range bundled {
		kind := sys.Primary.GroupKind()
		if ofKind(systems, kind) != nil || c.LeavesOut(kind) {
			continue
		}
		wider := append(slices.Clip(systems), sys.WithNamespaces())
		if _, clash := system.NewRegistry(wider); clash == nil {
			systems = wider
		}
	}
	for i, sys := range systems {
		systems[i] = workloads.WithHistory(sys)
	}
	return system.NewRegistry(systems)
}
