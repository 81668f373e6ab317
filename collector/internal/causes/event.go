package causes

import (
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

const (
	// maxEvents bounds the Events that are kept although no judge has asked for them.
	maxEvents = 2000
	// maxReference is the longest name of an object.
	maxReference = 253
)

var events = &system.Resource{
	Kind: "Event", Plural: "events", Versions: []string{"v1"},
	Explains: true, Limit: maxEvents, Fields: "type=" + corev1.EventTypeWarning,
	BuiltIn: &system.BuiltIn{Object: &corev1.Event{}, Trim: trimEvent, Unread: []string{system.ManagedFields, "Source", "Related"}},
	Links: func(object system.Object) []string {
		e := object.(*event)
		return []string{e.About.link(topicOf(e.Reason, e.Message))}
	},
	Unneeded: func(object system.Object) bool { return object.(*event).Message == "" },
}

// event is a Warning of a known reason. Its message is the known phrases of the real one, and empty if there are none.
type event struct {
	system.Header
	Type    string      `json:"type,omitempty"`
	Reason  string      `json:"reason,omitempty"`
	About   Subject     `json:"involvedObject,omitzero"`
	Message string      `json:"message,omitempty"`
	Count   int32       `json:"count,omitempty"`
	Last    system.Time `json:"lastTimestamp,omitzero"`
}

// Subject is what an Event is about, in the judged object's namespace.
type Subject struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
	UID  string `json:"uid,omitempty"`
	// Part is such as spec.containers{app}.
	Part string `json:"fieldPath,omitempty"`
}

// SubjectOf is the whole of an object of that kind.
func SubjectOf(kind string, object system.Object) Subject {
	meta := &object.Head().Metadata
	return Subject{Kind: kind, Name: meta.Name, UID: meta.UID}
}

func (s Subject) link(t topic) string { return s.Kind + "/" + s.Name + "/" + string(t) }

// topic is a question that Events answer.
type topic string

const (
	ofCreation   topic = "creation"
	ofProvision  topic = "provision"
	ofVolumes    topic = "volumes"
	ofSandbox    topic = "sandbox"
	ofPull       topic = "pull"
	ofPullSecret topic = "pull secret"
	ofLiveness   topic = "liveness"
	ofStartup    topic = "startup"
	ofReadiness  topic = "readiness"
)

// wording says what is kept of the messages of one reason. A message can quote anything, such as a
// probe's output or a signed address. One without the lead is dropped.
type wording struct {
	topic        topic
	lead, detail func(message string) string
}

func phrases(patterns ...string) func(string) string { return pods.PhrasesOf(patterns...).Find }

const quotedName = `"[\w./:-]+"`

var (
	refusalWording = wording{ofCreation, pods.Refusal, phrases(`service `+quotedName+` not found`, pods.Unreachable, `must specify [\w.]+`, `limited: [\w./=,-]+`)}
	volumeWording  = wording{
		ofVolumes,
		phrases(`Multi-Attach error for volume `+quotedName, `(Attach|Mount|Map)Volume\.\w+ failed for volume `+quotedName),
		phrases(
			`(secret|configmap) `+quotedName+` not found`, `references non-existent (secret|config) key: [\w.-]+`,
			`already used by pod\(s\) [\w.-]+|already exclusively attached to one node`,
			`not found in the list of registered CSI drivers|hostPath type check failed|failed to sync (secret|configmap) cache`,
			`wrong fs type|access denied by server|permission denied|no such file or directory|timed out waiting`, pods.Unreachable,
		),
	}
	sandboxWording = wording{
		ofSandbox,
		phrases(`(?i)failed (to )?create pod sandbox|network is not ready`),
		phrases(
			ownSandboxFailures, `cni plugin not initialized|no IP addresses available|failed to assign an IP address`,
			`plugin type="[\w-]+"`, `failed to (setup|set up|create pod) network`, `failed to get sandbox image|no space left on device|context deadline exceeded`,
		),
	}
)

// wordings are by the Event's reason. Each phrase matches itself, and so survives a recording.
var wordings = map[string]wording{
	"FailedCreate":          refusalWording,
	"ReplicaSetCreateError": refusalWording,

	"ProvisioningFailed": {ofProvision, phrases(`storageclass\.storage\.k8s\.io `+quotedName+` not found`, `(?i)failed to provision volume`), phrases(`code = \w+`)},
	"FailedAttachVolume": volumeWording,
	"FailedMount":        volumeWording,
	"FailedMapVolume":    volumeWording,

	"FailedCreatePodSandBox": sandboxWording,
	"NetworkNotReady":        sandboxWording,

	"Failed":                          {ofPull, phrases(`Failed to pull image`), pods.PullFailure},
	"FailedToRetrieveImagePullSecret": {topic: ofPullSecret, lead: phrases(`image pull secrets \([a-z0-9.-]+`)},
	"Unhealthy":                       {lead: phrases(`^(Liveness|Readiness|Startup) probe failed`), detail: phrases(`statuscode: \d{3}`, `timed out`, pods.Unreachable)},
}

// topicOf tells the probes apart by their messages, since they share one reason.
func topicOf(reason, message string) topic {
	if t := wordings[reason].topic; t != "" {
		return t
	}
	probe, _, _ := strings.Cut(message, " ")
	return topic(strings.ToLower(probe))
}

func trimEvent(object runtime.Object) system.Object {
	whole := object.(*corev1.Event)
	w, known := wordings[whole.Reason]
	if !known || whole.Type != corev1.EventTypeWarning {
		return &event{}
	}
	message := strings.TrimPrefix(whole.Message, "(combined from similar events): ")
	says := w.lead(message)
	if says == "" {
		return &event{}
	}
	if w.detail != nil {
		says = joined(says, w.detail(message))
	}
	ref := &whole.InvolvedObject
	e := &event{
		Type: corev1.EventTypeWarning, Reason: whole.Reason, Message: says, Count: whole.Count,
		About: Subject{Kind: reference(ref.Kind), Name: reference(ref.Name), UID: reference(string(ref.UID)), Part: reference(ref.FieldPath)},
	}
	// Writers that use the newer API give a series in place of a count and a last time.
	last := health.Latest(whole.LastTimestamp.Time, whole.EventTime.Time)
	if whole.Series != nil {
		e.Count, last = whole.Series.Count, health.Latest(last, whole.Series.LastObservedTime.Time)
	}
	if last.IsZero() {
		last = whole.CreationTimestamp.Time
	}
	e.Last.Time = last.UTC().Truncate(time.Second)
	return e
}

func reference(text string) string { return prose.Outside(prose.Shorten(text, maxReference)) }
