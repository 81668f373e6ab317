# The default applies in place of a bad value, and the good annotations beside it still do.
# No controller looks at these workloads, which is overdue after 5m, or after a stall window that is set for them.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: v1, kind: Namespace, metadata: {name: a, annotations: {headway/window-stall: '45', headway/windwo-grace: 1m}}}
    - {apiVersion: v1, kind: Namespace, metadata: {name: b, annotations: {headway/window-stall: 1h, headway/ignore: NoSuchReason}}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: a, generation: 2}, spec: {replicas: 0}, status: {observedGeneration: 1}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: b, generation: 2}, spec: {replicas: 0}, status: {observedGeneration: 1}}
---
{at: 5m, expect: {kind: Deployment, namespace: a, name: web, state: Degraded, reasons: [WorkloadSpecUnobserved]}}
---
{at: 30m, expect: {kind: Deployment, namespace: b, name: web, state: Progressing, reasons: [WorkloadSpecUnobserved]}}
