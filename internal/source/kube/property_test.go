package kube

import (
	"bytes"
	"context"
	"fmt"
	"hash/fnv"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"syscall"
	"testing"
	"testing/iotest"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/headway/headway/internal/system"
)

type fault func(r request, serve func() *http.Response, random *rand.Rand) (*http.Response, error)

func always(answer func() *http.Response) fault {
	return func(request, func() *http.Response, *rand.Rand) (*http.Response, error) { return answer(), nil }
}

// cutAt ends the true answer early, with or without an error.
func cutAt(end error) fault {
	return func(_ request, serve func() *http.Response, random *rand.Rand) (*http.Response, error) {
		response := serve()
		response.Body = struct {
			io.Reader
			io.Closer
		}{io.MultiReader(io.LimitReader(response.Body, random.Int64N(400)), iotest.ErrReader(end)), response.Body}
		return response, nil
	}
}

// errorEvent fails a watch after it has opened.
func errorEvent(code int32) fault {
	return func(r request, serve func() *http.Response, _ *rand.Rand) (*http.Response, error) {
		if !r.isWatch {
			return serve(), nil
		}
		return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(r.frame(watch.Error, &metav1.Status{Code: code})))}, nil
	}
}

// promptFaults show at once, so no object may ever be out of date.
var promptFaults = []fault{
	always(notFound), always(expired), always(forbidden), always(outage),
	always(func() *http.Response { return refusal(http.StatusNotFound, metav1.StatusReasonNotFound) }),
	always(func() *http.Response { return refusal(http.StatusTooManyRequests, metav1.StatusReasonTooManyRequests) }),
	always(func() *http.Response {
		return refusal(http.StatusInternalServerError, metav1.StatusReasonInternalError)
	}),
	always(func() *http.Response { return plain(http.StatusOK, "text/html", "<h1>Sign in</h1>") }),
	always(func() *http.Response { return jsonOf("{}") }),
	cutAt(io.EOF), cutAt(io.ErrUnexpectedEOF),
	errorEvent(http.StatusGone), errorEvent(http.StatusTooManyRequests), errorEvent(http.StatusInternalServerError),
	func(request, func() *http.Response, *rand.Rand) (*http.Response, error) {
		return nil, syscall.ECONNREFUSED
	},
}

// slowFaults look like a quiet cluster for a while.
var slowFaults = []fault{
	func(r request, _ func() *http.Response, _ *rand.Rand) (*http.Response, error) {
		<-r.Context().Done()
		return nil, context.Cause(r.Context())
	},
	always(func() *http.Response {
		response := refusal(http.StatusTooManyRequests, metav1.StatusReasonTooManyRequests)
		response.Header.Set("Retry-After", "2")
		return response
	}),
}

// slowLimit is how stale an observed object may be: a watch that is given up after 40s, and as long for a page.
const slowLimit = 80 * time.Second

func TestObjectsAreTrueOrUnobservedAndBecomeTrueAgain(t *testing.T) {
	const seeds, steps = 150, 80
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			inVirtualTime(t, func(h *harness) {
				w := newWalk(h, seed)
				for range steps {
					w.step()
					w.check()
				}
				w.requireRecovery()
			})
		})
	}
}

// walk is one random run.
type walk struct {
	*harness
	random  *rand.Rand
	faults  []fault
	lag     time.Duration
	watches []system.Watch
	// truths holds what each watch should have shown lately.
	truths map[system.Watch][]pastTruth
	// mayBeAbsent holds the kinds that have been uninstalled at some time.
	mayBeAbsent map[string]bool
}

type pastTruth struct {
	until  time.Time
	phases map[string]string
}

func newWalk(h *harness, seed uint64) *walk {
	w := &walk{
		harness: h, random: rand.New(rand.NewPCG(seed, 0)), faults: promptFaults,
		truths: map[system.Watch][]pastTruth{}, mayBeAbsent: map[string]bool{"gadgets": true},
	}
	if seed%3 == 0 {
		w.faults, w.lag = slices.Concat(promptFaults, slowFaults, slowFaults), slowLimit
	}
	h.legacy = seed%4 == 0
	scopes := system.Scopes{Namespaces: pick(w.random, []string{""}, []string{"a", "b"})}
	w.watches = scopes.Watches(testSystems)
	w.changeFaults()
	h.start(Options{Namespaces: scopes.Namespaces})
	return w
}

func pick[T any](random *rand.Rand, options ...T) T { return options[random.IntN(len(options))] }

func (w *walk) step() {
	for _, watch := range w.watches {
		w.truths[watch] = append(w.truths[watch], pastTruth{time.Now(), w.truth(watch)})
	}
	switch roll := w.random.IntN(100); {
	case roll < 45:
		plural := pick(w.random, "widgets", "gadgets", "gears", "pods")
		key, phase := pick(w.random, "a/", "b/")+pick(w.random, "v", "w", "x", "y", "z"), pick(w.random, "", fmt.Sprint(roll))
		if len(w.kinds[plural].versions) > 0 {
			w.put(plural, key, phase)
		}
	case roll < 60:
		w.changeFaults()
	case roll < 68:
		w.cutWatches()
	case roll < 72:
		w.edit(func() { w.compacted = w.version })
	case roll < 75:
		plural, versions := pick(w.random, "widgets", "gadgets", "gears"), pick(w.random, nil, []string{"v1"}, []string{"v2", "v1"}, []string{"v2"}, []string{"v3"})
		w.mayBeAbsent[plural] = w.mayBeAbsent[plural] || versions == nil
		w.serve(plural, versions...)
	default:
		w.pass(time.Duration(w.random.Int64N(int64(30 * time.Second))))
	}
	w.pass(0)
}

// changeFaults strikes a share of the requests with a few faults. Each URL draws from its own
// sequence, so the order in which goroutines run matters little.
func (w *walk) changeFaults() {
	share, seed := pick(w.random, 0, 0.1, 0.3, 1), w.random.Uint64()
	faults := []fault{pick(w.random, w.faults...), pick(w.random, w.faults...)}
	matches := pick(w.random, anyRequest, anyRequest, isDiscovery, about("pods"), func(r request) bool { return r.isNextPage }, func(r request) bool { return r.isWatch })
	var mu sync.Mutex
	asked := map[string]uint64{}
	w.edit(func() {
		w.fault = func(r request, serve func() *http.Response) (*http.Response, error) {
			mu.Lock()
			asked[r.URL.Path]++
			stream := fnv.New64()
			_, _ = fmt.Fprint(stream, r.URL.Path, asked[r.URL.Path])
			mu.Unlock()
			if random := rand.New(rand.NewPCG(seed, stream.Sum64())); matches(r) && random.Float64() < share {
				return pick(random, faults...)(r, serve, random)
			}
			return serve(), nil
		}
	})
}

func (w *walk) check() {
	for _, watch := range w.watches {
		got := w.seen(watch)
		recent := slices.ContainsFunc(w.truths[watch], func(past pastTruth) bool {
			return time.Since(past.until) < w.lag && maps.Equal(past.phases, got.phases)
		})
		if want := w.truth(watch); got.state == system.Up && !recent && !maps.Equal(got.phases, want) {
			w.t.Fatalf("%s in %q is up with %v, and the server has %v", watch.Resource, watch.Scope, got.phases, want)
		}
		if got.state == system.Absent && !w.mayBeAbsent[watch.Resource.Plural] {
			w.t.Fatalf("%s is absent, and was installed all along", watch.Resource)
		}
	}
}

func (w *walk) requireRecovery() {
	for _, plural := range []string{"widgets", "gadgets", "gears"} {
		w.serve(plural, "v1")
	}
	w.heal()
	w.pass(w.lag)
	for _, watch := range w.watches {
		w.requireWatch(watch, system.Up, "")
	}
	if open := w.watching(); len(open) != len(w.watches) {
		w.t.Errorf("the open watches are %q, want %d", open, len(w.watches))
	}
}
