package kube

import (
	"context"
	"net/http"
	"os"
	"slices"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headway/headway/internal/system"
)

func expired() *http.Response   { return refusal(http.StatusGone, metav1.StatusReasonExpired) }
func forbidden() *http.Response { return refusal(http.StatusForbidden, metav1.StatusReasonForbidden) }
func notFound() *http.Response  { return plain(http.StatusNotFound, "text/html", "<h1>Not Found</h1>") }
func outage() *http.Response {
	return plain(http.StatusServiceUnavailable, "text/plain", "no upstream")
}

func TestAListThatExpiresIsBegunAgain(t *testing.T) {
	for _, times := range []int{1, 1000} {
		inVirtualTime(t, func(h *harness) {
			left := map[string]*int{"widgets": new(times), "gears": new(times), "pods": new(times)}
			h.fail(func(r request) bool {
				if r.isNextPage {
					*left[r.plural]--
				}
				return r.isNextPage && *left[r.plural] >= 0
			}, expired)
			h.start(Options{})
			h.require(widgets, system.Up, "")
			h.require(pods, system.Up, "")
			unpaged := h.count(func(r request) bool { return listsPods(r) && !r.URL.Query().Has("limit") })
			if (unpaged > 0) != (times > 1) {
				h.t.Errorf("%d lists in one piece, when pages expire %d times", unpaged, times)
			}
		})
	}
}

func TestAnAnswerThatIsNotTheServersIsNeverAbsenceOrAnEmptyList(t *testing.T) {
	answers := map[string]func() *http.Response{
		"proxy's 404":  notFound,
		"server's 404": func() *http.Response { return refusal(http.StatusNotFound, metav1.StatusReasonNotFound) },
		"proxy's 403":  func() *http.Response { return plain(http.StatusForbidden, "text/html", "<h1>Blocked</h1>") },
		"login page":   func() *http.Response { return plain(http.StatusOK, "text/html", "<h1>Sign in</h1>") },
		"empty object": func() *http.Response { return jsonOf("{}") },
		"empty body":   func() *http.Response { return jsonOf("") },
		"bare prefix":  func() *http.Response { return plain(http.StatusOK, "application/vnd.kubernetes.protobuf", "k8s\x00") },
	}
	for name, answer := range answers {
		for where, matches := range map[string]func(request) bool{"everywhere": anyRequest, "but discovery": func(r request) bool { return !isDiscovery(r) }} {
			t.Run(name+" "+where, func(t *testing.T) {
				inVirtualTime(t, func(h *harness) {
					h.start(Options{})
					h.fail(matches, answer)
					h.pass(5 * time.Minute)
					for _, resource := range []*system.Resource{widgets, gears, pods} {
						h.require(resource, system.Down, "")
						if slices.Contains(h.history[resource], system.Absent) || len(h.objects[resource]) != 5 {
							h.t.Errorf("%s was %v, and holds %d objects", resource, h.history[resource], len(h.objects[resource]))
						}
					}
					h.heal()
					h.require(widgets, system.Up, "")
				})
			})
		}
	}
}

func TestAWrongServerPathIsDown(t *testing.T) {
	for _, listOnly := range []bool{false, true} {
		inVirtualTime(t, func(h *harness) {
			h.fail(anyRequest, notFound)
			h.start(Options{Systems: append([]*system.System{{Primary: pods}}, testSystems...), ListOnly: listOnly})
			h.pass(time.Minute)
			for _, resource := range []*system.Resource{widgets, gadgets, pods} {
				h.require(resource, system.Down, "check the server's address")
			}
		})
	}
}

func TestAGroupThatDiscoveryCannotListIsDown(t *testing.T) {
	inVirtualTime(t, func(h *harness) {
		h.legacy = true
		h.fail(func(r request) bool { return isDiscovery(r) && r.URL.Path != "/apis" }, notFound)
		h.start(Options{})
		h.pass(time.Minute)
		h.require(widgets, system.Down, "/apis/test.example/v1")
		h.heal()
		h.require(widgets, system.Up, "")
		h.require(gadgets, system.Absent, "")
	})
	inVirtualTime(t, func(h *harness) {
		h.fail(isDiscovery, func() *http.Response {
			return jsonOf(`{"kind":"APIGroupDiscoveryList","items":[{"metadata":{"name":%q},"versions":[{"version":"v1","freshness":"Stale"}]}]}`, testGroup)
		})
		h.start(Options{})
		h.require(widgets, system.Down, "cannot list the kinds of test.example/v1")
	})
}

func TestABuiltInKindIsNeverAbsent(t *testing.T) {
	inVirtualTime(t, func(h *harness) {
		jobs := &system.Resource{Group: "batch", Kind: "Job", Plural: "jobs", Versions: []string{system.AnyVersion}, New: newThing}
		h.start(Options{Systems: []*system.System{{Primary: jobs}}})
		if got := h.seen(system.Watch{Resource: jobs}); got.state != system.Down {
			h.t.Errorf("got %+v", got)
		}
	})
}

func TestVersionsChange(t *testing.T) {
	for _, legacy := range []bool{false, true} {
		inVirtualTime(t, func(h *harness) {
			h.legacy = legacy
			h.serve("widgets", "v3")
			h.start(Options{})
			h.require(widgets, system.Down, "only as v3, and Headway reads v2, v1")
			for _, version := range []string{"v1", "v2"} {
				h.serve("widgets", "v3", version)
				h.pass(10 * time.Second)
				h.require(widgets, system.Up, "")
			}
			h.serve("widgets", "v3")
			h.pass(10 * time.Second)
			h.require(widgets, system.Down, "only as v3")
			if len(h.objects[widgets]) != 5 {
				h.t.Error("the objects were dropped")
			}
		})
	}
}

func TestAnOutageLeavesAbsentKindsAbsent(t *testing.T) {
	inVirtualTime(t, func(h *harness) {
		h.start(Options{})
		h.fail(anyRequest, outage)
		h.pass(10 * time.Minute)
		h.require(widgets, system.Down, "")
		h.heal()
		h.require(widgets, system.Up, "")
		if got := h.history[gadgets]; !slices.Equal(got, []system.WatchState{system.Absent}) {
			h.t.Errorf("gadgets were %v", got)
		}
	})
}

func TestAServerThatStartsWithoutItsCRDsDeletesNothing(t *testing.T) {
	for wait := range 12 {
		inVirtualTime(t, func(h *harness) {
			h.start(Options{})
			h.fail(anyRequest, outage)
			h.pass(time.Duration(30+wait) * time.Second)
			h.edit(func() { h.fault, h.kinds["widgets"].versions = nil, nil })
			h.pass(4 * time.Second)
			h.serve("widgets", "v1")
			h.heal()
			h.require(widgets, system.Up, "")
			if slices.Contains(h.history[widgets], system.Absent) {
				h.t.Errorf("widgets were %v", h.history[widgets])
			}
		})
	}
}

func TestAWatchThatCannotBeOpenedIsDown(t *testing.T) {
	faults := map[string]func(request) error{
		"frozen": func(r request) error {
			<-r.Context().Done()
			return context.Cause(r.Context())
		},
		"dial timeout": func(r request) error {
			select {
			case <-r.Context().Done():
			case <-time.After(2 * time.Second):
			}
			return os.ErrDeadlineExceeded
		},
	}
	for name, fault := range faults {
		t.Run(name, func(t *testing.T) {
			inVirtualTime(t, func(h *harness) {
				h.start(Options{})
				h.edit(func() {
					h.fault = func(r request, _ func() *http.Response) (*http.Response, error) { return nil, fault(r) }
				})
				h.pass(66 * time.Second)
				h.require(widgets, system.Down, "")
				h.require(pods, system.Down, "")
			})
		})
	}
}

func TestAnExpiredOrCutWatchIsNoOutage(t *testing.T) {
	inVirtualTime(t, func(h *harness) {
		h.start(Options{})
		h.pass(10 * time.Second)
		h.cutWatches()
		h.pass(10 * time.Second)
		if lists := h.count(listsPods); lists != 1 {
			h.t.Errorf("a cut watch led to %d lists", lists)
		}
		h.put("gears", "a/v", "")
		h.edit(func() { h.compacted = h.version })
		h.cutWatches()
		h.pass(0)
		h.put("pods", "a/v", "")
		h.require(pods, system.Up, "")
		if got := h.history[pods]; !slices.Equal(got, []system.WatchState{system.Up, system.Up}) {
			h.t.Errorf("pods were %v, want two lists and nothing else", got)
		}
	})
}

func TestTheRightToListIsNotEnoughToWatch(t *testing.T) {
	for listOnly, want := range map[bool]system.WatchState{false: system.Forbidden, true: system.Up} {
		inVirtualTime(t, func(h *harness) {
			h.fail(func(r request) bool { return r.isWatch }, forbidden)
			h.start(Options{ListOnly: listOnly})
			if got := h.history[widgets]; !slices.Equal(got, []system.WatchState{want}) {
				h.t.Errorf("widgets were %v, want %s", got, want)
			}
			if listOnly {
				<-h.ended
				h.require(pods, system.Up, "")
			}
		})
	}
}
