package rig

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
)

// ServeLogs makes the nodes of StartWorkloadCluster answer the API server's requests for any container's log:
// with current, or with previous for the run before.
func (c *Cluster) ServeLogs(current, previous string) {
	c.t.Helper()
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		text := current
		if r.URL.Query().Get("previous") == "true" {
			text = previous
		}
		fmt.Fprint(w, text)
	}))
	c.t.Cleanup(server.Close)
	address := server.Listener.Addr().(*net.TCPAddr)
	for i := range Nodes {
		c.Patch(fmt.Sprintf(`{apiVersion: v1, kind: Node, metadata: {name: node-%d},
			status: {addresses: [{type: InternalIP, address: %q}], daemonEndpoints: {kubeletEndpoint: {Port: %d}}}}`, i+1, address.IP, address.Port))
	}
}
