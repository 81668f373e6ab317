# A webhook that times out is the cause. One that denies is not, and neither is a quota of its own that it speaks of.
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: quota, namespace: shop, uid: quota, creationTimestamp: '2026-01-01T00:00:00Z', generation: 1}, status: {observedGeneration: 1, replicas: 0, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: slow, namespace: shop, uid: slow, creationTimestamp: '2026-01-01T00:00:00Z', generation: 1}, status: {observedGeneration: 1, replicas: 0, updateRevision: a, currentRevision: a}}
---
at: 0s
apply: {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: terse, namespace: shop, uid: terse, creationTimestamp: '2026-01-01T00:00:00Z', generation: 1}, status: {observedGeneration: 1, replicas: 0, updateRevision: a, currentRevision: a}}
---
at: 1s
apply: {apiVersion: v1, kind: Event, metadata: {name: quota, namespace: shop}, type: Warning, reason: FailedCreate, involvedObject: {kind: StatefulSet, name: quota, uid: quota}, lastTimestamp: '2026-01-01T00:00:01Z', message: 'create Pod quota-0 in StatefulSet quota failed error: pods "quota-0" is forbidden: exceeded quota: mem, requested: requests.memory=1Gi, used: requests.memory=4Gi, limited: requests.memory=4Gi'}
---
at: 1s
apply: {apiVersion: v1, kind: Event, metadata: {name: slow, namespace: shop}, type: Warning, reason: FailedCreate, involvedObject: {kind: StatefulSet, name: slow, uid: slow}, lastTimestamp: '2026-01-01T00:00:01Z', message: 'create Pod slow-0 in StatefulSet slow failed error: Internal error occurred: failed calling webhook "validate.kyverno.svc-fail": failed to call webhook: Post "https://k.svc:443/validate?timeout=10s": context deadline exceeded'}
---
at: 1s
apply: {apiVersion: v1, kind: Event, metadata: {name: terse, namespace: shop}, type: Warning, reason: FailedCreate, involvedObject: {kind: StatefulSet, name: terse, uid: terse}, lastTimestamp: '2026-01-01T00:00:01Z', message: 'create Pod terse-0 in StatefulSet terse failed error: admission webhook "p.example.com" denied the request: exceeded quota: team'}
---
at: 16m
expect: {kind: StatefulSet, namespace: shop, name: quota, state: Degraded, cause: ResourceQuota/shop/mem}
---
at: 16m
expect: {kind: StatefulSet, namespace: shop, name: slow, state: Degraded, cause: Webhook/validate.kyverno.svc-fail}
---
at: 16m
expect: {kind: StatefulSet, namespace: shop, name: terse, state: Degraded, cause: StatefulSet/shop/terse}
