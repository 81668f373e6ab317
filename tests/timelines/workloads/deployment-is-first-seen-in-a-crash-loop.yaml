# Both pods have crashed for eleven minutes, and one is ready just now. Their restarts date the loop.
at: 11m
apply:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, creationTimestamp: "2025-12-31T00:00:00Z"}
  spec: {replicas: 2}
  status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, availableReplicas: 1}
---
at: 11m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-1, namespace: shop, creationTimestamp: "2026-01-01T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-01-01T00:10:55Z"}], containerStatuses: [{name: app, restartCount: 7, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, startedAt: "2026-01-01T00:10:50Z", finishedAt: "2026-01-01T00:10:55Z"}}}]}
---
at: 11m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {name: web-a-2, namespace: shop, creationTimestamp: "2026-01-01T00:00:00Z", labels: {pod-template-hash: a}, ownerReferences: [{kind: ReplicaSet, name: web-a}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:10:58Z"}], containerStatuses: [{name: app, ready: true, restartCount: 7, state: {running: {startedAt: "2026-01-01T00:10:58Z"}}, lastState: {terminated: {exitCode: 1, startedAt: "2026-01-01T00:05:53Z", finishedAt: "2026-01-01T00:05:58Z"}}}]}
---
at: 11m
expect: {kind: Deployment, namespace: shop, name: web, state: Degraded, reasons: [WorkloadUnavailable], onlyCulprits: [web-a-1, web-a-2], message: "0 of 2 pods staying up"}
