package kube

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
)

// maxLogBytes bounds the lines that are read of one log.
const maxLogBytes = 4 << 20

const namespacesPath = coreRoot + "/v1/namespaces"

// ContainerStatus reads the whole status of one container. The right to list pods is enough.
func (c *Client) ContainerStatus(ctx context.Context, namespace, pod, container string) (corev1.ContainerStatus, error) {
	result := c.rest.Get().AbsPath(namespacesPath, namespace, "pods").SetHeader("Accept", runtime.ContentTypeJSON).
		Param("fieldSelector", fields.OneTermEqualSelector("metadata.name", pod).String()).Do(ctx)
	body, _ := result.Raw()
	var list corev1.PodList
	if err := result.Error(); err != nil {
		return corev1.ContainerStatus{}, err
	} else if err := json.Unmarshal(body, &list); err != nil {
		return corev1.ContainerStatus{}, errNotAPIServer
	}
	for i := range list.Items {
		for _, status := range slices.Concat(list.Items[i].Status.InitContainerStatuses, list.Items[i].Status.ContainerStatuses) {
			if status.Name == container {
				return status, nil
			}
		}
	}
	return corev1.ContainerStatus{}, fmt.Errorf("pod %s has gone", pod)
}

// Log reads the last lines of a container's log, or of its previous run's. It takes the right to get pods/log.
func (c *Client) Log(ctx context.Context, namespace, pod, container string, previous bool, lines int) (string, error) {
	stream, err := c.rest.Get().AbsPath(namespacesPath, namespace, "pods", pod, "log").Param("container", container).
		Param("previous", strconv.FormatBool(previous)).Param("tailLines", strconv.Itoa(lines)).Stream(ctx)
	if err != nil {
		return "", err
	}
	defer stream.Close()
	text, err := io.ReadAll(io.LimitReader(stream, maxLogBytes+1))
	if len(text) > maxLogBytes {
		return "", fmt.Errorf("its last %d lines are longer than the limit of %d MiB", lines, maxLogBytes>>20)
	}
	return string(text), err
}
