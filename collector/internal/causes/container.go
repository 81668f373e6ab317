package causes

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

func (q *inquiry) cannotStart(r pods.Reading) *pods.Why {
	if r.Container.CannotPull() {
		return q.cannotPull(r)
	}
	if why := q.missingIn(r, r.Cause); why != nil {
		return why
	}
	return own(r)
}

var missingObject = regexp.MustCompile(`(secret|configmap) "(.+)" not found|find key .+ in (Secret|ConfigMap) (?:.+/)?(.+)`)

// missingIn blames the Secret or ConfigMap that the phrase says is missing or lacks a key, if it does.
func (q *inquiry) missingIn(r pods.Reading, says string) *pods.Why {
	match := missingObject.FindStringSubmatch(says)
	if match == nil {
		return nil
	}
	kind := pods.KindConfigMap
	if strings.EqualFold(match[1]+match[3], pods.KindSecret) {
		kind = pods.KindSecret
	}
	return q.missing(kind, match[2]+match[4], about(r, says))
}

// missing is not Lasting, since an operator may be about to make the object, as for a certificate.
func (q *inquiry) missing(kind, name string, evidence health.Evidence) *pods.Why {
	why := because(path(kind, namespaceOf(q.Input), name), evidence)
	why.Fix = fmt.Sprintf("Create the %s %s with the keys that the pod needs, or correct the pod template.", kind, name)
	why.Commands = []string{kubectl(q.Input, "describe", strings.ToLower(kind), name)}
	return why
}

// cannotPull turns to Events where the status says only that the kubelet is backing off, as older ones do.
func (q *inquiry) cannotPull(r pods.Reading) (why *pods.Why) {
	says, image := r.Cause, prose.Quote(r.Container.Image)
	if says == "" {
		pull := ofPod(r, ofPull)
		pull.key += "/" + r.Container.Image
		says = pods.PullFailure(q.memory.ask(q.Input, pull))
	}
	evidence := about(r, joined("cannot pull the image "+image, says))
	switch {
	// The kubelet's own limit on pulls comes and goes between the registry's answers.
	case (says == "" && r.Container.Waiting == "ImagePullBackOff") || says == "pull QPS exceeded":
		return nil
	case pods.RegistryIsDown(says):
		registry := registryOf(r.Container.Image)
		why = because(path("Registry", "", registry), evidence)
		why.Fix = "Check that the registry " + registry + " is up, that nodes can reach it, and that it does not limit their pulls. The kubelet keeps trying."
	case says == "no space left on device" && r.Node() != "":
		why = faultyNode(r.Node(), "Free some disk on node "+r.Node()+", or cordon it and delete the pod.", evidence)
	case pods.LoginIsRefused(says):
		why = q.loginRefused(r, evidence)
	case strings.EqualFold(says, "not found") || says == "manifest unknown":
		why = because("", evidence)
		why.Fix = "The registry has no image " + image + ". Push it, correct its name or tag, or roll back."
	default:
		why = because("", evidence)
	}
	if r.Cause == "" && says != "" {
		why.Detail = "the last try gave: " + says
	}
	return why
}

func (q *inquiry) loginRefused(r pods.Reading, evidence health.Evidence) *pods.Why {
	if _, name, found := strings.Cut(q.memory.ask(q.Input, ofPod(r, ofPullSecret)), "("); found {
		why := q.missing(pods.KindSecret, name, about(r, "its pull secret "+name+" cannot be found"))
		why.Evidence = append(why.Evidence, evidence)
		return why
	}
	why := because("", evidence)
	why.Fix = "Give the pod a pull secret that may read " + prose.Quote(r.Container.Image) + ". Some registries give the same answer for a name that does not exist."
	return why
}

// registryOf follows the runtimes' rule: the first part of a name is a host only if it looks like one.
func registryOf(image string) string {
	if host, _, found := strings.Cut(image, "/"); found && (strings.ContainsAny(host, ".:") || host == "localhost") {
		return host
	}
	return "docker.io"
}
