# A startup taint is never removed.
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
at: 1m
patch:
  apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata: {name: default-x7k}
  status:
    conditions:
    - {type: Launched, status: "True"}
    - {type: Registered, status: "True"}
    - {type: Initialized, status: "Unknown", reason: StartupTaintsExist}
    - {type: Ready, status: "Unknown"}
    nodeName: node-7
---
at: 15m
expect: {kind: NodeClaim, namespace: "", name: default-x7k, state: Progressing}
---
at: 16m
expect: {kind: NodeClaim, namespace: "", name: default-x7k, state: Degraded, reasons: [InProgress], onlyCulprits: [node-7], message: StartupTaintsExist}
