package kube

import (
	"context"
	"log/slog"
	"maps"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"

	"github.com/headway/headway/internal/system"
	st "github.com/headway/headway/internal/system/systemtest"
)

func newThing() system.Object { return &st.Thing{} }

func custom(kind string, versions ...string) *system.Resource {
	return &system.Resource{Group: testGroup, Kind: kind, Plural: system.GuessPlural(kind), Versions: versions, New: newThing}
}

func newPods() *system.Resource {
	return &system.Resource{Kind: "Pod", Plural: "pods", Versions: []string{"v1"}, BuiltIn: &system.BuiltIn{
		Object: &corev1.Pod{},
		Trim:   func(whole runtime.Object) system.Object { return st.New("", string(whole.(*corev1.Pod).Status.Phase)) },
	}}
}

// Widgets are installed at first, and gadgets are not.
var (
	widgets, gadgets, gears, pods = custom("Widget", "v2", "v1"), custom("Gadget", "v1"), custom("Gear", "v1"), newPods()

	testSystems = []*system.System{
		{Primary: widgets, Related: []*system.Resource{gears, pods}},
		{Primary: gadgets, Related: []*system.Resource{pods}},
	}
)

// seen is what the sink has been told of one watch.
type seen struct {
	state system.WatchState
	cause string
	// phases are by "namespace/name".
	phases map[string]string
}

// harness runs a client against a scripted server, and is its sink.
type harness struct {
	*server
	t *testing.T
	// ended is closed once Watch returns.
	ended chan struct{}

	sinkMu  sync.Mutex
	states  map[system.Watch]seen
	objects map[*system.Resource]map[string]system.Object
	// history holds every state that a resource has been in.
	history map[*system.Resource][]system.WatchState
}

// inVirtualTime runs test with a server that has five widgets, gears and pods in the namespace "a".
func inVirtualTime(t *testing.T, test func(*harness)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		h := &harness{
			server: newServer(), t: t, ended: make(chan struct{}), states: map[system.Watch]seen{},
			objects: map[*system.Resource]map[string]system.Object{}, history: map[*system.Resource][]system.WatchState{},
		}
		for _, plural := range []string{"widgets", "gears", "pods"} {
			for _, name := range strings.Fields("v w x y z") {
				h.put(plural, "a/"+name, "first")
			}
		}
		test(h)
	})
}

// start watches testSystems in all namespaces, unless the options say otherwise.
func (h *harness) start(options Options) {
	if options.Systems == nil {
		options.Systems = testSystems
	}
	if options.Namespaces == nil {
		options.Namespaces = []string{""}
	}
	client := must(newClient(&rest.Config{Host: "http://127.0.0.1", QPS: -1}, &http.Client{Transport: h.server}))
	ctx, cancel := context.WithCancel(context.Background())
	h.t.Cleanup(func() {
		cancel()
		<-h.ended
	})
	go func() {
		defer close(h.ended)
		client.Watch(ctx, options, h, slog.New(slog.DiscardHandler))
	}()
	h.pass(0)
}

func (h *harness) pass(span time.Duration) {
	time.Sleep(span)
	synctest.Wait()
}

// fail answers the requests that match in the server's place, and breaks the open watches.
func (h *harness) fail(matches func(request) bool, answer func() *http.Response) {
	h.edit(func() {
		h.fault = func(r request, serve func() *http.Response) (*http.Response, error) {
			if matches(r) {
				return answer(), nil
			}
			return serve(), nil
		}
	})
	h.cutWatches()
}

// heal ends the faults, and waits for as long as recovery may take.
func (h *harness) heal() {
	h.edit(func() { h.fault = nil })
	h.pass(20 * time.Second)
}

func (h *harness) seen(watch system.Watch) seen {
	h.sinkMu.Lock()
	defer h.sinkMu.Unlock()
	got := h.states[watch]
	got.phases = map[string]string{}
	for key, object := range h.objects[watch.Resource] {
		if watch.Covers(object.Head().Metadata.Namespace) {
			got.phases[key] = object.(*st.Thing).Status.Phase
		}
	}
	return got
}

func (h *harness) truth(watch system.Watch) map[string]string {
	h.mu.Lock()
	defer h.mu.Unlock()
	phases := map[string]string{}
	for key, object := range h.kinds[strings.ToLower(watch.Resource.Kind)+"s"].objects {
		if watch.Covers(object.Namespace) {
			phases[key] = string(object.Status.Phase)
		}
	}
	return phases
}

// require checks a resource's watch of all namespaces. Nothing may have gone missing from it.
func (h *harness) require(resource *system.Resource, state system.WatchState, cause string) {
	h.t.Helper()
	h.requireWatch(system.Watch{Resource: resource}, state, cause)
}

func (h *harness) requireWatch(watch system.Watch, state system.WatchState, cause string) {
	h.t.Helper()
	synctest.Wait()
	got := h.seen(watch)
	if got.state != state || !strings.Contains(got.cause, cause) {
		h.t.Fatalf("%s is %s (%s), want %s (%s)", watch.Resource, got.state, got.cause, state, cause)
	}
	if want := h.truth(watch); (state == system.Up || len(got.phases) > 0) && !maps.Equal(got.phases, want) {
		h.t.Fatalf("%s holds %v, want %v", watch.Resource, got.phases, want)
	}
}

// count is how many requests so far match.
func (h *harness) count(matches func(request) bool) (n int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range h.requests {
		if matches(r) {
			n++
		}
	}
	return n
}

func anyRequest(request) bool    { return true }
func isDiscovery(r request) bool { return r.plural == "" }

func about(plural string) func(request) bool {
	return func(r request) bool { return r.plural == plural }
}

func listsPods(r request) bool { return r.plural == "pods" && !r.isWatch && !r.isNextPage }

func (h *harness) Put(resource *system.Resource, object system.Object) {
	h.sinkMu.Lock()
	defer h.sinkMu.Unlock()
	h.objects[resource][keyOf(object)] = object
}

func (h *harness) Remove(resource *system.Resource, namespace, name string) {
	h.sinkMu.Lock()
	defer h.sinkMu.Unlock()
	delete(h.objects[resource], namespace+"/"+name)
}

func (h *harness) Replace(watch system.Watch, objects []system.Object) {
	h.set(watch, seen{state: system.Up}, objects)
}

func (h *harness) SetState(watch system.Watch, state system.WatchState, cause string) {
	h.set(watch, seen{state: state, cause: cause}, nil)
}

func (h *harness) set(watch system.Watch, to seen, objects []system.Object) {
	h.sinkMu.Lock()
	defer h.sinkMu.Unlock()
	h.states[watch], h.history[watch.Resource] = to, append(h.history[watch.Resource], to.state)
	if h.objects[watch.Resource] == nil {
		h.objects[watch.Resource] = map[string]system.Object{}
	}
	if to.state == system.Up || to.state == system.Absent {
		maps.DeleteFunc(h.objects[watch.Resource], func(_ string, o system.Object) bool { return watch.Covers(o.Head().Metadata.Namespace) })
	}
	for _, object := range objects {
		h.objects[watch.Resource][keyOf(object)] = object
	}
}

func keyOf(object system.Object) string {
	return object.Head().Metadata.Namespace + "/" + object.Head().Metadata.Name
}
