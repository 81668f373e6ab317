//go:build chaos

package chaos_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"time"
)

// answerNotFound is a proxy that has lost its route. It must not pass for the CRDs being deleted.
func answerNotFound(w *world) {
	w.outage(func() {
		w.proxy.Intercept(func(out http.ResponseWriter, r *http.Request, _ http.Handler) { http.NotFound(out, r) })
	}, w.proxy.Heal, w.kafka)
}

// expireList makes the exporter list pods again, and holds up the second page until the API server
// itself refuses it with a 410. The brokers are on that page: without it they would all be missing.
func expireList(w *world) {
	const firstPage = 250
	for i := range firstPage {
		// The sound rollouts must go on meanwhile, however slow the machine.
		w.step()
		w.cluster.Apply(fmt.Sprintf(
			"{apiVersion: v1, kind: Pod, metadata: {name: a-%d, labels: {app: kafka, kafka_cr: none}}, spec: {containers: [{name: a, image: a}]}}", i))
	}

	var watchExpired, pageExpired, watchedAgain atomic.Bool
	w.proxy.Intercept(func(out http.ResponseWriter, r *http.Request, apiServer http.Handler) {
		switch query := r.URL.Query(); {
		case !strings.HasSuffix(r.URL.Path, "/pods") || !strings.Contains(query.Get("labelSelector"), "app=kafka"):
		case query.Has("watch") && !watchExpired.Swap(true):
			query.Set("resourceVersion", "1")
			r.URL.RawQuery = query.Encode()
		case query.Has("watch"):
			watchedAgain.Store(pageExpired.Load())
		case query.Has("continue"):
			for !pageExpired.Load() && r.Context().Err() == nil {
				time.Sleep(time.Second)
				answer := httptest.NewRecorder()
				apiServer.ServeHTTP(answer, r)
				pageExpired.Store(answer.Code == http.StatusGone)
			}
		}
		apiServer.ServeHTTP(out, r)
	})
	took := w.await(func() error {
		if !watchedAgain.Load() {
			return errors.New("no page has expired, or the exporter has not watched since")
		}
		return nil
	}, w.exporterSees(w.kafka))
	w.hold(grace+linger, w.exporterSees(w.kafka))
	w.t.Logf("watching again after %s", took)
}
