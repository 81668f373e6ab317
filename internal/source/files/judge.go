package files

import (
	"cmp"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// Result is the verdict on one object, and where in the input it came from. Its JSON form is a promise to users.
type Result struct {
	*engine.Object
	File string `json:"file,omitempty"`
	// Line is where the object's document starts.
	Line int `json:"line,omitempty"`
	// With names the files that gave it related objects, where other files have copies of those.
	With []string `json:"with,omitempty"`
	// Manifest is true of an object that no cluster has seen. Only its settings can be judged.
	Manifest bool `json:"manifest,omitempty"`
	// Unresolved describes each reference to an object that is not in the input.
	Unresolved []string `json:"unresolved,omitempty"`
	// damage is why the object's own fields could not be decoded, whatever findings it ignores.
	damage string
}

// Unreadable says why the object could not be judged, or is "".
func (r Result) Unreadable() string {
	if i := slices.IndexFunc(r.Findings, func(f health.TimedFinding) bool { return f.Reason == health.Unreadable }); i >= 0 {
		return r.Findings[i].Message
	}
	return r.damage
}

// SettingsOnly is true of a manifest that could be read. Its state says only that no controller has seen it.
func (r Result) SettingsOnly() bool {
	return r.Manifest && r.State != health.Degraded && r.Unreadable() == ""
}

// Shown returns the findings that mean something to people.
func (r Result) Shown() []health.TimedFinding {
	if !r.SettingsOnly() {
		return r.Findings
	}
	return slices.DeleteFunc(slices.Clone(r.Findings), func(f health.TimedFinding) bool { return f.Reason.Class != health.ClassHazard })
}

// Judge gives a verdict on each copy of each object. One whose related objects have copies gets a
// verdict for each set of findings that they lead to.
func (s *Set) Judge(windows health.Windows, now time.Time, log *slog.Logger) ([]Result, error) {
	items := s.placed()
	l, err := layOut(items)
	if err != nil {
		return nil, err
	}
	config := engine.Config{Systems: s.options.Systems, Namespaces: []string{""}, Windows: windows, Catalogue: system.Catalogue(s.options.Systems), Log: log}
	results := map[*item][]Result{}
	for _, v := range l.variants {
		cluster, judged := l.cluster(v), engine.New(config)
		s.feed(judged, cluster, v)
		judged.Advance(now)
		snapshot := judged.Snapshot()
		present := indexBy(cluster, func(it *item) []link { return []link{{it.namespace, it.name}} })
		for _, it := range cluster {
			// An item of a variant within this one is judged there, with more of its own neighbours.
			if own := l.variantOf[it]; own != v && v.encloses(own) {
				continue
			}
			for _, sys := range s.systemsOf(it) {
				if object := snapshot.Find(health.ObjectID{Kind: sys.Kind(), Namespace: it.namespace, Name: it.name}); object != nil {
					results[it] = append(results[it], l.result(object, it, v, present))
				}
			}
		}
	}
	var all []Result
	for _, it := range items {
		all = append(all, distinct(results[it])...)
	}
	return all, nil
}

func (l *layout) result(object *engine.Object, it *item, v *variant, present map[link][]*item) Result {
	result := Result{Object: object, File: it.file, Line: it.line, Manifest: !it.applied}
	for _, d := range it.decoded {
		result.damage = cmp.Or(result.damage, d.object.Head().Damage)
	}
	for _, ref := range it.references {
		named := present[link{it.namespace, ref.Name}]
		i := slices.IndexFunc(named, func(other *item) bool { return other.kind.Kind == ref.Kind })
		if i < 0 {
			result.Unresolved = append(result.Unresolved, fmt.Sprintf("%s names %s %s", ref.field, ref.Kind, ref.Name))
		} else if !l.variantOf[named[i]].encloses(l.variantOf[it]) {
			result.With = append(result.With, named[i].file)
		}
	}
	if len(result.With) == 0 && v != l.variantOf[it] {
		result.With = []string{v.items[0].file}
	}
	slices.Sort(result.With)
	result.With = slices.Compact(result.With)
	return result
}

// distinct keeps the results of one item that have a finding which no kept one has, or else just one.
func distinct(results []Result) []Result {
	slices.SortStableFunc(results, func(a, b Result) int {
		return cmp.Or(len(b.Findings)-len(a.Findings), len(a.Unresolved)-len(b.Unresolved), len(a.With)-len(b.With))
	})
	told := map[[3]string]bool{}
	return slices.DeleteFunc(results, func(result Result) bool {
		before := len(told)
		told[[3]string{result.Kind}] = true
		for _, finding := range result.Findings {
			told[[3]string{result.Kind, finding.Reason.Name, finding.Message}] = true
		}
		return len(told) == before
	})
}

// feed gives the items to a sink that has one scope for all namespaces.
func (s *Set) feed(sink system.Sink, items []*item, v *variant) {
	mentioned, objects := maps.Clone(s.mentioned), map[*system.Resource][]system.Object{}
	for ; v != nil; v = v.parent {
		maps.Copy(mentioned, v.kinds)
	}
	for _, it := range items {
		mentioned[it.kind] = true
		for _, d := range it.decoded {
			objects[d.resource] = append(objects[d.resource], d.object)
		}
	}
	for _, resource := range s.resources {
		if watch := (system.Watch{Resource: resource}); mentioned[resource.GroupKind()] {
			sink.Replace(watch, objects[resource])
		} else {
			sink.SetState(watch, system.StateIfUnmentioned(s.options.Systems, resource), "none is in the files")
		}
	}
}
