package kube

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headway/headway/internal/system"
)

func asksForNamespace(r request) bool {
	return r.URL.Path == "/api/v1/namespaces" || r.URL.Path == "/api/v1/namespaces/a"
}

func TestASourceIsDownWhileItsNamespaceIsMissing(t *testing.T) {
	inVirtualTime(t, func(h *harness) {
		var exists atomic.Bool
		h.fail(asksForNamespace, func() *http.Response {
			if exists.Load() {
				return jsonOf(`{"kind":"Namespace"}`)
			}
			return refusal(http.StatusNotFound, metav1.StatusReasonNotFound)
		})
		watch := system.Watch{Resource: widgets, Scope: "a"}
		h.start(Options{Namespaces: []string{"a"}, RequireNamespaces: true})
		h.requireWatch(watch, system.Down, "the namespace a does not exist")
		exists.Store(true)
		h.pass(discoveryInterval)
		h.requireWatch(watch, system.Up, "")
		exists.Store(false)
		h.pass(namespaceInterval + discoveryInterval)
		h.requireWatch(watch, system.Down, "the namespace a does not exist")
	})
}

func TestOnlyTheAPIServerProvesANamespaceMissing(t *testing.T) {
	for name, answer := range map[string]func() *http.Response{
		"forbidden":     func() *http.Response { return refusal(http.StatusForbidden, metav1.StatusReasonForbidden) },
		"a proxy's 404": func() *http.Response { return plain(http.StatusNotFound, "text/html", "<h1>Not Found</h1>") },
		"an outage":     func() *http.Response { return plain(http.StatusBadGateway, "text/plain", "no upstream") },
	} {
		inVirtualTime(t, func(h *harness) {
			h.fail(asksForNamespace, answer)
			h.start(Options{Namespaces: []string{"a"}, RequireNamespaces: true})
			h.pass(10 * time.Minute)
			h.requireWatch(system.Watch{Resource: widgets, Scope: "a"}, system.Up, "")
			if asked := h.count(asksForNamespace); name == "forbidden" && asked != 2 {
				t.Errorf("it was refused %d times, want once for get and once for list", asked)
			}
		})
	}
}

func TestNamespaceNames(t *testing.T) {
	for name, valid := range map[string]bool{
		"": true, "shop": true, "1-a": true, strings.Repeat("a", 63): true,
		"reg-*": false, "a,b": false, "Shop": false, "a.b": false, "-a": false, "my shop": false, "../a": false, strings.Repeat("a", 64): false,
	} {
		if err := CheckNamespaceNames(name); valid != (err == nil) {
			t.Errorf("%q: %v", name, err)
		}
	}
}
