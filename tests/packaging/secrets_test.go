//go:build e2e

package packaging_test

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

func renderedPod(t *testing.T, manifests string) corev1.PodSpec {
	t.Helper()
	return oneOfKind[appsv1.Deployment](t, manifests, "Deployment").Spec.Template.Spec
}

func TestChartWatchesWadmAloneWithTheURLFromASecret(t *testing.T) {
	manifests := render(t, `
kube: {enabled: false}
state: {configMap: false}
nats: {urlSecret: {name: nats}, rpcURLSecret: {name: nats}}
wadm: {lattices: [edge], interval: 1s, apiPrefix: wadm.api, ctlPrefix: wasmbus.ctl}`)
	pod := renderedPod(t, manifests)
	if strings.Contains(manifests, "rbac.authorization") || *pod.AutomountServiceAccountToken {
		t.Error("it has access to Kubernetes")
	}

	server := rig.StartNATS(t)
	application := server.NewLattice("edge").Deploy("shop")
	secrets := map[string]string{"nats/url": strings.Replace(server.URL, "//", "//guest:guest@", 1), "nats/rpc-url": server.URL}
	for _, variable := range pod.Containers[0].Env {
		ref := variable.ValueFrom.SecretKeyRef
		t.Setenv(variable.Name, secrets[ref.Name+"/"+ref.Key])
	}
	args := slices.DeleteFunc(pod.Containers[0].Args, func(arg string) bool { return strings.HasPrefix(arg, "--state.file=") })
	rig.Eventually(t, startContainer(t, args).Says(application.ID, health.Healthy))
}

func TestFileFlagsLeadToTheirSecrets(t *testing.T) {
	pod := renderedPod(t, render(t, `
nats: {url: "tls://nats", rpcURL: "tls://rpc", credsSecret: {name: a}, tlsCASecret: {name: b, key: root.pem}}
wadm: {probe: false}
webConfigSecret: {name: c}`))
	container := pod.Containers[0]
	secretAt := map[string]string{}
	for _, mount := range container.VolumeMounts {
		i := slices.IndexFunc(pod.Volumes, func(v corev1.Volume) bool { return v.Name == mount.Name })
		secretAt[mount.MountPath] = pod.Volumes[i].Secret.SecretName
	}

	help := strings.ReplaceAll(run(t, rig.Binary(t), "serve", "--help"), "[no-]", "no-")
	var files []string
	for _, arg := range container.Args[1:] {
		flag, value, _ := strings.Cut(arg, "=")
		if !strings.Contains(help, flag) {
			t.Errorf("the exporter has no %s", flag)
		}
		if path.IsAbs(value) {
			files = append(files, fmt.Sprintf("%s %s/%s", flag, secretAt[path.Dir(value)], path.Base(value)))
		}
	}
	if want := []string{"--nats.creds a/nats.creds", "--nats.tls-ca b/root.pem", "--web.config.file c/web.yml"}; !slices.Equal(files, want) {
		t.Errorf("got %q, want %q", files, want)
	}
	if container.LivenessProbe.HTTPGet != nil || container.ReadinessProbe.HTTPGet != nil {
		t.Error("an HTTP probe would fail on TLS or a password")
	}
}
