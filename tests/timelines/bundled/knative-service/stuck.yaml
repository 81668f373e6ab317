# The revision is ready, and the ingress never is.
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
at: 2m
patch:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {namespace: shop, name: web}
  status:
    conditions:
    - {type: ConfigurationsReady, status: "True", lastTransitionTime: "2026-01-01T00:02:00Z"}
    - {type: Ready, status: "Unknown", reason: IngressNotConfigured, lastTransitionTime: "2026-01-01T00:02:00Z"}
    - {type: RoutesReady, status: "Unknown", reason: IngressNotConfigured, lastTransitionTime: "2026-01-01T00:02:00Z"}
---
at: 16m
expect: {kind: KnativeService, namespace: shop, name: web, state: Progressing}
---
at: 17m
expect: {kind: KnativeService, namespace: shop, name: web, state: Degraded, reasons: [InProgress], message: IngressNotConfigured}
