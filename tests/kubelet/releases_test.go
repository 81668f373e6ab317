//go:build kubelet

package kubelet

import (
	"fmt"
	"strings"
)

// release is a change to a sound Deployment called app, or a new Job of that name.
type release struct {
	name string
	// quick ones are also run with -short.
	quick bool
	kind  string
	// pod is the new pod's spec.
	pod string
	// cause is what the verdict must say of a broken release, in any of its findings.
	cause []string
	// lastWords are what `why` must show of the container's log and termination message.
	lastWords []string
	// loops means that a container is restarted without end.
	loops bool
}

const (
	// serves ends with code 0 on SIGTERM, as a well-behaved server does.
	serves = `trap 'exit 0' TERM; echo ok >/tmp/ok; httpd -f -p 8080 -h /tmp & wait`
	// Probes use HTTP, since one that runs a command would start runc each time. They are slow to
	// give up, so that a busy machine fails none.
	readiness = `readinessProbe: {httpGet: {path: /ok, port: 8080}, periodSeconds: 3, timeoutSeconds: 60, failureThreshold: 10}`
	// wrongLiveness gets 404.
	wrongLiveness = `livenessProbe: {httpGet: {path: /healthz, port: 8080}, initialDelaySeconds: 10, periodSeconds: 3, timeoutSeconds: 60, failureThreshold: 1}`
)

var soundPod = pod(container("app", 1, serves, readiness))

var releases = []release{
	{name: "sound roll", quick: true, kind: "Deployment", pod: pod(container("app", 2, serves, readiness))},
	{
		name: "crash with no readiness probe", quick: true, kind: "Deployment", loops: true,
		pod:       pod(container("app", 2, "sleep 5; echo the ledger is locked; echo gave up on the ledger >/dev/termination-log; exit 7")),
		lastWords: []string{"| the ledger is locked", "| gave up on the ledger", "from registry.example/app:1 to registry.example/app:2"},
		cause:     []string{"container app", "code 7"},
	},
	{
		name: "liveness kill", quick: true, kind: "Deployment", loops: true,
		pod:   pod(container("app", 2, serves, readiness, wrongLiveness)),
		cause: []string{"container app", "code 0"},
	},
	{
		name: "missing tag", quick: true, kind: "Deployment",
		pod:   pod(container("app", 3, serves, readiness)),
		cause: []string{"registry.example/app:3", "not found"},
	},
	{
		name: "exit 0 loop", kind: "Deployment", loops: true,
		pod:   pod(container("app", 2, "sleep 5")),
		cause: []string{"container app", "code 0"},
	},
	{
		name: "crash soon after ready", kind: "Deployment", loops: true,
		pod:   pod(container("app", 2, "echo ok >/tmp/ok; httpd -p 8080 -h /tmp; sleep 15; exit 2", readiness)),
		cause: []string{"container app", "code 2"},
	},
	{
		name: "init container fails", kind: "Deployment", loops: true,
		pod:       pod(container("app", 2, serves, readiness)) + ", initContainers: [" + container("migrate", 2, "echo no such column; exit 3") + "]",
		lastWords: []string{"container migrate of pod", "| no such column"},
		cause:     []string{"init container migrate", "code 3"},
	},
	{
		name: "command cannot start", kind: "Deployment", loops: true,
		pod:   pod(`{name: app, image: "registry.example/app:2", command: [/app/server]}`),
		cause: []string{"/app/server", "no such file"},
	},
	{
		name: "plain sidecar outlives the work", kind: "Job",
		pod:   pod(container("work", 2, "sleep 3"), container("proxy", 2, serves)),
		cause: []string{"proxy"},
	},
}

func container(name string, tag int, script string, probes ...string) string {
	return fmt.Sprintf(`{name: %s, image: "registry.example/app:%d", command: [sh, -c, %q], %s}`, name, tag, script, strings.Join(probes, ", "))
}

func pod(containers ...string) string { return "containers: [" + strings.Join(containers, ", ") + "]" }

func manifest(kind, pod string) string {
	if kind == "Job" {
		return `{apiVersion: batch/v1, kind: Job, metadata: {name: app}, spec: {template: {spec: {restartPolicy: Never, ` + pod + `}}}}`
	}
	return `{apiVersion: apps/v1, kind: Deployment, metadata: {name: app},
  spec: {selector: {matchLabels: {app: app}}, template: {metadata: {labels: {app: app}}, spec: {` + pod + `}}}}`
}
