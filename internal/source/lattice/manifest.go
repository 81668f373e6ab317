package lattice

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// manifest is a deployed manifest, cut down to what must run.
type manifest struct {
	annotations, labels   map[string]string
	providers, components []need
}

// need is one provider or component of a manifest.
type need struct {
	id, owner string
	image     image
	builtIn   bool
	daemon    bool
	scaler    scalerProperties
}

type manifestReply struct {
	Result   string        `json:"result,omitempty"`
	Manifest *wireManifest `json:"manifest"`
}

type wireManifest struct {
	Metadata struct {
		Annotations labels `json:"annotations,omitempty"`
		Labels      labels `json:"labels,omitempty"`
	} `json:"metadata"`
	Spec struct {
		Components []wireComponent `json:"components"`
	} `json:"spec"`
}

type wireComponent struct {
	Name       string `json:"name,omitempty"`
	Type       string `json:"type"`
	Properties struct {
		ID          string `json:"id,omitempty"`
		Image       image  `json:"image,omitempty"`
		Application struct {
			Name      string `json:"name"`
			Component string `json:"component,omitempty"`
		} `json:"application,omitzero"`
	} `json:"properties"`
	Traits []wireTrait `json:"traits,omitempty"`
}

type wireTrait struct {
	Type string `json:"type"`
	// Properties has another shape for each type of trait.
	Properties json.RawMessage `json:"properties,omitempty"`
}

const (
	typeProvider  = "capability"
	typeComponent = "component"
	spreadScaler  = "spreadscaler"
	daemonScaler  = "daemonscaler"
)

// decodeManifest returns errRefused when wadm has no such manifest to give.
func decodeManifest(app string, data []byte, keptAnnotations []string) (*manifest, error) {
	var reply manifestReply
	if err := decode(data, &reply); err != nil {
		return nil, err
	}
	if reply.Manifest == nil || !succeeded(reply.Result, true) {
		return nil, errRefused
	}
	meta := reply.Manifest.Metadata
	maps.DeleteFunc(meta.Annotations, func(key string, _ text) bool { return isForeign(key) && !slices.Contains(keptAnnotations, key) })
	m := &manifest{annotations: convertValues[string](meta.Annotations), labels: convertValues[string](meta.Labels)}
	for _, component := range reply.Manifest.Spec.Components {
		if err := m.add(app, component); err != nil {
			return nil, err
		}
	}
	m.providers, m.components = onceEach(m.providers), onceEach(m.components)
	return m, nil
}

func isForeign(annotation string) bool {
	return !strings.HasPrefix(annotation, health.AnnotationPrefix)
}

func onceEach(needs []need) []need {
	slices.SortStableFunc(needs, func(a, b need) int { return strings.Compare(a.id, b.id) })
	return slices.CompactFunc(needs, func(a, b need) bool { return a.id == b.id })
}

func convertValues[To, From ~string](from map[string]From) map[string]To {
	if len(from) == 0 {
		return nil
	}
	to := make(map[string]To, len(from))
	for key, value := range from {
		to[key] = To(value)
	}
	return to
}

func (m *manifest) add(app string, component wireComponent) error {
	shared := component.Properties.Application
	id := cmp.Or(component.Properties.ID, idPart(cmp.Or(shared.Name, app))+"-"+idPart(cmp.Or(shared.Component, component.Name)))
	switch {
	case len(id) > maxNameBytes || len(shared.Name) > maxNameBytes:
		return fmt.Errorf("an id is longer than the limit of %d bytes", maxNameBytes)
	case component.Type == typeProvider && len(m.providers) == maxProviders:
		return fmt.Errorf("it has more providers than the limit of %d", maxProviders)
	}
	n := need{id: id, owner: shared.Name, image: component.Properties.Image.token(), builtIn: component.Properties.Image.isBuiltIn()}
	scaled := false
	for _, trait := range component.Traits {
		// wadm ignores the scaler of a part that another application runs.
		if (trait.Type != spreadScaler && trait.Type != daemonScaler) || n.owner != "" {
			continue
		}
		scaled, n.daemon = true, trait.Type == daemonScaler
		if len(trait.Properties) > 0 {
			if err := decode(trait.Properties, &n.scaler); err != nil {
				return fmt.Errorf("the %s of %s: %w", trait.Type, prose.Quote(id), err)
			}
		}
		break
	}
	if component.Type == typeProvider {
		m.providers = append(m.providers, n)
		return nil
	}
	// wadm runs one of a provider that has no scaler, but none of such a component.
	if !scaled && n.owner == "" {
		n.scaler.Instances = new(0.0)
	}
	m.components = append(m.components, n)
	return nil
}

// idPart does to a name what wadm does when it makes an id of it.
func idPart(name string) string {
	return strings.Map(func(r rune) rune {
		if (r >= 'a' && r <= 'z') || (r >= '0' && r <= '9') {
			return r
		}
		return '_'
	}, strings.ToLower(name))
}
