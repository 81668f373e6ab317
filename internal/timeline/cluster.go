package timeline

import (
	"github.com/headway/headway/internal/system"
)

// cluster stands in for the API server. It holds the truth, and passes on to the sink only what
// a watch in its present state would deliver.
type cluster struct {
	sink    system.Sink
	objects map[*system.Resource]map[[2]string]system.Object
	states  map[system.Watch]system.WatchState
	scopes  system.Scopes
}

func newCluster(t *Timeline) *cluster {
	c := &cluster{
		objects: map[*system.Resource]map[[2]string]system.Object{},
		states:  map[system.Watch]system.WatchState{},
		scopes:  system.Scopes{Namespaces: t.namespaces},
	}
	if len(t.namespaces) == 0 {
		c.scopes = system.AllNamespaces()
	}
	for _, watch := range c.scopes.Watches(t.systems) {
		c.objects[watch.Resource] = map[[2]string]system.Object{}
		c.states[watch] = system.Up
		if !t.mentioned[watch.Resource] {
			c.states[watch] = system.StateIfUnmentioned(t.systems, watch.Resource)
		}
	}
	return c
}

// connect gives a new exporter its first lists.
func (c *cluster) connect(sink system.Sink) {
	c.sink = sink
	for watch := range c.states {
		c.announce(watch)
	}
}

func (c *cluster) announce(watch system.Watch) {
	if state := c.states[watch]; state != system.Up {
		c.sink.SetState(watch, state, "as the timeline says")
		return
	}
	var objects []system.Object
	for _, object := range c.objects[watch.Resource] {
		if watch.Covers(object.Head().Metadata.Namespace) {
			objects = append(objects, object)
		}
	}
	c.sink.Replace(watch, objects)
}

func (c *cluster) apply(ch change) {
	key := [2]string{ch.namespace, ch.name}
	if ch.object == nil {
		delete(c.objects[ch.resource], key)
	} else {
		c.objects[ch.resource][key] = ch.object
	}
	for _, scope := range c.scopes.Of(ch.resource) {
		switch watch := (system.Watch{Resource: ch.resource, Scope: scope}); {
		case c.states[watch] != system.Up || !watch.Covers(ch.namespace):
		case ch.object == nil:
			c.sink.Remove(ch.resource, ch.namespace, ch.name)
		default:
			c.sink.Put(ch.resource, ch.object)
		}
	}
}

func (c *cluster) setState(source *Source, resources []*system.Resource) {
	for _, resource := range resources {
		for _, scope := range c.scopes.Of(resource) {
			if watch := (system.Watch{Resource: resource, Scope: scope}); watch.Covers(source.Namespace) {
				c.states[watch] = source.State
				c.announce(watch)
			}
		}
	}
}
