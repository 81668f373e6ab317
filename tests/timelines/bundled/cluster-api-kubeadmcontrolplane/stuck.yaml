# The first new machine never becomes ready.
at: 0s
apply:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata: {namespace: fleet, name: eu, generation: 1}
  spec: {replicas: 3, version: v1.33.0}
  status: {observedGeneration: 1, initialization: {controlPlaneInitialized: true}, replicas: 3, upToDateReplicas: 3, availableReplicas: 3, readyReplicas: 3}
---
at: 1m
patch:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata: {namespace: fleet, name: eu, generation: 2}
  spec: {version: v1.34.0}
  status: {observedGeneration: 2, replicas: 4, upToDateReplicas: 1, availableReplicas: 3, readyReplicas: 3}
---
at: 30m
expect: {kind: KubeadmControlPlane, namespace: fleet, name: eu, state: Progressing}
---
at: 31m
expect: {kind: KubeadmControlPlane, namespace: fleet, name: eu, state: Degraded, reasons: [InProgress], message: 1 of 3 machines are up to date}
