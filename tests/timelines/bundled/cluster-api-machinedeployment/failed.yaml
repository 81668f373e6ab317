# The controller cannot list its MachineSets.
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
  metadata: {namespace: fleet, name: workers}
  status:
    phase: Unknown
    conditions: [{type: Available, status: "Unknown", reason: InternalError}]
---
at: 3m
expect: {kind: MachineDeployment, namespace: fleet, name: workers, state: Degraded, reasons: [Failed]}
