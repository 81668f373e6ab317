package wadm_test

import (
	"os/exec"
	"strings"
	"testing"
)

// Programs that import the collector must not get a NATS client with it.
func TestTheJudgeDoesNotDependOnNATS(t *testing.T) {
	dependencies, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	for dependency := range strings.Lines(string(dependencies)) {
		if strings.Contains(dependency, "nats-io") {
			t.Errorf("it imports %s", strings.TrimSpace(dependency))
		}
	}
}
