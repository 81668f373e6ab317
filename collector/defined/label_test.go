package defined

import (
	"strings"
	"testing"
)

func TestCommandsNameTheResourceAndNotItsLabel(t *testing.T) {
	sys := load(t, head+"label: AcmeWidget\nhealthy: true")
	verdict := verdictOn(t, sys, `{metadata: {name: a, namespace: shop, annotations: {headway/window-stall: soon}}}`)
	if got := verdict.Findings[0].CommandsFor(verdict.ObjectID)[0]; !strings.HasPrefix(got, "kubectl -n shop get widget.example.com a ") {
		t.Errorf("got %q", got)
	}
}
