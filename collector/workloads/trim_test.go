package workloads

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/internal/system"
)

const (
	secret = "hunter2"
	meta   = `metadata: {name: a, labels: {token: hunter2, pod-template-hash: h, controller-revision-hash: h}, ownerReferences: [{kind: Deployment, name: web}],
  annotations: {note: hunter2, deployment.kubernetes.io/revision: "3"}}`
	template = `template: {spec: {containers: [{name: app, args: [hunter2], env: [{name: PASSWORD, value: hunter2}]}]}}`
)

func decode(t *testing.T, resource *system.Resource, text string) system.Object {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	object, err := resource.Decode(data)
	if err != nil || object.Head().Damage != "" {
		t.Fatalf("%v in %+v", err, object)
	}
	return object
}

func TestARecordedObjectReadsBackTheSameAndHoldsNoSecret(t *testing.T) {
	for _, c := range []struct {
		resource     *system.Resource
		fields, kept string
	}{
		{replicaSets, "spec: {replicas: 2, " + template + "}\nstatus: {replicas: 2, availableReplicas: 1}", `revision":"3"`},
		{replicas.Deployments, "spec: {replicas: 0, paused: true, strategy: {type: Recreate}, " + template + `}
status: {conditions: [{type: ReplicaFailure, status: "True", message: 'admission webhook "policy.example" denied the request: hunter2 is weak'}]}`, "policy.example"},
		{statefulSets, "spec: {ordinals: {start: 4}, updateStrategy: {rollingUpdate: {partition: 2}}, " + template + "}\nstatus: {readyReplicas: 1, currentReplicas: 1}", "partition"},
		{daemonSets, "spec: {updateStrategy: {rollingUpdate: {maxSurge: 10%}}, " + template + "}", "maxSurge"},
		{controllerRevisions, "revision: 7\ndata: {spec: {" + template + "}}", "7"},
		{jobs, "spec: {" + template + "}", `"containers":[{"name":"app"}]`},
		{cronJobs, "spec: {schedule: '0 2 * * *', timeZone: Asia/Tokyo, startingDeadlineSeconds: 0, failedJobsHistoryLimit: 0, jobTemplate: " +
			"{metadata: {annotations: {note: hunter2, headway/ignore: JobFailed}}, spec: {" + template + "}}}\nstatus: {active: [{name: a-1}]}", "JobFailed"},
		{jobs, "spec: {parallelism: 0, " + template + "}\nstatus: {ready: 0, conditions: [{type: Failed, status: \"True\", message: hunter2}]}", "Failed"},
	} {
		trimmed := decode(t, c.resource, meta+"\n"+c.fields)
		recorded, err := json.Marshal(trimmed)
		if err != nil || strings.Contains(string(recorded), secret) || !strings.Contains(string(recorded), c.kept) {
			t.Errorf("want %s and no secret in %s (%v)", c.kept, recorded, err)
		}
		if again := decode(t, c.resource, string(recorded)); !reflect.DeepEqual(trimmed, again) {
			t.Errorf("%s reads back as %+v, from %+v", recorded, again, trimmed)
		}
	}
}
