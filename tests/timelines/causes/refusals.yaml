# A quota, a webhook that is down and a denial. A StatefulSet has only Events to say so.
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: quota, namespace: shop, uid: quota, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 0, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-1, namespace: shop}, type: Warning, reason: FailedCreate, involvedObject: {kind: StatefulSet, name: quota, uid: quota}, lastTimestamp: '2026-01-01T00:00:00Z', message: 'pods "quota-0" is forbidden: exceeded quota: compute, requested: requests.cpu=1, used: requests.cpu=4, limited: requests.cpu=4'}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: webhook, namespace: shop, uid: webhook, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 0, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-2, namespace: shop}, type: Warning, reason: FailedCreate, involvedObject: {kind: StatefulSet, name: webhook, uid: webhook}, lastTimestamp: '2026-01-01T00:00:00Z', message: 'Internal error occurred: failed calling webhook "policy.example.com": no endpoints available for service "policy"'}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: denied, namespace: shop, uid: denied, generation: 1, creationTimestamp: '2026-01-01T00:00:00Z'}, status: {observedGeneration: 1, replicas: 0, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-3, namespace: shop}, type: Warning, reason: FailedCreate, involvedObject: {kind: StatefulSet, name: denied, uid: denied}, lastTimestamp: '2026-01-01T00:00:00Z', message: 'admission webhook "policy.example.com" denied the request: no team label'}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: stale, namespace: shop, uid: stale, generation: 1, creationTimestamp: '2025-12-31T00:00:00Z'}, status: {observedGeneration: 1, replicas: 1, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: v1, kind: Pod, metadata: {name: stale-0, namespace: shop, uid: stale-0, creationTimestamp: '2025-12-31T00:00:00Z', ownerReferences: [{kind: StatefulSet, name: stale}]}, spec: {nodeName: node-1}, status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2025-12-31T00:00:00Z'}]}}
---
at: 0s
apply: {apiVersion: v1, kind: Event, metadata: {name: event-4, namespace: shop}, type: Warning, reason: FailedCreate, involvedObject: {kind: StatefulSet, name: stale, uid: stale}, lastTimestamp: '2026-01-01T00:00:00Z', message: 'exceeded quota: compute'}
---
# A denial does not heal by waiting, and the others may.
at: 6m
expect: {kind: StatefulSet, namespace: shop, name: denied, state: Degraded}
---
at: 6m
expect: {kind: StatefulSet, namespace: shop, name: quota, state: Progressing}
---
at: 6m
expect: {kind: StatefulSet, namespace: shop, name: webhook, state: Progressing}
---
# Ten minutes after its last refusal, this one loses its pod for another reason.
at: 10m
delete: {apiVersion: v1, kind: Pod, metadata: {name: stale-0, namespace: shop}}
---
at: 10m
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: stale, namespace: shop, uid: stale, generation: 1, creationTimestamp: '2025-12-31T00:00:00Z'}, status: {observedGeneration: 1, replicas: 0, updateRevision: a, currentRevision: a}}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: quota, state: Degraded, cause: ResourceQuota/shop/compute, message: 'limited: requests.cpu=4'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: webhook, state: Degraded, cause: Webhook/policy.example.com, message: 'no endpoints'}
---
at: 20m
expect: {kind: StatefulSet, namespace: shop, name: denied, state: Degraded, cause: StatefulSet/shop/denied, message: 'denied the request'}
---
at: 30m
expect: {kind: StatefulSet, namespace: shop, name: stale, state: Degraded, cause: StatefulSet/shop/stale}
