# A namespace's window for all kinds puts no limit on a running Job. Its window for Jobs does.
at: 0s
apply: {apiVersion: v1, kind: Namespace, metadata: {name: shop, annotations: {headway/window-stall: '1h'}}}
---
at: 0s
apply: {apiVersion: v1, kind: Namespace, metadata: {name: batch, annotations: {headway/window-stall.Job: '1h'}}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {name: long, namespace: shop, uid: long, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {startTime: '2026-01-01T00:00:00Z', active: 1, ready: 1}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: long-1, namespace: shop, uid: long-1, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: Job, name: long, uid: long, controller: true}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {name: long, namespace: batch, uid: long, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {startTime: '2026-01-01T00:00:00Z', active: 1, ready: 1}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: long-1, namespace: batch, uid: long-1, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: a, controller-revision-hash: a}, ownerReferences: [{kind: Job, name: long, uid: long, controller: true}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
---
at: 61m
expect: {kind: Job, namespace: batch, name: long, state: Degraded, reasons: [JobRunning]}
---
at: 180m
expect: {kind: Job, namespace: shop, name: long, state: Progressing}
