package kinds

import (
	"slices"

	"github.com/headway/headway/collector/workloads"
	"github.com/headway/headway/internal/system"
)

// Widened is for explaining an object, which may wait for one of any kind. It has the chosen systems, and
// each other that comes with Headway and does not clash with them. Workloads also read their earlier revisions.
func (c *Chooser) Widened() (*system.Registry, error) {
	bundled, err := c.offer.bundled()
	if err != nil {
		return nil, err
	}
	systems := c.Systems()
	for _, sys := range slices.Concat(workloads.Systems(), bundled) {
		wider := append(slices.Clip(systems), sys)
		if _, clash := system.NewRegistry(wider); clash == nil && ofKind(systems, sys.Primary.GroupKind()) == nil {
			systems = wider
		}
	}
	sharePods(systems)
	for i, sys := range systems {
		systems[i] = workloads.WithHistory(sys)
	}
	return system.NewRegistry(systems)
}
