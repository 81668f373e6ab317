//go:build kubelet

package kubelet

import (
	"archive/tar"
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/tests/internal/project"
	"github.com/headway/headway/tests/internal/rig"
)

//go:embed kubelet.yaml
var kubeletConfig []byte

// built is the path of a file that guest/build.sh made.
func built(name string) string { return project.Path(".tools", "guest", name) }

// startGuest boots a node for the cluster, and waits until it is ready. The kubelet and containerd
// run only there, under software emulation. They reach the API server and the registry, and nothing else.
func startGuest(t *testing.T, cluster *rig.Cluster, door door) {
	t.Helper()
	// The addresses are those of guest/root/etc/hosts.
	network := "user,id=net,restrict=on,ipv6=off,hostfwd=tcp:" + door.address + "-:10250" +
		forward("10.0.2.100:443", strings.TrimPrefix(cluster.Config.Host, "https://")) + forward("10.0.2.101:80", startRegistry(t))
	guest := rig.Start(t, nil, "qemu-system-x86_64",
		"-accel", "tcg,tb-size=512", "-machine", "q35", "-cpu", "qemu64,+ssse3,+sse4.1,+sse4.2,+popcnt", "-m", "2048",
		"-nodefaults", "-no-reboot", "-display", "none", "-serial", "stdio", "-kernel", built("vmlinuz"),
		// On a busy host the kernel would take its timers for broken, and panic or change clocks.
		"-append", "root=/dev/nvme0n1 rootwait rw init=/init console=ttyS0 quiet panic=-1 mitigations=off no_timer_check tsc=reliable",
		"-drive", "if=none,id=disk,format=raw,snapshot=on,file="+built("disk.img"), "-device", "nvme,drive=disk,serial=disk",
		"-drive", "if=virtio,format=raw,file="+credentials(t, cluster, door),
		"-device", "virtio-rng-pci", "-device", "virtio-net-pci,netdev=net,romfile=", "-netdev", network)
	rig.Within(t, patience, func() error {
		if !guest.Running() {
			t.Fatal("the guest has stopped")
		}
		return nodeIsReady(cluster)
	})
}

// forward relays through a program, since qemu's own relay makes one connection for the whole run.
func forward(guestAddress, hostAddress string) string {
	return fmt.Sprintf(",guestfwd=tcp:%s-cmd:%q nc %s", guestAddress, built("busybox"), strings.Replace(hostAddress, ":", " ", 1))
}

// credentials returns the path of an archive that the guest unpacks beside its kubeconfig.
func credentials(t *testing.T, cluster *rig.Cluster, door door) string {
	t.Helper()
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	files := fstest.MapFS{
		"ca.crt":       {Data: []byte(rig.ReadFile(t, cluster.Config.CAFile))},
		"client.crt":   {Data: door.certificate},
		"kubelet.yaml": {Data: kubeletConfig},
		"token":        {Data: []byte(cluster.Config.BearerToken)},
	}
	if err := errors.Join(writer.AddFS(files), writer.Close()); err != nil {
		t.Fatal(err)
	}
	return rig.WriteFile(t, "credentials.tar", archive.String())
}

func nodeIsReady(cluster *rig.Cluster) error {
	var node corev1.Node
	if err := read(cluster, "/api/v1/nodes/node-1", &node); err != nil {
		return err
	}
	if !slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
		return c.Type == corev1.NodeReady && c.Status == corev1.ConditionTrue
	}) {
		return fmt.Errorf("the node is not ready: %v", node.Status.Conditions)
	}
	return nil
}

func read(cluster *rig.Cluster, path string, into any) error {
	body, err := cluster.Get(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(body, into)
}

// showEvents tells what the kubelet did in a namespace, since its log stays in the guest.
func showEvents(t *testing.T, cluster *rig.Cluster) {
	var events corev1.EventList
	if err := read(cluster, "/api/v1/namespaces/"+cluster.Namespace+"/events", &events); err != nil {
		t.Log(err)
	}
	for _, e := range events.Items {
		t.Logf("%s %s (%d times): %s", e.InvolvedObject.Name, e.Reason, e.Count, e.Message)
	}
}
