# An upgrade replaces three machines, 25 minutes each.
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
at: 10m
patch:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata: {namespace: fleet, name: eu}
  status: {replicas: 4, upToDateReplicas: 1, availableReplicas: 4, readyReplicas: 4}
---
at: 25m
patch:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata: {namespace: fleet, name: eu}
  status: {replicas: 4, upToDateReplicas: 2, availableReplicas: 3, readyReplicas: 3}
---
at: 50m
patch:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata: {namespace: fleet, name: eu}
  status: {replicas: 4, upToDateReplicas: 3, availableReplicas: 3, readyReplicas: 3}
---
at: 1h14m
expect: {kind: KubeadmControlPlane, namespace: fleet, name: eu, state: Progressing, reasons: [InProgress]}
---
at: 1h15m
patch:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata: {namespace: fleet, name: eu}
  status: {replicas: 3, upToDateReplicas: 3, availableReplicas: 3, readyReplicas: 3}
---
at: 1h15m
expect: {kind: KubeadmControlPlane, namespace: fleet, name: eu, state: Healthy}
