package spec

import (
	"fmt"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/headway/headway/internal/document"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

var web = health.ObjectID{Kind: "Deployment", Namespace: "shop", Name: "web"}

func mirrorOf(spec string) (*Mirror, error) {
	return NewMirror([]Given{{
		ObjectID: web, Awaited: web,
		Resource: &system.Resource{Group: "apps", Kind: "Deployment", BuiltIn: &system.BuiltIn{Object: &appsv1.Deployment{}}},
		Manifest: document.Manifest{APIVersion: "apps/v1", Kind: "Deployment", JSON: []byte(`{"spec":` + spec + `}`)},
	}})
}

func TestAManifestThatNoClusterTakesIsRefused(t *testing.T) {
	_, err := mirrorOf(`{"replicas":"swordfish"}`)
	if want := "Deployment shop/web cannot be applied: spec.replicas should be a whole number, not this string"; fmt.Sprint(err) != want {
		t.Errorf("%v, want %s", err, want)
	}
}

func TestAScaleToZeroNeedsAnAutoscaler(t *testing.T) {
	for name, c := range map[string]struct {
		state           system.WatchState
		target, differs string
		passes          bool
	}{
		"KEDA rests it":         {system.Up, `{"name":"web"}`, "", true},
		"KEDA scales another":   {system.Up, `{"name":"web","kind":"StatefulSet"}`, "spec.replicas is 0, not 2", false},
		"KEDA is not installed": {system.Absent, "", "spec.replicas is 0, not 2", false},
		"KEDA may not be read":  {system.Forbidden, "", "", true},
		"KEDA is out of sight":  {system.Down, "", "", false},
	} {
		m, err := mirrorOf(`{"replicas":2.0}`)
		if err != nil {
			t.Fatal(err)
		}
		list := func(resource *system.Resource, spec string) {
			object, err := resource.Decode([]byte(`{"metadata":{"namespace":"shop","name":"web"},"spec":` + spec + `}`))
			if err != nil {
				t.Fatal(err)
			}
			m.Replace(system.Watch{Resource: resource, Scope: "shop"}, []system.Object{object})
		}
		list(m.Systems()[0].Primary, `{"replicas":0}`)
		list(scalerResources[0], `{"scaleTargetRef":{"name":"other"}}`)
		if keda := scalerResources[1]; c.state == system.Up {
			list(keda, `{"scaleTargetRef":`+c.target+`}`)
		} else {
			m.SetState(system.Watch{Resource: keda, Scope: "shop"}, c.state, "")
		}
		match, err := m.Match(web)
		differs := strings.Join(match.Differences, "; ")
		if passes := differs == "" && match.Covers(&system.Meta{}); err != nil || differs != c.differs || passes != c.passes {
			t.Errorf("%s: differs in %q, passes %t (%v)", name, differs, passes, err)
		}
	}
}
