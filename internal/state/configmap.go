package state

import (
	"context"
	"encoding/json"
	"net/http"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
)

const (
	configMapKey = "state.json.gz"
	// configMapLimit leaves a little of the API server's 1 MiB for keys that others may add.
	configMapLimit = 1000 << 10
	metadataOnly   = "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1"
)

// ConfigMap is a Store in the cluster. Headway makes the object itself, so no deploy tool knows of it,
// and none can wipe it or report drift.
type ConfigMap struct {
	Client          rest.Interface
	Namespace, Name string
}

func (c ConfigMap) String() string { return "ConfigMap " + c.Namespace + "/" + c.Name }

func (c ConfigMap) request(verb string) *rest.Request {
	return c.Client.Verb(verb).AbsPath("/api/v1/namespaces", c.Namespace, "configmaps", c.Name)
}

// Read implements Store.
func (c ConfigMap) Read(ctx context.Context) ([]byte, error) {
	result := c.request(http.MethodGet).Do(ctx)
	if err := result.Error(); isAbsent(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var object corev1.ConfigMap
	body, _ := result.Raw()
	err := json.Unmarshal(body, &object)
	return object.BinaryData[configMapKey], err
}

// Write uses server-side apply. It is the one way to create an object under a Role that names it: the
// API server cannot limit a POST by name.
func (c ConfigMap) Write(ctx context.Context, data []byte) error {
	body, err := json.Marshal(corev1.ConfigMap{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
		ObjectMeta: metav1.ObjectMeta{Namespace: c.Namespace, Name: c.Name},
		BinaryData: map[string][]byte{configMapKey: data},
	})
	if err != nil {
		return err
	}
	return c.request(http.MethodPatch).Param("fieldManager", "headway").Param("force", "true").
		SetHeader("Content-Type", string(types.ApplyYAMLPatchType)).SetHeader("Accept", metadataOnly).Body(body).Do(ctx).Error()
}

// Gone implements Store.
func (c ConfigMap) Gone(ctx context.Context) bool {
	return isAbsent(c.request(http.MethodGet).SetHeader("Accept", metadataOnly).Do(ctx).Error())
}

// Limit implements Store.
func (ConfigMap) Limit() int { return configMapLimit }

// isAbsent believes only the API server's own answer, since a proxy can say 404 too.
func isAbsent(err error) bool {
	return apierrors.IsNotFound(err) && !apierrors.IsUnexpectedServerError(err)
}
