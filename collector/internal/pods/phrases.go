package pods

import (
	"regexp"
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

	throttled    = `429 Too Many Requests|\b(?i:toomanyrequests)`
	loginRefused = `40[13] (Unauthorized|Forbidden)|pull access denied|no basic auth credentials|authentication required|authorization failed|access to the resource is denied`
	// Unreachable is the pattern of what Go's HTTP client, or a proxy, says of a server that is down.
	Unreachable = `no such host|server misbehaving|Temporary failure in name resolution|connection refused|connection reset|network is unreachable|no route to host|` +
		`i/o timeout|connection timed out|TLS handshake timeout|context deadline exceeded|Client\.Timeout exceeded|\bEOF\b|the registry is unavailable|no endpoints available|` +
		`certificate signed by unknown authority|certificate has expired|certificate is valid for|server gave HTTP response to HTTPS client|` +
		`50\d (Internal Server Error|Bad Gateway|Service (Temporarily )?Unavailable|Gateway Time-?out)`
	// serverError is any other way to say that a registry, or the proxy before it, has failed.
	serverError = `\b5\d\d (\([A-Z][A-Za-z -]+\)|<none>)|(?i:status:? ?(code:? )?)5\d\d\b|INTERNAL_ERROR`
)

// A runtime's error can quote an environment variable, and a registry's a signed address. So only
// these phrases are kept of such messages. Each matches itself, and so survives a recording.
var (
	pullPhrases = PhrasesOf(
		`no match for platform|no matching manifest`,
		throttled+`|pull QPS exceeded`,
		loginRefused,
		Unreachable,
		serverError,
		`no space left on device|invalid reference format|repository name must be lowercase`,
		`(?i)not found|manifest unknown`,
	)
	startPhrases = PhrasesOf(
		`(secret|configmap) "`+objectName+`" not found`,
		`couldn't find key `+objectName+` in (Secret|ConfigMap) `+objectName,
		`container has runAsNonRoot and image (will run as root|has non-numeric user)`,
		// A command is kept only if it is a bare path: a whole command line may hold a password.
		`exec: "[\w./-]+": (stat [\w./-]+: )?(no such file or directory|executable file not found|permission denied|is a directory)`,
		`executable file not found|exec format error|no command specified|failed to prepare subPath|container init was OOM-killed`,
		`no such file or directory|permission denied|not a directory|read-only file system|no space left on device`,
	)
	evictionPhrases = PhrasesOf(
		`The node was low on resource: [\w-]+`,
		`The node had condition: \[[\w ]+\]`,
		`Pod ephemeral local storage usage exceeds the total limit of containers \w+`,
		`Container [\w-]+ exceeded its local ephemeral storage limit "\w+"`,
		`Usage of EmptyDir volume "[\w-]+" exceeds the limit "\w+"`,
		`Node didn't have enough resource: `+objectName,
		`Predicate \w+ failed|Allocate failed|imminent node shutdown|node is shutting down`,
		`Preempted in order to admit critical pod|active on the node longer than the specified deadline`,
	)
	refusalPhrases = PhrasesOf(
		// What follows a denial is free text, which may look like any of the others.
		`admission webhook "`+objectName+`" denied the request`,
		`(exceeded|failed) quota: [a-z0-9.-]+`,
		`violates PodSecurity "`+objectName+`"`,
		`failed calling webhook "`+objectName+`"`,
		`ValidatingAdmissionPolicy '`+objectName+`'`,
		`(serviceaccount|RuntimeClass) "`+objectName+`" not found`,
		`no PriorityClass with name `+objectName+` was found`,
		`(minimum|maximum) [a-z-]+ usage per (Container|Pod) is [0-9A-Za-z]+`,
		`unable to validate against any security context constraint`,
		`\b(spec|metadata)\.[\w.\[\]]+: (Invalid value|Required value|Duplicate value|Not found)`,
	)
	backOffPhrase   = PhrasesOf(`(?i)^back-off \w+`)
	registryPhrases = PhrasesOf(throttled, Unreachable, serverError)
	loginPhrases    = PhrasesOf(loginRefused)
)

// PullFailure returns what is safe to keep of a message on why an image cannot be pulled.
func PullFailure(message string) string { return pullPhrases.Find(message) }

// RegistryIsDown reports whether such a phrase says that the registry is unreachable or throttles.
func RegistryIsDown(phrase string) bool { return registryPhrases.Find(phrase) != "" }

// LoginIsRefused reports whether such a phrase says that the pod may not read the image.
func LoginIsRefused(phrase string) bool { return loginPhrases.Find(phrase) != "" }

// Refusal returns what is safe to keep of the API server's message on why it refuses to make a pod.
func Refusal(message string) string { return refusalPhrases.Find(message) }

// Phrases are patterns, with those that say most first. They are compiled at first use, since most processes never need them.
type Phrases func() []*regexp.Regexp

// PhrasesOf takes regular expressions.
func PhrasesOf(patterns ...string) Phrases {
	return sync.OnceValue(func() (compiled []*regexp.Regexp) {
		for _, pattern := range patterns {
			compiled = append(compiled, regexp.MustCompile(pattern))
		}
		return compiled
	})
}

// Find returns the first of the phrases that the message holds, fit to keep, or "".
func (p Phrases) Find(message string) string {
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
	_, text, _ := strings.Cut(backOffPhrase.Find(message), " ")
	backOff, _ := time.ParseDuration(text)
	return backOff
}

func bounded(text string) string { return prose.Shorten(prose.Outside(text), maxKeptCharacters) }
