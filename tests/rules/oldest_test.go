//go:build e2e

package rules_test

import (
	"os"
	"testing"
)

func TestOldestPromtool(t *testing.T) {
	promtool := os.Getenv("OLD_PROMTOOL")
	if promtool == "" {
		t.Skip("set OLD_PROMTOOL to the absolute path of Prometheus 2.42's promtool to check the oldest supported release")
	}
	checkWith(t, promtool)
}

func TestOldestAlertmanager(t *testing.T) {
	amtool := os.Getenv("OLD_AMTOOL")
	if amtool == "" {
		t.Skip("set OLD_AMTOOL to the absolute path of Alertmanager 0.25's amtool to check the oldest supported release")
	}
	checkTemplateWith(t, amtool)
}
