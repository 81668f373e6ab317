# A Job in a queue, at a scheduling gate or behind its own pods raises nothing. Once its turn has come, it gets a whole window.
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: kueue, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z", labels: {kueue.x-k8s.io/queue-name: research}}, spec: {suspend: true}, status: {}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: gated, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}, status: {active: 1}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: gated-a, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: gated}]}, spec: {}, status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: SchedulingGated}]}}
---
at: 0s
apply: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: wide, generation: 1, creationTimestamp: "2026-01-01T00:00:00Z"}, spec: {completions: 2, parallelism: 2}, status: {active: 2}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: wide-a, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: wide}]}, spec: {nodeName: node-1}, status: {phase: Running}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: wide-b, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: wide}]}, spec: {}, status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: "0/3 nodes are available: 3 Insufficient cpu."}]}}
---
at: 30h
expect: {kind: Job, namespace: shop, name: kueue, state: Suspended, reasons: [JobQueued], overdue: false, message: in the queue "research"}
---
at: 30h
expect: {kind: Job, namespace: shop, name: gated, state: Suspended, reasons: [JobQueued], overdue: false, message: a scheduling gate holds 1 pod}
---
at: 30h
expect: {kind: Job, namespace: shop, name: wide, state: Progressing, reasons: [JobRunning], message: no room for 1 more pod until its others end}
---
at: 31h
apply: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: gated-a, creationTimestamp: "2026-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: gated}]}, spec: {}, status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: "0/3 nodes are available: 3 Insufficient cpu."}]}}
---
at: 31h
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: wide-a}}
---
at: 31h
patch: {apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: wide}, status: {active: 1, succeeded: 1}}
---
at: 31h14m
expect: {kind: Job, namespace: shop, name: gated, state: Progressing}
---
at: 31h14m
expect: {kind: Job, namespace: shop, name: wide, state: Progressing}
---
at: 31h15m
expect: {kind: Job, namespace: shop, name: gated, state: Degraded, reasons: [JobWaitingForPod]}
---
at: 31h15m
expect: {kind: Job, namespace: shop, name: wide, state: Degraded, reasons: [JobWaitingForPod]}
