package causes

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

const (
	// longestRetry is a little more than a controller's longest wait before it tries again to make a pod.
	longestRetry = 20 * time.Minute
	// watchLag is how much sooner an Event can come than the status that shows its pod to be missing.
	watchLag = 10 * time.Second
)

// Shortage is an object that may be waiting for pods to be made.
type Shortage struct {
	// Makers are the objects whose controllers ask for its pods, with the likeliest last.
	Makers []Subject
	Pods   []pods.Reading
	// Refused says that a status shows pods to be refused, and Says is the known phrase of that.
	Refused bool
	Says    string
}

// Refusal says why the API server refuses the pods, or returns nil. Ask after Read, at every pass for as long as the shortage lasts.
func (m *Memory) Refusal(in system.Input, s Shortage) *pods.Why {
	began := in.Memory.UnseenSince().Add(-watchLag)
	if in.Memory.FirstSight() {
		began = in.Now.Add(-longestRetry)
	}
	m.ShortSince = cmp.Or(m.last.ShortSince, began)
	// A pod that was made since shows that the refusal is over.
	var lastMade time.Time
	for _, r := range s.Pods {
		lastMade = health.Latest(lastMade, r.Created())
	}
	// A condition keeps its first message for as long as it holds, so an Event is the later news.
	says := cmp.Or(m.ask(in, question{
		topic: ofCreation, about: s.Makers, key: fmt.Sprint("after ", lastMade.Unix()), since: m.ShortSince,
		fits: func(e *event) bool { return !e.Last.Before(lastMade) },
	}), s.Says)
	if says == "" && !s.Refused {
		return nil
	}
	return Refused(in, s.Makers[len(s.Makers)-1], says)
}

// Refused is for a status that says why the maker's pods are refused, in the known phrase of pods.Refusal.
func Refused(in system.Input, maker Subject, says string) *pods.Why {
	made := "pods"
	if maker.Kind == "CronJob" {
		made = "Jobs"
	}
	why := &pods.Why{Detail: "the API server refuses new " + made + ": " + cmp.Or(says, "the ReplicaFailure condition says why")}
	if says != "" {
		blameRefusal(namespaceOf(in), why, says)
		why.Evidence = []health.Evidence{{Object: path(maker.Kind, namespaceOf(in), maker.Name), Text: why.Detail}}
	}
	return why
}

var refuser = regexp.MustCompile(`^(?:exceeded|failed) quota: ([a-z0-9.-]+)|^failed calling webhook "([^"]+)"`)

func blameRefusal(namespace string, why *pods.Why, says string) {
	switch match := refuser.FindStringSubmatch(says); {
	case match == nil && strings.HasSuffix(says, "found"):
		why.Fix = "Create the object that the message names, or correct the pod template."
	case match == nil:
		why.Fix, why.Lasting = "Make the pod template meet the rule that refuses it, or roll back.", true
	case match[1] != "":
		// A quota has room again when other pods end.
		why.Name, why.Commands = path("ResourceQuota", namespace, match[1]), []string{prose.Kubectl(namespace, "describe", "resourcequota", match[1])}
		why.Fix = "Raise the ResourceQuota " + match[1] + ", or free some of it. A rollout needs room for its surge too."
		if why.Lasting = strings.HasPrefix(says, "failed"); why.Lasting {
			why.Fix = "Give each container the requests and limits that the ResourceQuota " + match[1] + " counts."
		}
	default:
		why.Name = path("Webhook", "", match[2])
		why.Fix = "Bring back the server of the admission webhook " + match[2] + ". If that has been removed, delete its configuration."
		why.Commands = []string{prose.Kubectl("", "get", "mutatingwebhookconfigurations,validatingwebhookconfigurations")}
	}
}
