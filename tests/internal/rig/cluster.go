package rig

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
)

// Cluster is an API server with RBAC on and no controllers, seen from one namespace.
type Cluster struct {
	APIServer, Etcd *Process
	EtcdURL         string
	// Config, Client and Kubeconfig are an administrator's.
	Config     *rest.Config
	Client     *dynamic.DynamicClient
	Kubeconfig string
	// Namespace is where objects that name none are put.
	Namespace string

	t    testing.TB
	http *http.Client
	// resources holds what discovery said of each kind.
	resources *sync.Map
}

// StartCluster starts an API server of the test's own, with no CRDs. Flags are kube-apiserver's.
func StartCluster(t testing.TB, flags ...string) *Cluster {
	t.Helper()
	etcdURL, peerURL := "http://"+FreeAddress(t), "http://"+FreeAddress(t)
	c := &Cluster{t: t, EtcdURL: etcdURL, Namespace: "default", resources: &sync.Map{}}
	c.Etcd = Start(t, answers(etcdURL+"/health"), "etcd", "--data-dir", t.TempDir(), "--unsafe-no-fsync", "--log-level=error",
		"--listen-client-urls", etcdURL, "--advertise-client-urls", etcdURL,
		"--listen-peer-urls", peerURL, "--initial-advertise-peer-urls", peerURL, "--initial-cluster", "default="+peerURL)

	address, certDir, key := FreeAddress(t), t.TempDir(), signingKey(t)
	host, port, _ := net.SplitHostPort(address)
	c.Config = &rest.Config{
		Host: "https://" + address, BearerToken: rand.Text(), QPS: -1, Timeout: time.Minute, WarningHandler: rest.NoWarnings{},
		TLSClientConfig: rest.TLSClientConfig{CAFile: filepath.Join(certDir, "apiserver.crt")},
	}
	c.APIServer = Start(t, c.ready, "kube-apiserver", append([]string{
		"--etcd-servers", etcdURL, "--cert-dir", certDir, "--secure-port", port, "--bind-address", host,
		"--advertise-address", host, "--endpoint-reconciler-type=none", "--service-cluster-ip-range=10.0.0.0/24",
		"--authorization-mode=RBAC", "--token-auth-file", WriteFile(t, "tokens.csv", c.Config.BearerToken+",admin,admin,system:masters\n"),
		"--service-account-issuer", c.Config.Host, "--service-account-key-file", key, "--service-account-signing-key-file", key,
		// No controller makes the default ServiceAccount, without which pods would be refused.
		"--disable-admission-plugins=ServiceAccount",
	}, flags...)...)

	var err error
	c.http, err = rest.HTTPClientFor(c.Config)
	must(t, err)
	c.Client, err = dynamic.NewForConfigAndClient(c.Config, c.http)
	must(t, err)
	c.Kubeconfig = c.KubeconfigFor(c.Config.BearerToken)
	return c
}

// ready makes a client each time, because the server has yet to write the certificate at first.
func (c *Cluster) ready() error {
	client, err := rest.HTTPClientFor(c.Config)
	if err == nil {
		_, err = get(client, c.Config.Host+"/readyz")
	}
	return err
}

func signingKey(t testing.TB) string {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	der, err := x509.MarshalECPrivateKey(key)
	must(t, err)
	return WriteFile(t, "service-accounts.key", string(pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: der})))
}

var shared struct {
	once    sync.Once
	cluster *Cluster
}

// SharedCluster gives the test a new namespace in an API server that all tests of the package
// share, with every CRD installed. A test that disturbs the server needs StartCluster instead.
func SharedCluster(t testing.TB) *Cluster {
	t.Helper()
	shared.once.Do(func() {
		c := StartCluster(wholeRun{t})
		c.InstallCRDs()
		shared.cluster = c
	})
	if shared.cluster == nil {
		t.Fatal("the shared API server failed to start in an earlier test")
	}
	return shared.cluster.NewNamespace(t)
}

// NewNamespace makes a namespace, and returns the cluster as t sees it from there.
func (c *Cluster) NewNamespace(t testing.TB) *Cluster {
	t.Helper()
	view := *c
	view.t, view.Namespace = t, "test-"+strings.ToLower(rand.Text()[:8])
	view.Apply(`{apiVersion: v1, kind: Namespace, metadata: {name: $NAMESPACE}}`)
	return &view
}

// Get reads a path of the API server, such as /metrics, as the administrator.
func (c *Cluster) Get(path string) ([]byte, error) { return get(c.http, c.Config.Host+path) }

// Metrics scrapes the API server, which tells what it has been asked for.
func (c *Cluster) Metrics() Metrics {
	c.t.Helper()
	text, err := c.Get("/metrics")
	must(c.t, err)
	return ParseMetrics(text)
}

// KubeconfigFor writes a kubeconfig whose only credential is the token, and returns its path.
func (c *Cluster) KubeconfigFor(token string) string {
	c.t.Helper()
	return WriteFile(c.t, "kubeconfig", fmt.Sprintf(`apiVersion: v1
kind: Config
clusters: [{name: rig, cluster: {server: %q, certificate-authority: %q}}]
users: [{name: rig, user: {token: %q}}]
contexts: [{name: rig, context: {cluster: rig, user: rig, namespace: %q}}]
current-context: rig
`, c.Config.Host, c.Config.CAFile, token, c.Namespace))
}
