package spec

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/runtime"
	strictjson "k8s.io/apimachinery/pkg/util/json"

	"github.com/headway/headway/internal/system"
)

// kind is what is known of how a cluster stores the objects of one kind.
type kind struct {
	// builtIn is an empty object of one of Kubernetes' own kinds. A custom kind has a schema, if the server gave one.
	builtIn runtime.Object
	schema  *Schema
	// mayHaveWebhook is set if its operator may fill in defaults that no schema tells of.
	mayHaveWebhook bool
}

// webhookless are the groups whose operators are known to set no defaults at admission.
var webhookless = []string{"argoproj.io", "flagger.app", "kafka.strimzi.io"}

func kindOf(r *system.Resource, schema *Schema) kind {
	if r.BuiltIn != nil {
		return kind{builtIn: r.BuiltIn.Object}
	}
	return kind{schema: schema, mayHaveWebhook: !slices.Contains(webhookless, r.Group)}
}

// bodyOf returns an object's spec, and any other field of its own. A built-in kind passes through its
// Go type as it does in the server, which drops unknown and empty fields and rewrites quantities.
func (k kind) bodyOf(whole []byte) (body object, err error) {
	if err := json.Unmarshal(whole, &body); err != nil {
		return nil, err
	}
	for _, name := range []string{"apiVersion", "kind", "metadata", "status"} {
		delete(body, name)
	}
	if k.builtIn == nil {
		return body, nil
	}
	// As with kubectl, decoding and encoding it has made 2.0 a whole number.
	data, _ := json.Marshal(body)
	typed := k.builtIn.DeepCopyObject()
	if err := strictjson.Unmarshal(data, typed); err != nil {
		return nil, err
	}
	var stored object
	data, _ = json.Marshal(typed)
	err = json.Unmarshal(data, &stored)
	return object{"spec": stored["spec"]}, err
}

// equivalent allows for an operator that writes a custom object back through its own Go types.
func (k kind) equivalent(given any, live node) bool {
	if !isScalar(given) || !isScalar(live.value) {
		return false
	}
	from, to := textOf(given), textOf(live.value)
	if from == to || k.builtIn != nil || live.name == "value" {
		return from == to
	}
	// Only the canonical form will do: as quantities, the versions 1.10 and 1.1 are equal.
	if quantity, err := resource.ParseQuantity(from); err == nil && quantity.String() == to {
		return true
	}
	if duration, err := time.ParseDuration(from); err == nil && duration.String() == to {
		return true
	}
	// Koperator appends each broker's rack to its configuration.
	return live.name == "readOnlyConfig" && strings.HasPrefix(to, from+"broker.rack=") && strings.Count(to[len(from):], "\n") == 1
}

// isDefault reports whether the server would have set this by itself.
func (k kind) isDefault(at node) bool {
	if k.builtIn == nil {
		// The server adds further defaults to one that is a mapping or a list.
		return at.schema != nil && at.schema.Default != nil && (!isScalar(at.value) || at.schema.Default == at.value)
	}
	values := builtInDefaults[at.name]
	return isScalar(at.value) && (values == anyValue || slices.Contains(strings.Fields(values), textOf(at.value)) || at.value == "")
}

const anyValue = "*"

// builtInDefaults holds the values that the server gives to the fields of workloads. Its OpenAPI schema leaves them out.
var builtInDefaults = map[string]string{
	"replicas": "1", "revisionHistoryLimit": "10", "progressDeadlineSeconds": "600", "type": "RollingUpdate",
	"maxSurge": "25% 0", "maxUnavailable": "25% 1", "partition": "0", "podManagementPolicy": "OrderedReady",
	"whenDeleted": "Retain", "whenScaled": "Retain",
	"apiVersion": "v1", "kind": "PersistentVolumeClaim Shared", "volumeMode": "Filesystem", "phase": "Pending",

	"parallelism": "1", "completions": "1", "backoffLimit": "6 2147483647", "completionMode": "NonIndexed", "suspend": "false",
	"manualSelector": "false", "podReplacementPolicy": "TerminatingOrFailed Failed", "status": "True",
	"concurrencyPolicy": "Allow", "successfulJobsHistoryLimit": "3", "failedJobsHistoryLimit": "1",

	"dnsPolicy": "ClusterFirst", "restartPolicy": "Always", "schedulerName": "default-scheduler", "terminationGracePeriodSeconds": "30",
	"imagePullPolicy": "Always IfNotPresent", "terminationMessagePath": "/dev/termination-log", "terminationMessagePolicy": "File",
	"protocol": "TCP", "timeoutSeconds": "1", "periodSeconds": "10", "successThreshold": "1", "failureThreshold": "3", "scheme": "HTTP", "path": "/",
	// Each of these two is set from the other, and before Kubernetes 1.28 a hostPort from its containerPort.
	"serviceAccount": anyValue, "serviceAccountName": anyValue, "hostPort": anyValue,

	"defaultMode": "420", "expirationSeconds": "3600", "pullPolicy": "Always IfNotPresent", "optional": "false", "divisor": "0",
	"iscsiInterface": "default", "pool": "rbd", "user": "admin", "keyring": "/etc/ceph/keyring",
	"cachingMode": "ReadWrite", "fsType": "ext4 xfs", "readOnly": "false", "storageMode": "ThinProvisioned",
}
