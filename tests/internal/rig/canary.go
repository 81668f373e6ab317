package rig

import (
	"fmt"

	"github.com/headway/headway/internal/health"
)

// Canary plays Flagger for one Canary, whose analysis interval is a second.
type Canary struct {
	ID health.ObjectID

	cluster            *Cluster
	revision, promoted int
}

// NewCanary creates a promoted Canary with its two Deployments, and no autoscaler.
func (c *Cluster) NewCanary(name string) *Canary {
	c.t.Helper()
	canary := &Canary{ID: health.ObjectID{Kind: "Canary", Namespace: c.Namespace, Name: name}, cluster: c}
	canary.Scale(name, 0)
	canary.Scale(name+"-primary", 4)
	c.Apply(canary.head() + fmt.Sprintf(`
spec:
  targetRef: {apiVersion: apps/v1, kind: Deployment, name: %s}
  service: {port: 8080}
  analysis: {interval: 1s, threshold: 5, stepWeight: 10, maxWeight: 50}
`, name) + canary.status("Succeeded", "True", 0))
	return canary
}

// Begin starts the analysis of a new revision.
func (c *Canary) Begin() {
	c.cluster.t.Helper()
	c.revision++
	c.Scale(c.ID.Name, 1)
	c.Advance(0)
}

// Advance moves the analysis on to a weight.
func (c *Canary) Advance(weight int) {
	c.cluster.t.Helper()
	c.Patch(c.status("Progressing", "Unknown", weight))
}

// Succeed promotes the revision.
func (c *Canary) Succeed() {
	c.cluster.t.Helper()
	c.promoted = c.revision
	c.Scale(c.ID.Name, 0)
	c.Patch(c.status("Succeeded", "True", 0))
}

// Fail rolls the revision back.
func (c *Canary) Fail() {
	c.cluster.t.Helper()
	c.Scale(c.ID.Name, 0)
	c.Patch(c.status("Failed", "False", 0))
}

// Patch merges top-level fields, written as block-style YAML, into the Canary.
func (c *Canary) Patch(fields string) {
	c.cluster.t.Helper()
	c.cluster.Patch(c.head() + "\n" + fields)
}

// Scale writes a Deployment with that many replicas, all ready.
func (c *Canary) Scale(deployment string, replicas int) {
	c.cluster.t.Helper()
	c.cluster.Apply(fmt.Sprintf(`apiVersion: apps/v1
kind: Deployment
metadata: {name: %[1]s}
spec:
  replicas: %[2]d
  selector: {matchLabels: {app: %[1]s}}
  template: {metadata: {labels: {app: %[1]s}}, spec: {containers: [{name: app, image: "registry.example/app:1"}]}}
status:
  observedGeneration: $GENERATION
  replicas: %[2]d
  updatedReplicas: %[2]d
  readyReplicas: %[2]d
  availableReplicas: %[2]d
  conditions:
    - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "$NOW"}
    - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastUpdateTime: "$NOW"}`, deployment, replicas))
}

// Autoscale writes an HPA that has the name of its Deployment.
func (c *Canary) Autoscale(deployment string, minReplicas, maxReplicas int) {
	c.cluster.t.Helper()
	c.cluster.Apply(fmt.Sprintf(`apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: %[1]s}
spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: %[1]s}, minReplicas: %[2]d, maxReplicas: %[3]d}`,
		deployment, minReplicas, maxReplicas))
}

// Delete removes the Canary and its Deployments.
func (c *Canary) Delete() {
	c.cluster.t.Helper()
	c.cluster.Delete(c.head() + fmt.Sprintf(`
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: %[1]s}}
{apiVersion: apps/v1, kind: Deployment, metadata: {name: %[1]s-primary}}`, c.ID.Name))
}

func (c *Canary) head() string {
	return "apiVersion: flagger.app/v1beta1\nkind: Canary\nmetadata: {name: " + c.ID.Name + "}"
}

func (c *Canary) status(phase, promoted string, weight int) string {
	return fmt.Sprintf(`status:
  phase: %[1]s
  canaryWeight: %[3]d
  failedChecks: 0
  iterations: 0
  lastAppliedSpec: r%[4]d
  lastPromotedSpec: r%[5]d
  lastTransitionTime: "$NOW"
  conditions: [{type: Promoted, status: %[2]q, reason: %[1]s, lastTransitionTime: "$NOW", lastUpdateTime: "$NOW"}]`,
		phase, promoted, weight, c.revision, c.promoted)
}
