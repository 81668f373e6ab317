# A roll of 36 minutes restarts each replica, switches over, and restarts the old primary.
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
at: 12m
patch:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {namespace: db, name: pg}
  status:
    phase: Upgrading cluster
    readyInstances: 2
    instancesStatus: {healthy: [pg-1, pg-3]}
---
at: 24m
patch:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {namespace: db, name: pg}
  status:
    phase: Switchover in progress
    readyInstances: 3
    instancesStatus: {healthy: [pg-1, pg-2, pg-3]}
    targetPrimary: pg-2
---
at: 25m
patch:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {namespace: db, name: pg}
  status:
    phase: Waiting for the instances to become active
    readyInstances: 2
    instancesStatus: {healthy: [pg-2, pg-3]}
    currentPrimary: pg-2
---
at: 36m
expect: {kind: CNPGCluster, namespace: db, name: pg, state: Progressing, reasons: [InProgress]}
---
at: 37m
patch:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {namespace: db, name: pg}
  status:
    phase: Cluster in healthy state
    readyInstances: 3
    instancesStatus: {healthy: [pg-1, pg-2, pg-3]}
---
at: 37m
expect: {kind: CNPGCluster, namespace: db, name: pg, state: Healthy}
