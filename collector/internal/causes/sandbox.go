package causes

import (
	"regexp"
	"slices"
	"strings"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
)

// ownSandboxFailures come of the pod's spec. Any other failure to make a sandbox is the node's.
const ownSandboxFailures = `container init was OOM-killed|no runtime for ` + quotedName + ` is configured|cannot find a network-attachment-definition|sysctl`

var (
	ownSandboxFailure = phrases(ownSandboxFailures)
	missingVolumeKey  = regexp.MustCompile(`volume "(.+)": references non-existent`)
)

// noSandbox explains a pod that has a node and has started nothing, for which only Events say why.
// The kubelet mounts volumes before it makes the sandbox, so a failed sandbox outdates a failed mount.
func (q *inquiry) noSandbox(r pods.Reading) *pods.Why {
	if why := q.failedSandbox(r, ofPod(r, ofSandbox)); why != nil {
		return why
	}
	says := q.memory.ask(q.Input, ofPod(r, ofVolumes))
	if says == "" {
		return nil
	}
	if why := q.missingSource(r, says); why != nil {
		why.Detail = says
		return why
	}
	if strings.HasPrefix(says, "Multi-Attach") {
		return q.attachedElsewhere(r, says)
	}
	if strings.HasPrefix(says, "Attach") {
		return ownWith(r, says, "Check the volume at its provider, and read the log of its CSI driver's controller.")
	}
	return ownWith(r, says, "Check the volume's settings, and read the log of its CSI driver or of the kubelet on node "+r.Node()+".")
}

// lostSandbox is for a container that does not start again, as after its node's reboot.
func (q *inquiry) lostSandbox(r pods.Reading) *pods.Why {
	c := r.Container
	if r.Trouble > pods.Exited || c.Running() || c.LastRun == nil {
		return nil
	}
	return q.failedSandbox(r, ofPod(r, ofSandbox).from(health.Latest(r.Since, c.LastRun.Finished())))
}

func (q *inquiry) failedSandbox(r pods.Reading, asked question) *pods.Why {
	switch says := q.memory.ask(q.Input, asked); {
	case says == "" || r.Node() == "":
		return nil
	case ownSandboxFailure(says) != "":
		return ownWith(r, says, "Correct the pod's runtime class, networks, sysctls or memory limit, or roll back.")
	default:
		why := faultyNode(r.Node(), "Check the network plugin and the container runtime of node "+r.Node()+", or cordon it and delete the pod.", about(r, says))
		why.Detail = "its node cannot set it up: " + says
		return why
	}
}

// missingSource goes by the pod's spec for a missing key, since the kubelet names only the volume then.
func (q *inquiry) missingSource(r pods.Reading, says string) *pods.Why {
	if match := missingVolumeKey.FindStringSubmatch(says); match != nil {
		if i := slices.IndexFunc(r.Needs().Volumes, func(v pods.Volume) bool { return v.Name == match[1] }); i >= 0 {
			return q.missing(r.Needs().Volumes[i].Kind, r.Needs().Volumes[i].Source, about(r, says))
		}
	}
	return q.missingIn(r, says)
}

func (q *inquiry) attachedElsewhere(r pods.Reading, says string) *pods.Why {
	if why := q.displaced(r); why != nil {
		why.Detail += "; " + says
		return why
	}
	why := ownWith(r, says, "Only one node can use this volume at a time. Stop the pod that has it, and use the Recreate strategy or a StatefulSet.")
	// The old pod of a rolling update is stopped only once this one is ready.
	why.Lasting = slices.ContainsFunc(q.pods, func(other pods.Reading) bool {
		return other.Serves() && strings.HasSuffix(says, "pod(s) "+other.Name())
	})
	return why
}
