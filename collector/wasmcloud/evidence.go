package wasmcloud

import (
	"fmt"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// evidence is one deployment with its two live revisions.
type evidence struct {
	*deployment
	current, previous revision
}

func gather(in system.Input) evidence {
	d := in.Object.(*deployment)
	return evidence{
		deployment: d,
		current:    readRevision(in, d.Status.Current.Name),
		previous:   readRevision(in, d.Status.Previous.Name),
	}
}

// ready counts the serving workloads of both revisions. The operator's count lags behind the
// Workloads and stops while an artifact is missing, so they are believed where all are seen.
func (e evidence) ready() int {
	seen, counts := len(e.current.ready)+len(e.previous.ready), e.Status.Replicas
	if counts == nil || e.current.size()+e.previous.size() >= max(counts.Ready, 1) {
		return seen
	}
	return max(counts.Ready, 0)
}

// updated counts the serving workloads of the current revision.
func (e evidence) updated() int {
	switch counts := e.Status.Replicas; {
	case e.previous.name == "":
		return e.ready()
	case e.current.size() > 0 || counts == nil:
		return len(e.current.ready)
	default:
		// The previous revision keeps its full size until the current one is ready.
		return max(counts.Ready-e.desired(), 0)
	}
}

// settled distrusts Ready=True, which early releases set before any workload was placed.
func (e evidence) settled() bool {
	status := &e.Status
	if !status.Conditions.get("Ready").met() || status.Conditions.firstUnmet(deploymentConditions...).Type != "" {
		return false
	}
	if len(e.current.unready) > 0 && len(e.current.ready) < e.desired() {
		return false
	}
	if status.Replicas == nil {
		return e.updated() >= e.desired()
	}
	return status.Replicas.Ready >= e.desired() && (e.previous.name == "" || status.Replicas.Unavailable == 0)
}

// unreadySince is zero unless Ready dates it. That condition's message never changes, so its
// time, unlike the others', moves only with its status.
func (e evidence) unreadySince() time.Time {
	if len(e.Status.Conditions) == 0 {
		return e.Metadata.CreationTimestamp.Time
	}
	return e.Status.Conditions.firstUnmet("Ready").LastTransitionTime.Time
}

// lastActivity dates the latest step of a rollout, or is zero.
func (e evidence) lastActivity() time.Time {
	since := e.unreadySince()
	if since.IsZero() {
		return since
	}
	since = health.Latest(since, e.Status.Conditions.get("Sync").LastTransitionTime.Time, e.current.lastReady)
	if e.current.size() == 0 && e.updated() > 0 {
		// Scale's message holds the counts, so it is rewritten when one more workload is ready.
		since = health.Latest(since, e.Status.Conditions.get("Scale").LastTransitionTime.Time)
	}
	return since
}

// explain says what the deployment waits for, and names it.
func (e evidence) explain() (message string, culprits []string) {
	message = fmt.Sprintf("%d of %s ready", e.updated(), prose.Count(e.desired(), "workload"))
	if old := e.ready() - e.updated(); old > 0 {
		message += fmt.Sprintf(", and %d of the previous revision", old)
	}
	unmet := e.Status.Conditions.firstUnmet(deploymentConditions...)
	switch artifact := knownPhrase.FindStringSubmatch(unmet.Message); {
	case len(e.Status.Conditions) == 0:
		return "the operator has not reported on it yet", nil
	case artifact != nil && artifact[1] != "":
		return message + "; " + unmet.Message, append(e.current.culprits(), artifact[1])
	case len(e.current.unready) > 0:
		worst := e.current.worst()
		return message + "; " + worst.name + " " + worst.trouble, e.current.culprits()
	case unmet.Type != "":
		message += "; condition " + unmet.Type + " is " + health.Word(unmet.Status)
	case e.Status.Conditions.get("Ready").met():
		message += ", although it says Ready"
	}
	if e.current.name != "" {
		culprits = []string{e.current.name}
	}
	return message, culprits
}
