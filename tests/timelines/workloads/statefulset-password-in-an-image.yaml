# The password in a mistyped image reference stays out of the message.
at: 0s
apply:
  apiVersion: v1
  kind: List
  items:
    - {apiVersion: apps/v1, kind: StatefulSet, metadata: {namespace: shop, name: db, uid: s, generation: 1}, spec: {replicas: 1}, status: {observedGeneration: 1, replicas: 1}}
    - apiVersion: v1
      kind: Pod
      metadata: {namespace: shop, name: db-0, uid: p, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, uid: s}]}
      status: {phase: Pending, containerStatuses: [{name: c, image: "ci:hunter2@registry.example/db:2", state: {waiting: {reason: InvalidImageName}}}]}
---
at: 6m
expect: {kind: StatefulSet, namespace: shop, name: db, state: Degraded, message: '"registry.example/db:2"'}
