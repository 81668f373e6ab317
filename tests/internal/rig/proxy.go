package rig

import (
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"

	"k8s.io/client-go/rest"
)

// Interceptor answers a request that reaches a Proxy, or passes it on to the API server.
type Interceptor func(w http.ResponseWriter, r *http.Request, apiServer http.Handler)

// Proxy stands before an API server, as a load balancer does. Each caller keeps its own credentials.
type Proxy struct {
	cluster     Cluster
	server      *httptest.Server
	interceptor atomic.Pointer[Interceptor]
}

// StartProxy starts a proxy that passes every request on.
func (c *Cluster) StartProxy() *Proxy {
	c.t.Helper()
	upstream, err := url.Parse(c.Config.Host)
	must(c.t, err)
	apiServer := httputil.NewSingleHostReverseProxy(upstream)
	apiServer.FlushInterval, apiServer.ErrorLog = -1, log.New(io.Discard, "", 0)
	apiServer.Transport, err = rest.TransportFor(rest.AnonymousClientConfig(c.Config))
	must(c.t, err)

	p := &Proxy{cluster: *c}
	// client-go sends a token only over TLS.
	p.server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		(*p.interceptor.Load())(w, r, apiServer)
	}))
	p.server.EnableHTTP2, p.server.Config.ErrorLog = true, apiServer.ErrorLog
	p.Heal()
	p.server.StartTLS()
	c.t.Cleanup(func() {
		p.server.CloseClientConnections()
		p.server.Close()
	})
	authority := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: p.server.Certificate().Raw})
	p.cluster.Config = &rest.Config{Host: p.server.URL, TLSClientConfig: rest.TLSClientConfig{CAFile: WriteFile(c.t, "proxy.crt", string(authority))}}
	return p
}

// KubeconfigFor writes a kubeconfig that leads through the proxy, and returns its path.
func (p *Proxy) KubeconfigFor(token string) string { return p.cluster.KubeconfigFor(token) }

// Intercept takes over from now on, and breaks the watches that are open.
func (p *Proxy) Intercept(interceptor Interceptor) {
	p.interceptor.Store(&interceptor)
	p.server.CloseClientConnections()
}

// Heal passes every request on again.
func (p *Proxy) Heal() {
	p.interceptor.Store(new(Interceptor(func(w http.ResponseWriter, r *http.Request, apiServer http.Handler) { apiServer.ServeHTTP(w, r) })))
}
