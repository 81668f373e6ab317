# A step is retried for ever. Retries are no progress.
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
at: 3h
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {namespace: ci, name: build}
  status:
    progress: 1/2
    nodes: {a: {type: Pod, templateName: compile, phase: Failed}, b: {type: Pod, templateName: compile, phase: Running}}
---
at: 5h59m
expect: {kind: Workflow, namespace: ci, name: build, state: Progressing}
---
at: 6h
expect: {kind: Workflow, namespace: ci, name: build, state: Degraded, reasons: [InProgress], onlyCulprits: [compile]}
