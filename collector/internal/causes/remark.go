package causes

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/prose"
)

// Operators word the same things in more ways than the kubelet does.
const (
	remarkedName   = `["']?(?:([a-z0-9][a-z0-9-]*)/)?([a-z0-9](?:[a-z0-9.-]*[a-z0-9])?)["']?`
	remarkedObject = `\b(?i:(secret|configmap))s? `
)

var (
	remarkedMissing = []*regexp.Regexp{
		regexp.MustCompile(remarkedObject + remarkedName + ` (?:(?:is |was )?not found|does not exist|does not (?:contain|have))`),
		regexp.MustCompile(`(?:(?:find|missing) key \S+|no data for \S+|not found) in ` + remarkedObject + remarkedName),
		regexp.MustCompile(remarkedObject + `(?:\w+ )*?reference ` + remarkedName + ` with key \S+ key not found`),
	}
	// A registry is known by its API's path, by Flux's scheme for it, or by an image's name.
	remarkedRegistry = regexp.MustCompile(`https?://([^/\s]+)/v2/|oci://([\w.:-]*\w)|image "([^"]+)"`)
	// A namespace that a message names is where the operator was at work, which need not be the object's own.
	remarkedNamespace = regexp.MustCompile(`\b[A-Z]\w+/([a-z0-9-]+)/[a-z0-9]|release ([a-z0-9-]+)/|namespace ["']([a-z0-9-]+)["']`)
)

// InRemark finds a cause that others may share in what remarks.Lift has kept of an operator's message, or
// returns nil. The namespace is for a name that comes without one, and may be unknown.
func InRemark(text, namespace string) *pods.Why {
	if match := remarkedNamespace.FindStringSubmatch(text); match != nil {
		namespace = strings.Join(match[1:], "")
	}
	why := &pods.Why{}
	// What a webhook says of its own server is not about the object.
	if says := pods.Refusal(text); says != "" {
		blameRefusal(namespace, why, says)
		if why.Name == "" || (namespace == "" && strings.Contains(says, "quota")) {
			return nil
		}
		return why
	}
	if kind, namespace, name := missingInRemark(text, namespace); namespace != "" {
		why.Name, why.Commands = path(kind, namespace, name), []string{prose.Kubectl(namespace, "describe", strings.ToLower(kind), name)}
		why.Fix = "Create the " + kind + " " + name + " in " + namespace + " with the keys that are needed, or correct the reference to it."
		return why
	}
	if match := remarkedRegistry.FindStringSubmatch(text); match != nil && pods.RegistryIsDown(pods.PullFailure(text)) {
		registry := cmp.Or(match[1], match[2], registryOf(match[3]))
		// Docker Hub's API is at other hosts than the one in its images' names.
		if strings.HasSuffix(registry, ".docker.io") {
			registry = "docker.io"
		}
		why.Name, why.Fix = path("Registry", "", registry), "Check that the registry "+registry+" is up, that the cluster can reach it, and that it does not limit pulls."
		return why
	}
	return nil
}

func missingInRemark(text, home string) (kind, namespace, name string) {
	for _, pattern := range remarkedMissing {
		match := pattern.FindStringSubmatch(text)
		// "Secret store not found" names nothing.
		if match == nil || !strings.ContainsAny(match[0], `"'/-`) {
			continue
		}
		if kind = pods.KindConfigMap; strings.EqualFold(match[1], pods.KindSecret) {
			kind = pods.KindSecret
		}
		// Flux gives the namespace at the start of its message, and the API server's error at the end has none.
		if qualified := regexp.MustCompile(`["']([a-z0-9-]+)/` + regexp.QuoteMeta(match[3]) + `["']`).FindStringSubmatch(text); qualified != nil {
			home = qualified[1]
		}
		return kind, cmp.Or(match[2], home), match[3]
	}
	return "", "", ""
}
