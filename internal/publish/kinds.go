package publish

import (
	"fmt"
	"slices"

	"github.com/headway/headway/internal/system"
)

// Annotated returns those of the judged systems that get the annotation: the ones whose operators
// are known to ignore it, and the ones that the user has named.
func Annotated(judged, named []*system.System) ([]*system.System, error) {
	for _, sys := range named {
		switch {
		case !sys.Primary.InKubernetes() || !sys.Primary.Custom():
			return nil, fmt.Errorf("%s never gets the annotation, which is only for custom resources", sys.Kind())
		case sys.CopiesAnnotations:
			return nil, fmt.Errorf("%s never gets the annotation, since its definition has copiesAnnotations", sys.Kind())
		}
	}
	return slices.DeleteFunc(slices.Clone(judged), func(sys *system.System) bool {
		return !sys.IgnoresAnnotations && !slices.Contains(named, sys)
	}), nil
}
