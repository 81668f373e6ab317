package pods

import (
	"cmp"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// Trouble is what keeps a pod from serving.
type Trouble int

// The troubles, with those that explain most last.
const (
	None Trouble = iota
	// Stopping is a deleted pod within its grace period, and Starting one that has yet to be ready.
	Stopping
	Starting
	// LostReadiness is a pod that has served, and whose containers run.
	LostReadiness
	// Exited is a container that has ended, and has not started again. One exit is no loop.
	Exited
	Unschedulable
	// NodeLost is a pod whose node has stopped reporting.
	NodeLost
	// StuckTerminating is a deleted pod that is still there a whole grace after its grace period.
	StuckTerminating
	// Ended is a pod that has succeeded, failed, or been evicted or rejected by its kubelet, and is not being deleted.
	Ended
	// CannotStart is a container that the kubelet cannot pull, create or run.
	CannotStart
	// CrashLooping is a container that keeps ending, with any exit code. The pod may be ready just now.
	CrashLooping
)

// Reading is a pod as one pass sees it.
type Reading struct {
	*Pod
	Trouble Trouble
	// Container is the one that the trouble is in, if any.
	Container *Container
	// Cause is the known phrase of the kubelet's or the scheduler's message, such as `secret "db" not found`, if there is one.
	Cause string
	// Since is when the pod began to serve or, with a trouble, when it stopped. For a pod that never served
	// that is its creation, and for a crash loop at the latest its first crash. It is zero if the pod does not say.
	Since time.Time
	// Flaps means that a crash-looping container has been seen ready between its crashes.
	Flaps bool
	// Exits are those of a container that is crash-looping.
	Exits health.Laps
	// Why is set by the package causes, where it can tell.
	Why *Why
}

// Why is the cause of a pod's trouble. The reading's words, fix and commands follow it.
type Why struct {
	health.Cause
	// Detail is a clause that adds to what the pod's own status says.
	Detail string
	// Fix replaces the reading's, and Commands come before the reading's.
	Fix      string
	Commands []string
}

func (r Reading) why() Why { return *cmp.Or(r.Why, &Why{}) }

// Serves reports whether the pod is ready, and is not just between two crashes.
func (r Reading) Serves() bool { return r.Trouble == None }

// Routine reports whether a sound workload's pod passes through this state.
func (r Reading) Routine() bool { return r.Trouble <= Starting }

// WorstFirst puts the pod that explains most, and then the oldest, first.
func WorstFirst(a, b Reading) int {
	return cmp.Or(cmp.Compare(b.Trouble, a.Trouble), a.Created().Compare(b.Created()), cmp.Compare(a.Name(), b.Name()))
}

// Memory is what a judge remembers of its object's pods. It is plain data, and holds nothing of a pod
// that is well. The zero value goes by the pods' own statuses, as at first sight.
type Memory struct {
	// Streaks are by the pod's identity and the container's name.
	Streaks map[string]*streak `json:"streaks,omitempty"`
}

// Read reads all of the object's pods, in the order given, and forgets any other. Call it once in each
// pass. It tells the assessment when time alone will change a reading, and when the pods that are
// ready will have proved themselves, which `wait` holds out for.
func (m *Memory) Read(in system.Input, a *system.Assessment, all []*Pod) []Reading {
	rd := reader{Input: in, result: a, before: m.Streaks}
	readings := make([]Reading, len(all))
	for i, p := range all {
		readings[i] = rd.read(p)
	}
	for key := range m.Streaks {
		if rd.after[key] == nil {
			in.Memory.Forget(key)
		}
	}
	m.Streaks, a.Failing = rd.after, a.Failing.Or(Failing(readings))
	return readings
}

// reader is one call of Read.
type reader struct {
	system.Input
	result *system.Assessment
	// before and after are the streaks as of the last pass and of this one.
	before, after map[string]*streak
}

func (rd *reader) read(p *Pod) Reading {
	r, d := Reading{Pod: p, Since: p.lastChange()}, p.details()
	switch overdueAt := p.Metadata.DeletionTimestamp.Add(rd.Windows.Grace); {
	case p.Terminating() && rd.Windows.Grace == health.Forever:
		r.Trouble = Stopping
	case p.Terminating() && rd.Now.Before(overdueAt):
		r.Trouble = Stopping
		rd.result.WakeAt(rd.Now, overdueAt)
	case p.Terminating():
		r.Trouble = StuckTerminating
	case p.endedByKubelet():
		// What became of its containers follows from that.
		r.Trouble, r.Cause = Ended, d.kubeletSays
	case p.Ended():
		if r.Trouble, r.Container = Ended, p.FirstStopped(); r.Container != nil {
			r.Cause = r.Container.says
		}
	case d.nodeLost:
		r.Trouble = NodeLost
	case d.unscheduled != "":
		r.Trouble, r.Cause = Unschedulable, d.schedulerSays
	default:
		return rd.readContainers(r)
	}
	return r
}

func (rd *reader) readContainers(pod Reading) Reading {
	switch {
	case pod.Ready():
		rd.result.Proof.Add(system.Proof{ReadySince: pod.Since})
	case pod.HasServed():
		pod.Trouble = LostReadiness
	default:
		pod.Trouble = Starting
	}
	worst := pod
	for i := range pod.Containers() {
		r := rd.readContainer(pod, &pod.Containers()[i])
		if r.Trouble > worst.Trouble || (r.Trouble == worst.Trouble && worst.Container == nil) {
			worst = r
		}
	}
	if worst.Trouble == Exited {
		worst.Container = pod.FirstStopped()
		worst.Cause = worst.Container.says
	}
	return worst
}

// readContainer adds the container's trouble, if it has one, to the reading of its pod.
func (rd *reader) readContainer(r Reading, c *Container) Reading {
	s, exits := rd.follow(r.Pod, c)
	switch {
	case c.cannotBeCreated():
		r.Trouble = CannotStart
	case len(exits) > 0 && rd.isLooping(r.Pod, c, s, exits):
		r.Trouble, r.Since, r.Flaps = CrashLooping, health.Earliest(r.Since, exits[0]), s.CameBack
		r.Exits = exits
	case c.Waiting != "":
		r.Trouble = CannotStart
	case c.stopped:
		r.Trouble = Exited
	case c.ready:
		return r
	}
	if r.Container, r.Cause = c, c.says; s != nil {
		r.Cause = s.Cause
	}
	return r
}

// lastChange is when the pod began to serve, or stopped.
func (p *Pod) lastChange() time.Time {
	switch {
	case p.Terminating() && !p.OnLostNode():
		return p.DeletionRequested()
	case p.HasServed():
		return p.ReadinessChanged()
	case p.Phase() != corev1.PodPending && p.ReadinessChanged().IsZero():
		// It may have served for months, so its age does not date its trouble.
		return time.Time{}
	default:
		return p.Created()
	}
}
