package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const wedgedRoll = `at: 0s
apply:
  apiVersion: kafka.banzaicloud.io/v1beta1
  kind: KafkaCluster
  metadata: {namespace: kafka, name: prod}
  spec: {brokers: [{id: 301}]}
  status: {state: ClusterRollingUpgrading, brokersState: {"301": {configurationState: ConfigOutOfSync}}}
`

const deletedUnseen = wedgedRoll + `---
{at: 1m, source: {kind: KafkaCluster, state: down}}
{at: 1m, restart: {}}
{at: 2m, delete: {apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, metadata: {namespace: kafka, name: prod}}}
{at: 3m, source: {kind: KafkaCluster, state: up}}
`

// reworded changes nothing but a message.
const reworded = `{at: 0s, apply: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {namespace: shop, name: web},
  status: {conditions: [{type: Ready, status: "False", reason: One}]}}}
---
{at: 10s, patch: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {namespace: shop, name: web},
  status: {conditions: [{type: Ready, status: "False", reason: Other}]}}}
`

func TestCommands(t *testing.T) {
	t.Setenv("KUBECONFIG", filepath.Join(t.TempDir(), "none"))
	t.Setenv("KUBERNETES_SERVICE_HOST", "")
	t.Setenv("HEADWAY_NATS_URL", "")
	mistaken, err := os.ReadFile("testdata/mistaken/two-hpas.yaml")
	if err != nil {
		t.Fatal(err)
	}
	const canary = "{apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: a}"
	for _, c := range []struct {
		args, stdin string
		code        int
		printed     string
	}{
		{"", "", 2, "pass --kubeconfig for a cluster, or --nats.url"},
		{"serve --no-kube", "", 2, "headway demo"},
		{"--window.stall=soon", "", 2, `"soon" is not a duration`},
		{"wait canary/a --kubeconfig=testdata/none", "", 2, "testdata/none"},

		{"serve --kube.namespace=reg-*", "", 2, `no namespace can be called "reg-*"`},
		{"record -n a,b", "", 2, `no namespace can be called "a,b"`},
		{"rbac deploy -n shop --logs", "", 0, "  resources: [pods/log]\n  verbs: [get]\n"},
		{"why canary/a canary/b --no-kube --nats.url nats://127.0.0.1:1", "", 2, "which one object"},
		{"rbac -n Shop", "", 2, `no namespace can be called "Shop"`},
		{"status -f testdata/sound -n reg-*", "", 2, `no namespace can be called "reg-*"`},

		{"record --for=-1s", "", 2, "must not be negative"},

		{"--window.stall 45m -o json replay -", wedgedRoll, 0, `"deadline":"2026-01-01T00:45:00Z"`},
		{"--no-kube -n wait --log.level=warn status -f=testdata/sound -o=json", "", 0, "["},
		{"-n=lab -f testdata status -o json", "", 0, `"namespace": "lab"`},
		{"--kubeconfig testdata/none wait canary/a", "", 2, "testdata/none"},
		{"replay status", "", 2, "open status"},
		{"replay -- -o=json", "", 2, "open -o=json"},
		{"--no-kube --nats.url nats://a:secret@one, nats://a:secret@two", "", 2, "unexpected nats://xxxxx@two;"},
		{"--no-kube secret@two", "", 2, "unexpected xxxxx@two;"},

		{"replay - -o json", wedgedRoll, 0, `{"offset":900,"kind":"KafkaCluster","namespace":"kafka","name":"prod","state":"Degraded",`},
		{"replay - -o json", wedgedRoll, 0, `"reason":"RollingUpgrade","class":"change","overdue":true,"culprits":["301"],`},
		{"replay - -o json --window.stall=45m", wedgedRoll, 0, `"deadline":"2026-01-01T00:45:00Z"`},
		{"replay - -o json --kinds=all", reworded, 0, `{"offset":10,`},
		{"replay - --window.stall=inf", wedgedRoll, 0, "The end: 1 Progressing. 0 alerts fired."},
		{"replay - -o json --window.stall=15m", strings.Replace(wedgedRoll, "name: prod", "name: prod, annotations: {headway/window-stall: 45m}", 1), 0, "--window.stall=15m is overridden"},
		{"replay - -o json --window.stall=5m --window.stall=kafkaclusters=45m", wedgedRoll, 0, `"deadline":"2026-01-01T00:45:00Z"`},
		{"replay - --window.stall=Jbo=45m", wedgedRoll, 2, `--window.stall: "Jbo" is not among the kinds`},
		{"replay - --kube.exclude-namespace=kaf*", wedgedRoll, 0, "0 alerts fired"},
		{"replay - --kube.exclude-namespace=a,b", wedgedRoll, 2, "takes one name, or one pattern"},
		{"replay - --kube.selector=team", wedgedRoll, 0, "0 alerts fired"},
		{"replay - --kube.selector=team", strings.Replace(wedgedRoll, "name: prod", "name: prod, labels: {team: a}", 1), 0, "1 alert fired"},
		{"replay - --kube.selector=a==(", wedgedRoll, 2, "--kube.selector"},
		{"status -f testdata/mistaken --fail-on=hazard --kube.exclude-namespace=*", "", 0, "--kube.exclude-namespace left out"},
		{"status -f testdata/mistaken --fail-on=hazard --kube.selector=team=none", "", 2, "nothing was judged"},
		{"status -f -", "{apiVersion: v1, kind: Namespace, metadata: {name: default, annotations: {headway/window-stall: x}}}\n---\n" + canary + "}", 0, "headway/window-stall of Namespace default"},
		{"replay - --for=14m", wedgedRoll, 0, "The end: 1 Progressing."},
		{"replay -", wedgedRoll + "---\n{at: 1m, expect: {kind: KafkaCluster, namespace: kafka, name: prod, state: Healthy}}", 1, "step 2 (line 9)"},
		{"replay -", wedgedRoll + "---\n{at: 1m, aply: {}}", 2, `standard input: step 2 (line 9): unknown field "aply"`},
		{"replay -", strings.Replace(wedgedRoll, "KafkaCluster", "KafkaClusters", 1), 0, "does not read: KafkaClusters."},
		{"replay -", strings.Replace(wedgedRoll, "0s", "2026-01-01 01:00:00+0100", 1), 0, "1 alert fired"},
		{"replay - -o json", deletedUnseen, 0, `{"offset":60,"kind":"KafkaCluster","namespace":"kafka","name":"prod","state":"Unknown",`},
		{"replay - -o json", deletedUnseen, 0, `{"offset":180,"kind":"KafkaCluster","namespace":"kafka","name":"prod","state":"Gone",`},
		{"replay -", "", 2, "no steps"},
		{"replay testdata/none", "", 2, "testdata/none"},

		{"status canary/orders -f testdata/sound", "", 0, "1 manifest checked"},
		{"status canaries.flagger.app ordres -f testdata/sound", "", 2, "not found: Canary ordres"},
		{"status deploy -f testdata/sound -o json", "", 0, `"kind": "Deployment"`},
		{"status kafka -f testdata/sound", "", 0, "looked for Kafka\n"},
		{"status canary/a -l a=b -f testdata/sound", "", 2, "either names or a selector"},
		{"status -f - -l team=shop", canary[:len(canary)-1] + ", labels: {team: shop}}}\n" + strings.Replace(canary, "name: a", "name: b", 1) + "}", 0, "1 manifest checked"},
		{"status -f - -l team=shop --fail-on=hazard", canary + "}", 2, "nothing was judged"},
		{"status -f -", "{apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {name: a}}", 0, "with --kinds=all, Headway also judges Issuer\n"},
		{"status -f -", "{apiVersion: batch/v1, kind: Job, metadata: {name: a}}", 0, "1 manifest checked"},
		{"status -f - --kinds -Job", "{apiVersion: batch/v1, kind: Job, metadata: {name: a}}", 0, "found nothing to judge"},
		{"wait canary --no-kube --nats.url nats://127.0.0.1:1", "", 2, "say what to wait for"},
		{"wait canary/a --all --no-kube --nats.url nats://127.0.0.1:1", "", 2, "either names or --all"},
		{"wait canary/a -f testdata/sound", "", 2, "takes no names"},

		{"status -f testdata/sound --fail-on=hazard", "", 0, "0 hazards"},
		{"status -f testdata/mistaken", "", 0, "3 hazards"},
		{"status -f testdata/mistaken/equal-minimums.yaml --fail-on=hazard", "", 1, "found a hazard in 1 object"},
		{"status -f - --fail-on=hazard", "\ufeff" + strings.ReplaceAll(string(mistaken), "\n", "\r\n"), 1, "hazard CanaryShrinksPrimary"},
		{"status -f - --fail-on=hazard", "Pulled: chart\n---\n" + string(mistaken), 1, "skipped standard input: line 1"},
		{"status -f testdata -n lab -o json", "", 0, `"namespace": "lab"`},
		{"status -f - --kube.namespace=lab -o json", canary + "}", 0, `"namespace": "lab"`},
		{"status -f - --kube.namespace=lab", strings.Replace(canary, "name: a", "name: a, namespace: shop", 1) + "}", 0, "no objects"},
		{"status -f - -o json", strings.Replace(canary, "name: a", `name: "é\x9b\U000E0001"`, 1) + "}", 0, `"name": "é\u009b\udb40\udc01"`},
		{"replay - -o json", strings.Replace(wedgedRoll, "prod", `"\u202e"`, 1), 0, `"name":"\u202e"`},
		{"status -f - -o json", "# nothing\n", 0, "[]\n"},
		{"status -f - --fail-on=hazard", "", 2, "holds no Kubernetes objects"},
		{"status -f -", strings.Replace(canary, "Canary", "Canery", 1) + "}", 0, "does not read: Canery.flagger.app"},
		{"status -f -", strings.Replace(canary, "Canary", "canary", 1) + "}", 2, "are written Canary.flagger.app"},
		{"status -f -", strings.Replace(canary, "kind: Canary,", "", 1) + "}", 2, "a has no kind"},
		{"status -f -", "replicas: 3\n", 2, "line 1: not a Kubernetes object"},
		{"status -f -", "kind: Canary\nmetadata: {name: a}\n", 2, "needs apiVersion"},
		{"status -f -", canary + "}\n" + canary + "}", 0, "2 manifests checked"},
		{"status -f - --fail-on=hazard", canary + ", spec: 3}", 2, "spec should be a mapping"},
	} {
		var out strings.Builder
		code := run(t.Context(), strings.Fields(c.args), environment{stdin: strings.NewReader(c.stdin), stdout: &out, stderr: &out})
		if code != c.code || !strings.Contains(out.String(), c.printed) {
			t.Errorf("headway %s: exit %d, want %d and %q in\n%s", c.args, code, c.code, c.printed, &out)
		}
	}
}
