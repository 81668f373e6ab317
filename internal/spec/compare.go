// Package spec tells whether the objects in a cluster have the specs of some manifests. It needs no
// right to write, so it cannot ask the server what an apply would do, and goes by who wrote each field.
package spec

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// difference is one way in which a live spec is not the given one.
type difference struct {
	// text holds no value that could be a secret.
	text string
	// scaled marks a count of replicas that was set since the deploy, which is sound if an autoscaler did it.
	scaled bool
}

// comparison walks a manifest and its live object together. What the manifest sets must be there.
// What else is there must not come from another manifest: defaults and injected parts are welcome.
type comparison struct {
	kind    kind
	history history
	found   []difference
}

// compare takes the body of a manifest, and the whole live object as JSON.
func (k kind) compare(given object, stored []byte) []difference {
	body, err := k.bodyOf(stored)
	if err != nil {
		return []difference{{text: "it cannot be read: " + system.DescribeJSONError(err)}}
	}
	live := node{value: body, schema: k.schema}
	c := comparison{kind: k, history: k.historyOf(stored, given, live)}
	c.compare(given, live, false)
	return c.found
}

// compare is told whether the live value is only what admission made of the given one.
func (c *comparison) compare(given any, live node, admitted bool) {
	admitted = admitted || c.history.admitted[live.path]
	switch {
	case given == nil:
		if c.history.deployed[live.path] {
			c.report(live, "is only in the cluster")
		}
	case live.value == nil:
		if !c.mayBeLeftOut(given) {
			c.report(live, "is not in the cluster")
		}
	case is[object](given) && is[object](live.value):
		fields := maps.Clone(live.value.(object))
		maps.Copy(fields, given.(object))
		for _, name := range slices.Sorted(maps.Keys(fields)) {
			if !live.schema.prunes(name) {
				c.compare(given.(object)[name], live.field(name), admitted)
			}
		}
	case is[list](given) && is[list](live.value):
		c.compareLists(given.(list), live, admitted)
	case live.isImage() && is[string](given):
		if !c.history.explainsImage(given.(string), live) {
			c.reportValues(given, live)
		}
	case !admitted && !c.kind.equivalent(given, live):
		c.reportValues(given, live)
	}
}

// mayBeLeftOut allows for an operator that writes its object back without what is false, zero or empty,
// and for a server-side apply, which can drop a mapping that it has emptied.
func (c *comparison) mayBeLeftOut(given any) bool {
	if c.kind.builtIn != nil {
		return reflect.DeepEqual(given, object{})
	}
	return isZero(given) && !c.history.appliedAnother
}

func (c *comparison) compareLists(given list, live node, admitted bool) {
	items := live.value.(list)
	places, paired := pair(given, items), make([]bool, len(items))
	for i, at := range places {
		if at < 0 {
			c.report(node{path: live.path + label(given[i], i)}, "is not in the cluster")
			continue
		}
		paired[at] = true
		c.compare(given[i], live.item(at), admitted)
	}
	for at := range items {
		if !paired[at] {
			c.compare(nil, live.item(at), admitted)
		}
	}
	if live.name == "initContainers" && !slices.Contains(places, -1) && !slices.IsSorted(places) {
		c.report(live, "is in another order")
	}
}

// reportValues shows only the values that are known to be public.
func (c *comparison) reportValues(given any, live node) {
	if isScalar(given) && isScalar(live.value) && (live.isImage() || live.path == replicasPath || live.path == "spec.version") {
		c.report(live, fmt.Sprintf("is %s, not %s", textOf(live.value), textOf(given)))
	} else {
		c.report(live, "has another value")
	}
}

func (c *comparison) report(at node, how string) {
	if !c.history.controlled[at.path] {
		c.found = append(c.found, difference{
			text:   prose.Outside(strings.TrimSpace(at.path + " " + how)),
			scaled: at.path == replicasPath && !c.history.deployerSetReplicas,
		})
	}
}
