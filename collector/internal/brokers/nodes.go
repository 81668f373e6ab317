package brokers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// Nodes are some of a cluster's, in order of id.
type Nodes []*Node

// Pick returns those that match.
func (all Nodes) Pick(matches func(*Node) bool) (picked Nodes) {
	for _, n := range all {
		if matches(n) {
			picked = append(picked, n)
		}
	}
	return picked
}

// Any reports whether one of them matches.
func (all Nodes) Any(matches func(*Node) bool) bool { return slices.ContainsFunc(all, matches) }

// IDs lists their ids.
func (all Nodes) IDs() []string {
	ids := make([]string, len(all))
	for i, n := range all {
		ids[i] = n.ID
	}
	return ids
}

// byRole writes a phrase for the brokers and one for the controllers, if there are such.
func (all Nodes) byRole(phrase func(role string, of Nodes) string) string {
	var phrases []string
	for _, role := range []string{brokerRole, controllerRole} {
		if of := all.Pick(func(n *Node) bool { return n.role() == role }); len(of) > 0 || (len(all) == 0 && role == brokerRole) {
			phrases = append(phrases, phrase(role, of))
		}
	}
	return strings.Join(phrases, " and ")
}

// String writes "brokers 101, 102 and controller 1".
func (all Nodes) String() string {
	return all.byRole(func(role string, of Nodes) string {
		if len(of) != 1 {
			role += "s"
		}
		return role + " " + prose.List(of.IDs())
	})
}

// count writes "3 brokers and 1 controller".
func (all Nodes) count() string {
	return all.byRole(func(role string, of Nodes) string { return prose.Count(len(of), role) })
}

// share writes "2 of 3 brokers and 1 of 1 controller".
func (all Nodes) share(matches func(*Node) bool) string {
	return all.byRole(func(role string, of Nodes) string {
		return fmt.Sprintf("%d of %s", len(of.Pick(matches)), prose.Count(len(of), role))
	})
}

// describePods says what is wrong with the first node's pod, and names the others.
func (all Nodes) describePods() string {
	return fmt.Sprintf("the pod of %s %s%s", all[0], all[0].podWords(), all.also())
}

// also names the nodes after the first.
func (all Nodes) also() string {
	if len(all) == 1 {
		return ""
	}
	return "; also " + all[1:].String()
}

// sorted puts them in order, once each.
func (all Nodes) sorted() Nodes {
	slices.SortFunc(all, func(a, b *Node) int { return health.CompareNames(a.ID, b.ID) })
	return slices.CompactFunc(all, func(a, b *Node) bool { return a.ID == b.ID })
}

// Blame makes culprits of them.
func (all Nodes) Blame() []health.Culprit {
	culprits := make([]health.Culprit, len(all))
	for i, n := range all {
		if culprits[i] = (health.Culprit{Name: n.ID, Detail: n.String()}); n.Pod != nil {
			culprits[i].Detail += ", pod " + n.Pod.Name()
		}
	}
	return culprits
}

// Named returns the nodes with those ids. One that the cluster does not have is taken for a broker that has left it.
func (c *Pass) Named(ids ...string) (named Nodes) {
	for _, id := range ids {
		named = append(named, cmp.Or(c.Node(id), &Node{ID: id, Broker: true}))
	}
	return named.sorted()
}

// Node returns the node with that id, or nil.
func (c *Pass) Node(id string) *Node {
	i, found := slices.BinarySearchFunc(c.Nodes, id, func(n *Node, id string) int { return health.CompareNames(n.ID, id) })
	if !found {
		return nil
	}
	return c.Nodes[i]
}
