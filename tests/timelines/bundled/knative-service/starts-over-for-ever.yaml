# A new revision comes every 6 minutes, and none becomes ready, so the window never runs out.
at: 0m
apply:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {namespace: shop, name: web, generation: 1}
  status:
    observedGeneration: 1
    latestCreatedRevisionName: web-1
    conditions: [{type: ConfigurationsReady, status: "Unknown"}, {type: Ready, status: "Unknown"}]
---
at: 6m
apply:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {namespace: shop, name: web, generation: 2}
  status:
    observedGeneration: 2
    latestCreatedRevisionName: web-2
    conditions: [{type: ConfigurationsReady, status: "Unknown"}, {type: Ready, status: "Unknown"}]
---
at: 12m
apply:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {namespace: shop, name: web, generation: 3}
  status:
    observedGeneration: 3
    latestCreatedRevisionName: web-3
    conditions: [{type: ConfigurationsReady, status: "Unknown"}, {type: Ready, status: "Unknown"}]
---
at: 18m
apply:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {namespace: shop, name: web, generation: 4}
  status:
    observedGeneration: 4
    latestCreatedRevisionName: web-4
    conditions: [{type: ConfigurationsReady, status: "Unknown"}, {type: Ready, status: "Unknown"}]
---
at: 23m
expect: {kind: KnativeService, namespace: shop, name: web, state: Progressing, overdue: false}
---
at: 24m
apply:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {namespace: shop, name: web, generation: 5}
  status:
    observedGeneration: 5
    latestCreatedRevisionName: web-5
    conditions: [{type: ConfigurationsReady, status: "Unknown"}, {type: Ready, status: "Unknown"}]
---
at: 24m
expect: {kind: KnativeService, namespace: shop, name: web, state: Progressing, overdue: [ReleaseLoop]}
---
at: 26m
apply:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {namespace: shop, name: web, generation: 5}
  status:
    observedGeneration: 5
    latestCreatedRevisionName: web-5
    conditions: [{type: ConfigurationsReady, status: "True"}, {type: Ready, status: "True"}]
---
at: 26m
expect: {kind: KnativeService, namespace: shop, name: web, state: Healthy, reasons: []}
