package wasmcloud

import (
	"slices"
	"strings"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// revision is what the Workloads of one WorkloadReplicaSet show.
type revision struct {
	name  string
	ready []string
	// lastReady is when the latest of the ready workloads became so.
	lastReady time.Time
	unready   []unreadyWorkload
	// hosts are those of its workloads that are seen.
	hosts []*host
}

type unreadyWorkload struct {
	name string
	// trouble completes a sentence that begins with the name.
	trouble string
	// failed tells a known failure from a wait.
	failed bool
}

func readRevision(in system.Input, name string) revision {
	r := revision{name: name}
	if name == "" {
		return r
	}
	for _, w := range system.Linked[*workload](in, workloads, name) {
		if !w.Metadata.DeletionTimestamp.IsZero() {
			continue
		}
		h := hostOf(in, w.Status.HostID)
		if h != nil {
			r.hosts = append(r.hosts, h)
		}
		// A Workload reads Ready until its next check, up to 30s after its host went silent.
		if ready := w.Status.Conditions.get("Ready"); ready.met() && (h == nil || !h.silent()) {
			r.ready = append(r.ready, w.Metadata.Name)
			r.lastReady = health.Latest(r.lastReady, ready.LastTransitionTime.Time)
		} else {
			r.unready = append(r.unready, diagnose(w, h))
		}
	}
	return r
}

func (r revision) size() int { return len(r.ready) + len(r.unready) }

// hostOf returns nil for a host that is not seen. That proves nothing, since it may live in a
// namespace that is not watched.
func hostOf(in system.Input, id string) *host {
	if id == "" {
		return nil
	}
	if found := system.Linked[*host](in, hosts, id); len(found) > 0 {
		return found[0]
	}
	return nil
}

func diagnose(w *workload, h *host) unreadyWorkload {
	where := "its host"
	if h != nil {
		where = "host " + h.Metadata.Name
	} else if w.Status.HostID != "" {
		where = "host " + health.Word(w.Status.HostID)
	}
	unmet := w.Status.Conditions.firstUnmet("Config", "HostSelection", "Placement", "Sync")
	state, hasState := strings.CutPrefix(unmet.Message, "WORKLOAD_STATE_")

	u := unreadyWorkload{name: w.Metadata.Name, failed: unmet.Status == "False" && state != "STARTING"}
	switch {
	case h != nil && h.silent():
		u.trouble, u.failed = "is on "+where+", which has stopped reporting", true
	case unmet.Type == "Config":
		u.trouble = "cannot read a ConfigMap or Secret that it needs"
	case unmet.Type == "HostSelection":
		u.trouble = "has no ready host that matches its hostSelector and environment"
	case unmet.Type == "Placement":
		u.trouble = "has not been started on " + where
	// A host forgets a workload whose start failed before it ran anything.
	case state == "NOT_FOUND":
		u.trouble = "is not running on " + where + ", most often because its image could not be pulled"
	case hasState:
		u.trouble = "is " + state + " on " + where
	case unmet.Status == "False":
		u.trouble = "gets no status from " + where
	default:
		u.trouble = "is starting"
	}
	return u
}

// worst is the unready workload that a message speaks of. There must be one.
func (r revision) worst() unreadyWorkload {
	return r.unready[max(slices.IndexFunc(r.unready, func(u unreadyWorkload) bool { return u.failed }), 0)]
}

func (r revision) part(role string) system.Part {
	part := system.Part{
		Group: "Revisions", Name: r.name, Condition: system.PartOK,
		Detail:    role + ", " + prose.Count(len(r.ready), "workload") + " ready",
		Instances: slices.Repeat([]system.PartCondition{system.PartOK}, len(r.ready)),
	}
	for _, u := range r.unready {
		part.Instances = append(part.Instances, u.condition())
	}
	if len(r.unready) > 0 {
		worst := r.worst()
		part.Condition = worst.condition()
		part.Detail += "; " + worst.name + " " + worst.trouble
	}
	return part
}

func (u unreadyWorkload) condition() system.PartCondition {
	if u.failed {
		return system.PartBad
	}
	return system.PartBusy
}
