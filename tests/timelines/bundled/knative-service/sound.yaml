# A new revision starts, and traffic moves to it over 25 minutes.
at: 0s
apply:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {namespace: shop, name: web, generation: 1}
  status:
    observedGeneration: 1
    latestCreatedRevisionName: web-1
    conditions:
    - {type: ConfigurationsReady, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}
    - {type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}
    - {type: RoutesReady, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}
---
at: 1m
patch:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {namespace: shop, name: web, generation: 2}
  status:
    observedGeneration: 2
    latestCreatedRevisionName: web-2
    conditions:
    - {type: ConfigurationsReady, status: "Unknown", lastTransitionTime: "2026-01-01T00:01:00Z"}
    - {type: Ready, status: "Unknown", lastTransitionTime: "2026-01-01T00:01:00Z"}
    - {type: RoutesReady, status: "True", lastTransitionTime: "2026-01-01T00:01:00Z"}
---
at: 9m
patch:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {namespace: shop, name: web}
  status:
    traffic: [{revisionName: web-1, percent: 99}, {revisionName: web-2, percent: 1}]
    conditions:
    - {type: ConfigurationsReady, status: "True", lastTransitionTime: "2026-01-01T00:09:00Z"}
    - {type: Ready, status: "Unknown", reason: RolloutInProgress, lastTransitionTime: "2026-01-01T00:09:00Z"}
    - {type: RoutesReady, status: "Unknown", reason: RolloutInProgress, lastTransitionTime: "2026-01-01T00:09:00Z"}
---
at: 21m
patch:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {namespace: shop, name: web}
  status:
    traffic: [{revisionName: web-1, percent: 50}, {revisionName: web-2, percent: 50}]
---
at: 33m
expect: {kind: KnativeService, namespace: shop, name: web, state: Progressing, reasons: [InProgress]}
---
at: 34m
patch:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {namespace: shop, name: web}
  status:
    traffic: [{revisionName: web-1, percent: 0}, {revisionName: web-2, percent: 100}]
    conditions:
    - {type: ConfigurationsReady, status: "True", lastTransitionTime: "2026-01-01T00:34:00Z"}
    - {type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:34:00Z"}
    - {type: RoutesReady, status: "True", lastTransitionTime: "2026-01-01T00:34:00Z"}
---
at: 34m
expect: {kind: KnativeService, namespace: shop, name: web, state: Healthy}
