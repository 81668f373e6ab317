package workloads

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/headway/headway/internal/prose"
)

// A runtime's error can quote an environment variable, and a webhook's can quote anything. So only
// these phrases are kept of such messages. Each matches itself, and so survives a recording.
const objectName = `[A-Za-z0-9_./:-]{1,253}`

var (
	kubeletCauses = anyOf(
		`(secret|configmap) "`+objectName+`" not found`,
		`couldn't find key `+objectName+` in (Secret|ConfigMap) `+objectName,
		`container has runAsNonRoot and image (will run as root|has non-numeric user)`,
		`executable file not found`,
		`no command specified`,
		`failed to prepare subPath`,
	)
	admissionCauses = anyOf(
		`(exceeded|failed) quota: [a-z0-9.-]{1,253}`,
		`violates PodSecurity "`+objectName+`"`,
		`admission webhook "`+objectName+`" denied the request`,
		`failed calling webhook "`+objectName+`"`,
		`ValidatingAdmissionPolicy '`+objectName+`'`,
		`(serviceaccount|RuntimeClass) "`+objectName+`" not found`,
		`no PriorityClass with name `+objectName+` was found`,
		`(minimum|maximum) [a-z-]{1,32} usage per (Container|Pod) is [0-9A-Za-z]{1,16}`,
		`unable to validate against any security context constraint`,
	)
)

// anyOf compiles at first use: counted repeats make a large program, and most processes never need it.
func anyOf(patterns ...string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(strings.Join(patterns, "|")) })
}

const (
	maxCauseBytes = 300
	// maxSchedulerBytes is how much of the scheduler's message is read.
	maxSchedulerBytes = 4096
)

var (
	schedulerPreamble = regexp.MustCompile(`^\d+/\d+ nodes are available: `)
	schedulerSequel   = regexp.MustCompile(`(?s)\.?,? (preemption:|no new claims to deallocate).*`)
	nodeCount         = regexp.MustCompile(`^\d+ `)
)

// condenseScheduler keeps the scheduler's reasons without its counts of nodes, which change as nodes come and go.
func condenseScheduler(message string) string {
	message = schedulerPreamble.ReplaceAllString(prose.WithoutSecrets(message[:min(len(message), maxSchedulerBytes)]), "")
	message = strings.TrimSuffix(schedulerSequel.ReplaceAllString(message, ""), ".")
	var reasons []string
	for reason := range strings.SplitSeq(message, ", ") {
		reasons = append(reasons, nodeCount.ReplaceAllString(reason, ""))
	}
	slices.Sort(reasons)
	reasons = slices.Compact(reasons)
	for len(reasons) > 1 && len(strings.Join(reasons, ", ")) > maxCauseBytes {
		reasons = reasons[:len(reasons)-1]
	}
	return bounded(strings.Join(reasons, ", "))
}

func bounded(text string) string {
	return prose.Shorten(prose.Outside(text), maxCauseBytes)
}
