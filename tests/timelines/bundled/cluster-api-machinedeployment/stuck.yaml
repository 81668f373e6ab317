# The new machine never joins, and is replaced again and again.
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
at: 11m
patch:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {namespace: fleet, name: workers}
  status: {replicas: 3, upToDateReplicas: 0, availableReplicas: 3, readyReplicas: 3}
---
at: 12m
patch:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {namespace: fleet, name: workers}
  status: {replicas: 4, upToDateReplicas: 1, availableReplicas: 3, readyReplicas: 3}
---
at: 22m
patch:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {namespace: fleet, name: workers}
  status: {replicas: 3, upToDateReplicas: 0, availableReplicas: 3, readyReplicas: 3}
---
at: 23m
patch:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {namespace: fleet, name: workers}
  status: {replicas: 4, upToDateReplicas: 1, availableReplicas: 3, readyReplicas: 3}
---
at: 30m
expect: {kind: MachineDeployment, namespace: fleet, name: workers, state: Progressing}
---
at: 31m
expect: {kind: MachineDeployment, namespace: fleet, name: workers, state: Degraded, reasons: [InProgress]}
