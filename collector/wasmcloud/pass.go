package wasmcloud

import (
	"fmt"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// pass holds the inputs and the result of one call of Judge.
type pass struct {
	system.Assessment
	*deployment
	in                system.Input
	current, previous revision
}

func newPass(in system.Input) *pass {
	d := in.Object.(*deployment)
	return &pass{deployment: d, in: in, current: readRevision(in, d.Status.Current.Name), previous: readRevision(in, d.Status.Previous.Name)}
}

// ready counts the serving workloads of both revisions. The operator's count lags behind the
// Workloads and stops while an artifact is missing, so they are believed where all are seen.
func (p *pass) ready() int {
	seen, counts := len(p.current.ready)+len(p.previous.ready), p.Status.Replicas
	if counts == nil || p.current.size()+p.previous.size() >= max(counts.Ready, 1) {
		return seen
	}
	return max(counts.Ready, 0)
}

// updated counts the serving workloads of the current revision.
func (p *pass) updated() int {
	switch counts := p.Status.Replicas; {
	case p.previous.name == "":
		return p.ready()
	case p.current.size() > 0 || counts == nil:
		return len(p.current.ready)
	default:
		// The previous revision keeps its full size until the current one is ready.
		return max(counts.Ready-p.desired(), 0)
	}
}

// settled distrusts Ready=True, which early releases set before any workload was placed.
func (p *pass) settled() bool {
	status := &p.Status
	if !status.Conditions.get("Ready").met() || status.Conditions.firstUnmet(deploymentConditions...).Type != "" {
		return false
	}
	if len(p.current.unready) > 0 && len(p.current.ready) < p.desired() {
		return false
	}
	if status.Replicas == nil {
		return p.updated() >= p.desired()
	}
	return status.Replicas.Ready >= p.desired() && (p.previous.name == "" || status.Replicas.Unavailable == 0)
}

// unreadySince is zero unless Ready dates it. That condition's message never changes, so its
// time, unlike the others', moves only with its status.
func (p *pass) unreadySince() time.Time {
	if len(p.Status.Conditions) == 0 {
		return p.Metadata.CreationTimestamp.Time
	}
	return p.Status.Conditions.firstUnmet("Ready").LastTransitionTime.Time
}

// lastActivity dates the latest step of a rollout, or is zero.
func (p *pass) lastActivity() time.Time {
	since := p.unreadySince()
	if since.IsZero() {
		return since
	}
	since = health.Latest(since, p.Status.Conditions.get("Sync").LastTransitionTime.Time, p.current.lastReady)
	if p.current.size() == 0 && p.updated() > 0 {
		// Scale's message holds the counts, so it is rewritten when one more workload is ready.
		since = health.Latest(since, p.Status.Conditions.get("Scale").LastTransitionTime.Time)
	}
	return since
}

// explain says what the deployment waits for, and names it.
func (p *pass) explain() (message string, culprits []string) {
	message = fmt.Sprintf("%d of %s ready", p.updated(), prose.Count(p.desired(), "workload"))
	if old := p.ready() - p.updated(); old > 0 {
		message += fmt.Sprintf(", and %d of the previous revision", old)
	}
	unmet := p.Status.Conditions.firstUnmet(deploymentConditions...)
	switch artifact := knownPhrase.FindStringSubmatch(unmet.Message); {
	case len(p.Status.Conditions) == 0:
		return "the operator has not reported on it yet", nil
	case artifact != nil && artifact[1] != "":
		return message + "; " + unmet.Message, append(p.current.culprits(), artifact[1])
	case len(p.current.unready) > 0:
		worst := p.current.worst()
		return message + "; " + worst.name + " " + worst.trouble, p.current.culprits()
	case unmet.Type != "":
		message += "; condition " + unmet.Type + " is " + health.Word(unmet.Status)
	case p.Status.Conditions.get("Ready").met():
		message += ", although it says Ready"
	}
	if p.current.name != "" {
		culprits = []string{p.current.name}
	}
	return message, culprits
}
