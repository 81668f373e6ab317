package lattice

import (
	"cmp"
	"math"
	"slices"
)

// labels are a host's, or those that a spread requires of it.
type labels map[string]text

func (l labels) satisfy(requirements labels) bool {
	for key, want := range requirements {
		if got, ok := l[key]; !ok || got != want {
			return false
		}
	}
	return true
}

type scalerProperties struct {
	Instances *float64 `json:"instances,omitempty"`
	// Replicas is the older name of Instances.
	Replicas *float64 `json:"replicas,omitempty"`
	Spread   []spread `json:"spread,omitempty"`
}

type spread struct {
	Weight       *float64 `json:"weight,omitempty"`
	Requirements labels   `json:"requirements,omitempty"`
}

func (s spread) weight() float64 {
	if s.Weight == nil {
		return 100
	}
	return min(max(*s.Weight, 0), math.MaxUint32)
}

// instances is 1 where none is given, as wadm runs one of a provider that has no scaler.
func (s scalerProperties) instances() int {
	if given := cmp.Or(s.Instances, s.Replicas); given != nil {
		return int(min(max(*given, 0), maxHosts))
	}
	return 1
}

// matches counts the spreads that a host is eligible for.
func (s scalerProperties) matches(h *host) int {
	count := 0
	for _, sp := range s.Spread {
		if h.labels.satisfy(sp.Requirements) {
			count++
		}
	}
	return count
}

func (s scalerProperties) overlapsOn(hosts []*host) bool {
	return len(s.Spread) > 1 && slices.ContainsFunc(hosts, func(h *host) bool { return s.matches(h) > 1 })
}

// wantedHosts is the fewest hosts that a component must run on. Its `instances` are a limit on
// concurrency, and wadm puts a spread's whole share on one host.
func (n need) wantedHosts(hosts []*host) int {
	s := n.scaler
	switch {
	case n.daemon || s.instances() == 0:
		return n.wanted(hosts)
	case len(s.Spread) == 0 || s.overlapsOn(hosts):
		return 1
	default:
		return len(slices.DeleteFunc(s.shares(), func(share int) bool { return share == 0 }))
	}
}

// wanted is the fewest instances of a provider that satisfy wadm, given the live hosts.
func (n need) wanted(hosts []*host) int {
	s := n.scaler
	switch {
	case s.instances() == 0:
		return 0
	case n.daemon:
		eligible := 0
		for _, h := range hosts {
			if len(s.Spread) == 0 || s.matches(h) > 0 {
				eligible++
			}
		}
		// With no host to run on, the application still lacks it.
		return max(eligible, 1)
	case s.overlapsOn(hosts):
		// wadm counts an instance toward every spread that its host matches.
		return s.shares()[0]
	default:
		return s.instances()
	}
}

// shares follows wadm: the heaviest spread is first, shares are rounded down, and what is left is
// dealt out in that order.
func (s scalerProperties) shares() []int {
	spreads := slices.SortedFunc(slices.Values(s.Spread), func(a, b spread) int { return cmp.Compare(b.weight(), a.weight()) })
	total := 0.0
	for _, sp := range spreads {
		total += sp.weight()
	}
	shares, left := make([]int, len(spreads)), s.instances()
	for i, sp := range spreads {
		shares[i] = int(float64(s.instances()) * sp.weight() / max(total, 1))
		left -= shares[i]
	}
	for i := range min(left, len(shares)) {
		shares[i]++
	}
	return shares
}
