package pods

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/headway/headway/internal/prose"
)

var (
	schedulerPreamble = regexp.MustCompile(`^\d+/\d+ nodes are available: `)
	schedulerSequel   = regexp.MustCompile(`(?s)\.?,? (preemption:|no new claims to deallocate).*|\. not found$`)
	nodeCount         = regexp.MustCompile(`^\d+ `)
	resourceName      = regexp.MustCompile(`^[\w./-]+$`)
)

// condenseScheduler keeps the scheduler's reasons without its counts of nodes, which change as nodes come and go.
// The resource that most nodes lack comes first.
func condenseScheduler(message string) string {
	message = schedulerPreamble.ReplaceAllString(prose.WithoutSecrets(message[:min(len(message), maxReadBytes)]), "")
	message = strings.TrimSuffix(schedulerSequel.ReplaceAllString(message, ""), ".")
	var reasons []string
	scarcest, most := "", -1
	for counted := range strings.SplitSeq(message, ", ") {
		count := nodeCount.FindString(counted)
		reason := counted[len(count):]
		if nodes, _ := strconv.Atoi(strings.TrimSpace(count)); nodes > most && lackIn(reason) != "" {
			scarcest, most = reason, nodes
		}
		reasons = append(reasons, reason)
	}
	slices.Sort(reasons)
	if reasons = slices.Compact(reasons); scarcest != "" {
		reasons = slices.Insert(slices.DeleteFunc(reasons, func(reason string) bool { return reason == scarcest }), 0, scarcest)
	}
	for len(reasons) > 1 && len(strings.Join(reasons, ", ")) > maxKeptCharacters {
		reasons = reasons[:len(reasons)-1]
	}
	return bounded(strings.Join(reasons, ", "))
}

// lackIn returns the resource that one of the scheduler's reasons says is short, or "".
func lackIn(reason string) string {
	if reason == "Too many pods" {
		return "pods"
	}
	if resource, short := strings.CutPrefix(reason, "Insufficient "); short && resourceName.MatchString(resource) {
		return resource
	}
	return ""
}

// Lacks is the resource that most nodes have too little of for this pod, or "". The scheduler weighs
// only the nodes whose labels and taints suit the pod.
func (p *Pod) Lacks() string {
	first, _, _ := strings.Cut(p.details().schedulerSays, ", ")
	return lackIn(first)
}
