package pods

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/headway/headway/internal/prose"
)

const (
	// maxReadBytes is how much of a message is read, and maxKeptCharacters how much of it can be kept.
	maxReadBytes      = 4096
	maxKeptCharacters = 300

	objectName = `[\w./:-]+`
)

// A runtime's error can quote an environment variable, and a registry's a signed address. So only
// these phrases are kept of such messages. Each matches itself, and so survives a recording.
var (
	pullPhrases = phrasesOf(
		`no match for platform|no matching manifest`,
		`429 Too Many Requests|\btoomanyrequests|pull QPS exceeded`,
		`40[13] (Unauthorized|Forbidden)|pull access denied|no basic auth credentials|authentication required|authorization failed|access to the resource is denied`,
		`no such host|connection refused|connection reset|network is unreachable|no route to host|i/o timeout|TLS handshake timeout|context deadline exceeded`,
		`certificate signed by unknown authority|certificate has expired|server gave HTTP response to HTTPS client`,
		`50\d (Internal Server Error|Bad Gateway|Service Unavailable|Gateway Time-?out)`,
		`no space left on device|invalid reference format|repository name must be lowercase`,
		`(?i)not found|manifest unknown`,
	)
	startPhrases = phrasesOf(
		`(secret|configmap) "`+objectName+`" not found`,
		`couldn't find key `+objectName+` in (Secret|ConfigMap) `+objectName,
		`container has runAsNonRoot and image (will run as root|has non-numeric user)`,
		// A command is kept only if it is a bare path: a whole command line may hold a password.
		`exec: "[\w./-]+": (stat [\w./-]+: )?(no such file or directory|executable file not found|permission denied|is a directory)`,
		`executable file not found|exec format error|no command specified|failed to prepare subPath|container init was OOM-killed`,
		`no such file or directory|permission denied|not a directory|read-only file system|no space left on device`,
	)
	evictionPhrases = phrasesOf(
		`The node was low on resource: [\w-]+`,
		`The node had condition: \[[\w ]+\]`,
		`Pod ephemeral local storage usage exceeds the total limit of containers \w+`,
		`Container [\w-]+ exceeded its local ephemeral storage limit "\w+"`,
		`Usage of EmptyDir volume "[\w-]+" exceeds the limit "\w+"`,
		`Node didn't have enough resource: `+objectName,
		`Predicate \w+ failed|Allocate failed|imminent node shutdown|node is shutting down`,
		`Preempted in order to admit critical pod|active on the node longer than the specified deadline`,
	)
	refusalPhrases = phrasesOf(
		`(exceeded|failed) quota: [a-z0-9.-]+`,
		`violates PodSecurity "`+objectName+`"`,
		`admission webhook "`+objectName+`" denied the request`,
		`failed calling webhook "`+objectName+`"`,
		`ValidatingAdmissionPolicy '`+objectName+`'`,
		`(serviceaccount|RuntimeClass) "`+objectName+`" not found`,
		`no PriorityClass with name `+objectName+` was found`,
		`(minimum|maximum) [a-z-]+ usage per (Container|Pod) is [0-9A-Za-z]+`,
		`unable to validate against any security context constraint`,
	)
	backOffPhrase = phrasesOf(`(?i)^back-off \w+`)
)

// Refusal returns what is safe to keep of the API server's message on why it refuses to make a pod.
func Refusal(message string) string { return refusalPhrases.find(message) }

// phrases are patterns, with those that say most first. They are compiled at first use, since most processes never need them.
type phrases func() []*regexp.Regexp

func phrasesOf(patterns ...string) phrases {
	return sync.OnceValue(func() (compiled []*regexp.Regexp) {
		for _, pattern := range patterns {
			compiled = append(compiled, regexp.MustCompile(pattern))
		}
		return compiled
	})
}

func (p phrases) find(message string) string {
	if message == "" {
		return ""
	}
	for _, pattern := range p() {
		if phrase := pattern.FindString(message[:min(len(message), maxReadBytes)]); phrase != "" {
			return bounded(phrase)
		}
	}
	return ""
}

// backOffIn reads "back-off 40s restarting failed container=…".
func backOffIn(message string) time.Duration {
	_, text, _ := strings.Cut(backOffPhrase.find(message), " ")
	backOff, _ := time.ParseDuration(text)
	return backOff
}

var (
	schedulerPreamble = regexp.MustCompile(`^\d+/\d+ nodes are available: `)
	schedulerSequel   = regexp.MustCompile(`(?s)\.?,? (preemption:|no new claims to deallocate).*|\. not found$`)
	nodeCount         = regexp.MustCompile(`^\d+ `)
)

// condenseScheduler keeps the scheduler's reasons without its counts of nodes, which change as nodes come and go.
func condenseScheduler(message string) string {
	message = schedulerPreamble.ReplaceAllString(prose.WithoutSecrets(message[:min(len(message), maxReadBytes)]), "")
	message = strings.TrimSuffix(schedulerSequel.ReplaceAllString(message, ""), ".")
	var reasons []string
	for reason := range strings.SplitSeq(message, ", ") {
		reasons = append(reasons, nodeCount.ReplaceAllString(reason, ""))
	}
	slices.Sort(reasons)
	reasons = slices.Compact(reasons)
	for len(reasons) > 1 && len(strings.Join(reasons, ", ")) > maxKeptCharacters {
		reasons = reasons[:len(reasons)-1]
	}
	return bounded(strings.Join(reasons, ", "))
}

func bounded(text string) string { return prose.Shorten(prose.Outside(text), maxKeptCharacters) }
