package explain

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// Beyond lists the namespaces outside the snapshot that the objects wait for something in, directly or through others.
func Beyond(ids []health.ObjectID, snapshot engine.Snapshot) (namespaces []string) {
	judged, visited := map[string]bool{}, map[health.ObjectID]bool{}
	for _, source := range snapshot.Sources {
		judged[source.System.Kind()] = source.System.Primary.InKubernetes()
	}
	for queue := slices.Clone(ids); len(queue) > 0; queue = queue[1:] {
		id := queue[0]
		if visited[id] || !judged[id.Kind] {
			continue
		}
		visited[id] = true
		if object := snapshot.Find(id); object != nil {
			queue = append(queue, object.Awaits...)
		} else if snapshot.SourceOf(id) == nil && len(validation.IsDNS1123Label(id.Namespace)) == 0 {
			namespaces = append(namespaces, id.Namespace)
		}
	}
	slices.Sort(namespaces)
	return slices.Compact(namespaces)
}

// NoteUnread tells what cannot be read for the report's objects, and for what the last one waits for.
func (r *Report) NoteUnread(snapshot engine.Snapshot) {
	var ids []health.ObjectID
	for _, object := range r.Path() {
		ids = append(ids, object.ObjectID)
	}
	taken, forbidden := map[*engine.SourceStatus]bool{nil: true}, []string{}
	for _, id := range append(ids, r.Culprit().Awaits...) {
		source := snapshot.SourceOf(id)
		if taken[source] {
			continue
		}
		taken[source] = true
		for _, watch := range source.Watches {
			switch name := watch.Resource.String(); {
			case watch.State == system.Down:
				r.Note("cannot read " + name + ": " + watch.Cause)
			case watch.State != system.Forbidden, watch.Resource.Optional && !watch.Resource.Explains:
			case source.Scope == "" || source.Scope == r.Namespace || watch.Resource.ClusterScoped:
				forbidden = append(forbidden, name)
			default:
				forbidden = append(forbidden, name+" in "+source.Scope)
			}
		}
	}
	if slices.Sort(forbidden); len(forbidden) > 0 {
		r.Note("something may be missing, for lack of the right to list " + strings.Join(slices.Compact(forbidden), ", "))
	}
}

// CauseIsClusterWide is true of a cause that has no namespace, such as a node, and so can have victims in any.
func (r *Report) CauseIsClusterWide() bool { return r.Cause != "" && strings.Count(r.Cause, "/") < 2 }
