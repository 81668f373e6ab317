// Package systemtest has a tiny system, for testing the core apart from any real operator.
package systemtest

import (
	"fmt"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// Thing is both a Widget, which is judged, and a Gear, which belongs to the widget in its label.
type Thing struct {
	system.Header
	Status struct {
		Phase string `json:"phase,omitempty"`
	} `json:"status,omitzero"`
}

// The declarations of the system.
var (
	Widgets = &system.Resource{
		Group: "test.example", Kind: "Widget", Plural: "widgets", ShortNames: []string{"wg"}, Versions: []string{"v1"},
		New: func() system.Object { return &Thing{} },
	}
	Gears = &system.Resource{
		Group: "test.example", Kind: "Gear", Plural: "gears", Versions: []string{"v1"},
		Selector: map[string]string{"widget": ""},
		New:      func() system.Object { return &Thing{} },
		Links:    func(o system.Object) []string { return []string{o.Head().Metadata.Labels["widget"]} },
	}

	Turning = &health.Reason{Name: "Turning", Class: health.ClassChange, Summary: "it turns no more", Mend: "Oil $NAME.", Diagnose: []string{"look at $NAME"}}
	Jammed  = &health.Reason{Name: "Jammed", Class: health.ClassFault, Summary: "a gear is jammed"}

	GearCount = &health.Metric{Name: "headway_widget_gears", Help: "Gears."}

	System = &system.System{
		Name: "Widgets", Primary: Widgets, Related: []*system.Resource{Gears},
		Reasons: []*health.Reason{Turning, Jammed}, Metrics: []*health.Metric{GearCount},
		NewJudge: func() system.Judge { return &judge{} },
	}
	Systems = []*system.System{System}
)

// New makes a thing in the namespace "shop". A gear names its widget.
func New(name, phase string, widget ...string) *Thing {
	thing := &Thing{}
	thing.Metadata, thing.Status.Phase = system.Meta{Namespace: "shop", Name: name}, phase
	if len(widget) > 0 {
		thing.Metadata.Labels = map[string]string{"widget": widget[0]}
	}
	return thing
}

// ID names a widget in the namespace "shop".
func ID(name string) health.ObjectID {
	return health.ObjectID{Kind: Widgets.Kind, Namespace: "shop", Name: name}
}

// Find returns the system if kind is one of its names.
func Find(kind string) (*system.System, error) {
	if !Widgets.IsCalled(kind) {
		return nil, fmt.Errorf("unknown kind %q", kind)
	}
	return System, nil
}

// judge puts the number of times it has run in the summary.
type judge struct {
	Runs int `json:"runs,omitzero"`
}

func (j *judge) Judge(in system.Input) system.Assessment {
	j.Runs++
	a := system.Assessment{Summary: fmt.Sprint("run ", j.Runs)}
	widget := in.Object.(*Thing)
	switch widget.Status.Phase {
	case "turning":
		a.Raise(health.Finding{Reason: Turning, Window: in.Windows.Stall, Message: "1 of 3 turns made"})
	case "panic":
		panic("a bug")
	}
	gears := system.Linked[*Thing](in, Gears, widget.Metadata.Name)
	a.Gauge(GearCount, float64(len(gears)))
	var jammed []string
	for _, gear := range gears {
		if gear.Status.Phase == "jammed" {
			jammed = append(jammed, gear.Metadata.Name)
		}
	}
	if len(jammed) > 0 {
		a.Raise(health.Finding{Reason: Jammed, Window: in.Windows.Grace, Culprits: health.Blame(jammed...), Message: "jammed"})
	}
	return a
}
