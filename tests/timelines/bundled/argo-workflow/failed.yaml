# A step fails.
at: 0s
apply:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {namespace: ci, name: build}
  status:
    phase: Running
    progress: 0/1
    nodes: {a: {type: Pod, templateName: compile, phase: Running}}
---
at: 5m
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {namespace: ci, name: build}
  status:
    phase: Failed
    nodes: {a: {type: Pod, templateName: compile, phase: Failed}}
---
at: 5m
expect: {kind: Workflow, namespace: ci, name: build, state: Degraded, reasons: [Failed], onlyCulprits: [compile]}
