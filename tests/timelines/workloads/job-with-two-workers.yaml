# A container of the template that outlives another is at work. An injected one, or a known sidecar, is left over once all workers have ended.
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: shards, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}, spec: {template: {spec: {containers: [{name: east}, {name: west}]}}}, status: {active: 1}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: database, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}, spec: {template: {spec: {containers: [{name: migrate}, {name: cloud-sql-proxy}]}}}, status: {active: 1}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: named, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}, spec: {template: {metadata: {annotations: {kubectl.kubernetes.io/default-container: work}}, spec: {containers: [{name: tail}, {name: work}]}}}, status: {active: 1}}
---
at: 1m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: shards-a, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: shards}]}, spec: {nodeName: node-1, restartPolicy: Never}, status: {phase: Running, containerStatuses: [{name: east, state: {terminated: {exitCode: 0, finishedAt: "2026-01-01T00:01:00Z"}}}, {name: west, ready: true, state: {running: {startedAt: "2026-01-01T00:00:00Z"}}}, {name: tracer, ready: true, state: {running: {startedAt: "2026-01-01T00:00:00Z"}}}]}}
---
at: 1m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: database-a, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: database}]}, spec: {nodeName: node-1, restartPolicy: Never}, status: {phase: Running, containerStatuses: [{name: migrate, state: {terminated: {exitCode: 0, finishedAt: "2026-01-01T00:01:00Z"}}}, {name: cloud-sql-proxy, ready: true, state: {running: {startedAt: "2026-01-01T00:00:00Z"}}}]}}
---
at: 1m
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: named-a, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: named}]}, spec: {nodeName: node-1, restartPolicy: Never}, status: {phase: Running, containerStatuses: [{name: work, state: {terminated: {exitCode: 0, finishedAt: "2026-01-01T00:01:00Z"}}}, {name: tail, ready: true, state: {running: {startedAt: "2026-01-01T00:00:00Z"}}}]}}
---
at: 16m
expect: {kind: Job, namespace: shop, name: database, state: Degraded, message: container cloud-sql-proxy runs on}
---
at: 16m
expect: {kind: Job, namespace: shop, name: named, state: Degraded, message: container tail runs on}
---
at: 2h
expect: {kind: Job, namespace: shop, name: shards, state: Progressing, overdue: false}
---
at: 2h1m
patch: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: shards-a}, status: {containerStatuses: [{name: east, state: {terminated: {exitCode: 0, finishedAt: "2026-01-01T00:01:00Z"}}}, {name: west, state: {terminated: {exitCode: 0, finishedAt: "2026-01-01T02:01:00Z"}}}, {name: tracer, ready: true, state: {running: {startedAt: "2026-01-01T00:00:00Z"}}}]}}
---
at: 2h15m
expect: {kind: Job, namespace: shop, name: shards, state: Progressing}
---
at: 2h16m
expect: {kind: Job, namespace: shop, name: shards, state: Degraded, reasons: [JobRunning], message: container tracer runs on}
