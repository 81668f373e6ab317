//go:build kubelet

package kubelet

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"strconv"
	"testing"

	"github.com/headway/headway/tests/internal/rig"
)

const (
	manifestType = "application/vnd.oci.image.manifest.v1+json"
	configType   = "application/vnd.oci.image.config.v1+json"
	layerType    = "application/vnd.oci.image.layer.v1.tar"
)

type blob struct{ mediaType, content string }

func (b blob) digest() string { return fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(b.content))) }

func (b blob) descriptor() string {
	return fmt.Sprintf(`{"mediaType": %q, "digest": %q, "size": %d}`, b.mediaType, b.digest(), len(b.content))
}

// startRegistry serves one image, which is busybox, under any name with the tag 1 or 2. It returns its address.
func startRegistry(t *testing.T) string {
	t.Helper()
	layer := blob{layerType, rig.ReadFile(t, built("layer.tar"))}
	// The command is for the pods' sandboxes.
	config := blob{configType, fmt.Sprintf(`{"architecture": "amd64", "os": "linux", "rootfs": {"type": "layers", "diff_ids": [%q]},
		"config": {"Cmd": ["sleep", "2147483647"], "Env": ["PATH=/bin"]}}`, layer.digest())}
	manifest := blob{manifestType, fmt.Sprintf(`{"schemaVersion": 2, "mediaType": %q, "config": %s, "layers": [%s]}`,
		manifestType, config.descriptor(), layer.descriptor())}
	byReference := map[string]blob{"1": manifest, "2": manifest, manifest.digest(): manifest, config.digest(): config, layer.digest(): layer}

	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		found, exists := byReference[path.Base(r.URL.Path)]
		if !exists {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", found.mediaType)
		w.Header().Set("Content-Length", strconv.Itoa(len(found.content)))
		w.Header().Set("Docker-Content-Digest", found.digest())
		fmt.Fprint(w, found.content)
	}))
	t.Cleanup(server.Close)
	return server.Listener.Addr().String()
}
