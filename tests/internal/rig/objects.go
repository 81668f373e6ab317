package rig

import (
	"fmt"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"

	"github.com/headway/headway/internal/document"
	"github.com/headway/headway/internal/timeline"
)

// Apply creates or replaces each object in a stream of YAML or JSON, status included.
// Here as in Patch and Delete, $NAMESPACE and $NOW are filled in, and so are the uids of owners.
// In Apply, an observedGeneration of $GENERATION is the generation that the server gave.
func (c *Cluster) Apply(manifests string) {
	c.t.Helper()
	for _, object := range c.parse(manifests) {
		c.linkOwners(object)
		must(c.t, c.apply(object))
	}
}

func (c *Cluster) apply(object *unstructured.Unstructured) error {
	client, ctx := c.clientFor(object), c.t.Context()
	object.SetUID("")
	object.SetResourceVersion("")
	status, hasStatus := object.Object["status"].(map[string]any)
	delete(object.Object, "status")
	stored, err := client.Create(ctx, object, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		if stored, err = client.Get(ctx, object.GetName(), metav1.GetOptions{}); err == nil {
			object.SetResourceVersion(stored.GetResourceVersion())
			stored, err = client.Update(ctx, object, metav1.UpdateOptions{})
		}
	}
	if err == nil && hasStatus {
		if status["observedGeneration"] == "$GENERATION" {
			status["observedGeneration"] = stored.GetGeneration()
		}
		stored.Object["status"] = status
		_, err = client.UpdateStatus(ctx, stored, metav1.UpdateOptions{})
	}
	return err
}

// Patch applies JSON merge patches, each of which names its object: first all but the status, then the status.
func (c *Cluster) Patch(patches string) {
	c.t.Helper()
	for _, patch := range c.parse(patches) {
		c.linkOwners(patch)
		data, err := patch.MarshalJSON()
		must(c.t, err)
		client := c.clientFor(patch)
		_, err = client.Patch(c.t.Context(), patch.GetName(), types.MergePatchType, data, metav1.PatchOptions{})
		if _, has := patch.Object["status"]; err == nil && has {
			_, err = client.Patch(c.t.Context(), patch.GetName(), types.MergePatchType, data, metav1.PatchOptions{}, "status")
		}
		must(c.t, err)
	}
}

// Delete removes objects at once, as no kubelet is there to see a pod out.
func (c *Cluster) Delete(manifests string) {
	c.t.Helper()
	// A Job's default policy is to orphan its pods, which leaves it waiting for a garbage collector.
	options := metav1.DeleteOptions{GracePeriodSeconds: new(int64(0)), PropagationPolicy: new(metav1.DeletePropagationBackground)}
	for _, object := range c.parse(manifests) {
		must(c.t, c.clientFor(object).Delete(c.t.Context(), object.GetName(), options))
	}
}

func (c *Cluster) parse(text string) []*unstructured.Unstructured {
	c.t.Helper()
	text = strings.NewReplacer("$NAMESPACE", c.Namespace, "$NOW", time.Now().UTC().Format(time.RFC3339)).Replace(text)
	var objects []*unstructured.Unstructured
	for doc, err := range document.Split(strings.NewReader(text), timeline.MaxStepBytes) {
		must(c.t, err)
		manifests, err := document.Manifests(doc.JSON)
		must(c.t, err)
		for _, manifest := range manifests {
			object := &unstructured.Unstructured{}
			must(c.t, object.UnmarshalJSON(manifest.JSON))
			objects = append(objects, object)
		}
	}
	return objects
}

// linkOwners gives owner references the uids that the server chose.
func (c *Cluster) linkOwners(object *unstructured.Unstructured) {
	c.t.Helper()
	references := object.GetOwnerReferences()
	for i, reference := range references {
		owners := c.client(schema.FromAPIVersionAndKind(reference.APIVersion, reference.Kind), object.GetNamespace())
		owner, err := owners.Get(c.t.Context(), reference.Name, metav1.GetOptions{})
		must(c.t, err)
		references[i].UID = owner.GetUID()
		object.SetOwnerReferences(references)
	}
}

func (c *Cluster) clientFor(object *unstructured.Unstructured) dynamic.ResourceInterface {
	c.t.Helper()
	return c.client(object.GroupVersionKind(), object.GetNamespace())
}

func (c *Cluster) client(kind schema.GroupVersionKind, namespace string) dynamic.ResourceInterface {
	c.t.Helper()
	if _, known := c.resources.Load(kind); !known {
		Eventually(c.t, func() error { return c.discover(kind) })
	}
	found, _ := c.resources.Load(kind)
	resource := found.(metav1.APIResource)
	client := c.Client.Resource(kind.GroupVersion().WithResource(resource.Name))
	switch {
	case !resource.Namespaced:
		return client
	case namespace == "":
		return client.Namespace(c.Namespace)
	}
	return client.Namespace(namespace)
}

func (c *Cluster) discover(kind schema.GroupVersionKind) error {
	path := "/apis/"
	if kind.Group == "" {
		path = "/api/"
	}
	var list metav1.APIResourceList
	if err := getJSON(c.http, c.Config.Host+path+kind.GroupVersion().String(), &list); err != nil {
		return err
	}
	for _, resource := range list.APIResources {
		if resource.Kind == kind.Kind && !strings.Contains(resource.Name, "/") {
			c.resources.Store(kind, resource)
			return nil
		}
	}
	return fmt.Errorf("the API server does not serve %s", kind)
}
