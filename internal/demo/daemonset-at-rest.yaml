# A DaemonSet with nothing to report.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: log-agent, namespace: storefront, generation: 1}
    status: {observedGeneration: 1, desiredNumberScheduled: 3, currentNumberScheduled: 3, updatedNumberScheduled: 3, numberAvailable: 3}
  - apiVersion: apps/v1
    kind: ControllerRevision
    metadata: {name: log-agent-a, namespace: storefront, labels: {controller-revision-hash: a}, ownerReferences: [{kind: DaemonSet, name: log-agent}]}
    revision: 1
---
at: 0s
expect: {kind: DaemonSet, namespace: storefront, name: log-agent, state: Healthy}
