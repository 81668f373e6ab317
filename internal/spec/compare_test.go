package spec

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
)

// tests/e2e has the cases that depend on what a real server, kubectl and Helm write.

func jsonOf(t testing.TB, text string) []byte {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(text))
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return data
}

func bodyOf(t testing.TB, k kind, spec string) object {
	t.Helper()
	body, err := k.bodyOf(jsonOf(t, "spec: "+spec))
	if err != nil {
		t.Fatal(err)
	}
	return body
}

// wrote is an entry of managedFields. A later second is a later write.
func wrote(manager, operation string, second int, specFields string) string {
	return fmt.Sprintf(`{manager: %s, operation: %s, time: "2026-01-01T00:00:%02dZ", fieldsV1: {"f:spec": %s}}`, manager, operation, second, specFields)
}

func managedBy(writers ...string) string {
	return "managedFields: [" + strings.Join(writers, ", ") + "]"
}

// appliedAs is the metadata after a kubectl apply of that spec, and any later writes.
func appliedAs(t testing.TB, spec, specFields string, later ...string) string {
	annotation, _ := json.Marshal(string(jsonOf(t, "spec: "+spec)))
	apply := wrote("kubectl-client-side-apply", "Update", 1, specFields+`, "f:metadata": {"f:annotations": {"f:`+corev1.LastAppliedConfigAnnotation+`": {}}}`)
	return fmt.Sprintf("annotations: {%s: %s}, %s", corev1.LastAppliedConfigAnnotation, annotation, managedBy(append(later, apply)...))
}

type example struct{ given, live, metadata, want string }

func check(t *testing.T, k kind, examples map[string]example) {
	t.Helper()
	for name, e := range examples {
		var got []string
		for _, d := range k.compare(bodyOf(t, k, e.given), jsonOf(t, "{metadata: {"+e.metadata+"}, spec: "+e.live+"}")) {
			got = append(got, strings.TrimPrefix(strings.TrimPrefix(d.text, "spec."), "template.spec."))
		}
		if text := strings.Join(got, "; "); text != e.want {
			t.Errorf("%s: %q, want %q", name, text, e.want)
		}
	}
}

func pod(fields string) string { return "{template: {spec: {" + fields + "}}}" }

func app(fields string) string { return pod("containers: [{name: app, " + fields + "}]") }

func ofPod(fields string) string { return `{"f:template": {"f:spec": {` + fields + `}}}` }

func ofApp(fields string) string {
	return ofPod(`"f:containers": {'k:{"name":"app"}': {` + fields + `}}`)
}

var deployment = kind{builtIn: &appsv1.Deployment{}}

func TestWorkloads(t *testing.T) {
	const env, ownsEnv = "env: [{name: A, value: hunter2}]", `"f:env": {'k:{"name":"A"}': {".": {}, "f:name": {}, "f:value": {}}}`
	helm := func(fields string) string { return managedBy(wrote("helm", "Update", 1, fields)) }
	check(t, deployment, map[string]example{
		"a value is not shown": {app("env: [{name: A, value: swordfish}]"), app(env), "", "containers[app].env[A].value has another value"},
		"nor is a password":    {app("image: 'u:hunter2@r.example/a:2'"), app("image: 'u:hunter2@r.example/a:1'"), "", "containers[app].image is r.example/a:1, not r.example/a:2"},
		"an added item":        {app(env), app(""), "", "containers[app].env is not in the cluster"},
		"quantities":           {app("resources: {limits: {cpu: 0.5, memory: 1024Mi}}"), app("resources: {limits: {cpu: 500m, memory: 1Gi}}"), "", ""},
		"another quantity":     {app("resources: {limits: {memory: 1G}}"), app("resources: {limits: {memory: 1Gi}}"), "", "containers[app].resources.limits.memory has another value"},
		"text is no quantity":  {app("args: ['0.5']"), app("args: [500m]"), "", "containers[app].args[0] has another value"},
		"empty and unknown":    {app("tty: false, args: [], env: null, imagePullPolicy: '', replicas: 2, Stdin: true"), app("imagePullPolicy: Always"), "", ""},
		"a false that counts":  {pod("automountServiceAccountToken: false"), pod(""), "", "automountServiceAccountToken is not in the cluster"},
		"an emptied mapping":   {app("securityContext: {}"), app(""), "", ""},
		"a zero that counts":   {"{replicas: 0}", "{replicas: 1}", "", "replicas is 1, not 0"},
		"one volume twice": {
			app("volumeMounts: [{name: v, mountPath: /a}, {name: v, mountPath: /b}]"),
			app("volumeMounts: [{name: v, mountPath: /injected}, {name: v, mountPath: /a}, {name: v, mountPath: /b}]"), "", "",
		},
		"the order of init containers": {pod("initContainers: [{name: a}, {name: b}]"), pod("initContainers: [{name: b}, {name: a}]"), "", "initContainers is in another order"},

		"injected":              {app(""), pod("containers: [{name: proxy}, {name: app, " + env + "}], volumes: [{name: certs}]"), helm(ofApp(`"f:name": {}`)), ""},
		"into what is empty":    {pod("securityContext: {}"), pod("securityContext: {runAsUser: 5}"), helm(ofPod(`"f:securityContext": {}`)), ""},
		"a toleration":          {pod("tolerations: [{key: a}]"), pod("tolerations: [{key: b}, {key: a}]"), helm(ofPod(`"f:tolerations": {}`)), ""},
		"defaults":              {app(""), app("terminationMessagePolicy: File"), helm(ofApp(`"f:terminationMessagePolicy": {}`)), ""},
		"a removed field":       {"{}", "{progressDeadlineSeconds: 60}", helm(`{"f:progressDeadlineSeconds": {}}`), "progressDeadlineSeconds is only in the cluster"},
		"a removed list":        {app(""), app(env), helm(ofApp(ownsEnv)), "containers[app].env is only in the cluster"},
		"a removed argument":    {app("args: [a, c]"), app("args: [a, b, c]"), helm(ofApp(`"f:args": {}`)), "containers[app].args[1] is only in the cluster"},
		"a removed key":         {pod("nodeSelector: {a: b}"), pod("nodeSelector: {a: b, c: d}"), helm(ofPod(`"f:nodeSelector": {}`)), "nodeSelector.c is only in the cluster"},
		"any tool that applies": {app(""), app(env), managedBy(wrote("ci", "Apply", 1, ofApp(ownsEnv))), "containers[app].env is only in the cluster"},
		"a controller that applies": {
			app(""), app(env), managedBy(wrote("ci", "Apply", 1, ofApp(`".": {}, "f:name": {}, "f:resources": {}`)), wrote("reloader", "Update", 2, ofApp(ownsEnv))), "",
		},
		"brought back by an undo":   {app(""), app(env), appliedAs(t, app(""), ofApp(`"f:name": {}`), wrote("kubectl", "Update", 2, ofApp(ownsEnv))), "containers[app].env is only in the cluster"},
		"and left by later deploys": {app(""), app(env), appliedAs(t, app(""), ofApp(`"f:name": {}`), wrote("kubectl", "Update", 0, ofApp(ownsEnv))), ""},

		"raised at admission": {app("resources: {requests: {cpu: 10m}}"), app("resources: {requests: {cpu: 250m}}"), appliedAs(t, app("resources: {requests: {cpu: 10m}}"), ofApp(`"f:resources": {"f:requests": {"f:cpu": {}}}`)), ""},
		"changed since":       {app("workingDir: /a"), app("workingDir: /b"), appliedAs(t, app("workingDir: /a"), ofApp(`"f:name": {}`), wrote("k9s", "Update", 2, ofApp(`"f:workingDir": {}`))), "containers[app].workingDir has another value"},
		"scaled by Flagger":   {"{replicas: 2}", "{replicas: 0}", appliedAs(t, "{replicas: 2}", `{"f:template": {}, "f:strategy": {}}`, wrote("flagger", "Update", 2, `{"f:replicas": {}}`)), ""},
		"scaled by a person":  {"{replicas: 2}", "{replicas: 5}", appliedAs(t, "{replicas: 2}", `{"f:template": {}, "f:strategy": {}}`, wrote("kubectl-edit", "Update", 2, `{"f:replicas": {}}`)), "replicas is 5, not 2"},
	})
}

func TestCustomKinds(t *testing.T) {
	schemas := Schemas(jsonOf(t, `components: {schemas: {queue: {
		x-kubernetes-group-version-kind: [{group: test.example, version: v1, kind: Queue}], type: object, properties: {spec: {type: object, properties: {
			size: {type: integer, default: 3}, zone: {type: string}, steps: {type: array, items: {type: object, additionalProperties: true}},
			free: {type: object, x-kubernetes-preserve-unknown-fields: true}}}}}}}`))
	if len(schemas) != 1 {
		t.Fatalf("found %d schemas", len(schemas))
	}
	helm := func(fields string) string { return managedBy(wrote("helm", "Update", 1, fields)) }
	for _, schema := range schemas {
		check(t, kind{schema: schema, mayHaveWebhook: true}, map[string]example{
			"a default":            {"{}", "{size: 3}", helm(`{"f:size": {}}`), ""},
			"a removed field":      {"{}", "{size: 4, zone: a}", helm(`{"f:size": {}, "f:zone": {}}`), "size is only in the cluster; zone is only in the cluster"},
			"a pruned field":       {"{sise: 4}", "{}", "", ""},
			"a field that is kept": {"{free: {sise: 4}}", "{free: {}}", "", "free.sise is not in the cluster"},
			"a removed step":       {"{steps: [{weight: 5}]}", "{steps: [{pause: {}}, {weight: 5}]}", helm(`{"f:steps": {}}`), "steps[0] is only in the cluster"},
			"a webhook's default":  {"{steps: [{weight: 5}]}", "{steps: [{weight: 5, retry: true}]}", helm(`{"f:steps": {}}`), ""},
		})
		check(t, kind{schema: schema}, map[string]example{
			"with no webhook": {"{steps: [{weight: 5}]}", "{steps: [{weight: 5, retry: true}]}", helm(`{"f:steps": {}}`), "steps[0].retry is only in the cluster"},
		})
	}
	check(t, kind{}, map[string]example{
		"what may be a default": {"{}", "{size: 3}", helm(`{"f:size": {}}`), ""},
		"what cannot be":        {"{}", "{size: 3}", managedBy(wrote("helm", "Apply", 1, `{"f:size": {}}`)), "size is only in the cluster"},
		"written back":          {"{a: 10m, b: 0.5, c: false, d: {e: []}, f: 80}", "{a: 10m0s, b: 500m, f: '80'}", "", ""},
		"a new false":           {"{a: 1, c: false}", "{a: 1}", appliedAs(t, "{a: 1}", `{"f:a": {}}`), "c is not in the cluster"},
		"versions":              {"{version: '1.10'}", "{version: '1.1'}", "", "version is 1.1, not 1.10"},
		"another shape":         {"{a: [1], b: {c: 1}, d: 1}", "{a: {c: 1}, b: [1], d: [1]}", "", "a has another value; b has another value; d has another value"},
		"Koperator's rack":      {`{readOnlyConfig: "a=1\n"}`, `{readOnlyConfig: "a=1\nbroker.rack=z\n"}`, "", ""},
	})
}

func TestImages(t *testing.T) {
	examples := map[string]example{}
	for pair, same := range map[[2]string]bool{
		{"nginx:1", "mirror.example:5000/hub/library/nginx:1"}: true,
		{"nginx", "docker.io/library/nginx:latest"}:            true,
		{"ghcr.io/org/app:1", "mirror.example/app:1"}:          true,
		{"r.example/app:1", "r.example/cache/app:1"}:           true,
		{"app:1", "app:1@sha256:aa"}:                           true,
		{"app:1", "mirror.example/app@sha256:aa"}:              true,
		{"app:1@sha256:aa", "mirror.example/app@sha256:aa"}:    true,
		{"app:2", "mirror.example/app:1"}:                      false,
		{"app:2", "app:1@sha256:aa"}:                           false,
		{"app", "app:1"}:                                       false,
		{"app@sha256:bb", "app@sha256:aa"}:                     false,
		{"app:1@sha256:bb", "app:1"}:                           false,
		{"app:1", "mirror.example/myapp:1"}:                    false,
		{"bitnamilegacy/redis:7", "bitnami/redis:7"}:           false,
	} {
		e := example{given: app("image: '" + pair[0] + "'"), live: app("image: '" + pair[1] + "'")}
		if !same {
			e.want = fmt.Sprintf("containers[app].image is %s, not %s", pair[1], pair[0])
		}
		examples[fmt.Sprint(pair)] = e
	}
	one, two, pinned, ownsImage := app("image: 'app:1'"), app("image: 'app:2'"), app("image: 'app@sha256:aa'"), ofApp(`"f:image": {}`)
	const unlike = "containers[app].image is app@sha256:aa, not app:2"
	examples["the digest of this tag"] = example{two, pinned, appliedAs(t, two, ownsImage), ""}
	examples["the digest of the last tag"] = example{two, pinned, appliedAs(t, one, ownsImage), unlike}
	examples["a digest that was undone"] = example{two, pinned, appliedAs(t, two, ofApp(`"f:name": {}`), wrote("kubectl", "Update", 2, ownsImage)), unlike}
	examples["a tag changed at admission"] = example{two, one, appliedAs(t, two, ownsImage), "containers[app].image is app:1, not app:2"}
	examples["a move to another registry"] = example{app("image: 'r.example/app:1'"), one, appliedAs(t, one, ownsImage), "containers[app].image is app:1, not r.example/app:1"}
	check(t, deployment, examples)
}

func BenchmarkLongEnv(b *testing.B) {
	for _, size := range []int{500, 5000} {
		var env, owned []string
		for i := range size {
			env, owned = append(env, fmt.Sprintf("{name: V%d, value: x}", i)), append(owned, fmt.Sprintf(`'k:{"name":"V%d"}': {"f:name": {}}`, i))
		}
		spec := app("env: [" + strings.Join(env, ",") + "]")
		given := bodyOf(b, deployment, spec)
		live := jsonOf(b, "{metadata: {"+managedBy(wrote("helm", "Update", 1, ofApp(`"f:env": {`+strings.Join(owned, ",")+`}`)))+"}, spec: "+spec+"}")
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				deployment.compare(given, live)
			}
		})
	}
}
