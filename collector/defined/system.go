package defined

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/collector/workloads"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// kind is a checked definition.
type kind struct {
	*draft
	resource *system.Resource
	// rules has one entry for each of the draft's findings.
	rules    []rule
	compiled func() (*program, error)
}

var (
	namePattern    = regexp.MustCompile(`^[A-Z][A-Za-z0-9]*$`)
	operatorWords  = regexp.MustCompile(`[a-z0-9.]+`)
	versionPattern = regexp.MustCompile(`^(v\d[a-z0-9]*|\*)$`)
)

// build makes an ordinary system of a draft.
func (l *loader) build(d *draft) (*system.System, error) {
	resource, err := d.newResource()
	if err != nil {
		return nil, err
	}
	if d.Label.given() && !namePattern.MatchString(d.Label.value) {
		return nil, mistakeAt(d.Label.line, "label should be a CamelCase name, such as AcmeDatabase")
	}
	k := &kind{draft: d, resource: resource}
	if k.rules, err = l.rulesOf(d); err != nil {
		return nil, err
	}
	k.compiled = sync.OnceValues(func() (*program, error) { return compile(d) })
	if !l.bundled {
		if _, err := k.compiled(); err != nil {
			return nil, err
		}
	}
	resource.New = func() system.Object { return &object{kind: k} }
	if d.Series.given() {
		resource.Links = successesOfSeries
	}

	sys := &system.System{
		Name: cmp.Or(d.Operator.value, resource.GroupKind().String()), Label: d.Label.value, Primary: resource,
		Operator:          strings.Join(operatorWords.FindAllString(strings.ToLower(cmp.Or(d.Operator.value, resource.Group, resource.Kind)), -1), "-"),
		CopiesAnnotations: d.CopiesAnnotations, Reasons: k.reasons(), NewJudge: func() system.Judge { return &judge{} },
	}
	for _, owned := range d.Owns {
		if err := workloads.Follow(sys, owned.value); err != nil {
			return nil, mistakeAt(owned.line, "owns: %v", err)
		}
	}
	return sys, nil
}

func (d *draft) newResource() (*system.Resource, error) {
	if !namePattern.MatchString(d.Kind.value) {
		return nil, mistakeAt(d.Kind.line, "kind should be written as in the objects, such as Database")
	}
	resource := &system.Resource{
		Kind: d.Kind.value, Plural: cmp.Or(d.Plural.value, system.GuessPlural(d.Kind.value)), ClusterScoped: d.ClusterScoped,
	}
	for i, apiVersion := range d.APIVersion {
		group, version, grouped := strings.Cut(apiVersion.value, "/")
		if !grouped {
			group, version = "", group
		}
		if !versionPattern.MatchString(version) || (grouped && len(validation.IsDNS1123Subdomain(group)) > 0) {
			return nil, mistakeAt(apiVersion.line, "apiVersion should be as in the objects, such as example.com/v1, not %s", prose.Quote(apiVersion.value))
		}
		if i > 0 && group != resource.Group {
			return nil, mistakeAt(apiVersion.line, "every apiVersion should be of one group")
		}
		resource.Group, resource.Versions = group, append(resource.Versions, version)
	}
	for _, name := range append(slices.Clone(d.ShortNames), d.Plural) {
		if name.given() && len(validation.IsDNS1035Label(name.value)) > 0 {
			return nil, mistakeAt(name.line, "%s should be one lower-case word", prose.Quote(name.value))
		}
	}
	for _, name := range d.ShortNames {
		resource.ShortNames = append(resource.ShortNames, name.value)
	}
	// The plural counts too, since it is what `headway rbac` would grant.
	if resource.Group == "" && (strings.EqualFold(resource.Kind, "Secret") || resource.Plural == "secrets") {
		return nil, mistakeAt(d.Kind.line, "Secrets cannot be defined: Headway never reads one")
	}
	return resource, nil
}

// reasons lists all that the kind's judge can raise.
func (k *kind) reasons() []*health.Reason {
	reasons := []*health.Reason{health.Deleting, expressionFailed, k.otherwise().Reason}
	add := func(reason *health.Reason) {
		if !slices.Contains(reasons, reason) {
			reasons = append(reasons, reason)
		}
	}
	for i, r := range k.rules {
		if add(r.reason); k.Findings[i].WaitsFor.given() {
			add(waitingForObjects)
		}
	}
	if k.Series.given() {
		add(superseded)
	}
	if k.Progress.Revision.given() {
		add(findings.Loop)
	}
	return reasons
}

// otherwise is the finding for an object that has no other, and is not healthy.
func (k *kind) otherwise() health.Finding {
	if k.flux {
		return health.Finding{Reason: inProgress, Message: "its current expression is false"}
	}
	return health.Finding{Reason: statusUnrecognized, Message: "its definition has no finding for this status, and does not call it healthy"}
}
