package rig

import (
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"

	admissionv1 "k8s.io/api/admission/v1"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// MutateDeployments has an admission webhook change each Deployment that is written in the namespace.
// It returns once the API server calls the webhook.
func (c *Cluster) MutateDeployments(mutate func(*appsv1.Deployment)) {
	c.t.Helper()
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var review admissionv1.AdmissionReview
		var deployment appsv1.Deployment
		if json.NewDecoder(r.Body).Decode(&review) != nil || json.Unmarshal(review.Request.Object.Raw, &deployment) != nil {
			http.Error(w, "not the review of a Deployment", http.StatusBadRequest)
			return
		}
		mutate(&deployment)
		metav1.SetMetaDataLabel(&deployment.ObjectMeta, "mutated", "yes")
		spec, _ := json.Marshal(deployment.Spec)
		labels, _ := json.Marshal(deployment.Labels)
		review.Response = &admissionv1.AdmissionResponse{
			UID: review.Request.UID, Allowed: true, PatchType: new(admissionv1.PatchTypeJSONPatch),
			Patch: fmt.Appendf(nil, `[{"op":"replace","path":"/spec","value":%s},{"op":"add","path":"/metadata/labels","value":%s}]`, spec, labels),
		}
		_ = json.NewEncoder(w).Encode(review)
	}))
	c.t.Cleanup(server.Close)
	authority := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	c.Apply(fmt.Sprintf(`apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: $NAMESPACE}
webhooks:
  - name: mutate.test.example
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: %q, caBundle: %q}
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NAMESPACE}}
    rules: [{apiGroups: [apps], apiVersions: [v1], resources: [deployments], operations: [CREATE, UPDATE]}]`,
		server.URL, base64.StdEncoding.EncodeToString(authority)))

	probe := c.parse(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: probe}, spec: {selector: {matchLabels: {a: b}},
		template: {metadata: {labels: {a: b}}, spec: {containers: [{name: app, image: "probe:1"}]}}}}`)[0]
	Eventually(c.t, func() error {
		stored, err := c.clientFor(probe).Create(c.t.Context(), probe, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		if err == nil && stored.GetLabels()["mutated"] == "" {
			return errors.New("the webhook is not called yet")
		}
		return err
	})
}
