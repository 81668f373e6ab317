package kube

import (
	"context"
	"errors"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headway/headway/internal/system"
)

const discoveryTimeout = 10 * time.Second

var errNotInstalled = errors.New("its CRD is not installed")

// discover finds the preferred version of the watch's resource that the server has. Discovery is
// open to every user, so it tells "not installed" from "forbidden" without any right to CRDs.
func (c *Client) discover(ctx context.Context, watch system.Watch) (*endpoint, error) {
	ctx, cancel := context.WithTimeout(ctx, discoveryTimeout)
	defer cancel()
	for _, apiVersion := range watch.Resource.Versions {
		client, err := c.restClient(watch.Resource, apiVersion)
		if err != nil {
			return nil, err
		}
		var served metav1.APIResourceList
		if err := client.Get().MaxRetries(0).Do(ctx).Into(&served); apierrors.IsNotFound(err) {
			continue
		} else if err != nil {
			return nil, err
		}
		for _, resource := range served.APIResources {
			if resource.Name == watch.Resource.Plural {
				return &endpoint{client: client, watch: watch, namespaced: resource.Namespaced}, nil
			}
		}
	}
	return nil, errNotInstalled
}
