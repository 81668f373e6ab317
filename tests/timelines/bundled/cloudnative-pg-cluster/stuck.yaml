# A restarted replica never comes back.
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
    phase: Upgrading cluster
    readyInstances: 2
    instancesStatus: {healthy: [pg-1, pg-2]}
---
at: 2m
patch:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {namespace: db, name: pg}
  status:
    phase: Waiting for the instances to become active
---
at: 15m
expect: {kind: CNPGCluster, namespace: db, name: pg, state: Progressing}
---
at: 16m
expect: {kind: CNPGCluster, namespace: db, name: pg, state: Degraded, reasons: [InProgress], onlyCulprits: [pg-3]}
