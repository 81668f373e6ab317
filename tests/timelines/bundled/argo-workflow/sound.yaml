# Two steps of five hours each.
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
at: 5h
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {namespace: ci, name: build}
  status:
    progress: 1/2
    nodes: {a: {type: Pod, templateName: compile, phase: Succeeded}, b: {type: Pod, templateName: test, phase: Running}}
---
at: 9h59m
expect: {kind: Workflow, namespace: ci, name: build, state: Progressing, reasons: [InProgress]}
---
at: 10h
patch:
  apiVersion: argoproj.io/v1alpha1
  kind: Workflow
  metadata: {namespace: ci, name: build}
  status: {phase: Succeeded, progress: 2/2}
---
at: 10h
expect: {kind: Workflow, namespace: ci, name: build, state: Healthy}
