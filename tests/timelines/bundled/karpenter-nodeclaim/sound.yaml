# A slow node takes 12 minutes to register, and 12 more to initialize.
at: 0s
apply:
  apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata: {name: default-x7k, labels: {karpenter.sh/nodepool: default}}
  status:
    conditions:
    - {type: Launched, status: "Unknown", reason: AwaitingReconciliation}
    - {type: Registered, status: "Unknown", reason: AwaitingReconciliation}
    - {type: Initialized, status: "Unknown", reason: AwaitingReconciliation}
    - {type: Ready, status: "Unknown"}
---
at: 5s
patch:
  apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata: {name: default-x7k}
  status:
    conditions:
    - {type: Launched, status: "True"}
    - {type: Registered, status: "Unknown", reason: NodeNotFound}
    - {type: Initialized, status: "Unknown", reason: AwaitingReconciliation}
    - {type: Ready, status: "Unknown"}
---
at: 12m
patch:
  apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata: {name: default-x7k}
  status:
    conditions:
    - {type: Launched, status: "True"}
    - {type: Registered, status: "True"}
    - {type: Initialized, status: "Unknown", reason: NodeNotReady}
    - {type: Ready, status: "Unknown"}
---
at: 23m
expect: {kind: NodeClaim, namespace: "", name: default-x7k, state: Progressing, reasons: [InProgress]}
---
at: 24m
patch:
  apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata: {name: default-x7k}
  status:
    conditions:
    - {type: Launched, status: "True"}
    - {type: Registered, status: "True"}
    - {type: Initialized, status: "True"}
    - {type: Ready, status: "True"}
---
at: 24m
expect: {kind: NodeClaim, namespace: "", name: default-x7k, state: Healthy}
