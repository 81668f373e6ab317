# Three machines are replaced, 25 minutes each.
at: 0s
apply:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {namespace: fleet, name: workers, generation: 1}
  spec: {replicas: 3, clusterName: eu}
  status: {observedGeneration: 1, phase: Running, replicas: 3, upToDateReplicas: 3, availableReplicas: 3, readyReplicas: 3}
---
at: 1m
patch:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {namespace: fleet, name: workers, generation: 2}
  status: {observedGeneration: 2, replicas: 4, upToDateReplicas: 1, availableReplicas: 3, readyReplicas: 3}
---
at: 10m
patch:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {namespace: fleet, name: workers}
  status: {replicas: 4, upToDateReplicas: 1, availableReplicas: 4, readyReplicas: 4}
---
at: 25m
patch:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {namespace: fleet, name: workers}
  status: {replicas: 4, upToDateReplicas: 2, availableReplicas: 3, readyReplicas: 3}
---
at: 50m
patch:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {namespace: fleet, name: workers}
  status: {replicas: 4, upToDateReplicas: 3, availableReplicas: 3, readyReplicas: 3}
---
at: 1h14m
expect: {kind: MachineDeployment, namespace: fleet, name: workers, state: Progressing, reasons: [InProgress]}
---
at: 1h15m
patch:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {namespace: fleet, name: workers}
  status: {replicas: 3, upToDateReplicas: 3, availableReplicas: 3, readyReplicas: 3}
---
at: 1h15m
expect: {kind: MachineDeployment, namespace: fleet, name: workers, state: Healthy}
