# An upgrade fails and is rolled back. The retry does not end the failure.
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
at: 5m
patch:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {namespace: shop, name: web}
  status:
    upgradeFailures: 1
    conditions:
    - {type: Ready, status: "False", reason: UpgradeFailed, observedGeneration: 1, lastTransitionTime: "2026-01-01T00:05:00Z"}
    - {type: Released, status: "False", reason: UpgradeFailed, observedGeneration: 1, lastTransitionTime: "2026-01-01T00:05:00Z"}
---
at: 5m
expect: {kind: HelmRelease, namespace: shop, name: web, state: Progressing, reasons: [HelmReleaseFailed]}
---
at: 6m
patch:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {namespace: shop, name: web}
  status:
    conditions:
    - {type: Ready, status: "False", reason: RollbackSucceeded, observedGeneration: 1, lastTransitionTime: "2026-01-01T00:06:00Z"}
    - {type: Released, status: "False", reason: UpgradeFailed, observedGeneration: 1, lastTransitionTime: "2026-01-01T00:05:00Z"}
    - {type: Remediated, status: "True", reason: RollbackSucceeded, observedGeneration: 1, lastTransitionTime: "2026-01-01T00:06:00Z"}
---
at: 7m
expect: {kind: HelmRelease, namespace: shop, name: web, state: Degraded, reasons: [HelmReleaseFailed]}
---
at: 8m
patch:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {namespace: shop, name: web}
  status:
    conditions:
    - {type: Reconciling, status: "True", reason: Progressing, observedGeneration: 1, lastTransitionTime: "2026-01-01T00:08:00Z"}
    - {type: Ready, status: "Unknown", reason: Progressing, observedGeneration: 1, lastTransitionTime: "2026-01-01T00:08:00Z"}
    - {type: Released, status: "False", reason: UpgradeFailed, observedGeneration: 1, lastTransitionTime: "2026-01-01T00:05:00Z"}
---
at: 12m
expect: {kind: HelmRelease, namespace: shop, name: web, state: Degraded, reasons: [HelmReleaseFailed]}
