package autoscaler

import (
	"encoding/json"
	"hash/crc32"
	"math"
	"strconv"
	"strings"

	"github.com/headway/headway/internal/system"
)

const (
	pausedReplicasAnnotation = "autoscaling.keda.sh/paused-replicas"
	pausedAnnotation         = "autoscaling.keda.sh/paused"
	downscalerAnnotation     = "downscaler/original-replicas"
)

// ScaledObjects is the watch of KEDA's ScaledObjects.
var ScaledObjects = &system.Resource{
	Group: "keda.sh", Kind: KindScaledObject, Plural: "scaledobjects", Versions: []string{"v1alpha1"},
	Annotations: []string{pausedReplicasAnnotation, pausedAnnotation, downscalerAnnotation},
	New:         func() system.Object { return &scaledObject{} },
	Links: func(object system.Object) []string {
		return []string{object.(*scaledObject).Spec.ScaleTargetRef.link()}
	},
}

type scaledObject struct {
	system.Header
	Spec   scaledObjectSpec `json:"spec"`
	Status struct {
		HPAName    string      `json:"hpaName,omitempty"`
		Conditions []condition `json:"conditions,omitempty"`
		// Health is keyed by metric names, which can quote a trigger's metadata. Trim leaves only Failing of it.
		Health map[string]struct {
			Status string `json:"status"`
		} `json:"health,omitempty"`
		Failing bool `json:"headwayFailing,omitempty"`
	} `json:"status,omitzero"`
}

// scaledObjectSpec has only fields that Flagger copies, so that the ones it drops never read as a difference.
type scaledObjectSpec struct {
	ScaleTargetRef   targetRef `json:"scaleTargetRef"`
	MinReplicaCount  *int32    `json:"minReplicaCount,omitempty"`
	MaxReplicaCount  *int32    `json:"maxReplicaCount,omitempty"`
	IdleReplicaCount *int32    `json:"idleReplicaCount,omitempty"`
	PollingInterval  *int32    `json:"pollingInterval,omitempty"`
	CooldownPeriod   *int32    `json:"cooldownPeriod,omitempty"`
	Triggers         []trigger `json:"triggers,omitempty"`
	Fallback         struct {
		FailureThreshold int32 `json:"failureThreshold,omitempty"`
		Replicas         int32 `json:"replicas,omitempty"`
	} `json:"fallback,omitzero"`
	Advanced struct {
		HPA struct {
			Behavior *behavior `json:"behavior,omitempty"`
		} `json:"horizontalPodAutoscalerConfig,omitzero"`
	} `json:"advanced,omitzero"`
}

type trigger struct {
	Type              string `json:"type,omitempty"`
	Name              string `json:"name,omitempty"`
	MetricType        string `json:"metricType,omitempty"`
	AuthenticationRef struct {
		Name string `json:"name,omitempty"`
	} `json:"authenticationRef,omitzero"`
	// Metadata can hold connection strings. Trim leaves only Target and Digest of it.
	Metadata map[string]json.RawMessage `json:"metadata,omitempty"`
	Target   *float64                   `json:"headwayTarget,omitempty"`
	Digest   uint32                     `json:"headwayDigest,omitempty"`
}

// targetKeys are where KEDA's common scalers keep their target. Each scaler names it differently.
var targetKeys = []string{
	"threshold", "value", "targetValue", "lagThreshold", "queueLength", "listLength",
	"messageCount", "targetMetricValue", "targetQueryValue", "queryValue", "desiredReplicas",
}

// Trim runs after decoding.
func (s *scaledObject) Trim() {
	s.Spec.Advanced.HPA.Behavior = trimBehavior(s.Spec.Advanced.HPA.Behavior)
	if len(s.Spec.Triggers) == 0 {
		s.Spec.Triggers = nil
	}
	if len(s.Status.Conditions) == 0 {
		s.Status.Conditions = nil
	}
	for _, metric := range s.Status.Health {
		s.Status.Failing = s.Status.Failing || metric.Status == "Failing"
	}
	s.Status.Health = nil
	for i := range s.Spec.Triggers {
		s.Spec.Triggers[i].condense()
	}
}

func (t *trigger) condense() {
	for _, key := range targetKeys {
		target, err := strconv.ParseFloat(strings.Trim(string(t.Metadata[key]), `"`), 64)
		if err == nil && !math.IsNaN(target) && !math.IsInf(target, 0) {
			t.Target = &target
			break
		}
	}
	// The digest is too short to confirm a guess at a secret. It leaves out the query, which
	// Flagger rewrites in its copy.
	for key, raw := range t.Metadata {
		value := string(raw)
		_ = json.Unmarshal(raw, &value) // What is no string stands as written.
		if key != "query" {
			t.Digest += crc32.ChecksumIEEE([]byte(key + "=" + value))
		}
	}
	t.Digest &= 0xffffff
	t.Metadata = nil
}

// pause reads KEDA's annotations. A pause in one direction only is no pause: the scaler still works.
func (s *scaledObject) pause() (paused bool, pinnedAt int) {
	if count, ok := s.Metadata.Annotations[pausedReplicasAnnotation]; ok {
		if n, err := strconv.Atoi(count); err == nil && n >= 0 {
			return true, n
		}
		return true, notPinned
	}
	text, ok := s.Metadata.Annotations[pausedAnnotation]
	on, err := strconv.ParseBool(text)
	// KEDA takes a value that is no boolean as true.
	return ok && (on || err != nil), notPinned
}
