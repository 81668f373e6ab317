package defined

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/headway/headway/internal/system"
)

const failingWidget = head + "findings: [{reason: Failed, when: \"condition('Ready').status == 'False'\", message: it failed}]\nhealthy: true\n"

func widgetSaying(message string) string {
	quoted, _ := json.Marshal(message)
	return "{metadata: {namespace: ops, name: w}, status: {conditions: [{type: Ready, status: 'False', message: " + string(quoted) + "}]}}"
}

func TestAMessageNamesTheCauseForDefinedAndConventionalKinds(t *testing.T) {
	const own = "Widget/ops/w"
	systems := []*system.System{load(t, failingWidget), ByConvention(system.Resource{Group: "example.com", Kind: "Widget", Plural: "widgets", Versions: []string{"v1"}})}
	for message, want := range map[string]string{
		`Error getting keypair for CA issuer: secrets "ca" not found`:                                                              "Secret/ops/ca",
		`could not resolve Secret chart values reference 'shop/db' with key 'values.yaml': secrets "db" not found`:                 "Secret/shop/db",
		`could not resolve ConfigMap chart values reference 'shop/settings' with key 'prod': key not found`:                        "ConfigMap/shop/settings",
		`substitute from 'ConfigMap/vars' error: configmaps "vars" not found`:                                                      "ConfigMap/ops/vars",
		`key "token" in secret "remote" not found`:                                                                                 "Secret/ops/remote",
		`couldn't find key password in Secret shop/db`:                                                                             "Secret/shop/db",
		`Secret shop/tls does not exist.`:                                                                                          "Secret/shop/tls",
		`Issuing certificate as Secret does not exist`:                                                                             own,
		`Ingress/shop/web dry-run failed: failed calling webhook "validate.example.com": connection refused`:                       "Webhook/validate.example.com",
		`admission webhook "validate.example.com" denied the request: secret "db" not found`:                                       own,
		`Service/shop/web dry-run failed (Forbidden): services "web" is forbidden: exceeded quota: objects, requested: services=1`: "ResourceQuota/shop/objects",
		`Get "https://registry.example/v2/": dial tcp: lookup registry.example on 10.96.0.10:53: no such host`:                     "Registry/registry.example",
		`GET https://registry.example:5000/v2/web/manifests/9: unexpected status code 503 Service Unavailable`:                     "Registry/registry.example:5000",
		`GET https://index.docker.io/v2/library/web/manifests/1: TOOMANYREQUESTS: You have reached your pull rate limit`:           "Registry/docker.io",
		`GET https://registry.example/v2/web/manifests/9: MANIFEST_UNKNOWN: manifest unknown`:                                      own,
		`unable to clone 'https://git.example/fleet': connection refused`:                                                          own,
	} {
		for _, sys := range systems {
			f := verdictOn(t, sys, widgetSaying(message)).Findings[0]
			if f.Cause != want || len(f.Evidence) != 1 || !strings.HasSuffix(f.Message, "; "+f.Evidence[0].Text) {
				t.Errorf("%s: the cause is %s, want %s: %q, %v", message, f.Cause, want, f.Message, f.Evidence)
			}
		}
	}
}

func TestOnlyWhatBearsOnAFindingIsQuoted(t *testing.T) {
	const ready = "{type: Ready, status: 'False', lastTransitionTime: '2025-12-31T00:00:00Z'}"
	for _, c := range []struct {
		status string
		quoted bool
	}{
		{"conditions: [" + ready + ", {type: Stalled, status: 'True', message: it failed badly}]", true},
		{"conditions: [" + ready + "], listeners: [{conditions: [{type: ResolvedRefs, status: 'False', message: it failed badly}]}]", true},
		{"conditions: [" + ready + "], validationErrors: [it failed badly]", true},
		{"conditions: [" + ready + ", {type: Stalled, status: 'False', message: it failed badly}]", false},
		{"conditions: [" + ready + ", {type: Released, status: 'False', observedGeneration: 1, message: it failed badly}]", false},
		{"conditions: [" + ready + ", {type: LastBackupSucceeded, status: 'False', lastTransitionTime: '2025-12-01T00:00:00Z', message: it failed badly}]", false},
		{"conditions: [" + ready + "], history: [{message: it failed badly}]", false},
	} {
		f := verdictOn(t, load(t, failingWidget), "{metadata: {name: w, generation: 2}, status: {"+c.status+"}}").Findings[0]
		if strings.Contains(f.Message, "badly") != c.quoted {
			t.Errorf("%s gives %q", c.status, f.Message)
		}
	}
}

func TestARecordingKeepsRemarksAndNoMoreOfAMessage(t *testing.T) {
	sys := load(t, failingWidget)
	object := decode(t, sys, widgetSaying("login with hunter2 failed: timeout waiting for: [Deployment/shop/web status: 'InProgress']"))
	recorded, err := json.Marshal(object)
	if err != nil || strings.Contains(string(recorded), "hunter2") || !strings.Contains(string(recorded), "Deployment/shop/web") {
		t.Fatalf("%s, %v", recorded, err)
	}
	if again, _ := sys.Primary.Decode(recorded); !reflect.DeepEqual(object, again) {
		t.Errorf("%s reads back as %+v", recorded, again)
	}
}
