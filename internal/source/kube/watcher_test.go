package kube

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/headway/headway/internal/system"
)

// watching lists the open watches, as "plural namespace selector".
func (h *harness) watching() []string {
	h.pass(0)
	h.mu.Lock()
	defer h.mu.Unlock()
	var open []string
	for _, r := range h.open {
		open = append(open, fmt.Sprint(r.plural, " ", r.namespace, " ", r.URL.Query().Get("labelSelector")))
	}
	slices.Sort(open)
	return open
}

func (h *harness) requireWatching(want ...string) {
	h.t.Helper()
	if got := h.watching(); !slices.Equal(got, want) {
		h.t.Fatalf("watching %q, want %q", got, want)
	}
}

func TestRelatedKindsAreWatchedWhileAnyReaderIsInstalled(t *testing.T) {
	inVirtualTime(t, func(h *harness) {
		h.start(Options{})
		h.requireWatching("gears  ", "pods  ", "widgets  ")
		h.serve("gadgets", "v1")
		h.pass(10 * time.Second)
		h.requireWatching("gadgets  ", "gears  ", "pods  ", "widgets  ")

		h.serve("widgets")
		h.pass(10 * time.Second)
		h.requireWatching("gadgets  ", "pods  ")
		h.require(widgets, system.Absent, "")
		h.require(gears, system.Syncing, "")
		if lists := h.count(listsPods); lists != 1 || len(h.objects[gears]) > 0 {
			h.t.Errorf("pods were listed %d times, and %d gears are kept", lists, len(h.objects[gears]))
		}

		h.serve("gadgets")
		h.pass(10 * time.Second)
		h.requireWatching()
	})
}

func TestRelatedKindsOfAForbiddenKindAreNotAskedFor(t *testing.T) {
	inVirtualTime(t, func(h *harness) {
		h.fail(about("widgets"), forbidden)
		h.start(Options{})
		h.pass(time.Minute)
		h.require(widgets, system.Forbidden, "the server says Forbidden")
		if asked := h.count(about("pods")); asked > 0 {
			h.t.Errorf("pods were asked for %d times", asked)
		}
	})
}

func TestOneWatchServesEveryTrimmedType(t *testing.T) {
	inVirtualTime(t, func(h *harness) {
		judged, forGadgets, selected := newPods(), newPods(), newPods()
		selected.Selector = map[string]string{"widget": ""}
		defined := &system.Resource{Kind: "Pod", Plural: "pods", Versions: []string{"v1"}, New: newThing}
		h.start(Options{Systems: []*system.System{
			{Primary: judged},
			{Primary: widgets, Related: []*system.Resource{judged, pods, defined, selected}},
			{Primary: gadgets, Related: []*system.Resource{forGadgets}},
		}})
		h.requireWatching("pods  ", "pods  widget", "widgets  ")
		h.put("pods", "a/v", "second")
		h.put("pods", "a/w", "")
		for _, resource := range []*system.Resource{judged, pods, defined, selected} {
			h.require(resource, system.Up, "")
		}
		if lists := h.count(listsPods); lists != 2 || len(h.objects[forGadgets]) > 0 {
			h.t.Errorf("%d lists, want one for each selector; %d pods kept for a kind that is absent", lists, len(h.objects[forGadgets]))
		}

		h.serve("gadgets", "v1")
		h.pass(10 * time.Second)
		h.require(forGadgets, system.Up, "")
		h.requireWatching("gadgets  ", "pods  ", "pods  widget", "widgets  ")
	})
}

func TestAClusterScopedKindIsWatchedOnce(t *testing.T) {
	for _, declared := range []bool{true, false} {
		inVirtualTime(t, func(h *harness) {
			// A kind that was not installed at the start has only a guess for its plural and scope.
			kind := custom("Gadget", system.AnyVersion)
			kind.Plural, kind.ClusterScoped = "gadgetry", declared
			h.kinds["gadgets"].clusterScoped = true
			h.serve("gadgets", "v3")
			h.put("gadgets", "/only", "first")
			h.start(Options{Systems: []*system.System{{Primary: kind, Related: []*system.Resource{pods}}}, Namespaces: []string{"a", "b"}})
			h.requireWatching("gadgets  ", "pods a ", "pods b ")
			if got := slices.Collect(maps.Keys(h.objects[kind])); !slices.Equal(got, []string{"/only"}) {
				h.t.Errorf("got %v", got)
			}
		})
	}
}

func TestAbsentKindsCostNothingEach(t *testing.T) {
	requests := func(kinds, namespaces int) (n int) {
		inVirtualTime(t, func(h *harness) {
			var options Options
			for i := range kinds {
				options.Systems = append(options.Systems, &system.System{Primary: custom(fmt.Sprint("Absent", i), "v1"), Related: []*system.Resource{pods}})
			}
			for i := range namespaces {
				options.Namespaces = append(options.Namespaces, fmt.Sprint("team-", i))
			}
			h.start(options)
			h.pass(time.Minute)
			n = h.count(anyRequest)
		})
		return n
	}
	if one, many := requests(1, 1), requests(40, 50); one != many || one > 10 {
		t.Errorf("%d requests a minute for one absent kind, and %d for 40 in 50 namespaces", one, many)
	}
}

func TestANameHidesNothingFromAnotherKind(t *testing.T) {
	inVirtualTime(t, func(h *harness) {
		named := &system.System{Primary: pods}
		h.start(Options{Systems: []*system.System{named, testSystems[0]}, Names: map[*system.System]string{named: "v"}})
		h.require(pods, system.Up, "")
		if h.count(func(r request) bool { return r.URL.Query().Has("fieldSelector") }) > 0 {
			h.t.Error("only one pod was asked for")
		}
	})
}

func TestFiltersAndKeptLabelsApplyToJudgedKindsOnly(t *testing.T) {
	inVirtualTime(t, func(h *harness) {
		h.start(Options{Keep: []string{"team"}, Names: map[*system.System]string{testSystems[0]: "v"}, Selection: system.Selection{}.And(labels.Set{"tier": "web"}.AsSelector())})
		h.requireWatching("gears  ", "pods  ", "widgets  tier=web")
		if h.count(func(r request) bool { return r.URL.Query().Get("fieldSelector") == "metadata.name=v" }) != h.count(about("widgets")) {
			h.t.Error("the name was not asked for, or was asked of another kind")
		}
		judged, related := h.objects[widgets]["a/v"].Head().Metadata.Labels, h.objects[pods]["a/v"].Head().Metadata.Labels
		if !maps.Equal(judged, map[string]string{"team": "shop"}) || related != nil {
			h.t.Errorf("a widget has the labels %v, and a pod %v", judged, related)
		}
	})
}
