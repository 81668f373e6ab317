package kinds

import (
	"github.com/headway/headway/collector/defined"
	"github.com/headway/headway/internal/system"
)

// bundledSystems are the definitions that come with Headway.
func bundledSystems() ([]*system.System, error) { return defined.Bundled() }

// loadDefinitions reads the user's files and folders.
func loadDefinitions(paths []string) ([]*system.System, error) { return defined.Load(paths...) }

// byConvention makes a new system for a custom kind that has no definition.
func byConvention(kind system.Resource) (*system.System, error) {
	return defined.ByConvention(kind), nil
}
