//go:build kubelet

package kubelet

import (
	"crypto"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"

	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"

	"github.com/headway/headway/tests/internal/rig"
)

// door is the API server's way in to the kubelet, for logs. The node's own address exists only inside
// the guest, so the server goes through a proxy that leads to one port on loopback, whatever it is asked for.
type door struct {
	// address is where qemu listens for the kubelet.
	address string
	// certificate is the only one that the kubelet accepts.
	certificate []byte
	serverFlags []string
}

func openDoor(t *testing.T) door {
	t.Helper()
	keyPEM, err := keyutil.MakeEllipticPrivateKeyPEM()
	key, parseErr := keyutil.ParsePrivateKeyPEM(keyPEM)
	if err := errors.Join(err, parseErr); err != nil {
		t.Fatal(err)
	}
	signed, err := cert.NewSelfSignedCACert(cert.Config{CommonName: "kube-apiserver"}, key.(crypto.Signer))
	if err != nil {
		t.Fatal(err)
	}
	d := door{address: rig.FreeAddress(t)}
	if d.certificate, err = cert.EncodeCertificates(signed); err != nil {
		t.Fatal(err)
	}
	socket := filepath.Join(t.TempDir(), "proxy")
	listener, err := net.Listen("unix", socket)
	if err != nil {
		t.Fatal(err)
	}
	proxy := &httptest.Server{Listener: listener, Config: &http.Server{Handler: tunnelTo(d.address)}}
	proxy.Start()
	t.Cleanup(proxy.Close)
	d.serverFlags = []string{
		"--kubelet-client-certificate=" + rig.WriteFile(t, "client.crt", string(d.certificate)),
		"--kubelet-client-key=" + rig.WriteFile(t, "client.key", string(keyPEM)),
		"--kubelet-preferred-address-types=InternalIP",
		"--egress-selector-config-file=" + rig.WriteFile(t, "egress.yaml", `apiVersion: apiserver.k8s.io/v1beta1
kind: EgressSelectorConfiguration
egressSelections: [{name: cluster, connection: {proxyProtocol: HTTPConnect, transport: {uds: {udsName: "`+socket+`"}}}}]`),
	}
	return d
}

// tunnelTo answers CONNECT.
func tunnelTo(address string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		far, err := net.Dial("tcp", address)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadGateway)
			return
		}
		defer far.Close()
		near, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			return
		}
		defer near.Close()
		_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(far, near) }()
		_, _ = io.Copy(near, far)
	}
}
