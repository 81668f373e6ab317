package kube

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/headway/headway/internal/system"
)

const (
	// discoveryInterval is how soon a new CRD is seen. One request covers every kind and namespace.
	discoveryInterval = 8 * time.Second
	// absenceDoubt is how long a kind must be missing, once it was there or could not be asked
	// about, before it counts as absent. An API server that is starting can leave a CRD out for a moment.
	absenceDoubt = 5 * time.Second
)

var errNotInstalled = errors.New("its CRD is not installed")

// location is where the server has a kind, or why it cannot be read there.
type location struct {
	schema.GroupVersionResource
	clusterScoped bool
	// problem is errNotInstalled for a kind that is proved absent.
	problem error
	// missingSince is set while the kind's absence is in doubt.
	missingSince time.Time
}

func (l *location) absent() bool { return errors.Is(l.problem, errNotInstalled) }

// locator runs the one discovery of a cluster, and keeps the location of every resource.
type locator struct {
	client *Client
	log    *slog.Logger
	// locations has no entry for a resource before the first refresh.
	locations map[*system.Resource]*location
	// sought are the resources that need discovery.
	sought []*system.Resource
	// others are only looked for.
	others  []*system.System
	answers map[string]*served
	// retry is set while discovery fails.
	retry time.Duration
}

func newLocator(client *Client, resources []*system.Resource, others []*system.System, log *slog.Logger) *locator {
	l := &locator{client: client, log: log, others: others, locations: map[*system.Resource]*location{}, answers: map[string]*served{}}
	for _, r := range resources {
		if r.Custom() || len(r.Versions) > 1 || r.Versions[0] == system.AnyVersion {
			l.sought = append(l.sought, r)
			continue
		}
		l.locations[r] = &location{
			GroupVersionResource: schema.GroupVersionResource{Group: r.Group, Version: r.Versions[0], Resource: r.Plural},
			clusterScoped:        r.ClusterScoped,
		}
	}
	return l
}

// refresh asks discovery, and returns how long to wait before asking again. A resource that
// is being watched stays where it is: a working watch is better evidence than discovery.
func (l *locator) refresh(ctx context.Context, isWatched func(*system.Resource) bool) time.Duration {
	failures, next := l.ask(ctx), discoveryInterval
	for _, resource := range l.sought {
		known, root := l.locations[resource], rootOf(resource.Group)
		if isWatched(resource) {
			known.missingSince = time.Time{}
			continue
		}
		found, doubt := (*location)(nil), failures[root]
		if doubt == nil {
			found, doubt = l.answers[root].locate(resource)
		}
		l.locations[resource] = l.weigh(resource, known, found, doubt)
		if !l.locations[resource].missingSince.IsZero() {
			next = absenceDoubt
		}
	}
	if len(failures) > 0 {
		return l.retry
	}
	return next
}

// ask returns the roots that did not answer.
func (l *locator) ask(ctx context.Context) map[string]error {
	failures, groups, roots := map[string]error{}, map[string]bool{}, map[string]bool{}
	for _, resource := range l.sought {
		groups[resource.Group], roots[rootOf(resource.Group)] = true, true
	}
	for _, sys := range l.others {
		groups[sys.Primary.Group], roots[groupsRoot] = true, true
	}
	for root := range roots {
		answer, err := l.client.discoverRoot(ctx, root, l.answers[root], func(group string) bool { return groups[group] })
		if err == nil {
			l.answers[root] = answer
		} else if failures[root] = err; l.retry == 0 && ctx.Err() == nil {
			l.log.Warn("Cannot ask which kinds are installed; will keep trying", "err", err)
		}
	}
	if l.retry = min(max(2*l.retry, firstRetry), longestRetry); len(failures) == 0 {
		l.retry = 0
	}
	return failures
}

// installedOthers lists the kind labels of the other systems that discovery last found.
func (l *locator) installedOthers() (kinds []string) {
	for _, sys := range l.others {
		if answer := l.answers[groupsRoot]; answer != nil && answer.find(sys.Primary.GroupKind()) != nil {
			kinds = append(kinds, sys.Kind())
		}
	}
	return kinds
}

// weigh sets what discovery found, or its doubt, against what was known. Known is nil at first.
func (l *locator) weigh(resource *system.Resource, known, found *location, doubt error) *location {
	log := l.log.With("resource", resource.String())
	switch {
	case doubt != nil && known == nil:
		return &location{problem: doubt}
	case doubt != nil:
		// An outage installs nothing and removes nothing.
		known.missingSince = time.Time{}
		return known
	case found.absent() && known == nil:
		log.Debug("Not installed")
	case found.absent() && !known.absent():
		if known.missingSince.IsZero() {
			known.missingSince = time.Now()
		}
		if time.Since(known.missingSince) < absenceDoubt {
			return known
		}
		if known.problem == nil {
			log.Info("Not watching, since the CRD is gone")
		}
	case found.problem != nil && (known == nil || known.problem == nil || known.problem.Error() != found.problem.Error()):
		log.Warn("Cannot watch; will keep trying", "state", string(system.Down), "err", found.problem)
	}
	return found
}

// locate returns an error if the answer does not settle whether the kind is there.
func (s *served) locate(resource *system.Resource) (*location, error) {
	kind := s.find(resource.GroupKind())
	if kind != nil {
		versions := resource.Versions
		if slices.Contains(versions, system.AnyVersion) {
			versions = kind.Versions
		}
		for _, version := range versions {
			if slices.Contains(kind.Versions, version) {
				return &location{
					GroupVersionResource: schema.GroupVersionResource{Group: kind.Group, Version: version, Resource: kind.Plural},
					clusterScoped:        kind.ClusterScoped,
				}, nil
			}
		}
	}
	switch {
	case s.unlisted[resource.Group] != nil:
		return nil, s.unlisted[resource.Group]
	case kind != nil:
		return &location{problem: fmt.Errorf("the cluster serves %s only as %s, and Headway reads %s",
			resource, strings.Join(kind.Versions, ", "), strings.Join(resource.Versions, ", "))}, nil
	case resource.Custom():
		return &location{problem: errNotInstalled}, nil
	default:
		return &location{problem: fmt.Errorf("discovery lacks %s, which is built into Kubernetes", resource)}, nil
	}
}
