# The controller dies during an upgrade.
at: 0s
apply:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {namespace: shop, name: web, generation: 1}
  spec: {timeout: 30m, chartRef: {kind: OCIRepository, name: web}}
  status:
    observedGeneration: 1
    lastAttemptedRevision: 1.0.0
    conditions:
    - {type: Ready, status: "True", reason: InstallSucceeded, observedGeneration: 1, lastTransitionTime: "2026-01-01T00:00:00Z"}
    - {type: Released, status: "True", reason: InstallSucceeded, observedGeneration: 1, lastTransitionTime: "2026-01-01T00:00:00Z"}
---
at: 1m
patch:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {namespace: shop, name: web}
  status:
    lastAttemptedRevision: 1.1.0
    lastAttemptedReleaseAction: upgrade
    conditions:
    - {type: Reconciling, status: "True", reason: Progressing, observedGeneration: 1, lastTransitionTime: "2026-01-01T00:01:00Z"}
    - {type: Ready, status: "Unknown", reason: Progressing, observedGeneration: 1, lastTransitionTime: "2026-01-01T00:01:00Z"}
    - {type: Released, status: "True", reason: InstallSucceeded, observedGeneration: 1, lastTransitionTime: "2026-01-01T00:00:00Z"}
---
at: 30m
expect: {kind: HelmRelease, namespace: shop, name: web, state: Progressing}
---
at: 31m
expect: {kind: HelmRelease, namespace: shop, name: web, state: Degraded, reasons: [InProgress], message: 1.1.0}
