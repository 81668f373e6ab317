# The canary's pod never becomes available, until the release is fixed and promoted.
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web}
  spec:
    replicas: 4
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: "registry.example/web:1"}]}}
    strategy: {canary: {steps: [{setWeight: 25}]}}
  status:
    observedGeneration: "1"
    phase: Healthy
    stableRS: old
    currentPodHash: old
    currentStepIndex: 1
    replicas: 4
    updatedReplicas: 4
    readyReplicas: 4
    availableReplicas: 4
---
at: 0s
expect: {kind: Rollout, namespace: $NAMESPACE, name: web, state: Healthy}
---
at: 0s
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web}
  spec: {template: {spec: {containers: [{name: web, image: "registry.example/web:2"}]}}}
  status: {observedGeneration: "2", phase: Progressing, currentPodHash: new, currentStepIndex: 0, replicas: 5, updatedReplicas: 1}
---
at: 0s
expect: {kind: Rollout, namespace: $NAMESPACE, name: web, state: Progressing}
---
at: 0s
expect: {kind: Rollout, namespace: $NAMESPACE, name: web, state: Degraded, culprits: [web-new]}
---
at: 0s
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web}
  status: {phase: Healthy, stableRS: new, currentStepIndex: 1, replicas: 4, updatedReplicas: 4}
---
at: 0s
expect: {kind: Rollout, namespace: $NAMESPACE, name: web, state: Healthy}
