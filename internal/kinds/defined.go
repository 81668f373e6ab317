package kinds

import (
	"errors"
	"fmt"

	"github.com/headway/headway/internal/system"
)

// bundledSystems are the definitions that come with Headway.
func bundledSystems() ([]*system.System, error) { return nil, nil }

// loadDefinitions reads the user's files and folders.
func loadDefinitions([]string) ([]*system.System, error) {
	return nil, errors.New("this build reads no definitions")
}

// byConvention makes a new system for a custom kind that has no definition.
func byConvention(kind system.Resource) (*system.System, error) {
	return nil, fmt.Errorf("%s has no definition", kind.GroupKind())
}
