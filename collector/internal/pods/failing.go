package pods

import "github.com/headway/headway/internal/system"

// Failing returns the container of the worst reading that blames one, or nil.
func Failing(readings []Reading) *system.Failing {
	var worst *Reading
	for i := range readings {
		if r := &readings[i]; r.Container != nil && (worst == nil || WorstFirst(*r, *worst) < 0) {
			worst = r
		}
	}
	if worst == nil {
		return nil
	}
	return &system.Failing{Pod: worst.Name(), Container: worst.Container.Name, Crashed: worst.Trouble >= Exited}
}
