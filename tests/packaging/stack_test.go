//go:build e2e

package packaging_test

import (
	"fmt"
	"net"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/headway/headway/internal/demo"
	"github.com/headway/headway/tests/internal/project"
	"github.com/headway/headway/tests/internal/rig"
)

func buildStack(t *testing.T) string {
	t.Helper()
	stack := filepath.Join(t.TempDir(), "stack")
	run(t, "go", "-C", "tools", "build", "-o", stack, "./stack")
	return stack
}

func TestStackPrintsTheDemosNotifications(t *testing.T) {
	t.Parallel()
	addresses := []string{rig.FreeAddress(t), rig.FreeAddress(t), rig.FreeAddress(t)}
	stack := rig.Start(t, nil, "sh", "-c", `cd "$0" && exec "$@"`, project.Path(), buildStack(t),
		"-binary", rig.Binary(t), "-headway", addresses[0], "-prometheus", addresses[1], "-alertmanager", addresses[2])
	// Killed outright, it could not end its servers.
	stop := func() {
		if stack.Running() {
			stack.Signal(syscall.SIGTERM)
			stack.Wait()
		}
	}
	t.Cleanup(stop)

	rig.Within(t, demo.Lap+rig.Patience, func() error {
		for _, want := range []string{
			`to headway-ticket\n\[FIRING\] KafkaCluster/\S+: RollingUpgrade\nHeadwayRolloutStalled.*\n.*Culprits: broker 201`,
			`\[RESOLVED\] KafkaCluster`,
			`to headway-page\n\[FIRING\] WadmApplication/.*\nHeadwayDegraded`,
			`\[FIRING\] Canary/.*CanaryShrinksPrimary`,
		} {
			if !regexp.MustCompile(want).MatchString(stack.Log()) {
				return fmt.Errorf("nothing printed matches %s", want)
			}
		}
		return nil
	})
	if n := strings.Count(stack.Log(), "[FIRING] KafkaCluster"); n != 1 {
		t.Errorf("%d notifications about Kafka, want one for the wedged roll and none for the sound one", n)
	}

	stop()
	if code := stack.Wait(); code != 0 {
		t.Errorf("exit code %d after SIGTERM", code)
	}
	for _, address := range addresses {
		listener, err := net.Listen("tcp", address)
		must(t, err)
		must(t, listener.Close())
	}
}

func TestStackRefusesATakenPort(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer func() { _ = taken.Close() }()
	_, err = try(t, "", buildStack(t), "-headway", rig.FreeAddress(t), "-prometheus", rig.FreeAddress(t), "-alertmanager", taken.Addr().String())
	if err == nil || !strings.Contains(err.Error(), "STACK_FLAGS='-alertmanager") {
		t.Errorf("got %v", err)
	}
}
