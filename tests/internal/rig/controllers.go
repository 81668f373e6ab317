package rig

import (
	"fmt"
	"testing"
)

// Nodes is how many nodes StartWorkloadCluster has.
const Nodes = 3

// StartWorkloadCluster starts an API server with the real workload controllers and scheduler, and a
// stand-in kubelet for its nodes. Take a namespace of it with NewNamespace.
func StartWorkloadCluster(t testing.TB) *Cluster {
	t.Helper()
	c := StartControlPlane(t)
	for i := range Nodes {
		c.Apply(fmt.Sprintf(`apiVersion: v1
kind: Node
metadata: {name: node-%d}
status:
  allocatable: {cpu: "8", memory: 32Gi, pods: "110"}
  capacity: {cpu: "8", memory: 32Gi, pods: "110"}
  conditions: [{type: Ready, status: "True"}]`, i+1))
	}
	c.startKubelet()
	return c
}

// StartControlPlane starts an API server with the real workload controllers and scheduler, and no node. Flags are kube-apiserver's.
func StartControlPlane(t testing.TB, serverFlags ...string) *Cluster {
	t.Helper()
	// No node controller runs that would lift the taint from a new node.
	c := StartCluster(t, append(serverFlags, "--disable-admission-plugins=TaintNodesByCondition")...)
	// Port 0 turns their own servers off.
	flags := []string{"--kubeconfig=" + c.Kubeconfig, "--leader-elect=false", "--secure-port=0", "--bind-address=127.0.0.1"}
	Start(t, nil, "kube-scheduler", flags...)
	Start(t, nil, "kube-controller-manager", append(flags,
		"--controllers=deployment,replicaset,statefulset,daemonset,job,cronjob,garbagecollector,persistentvolume-binder",
		"--flex-volume-plugin-dir="+t.TempDir())...)
	return c
}
