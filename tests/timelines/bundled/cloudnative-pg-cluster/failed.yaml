# An edit is refused. Later archiving fails, and then every instance is lost.
at: 0s
apply:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {namespace: db, name: pg}
  spec: {instances: 3}
  status:
    phase: Cluster in healthy state
    readyInstances: 3
    instancesStatus: {healthy: [pg-1, pg-2, pg-3]}
    instanceNames: [pg-1, pg-2, pg-3]
    currentPrimary: pg-1
    targetPrimary: pg-1
---
at: 1m
patch:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {namespace: db, name: pg}
  status:
    phase: Cluster has incomplete or invalid image catalog
---
at: 3m
expect: {kind: CNPGCluster, namespace: db, name: pg, state: Degraded, reasons: [Failed]}
---
at: 4m
patch:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {namespace: db, name: pg}
  status:
    phase: Cluster in healthy state
---
at: 10m
patch:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {namespace: db, name: pg}
  status:
    conditions:
    - {type: ContinuousArchiving, status: "False", reason: ContinuousArchivingFailing, lastTransitionTime: "2026-01-01T00:10:00Z"}
---
at: 25m
expect: {kind: CNPGCluster, namespace: db, name: pg, state: Degraded, reasons: [PostgresArchivingFailing]}
---
at: 30m
patch:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {namespace: db, name: pg}
  status:
    phase: Waiting for the instances to become active
    readyInstances: 0
    instancesStatus: {healthy: []}
---
at: 32m
expect: {kind: CNPGCluster, namespace: db, name: pg, state: Degraded, reasons: [PostgresArchivingFailing, Unavailable], overdue: [PostgresArchivingFailing, Unavailable]}
