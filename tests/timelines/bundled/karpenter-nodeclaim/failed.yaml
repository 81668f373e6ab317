# The launch fails.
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
    - {type: Launched, status: "Unknown", reason: LaunchFailed}
    - {type: Registered, status: "Unknown", reason: AwaitingReconciliation}
    - {type: Initialized, status: "Unknown", reason: AwaitingReconciliation}
    - {type: Ready, status: "Unknown"}
---
at: 2m5s
expect: {kind: NodeClaim, namespace: "", name: default-x7k, state: Degraded, reasons: [Failed], onlyCulprits: [default]}
