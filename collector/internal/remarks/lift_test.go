package remarks

import (
	"strings"
	"testing"
)

func TestLiftKeepsKnownWordsAndNames(t *testing.T) {
	for message, want := range map[string]string{
		`Error getting keypair for CA issuer: secrets "ca" not found`:                                               `Error getting keypair for CA issuer: secrets "ca" not found`,
		"waiting for completion of hook batch/Job/migrate":                                                          "waiting for completion of hook batch/Job/migrate",
		"no 'store' chart with version matching '9.9.9' found":                                                      "no 'store' chart with version matching '9.9.9' found",
		"backend(web.shop.svc.cluster.local) not found":                                                             "backend (web.shop.svc.cluster.local) not found",
		"OOMKilled (exit code 137)":                                                                                 "OOMKilled (exit code 137)",
		"unable to clone 'https://git.example/org/fleet.git': authentication required":                              "unable to clone 'https://git.example': authentication required",
		"3 to 2\n\n* Machine md-q2x9z is in deletion since more than 15m, delay likely due to PodDisruptionBudgets": "to … Machine md-q2x9z is in deletion since more than …, delay likely due to PodDisruptionBudgets",
		`spec.templates: Invalid value: "checks": AnalysisTemplate 'checks' not found`:                              `spec.templates: Invalid value: …: AnalysisTemplate 'checks' not found`,
	} {
		if got := Lift(message); got != want || Lift(got) != got {
			t.Errorf("%q gives %q and then %q, want %q", message, got, Lift(got), want)
		}
	}
}

func TestLiftIsTheSameAtEachRetry(t *testing.T) {
	for _, pair := range [][2]string{
		{"health check failed after 5m0.012s: timeout waiting for", "health check failed after 30.1s: timeout waiting for"},
		{"Failed to upgrade after 1 attempt(s)", "Failed to upgrade after 12 attempt(s)"},
		{"sync failed. Retrying attempt #3 at 10:04AM.", "sync failed. Retrying attempt #4 at 1:15PM."},
		{"read tcp 10.0.0.1:50122->10.0.0.2:443: connection refused", "read tcp 10.0.0.1:41822->10.0.0.3:443: connection refused"},
		{"open /tmp/kustomization-123/apps/db.yaml: no such file", "open /tmp/kustomization-98765/apps/db.yaml: no such file"},
		{"Helm test failed for release shop/store.v3", "Helm test failed for release shop/store.v5"},
		{"pod 2026-01-01T10:00:00Z failed, request id 4f2a-91", "pod 2026-01-02T11:30:00Z failed, request id c07e-13"},
	} {
		if a, b := Lift(pair[0]), Lift(pair[1]); a != b || a == "" {
			t.Errorf("%q and then %q", a, b)
		}
	}
}

func TestLiftDropsEvenABarePassword(t *testing.T) {
	for _, password := range []string{"hunter2", "SECRET", "correct-horse", "MySecretPassword", "c2VjcmV0/abc+Q=="} {
		for _, form := range []string{
			"cannot connect with %s", `Invalid value: "%s": must be a number`, "invalid secret %s", "login with secret %s failed: user not found",
			`token "%s" not found`, "invalid api key %s", "cannot clone https://ci:%s@git.example/fleet", "failed: DB_PASSWORD=%s",
			`cannot parse "%s"`, "cannot get https://store.example/%s?sig=%s", `failed to pull image "ci:%s@registry.example/web:2"`,
			`cannot patch: {"data":{"key":"%s"}}`, "error: data.password: %s",
		} {
			if got := Lift(strings.ReplaceAll(form, "%s", password)); strings.Contains(got, password) {
				t.Errorf("%q gives %q", form, got)
			}
		}
	}
}

func TestLiftKeepsBothEndsOfALongMessage(t *testing.T) {
	got := Lift("Helm install failed: " + strings.Repeat("unable to build: ", 100) + "permission denied")
	if !strings.HasPrefix(got, "Helm install failed") || !strings.HasSuffix(got, "permission denied") || len(got) > 400 || Lift(got) != got {
		t.Error(got)
	}
}

func TestWorkUnderWayIsNoTrouble(t *testing.T) {
	for message, want := range map[string]bool{
		"Reconciliation in progress": false, "Running 'upgrade' action with timeout of 5m0s": false, "deployment.apps/web configured": false,
		"timeout waiting for": true, "Sync operation blocked by sync window": true, "delay likely due to PodDisruptionBudgets": true,
	} {
		if TellsOfTrouble(message) != want {
			t.Errorf("%q: want %t", message, want)
		}
	}
}
