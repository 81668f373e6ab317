# A minimum of 0 is warned of before any run.
at: 0s
apply:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    targetRef: {kind: Deployment, name: web}
    analysis: {interval: 1m, threshold: 5, stepWeight: 10, maxWeight: 50}
    autoscalerRef: {kind: ScaledObject, name: web}
---
at: 0s
apply: {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop}}
---
at: 0s
apply:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: web, namespace: shop}
  spec: {scaleTargetRef: {kind: Deployment, name: web}, minReplicaCount: 0, maxReplicaCount: 10}
---
at: 0s
expect: {kind: Canary, namespace: shop, name: web, state: Unknown, reasons: [CanaryNoStatus, ReleaseUntested]}
---
at: 1m
patch: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: web, namespace: shop}, spec: {minReplicaCount: 1}}
---
at: 1m
expect: {kind: Canary, namespace: shop, name: web, state: Unknown, reasons: [CanaryNoStatus]}
