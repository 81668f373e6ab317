package main

import (
	"context"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/alecthomas/kingpin/v2"
	"golang.org/x/crypto/bcrypt"

	"github.com/headway/headway/internal/engine"
)

func parseWebFlags(t *testing.T, args ...string) *webFlags {
	t.Helper()
	app := kingpin.New("test", "")
	flags := addWebFlags(app.Command("serve", "").Default(), "127.0.0.1:0")
	if _, err := app.Parse(args); err != nil {
		t.Fatal(err)
	}
	return flags
}

func serveNoObjects(ctx context.Context, flags *webFlags) error {
	return flags.serve(ctx, nil, func() engine.Snapshot { return engine.Snapshot{} }, slog.New(slog.DiscardHandler))
}

// startWeb serves until the test ends, and then requires a clean stop.
func startWeb(t *testing.T, args ...string) *url.URL {
	t.Helper()
	flags, listening, stopped := parseWebFlags(t, args...), make(chan *url.URL, 1), make(chan error, 1)
	flags.onListen = func(page *url.URL) { listening <- page }
	go func() { stopped <- serveNoObjects(t.Context(), flags) }()
	select {
	case err := <-stopped:
		t.Fatal(err)
		return nil
	case page := <-listening:
		t.Cleanup(func() {
			if err := <-stopped; err != nil {
				t.Errorf("stopping: %v", err)
			}
		})
		return page
	}
}

// securedWebConfig writes a web configuration, and returns it with a client that trusts its certificate.
func securedWebConfig(t *testing.T, user, password string) (string, *http.Client) {
	t.Helper()
	donor := httptest.NewTLSServer(nil)
	defer donor.Close()
	key, err := x509.MarshalPKCS8PrivateKey(donor.TLS.Certificates[0].PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	hash, err := bcrypt.GenerateFromPassword([]byte(password), bcrypt.MinCost)
	if err != nil {
		t.Fatal(err)
	}
	config := fmt.Sprintf("tls_server_config: {cert: %q, key: %q}\nbasic_auth_users: {%s: %q}\n",
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: donor.Certificate().Raw}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), user, hash)
	path := filepath.Join(t.TempDir(), "web.yml")
	if err := os.WriteFile(path, []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	return path, donor.Client()
}

func TestTLSAndBasicAuthCoverEveryRoute(t *testing.T) {
	config, client := securedWebConfig(t, "sre", "right")
	defer client.CloseIdleConnections()
	page := startWeb(t, "--web.config.file", config, "--web.route-prefix", "/ops")
	if page.Scheme != "https" {
		t.Errorf("the page is announced at %s", page)
	}
	for route, allowed := range map[string]int{
		"/": 200, "/ops/": 200, "/sources": 200, "/object": 404, "/page.js": 200, "/metrics": 200, "/ops/metrics": 200,
		"/-/healthy": 200, "/-/ready": 200, "/api/v1/objects": 200, "/nowhere": 404,
	} {
		for origin, want := range map[string]int{
			"https://sre:right@": allowed,
			"https://sre:wrong@": http.StatusUnauthorized,
			"https://":           http.StatusUnauthorized,
			"http://sre:right@":  http.StatusBadRequest,
		} {
			request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, origin+page.Host+route, nil)
			if err != nil {
				t.Fatal(err)
			}
			response, err := client.Do(request)
			if err != nil {
				t.Fatal(err)
			}
			_ = response.Body.Close()
			if response.StatusCode != want {
				t.Errorf("%s answered %d, want %d", request.URL, response.StatusCode, want)
			}
		}
	}
}

func TestATakenPortIsAnError(t *testing.T) {
	page := startWeb(t)
	if _, port, _ := net.SplitHostPort(page.Host); page.Scheme != "http" || port == "0" {
		t.Errorf("the page is announced at %s", page)
	}
	err := serveNoObjects(t.Context(), parseWebFlags(t, "--web.listen-address", page.Host))
	if err == nil || !strings.Contains(err.Error(), page.Host) {
		t.Errorf("got %v", err)
	}
}

func TestStoppingBeforeListeningIsClean(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := serveNoObjects(ctx, parseWebFlags(t)); err != nil {
		t.Error(err)
	}
}
