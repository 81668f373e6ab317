# A Kustomization waits for another, which waits for a HelmRelease, whose Deployment cannot pull its image.
# All have the registry for their cause, and keep it once Helm has rolled the Deployment back.
at: 0s
apply:
  {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 2, creationTimestamp: '2025-12-01T00:00:00Z', annotations: {deployment.kubernetes.io/revision: '2'}},
   spec: {replicas: 1}, status: {observedGeneration: 2, replicas: 2, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}}
---
at: 0s
apply:
  {apiVersion: apps/v1, kind: ReplicaSet, metadata: {namespace: shop, name: web-b, annotations: {deployment.kubernetes.io/revision: '2'}, labels: {pod-template-hash: b},
     ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]}, spec: {replicas: 1}, status: {replicas: 1}}
---
at: 0s
apply:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: shop, name: web-b-1, creationTimestamp: '2026-01-01T00:00:00Z', labels: {pod-template-hash: b}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-b, controller: true}]}
  spec: {nodeName: node-1, containers: [{name: app, image: 'registry.example/web:2'}]}
  status:
    phase: Pending
    conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-01-01T00:00:00Z'}]
    containerStatuses: [{name: app, image: 'registry.example/web:2', state: {waiting: {reason: ErrImagePull, message: 'dial tcp 10.0.0.9:443: connect: connection refused'}}}]
---
at: 0s
apply:
  {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {namespace: shop, name: store, generation: 2}, spec: {timeout: 3m},
   status: {observedGeneration: 1, lastAttemptedRevision: 1.1.0, lastAttemptedReleaseAction: upgrade, inventory: {entries: [{id: shop_web_apps_Deployment}]},
     conditions: [{type: Ready, status: 'Unknown', reason: Progressing, observedGeneration: 2, lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
---
at: 0s
apply:
  {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {namespace: flux-system, name: shop, generation: 2}, spec: {wait: true, timeout: 10m, sourceRef: {kind: GitRepository, name: fleet}},
   status: {observedGeneration: 1, lastAttemptedRevision: 'main@sha1:22', inventory: {entries: [{id: shop_store_helm.toolkit.fluxcd.io_HelmRelease}]},
     conditions: [{type: Ready, status: 'Unknown', reason: Progressing, observedGeneration: 2, lastTransitionTime: '2026-01-01T00:00:00Z'},
       {type: Healthy, status: 'Unknown', reason: Progressing, observedGeneration: 2, lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
---
at: 0s
apply:
  {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {namespace: flux-system, name: reports, generation: 2}, spec: {dependsOn: [{name: shop}], sourceRef: {kind: GitRepository, name: fleet}},
   status: {conditions: [{type: Ready, status: 'False', reason: DependencyNotReady, observedGeneration: 2, lastTransitionTime: '2026-01-01T00:00:00Z'}]}}
---
at: 2m
expect: {kind: HelmRelease, namespace: shop, name: store, state: Progressing, reasons: [WaitingForObjects], cause: Registry/registry.example}
---
at: 2m
expect: {kind: Kustomization, namespace: flux-system, name: reports, state: Progressing, reasons: [WaitingForObjects], cause: Registry/registry.example}
---
at: 3m
patch:
  {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {namespace: shop, name: store}, status: {observedGeneration: 2, upgradeFailures: 1, conditions: [
     {type: Ready, status: 'False', reason: RollbackSucceeded, observedGeneration: 2, lastTransitionTime: '2026-01-01T00:03:00Z', message: "Helm rollback to previous release shop/store.v1 with chart store@1.0.0 succeeded"},
     {type: Released, status: 'False', reason: UpgradeFailed, observedGeneration: 2, lastTransitionTime: '2026-01-01T00:03:00Z', message: "Helm upgrade failed for release shop/store with chart store@1.1.0: timeout waiting for: [Deployment/shop/web status: 'InProgress']"},
     {type: Remediated, status: 'True', reason: RollbackSucceeded, observedGeneration: 2, lastTransitionTime: '2026-01-01T00:03:00Z'}]}}
---
at: 3m
delete: {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: web-b-1}}
---
at: 3m
delete: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {namespace: shop, name: web-b}}
---
at: 3m
apply:
  apiVersion: v1
  kind: Pod
  metadata: {namespace: shop, name: web-a-1, creationTimestamp: '2025-12-01T00:00:00Z', labels: {pod-template-hash: a}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]}
  spec: {nodeName: node-1}
  status: {phase: Running, conditions: [{type: Ready, status: 'True', lastTransitionTime: '2025-12-01T00:00:00Z'}]}
---
at: 3m
patch: {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 3, annotations: {deployment.kubernetes.io/revision: '3'}}, status: {observedGeneration: 3, replicas: 1, conditions: [{type: Progressing, status: 'True', reason: NewReplicaSetAvailable}]}}
---
at: 8m
expect: {kind: Deployment, namespace: shop, name: web, state: Healthy}
---
at: 8m
expect: {kind: HelmRelease, namespace: shop, name: store, state: Degraded, reasons: [HelmReleaseFailed], cause: Registry/registry.example}
---
at: 8m
expect: {kind: Kustomization, namespace: flux-system, name: reports, state: Progressing, reasons: [WaitingForObjects], cause: Registry/registry.example}
