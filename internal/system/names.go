package system

import (
	"slices"
	"strings"
)

// AnyVersion in Resource.Versions accepts whichever version the API server prefers.
const AnyVersion = "*"

// Understands reports whether objects of that API version can be read.
func (r *Resource) Understands(version string) bool {
	return slices.Contains(r.Versions, version) || slices.Contains(r.Versions, AnyVersion)
}

// Custom reports whether the kind comes with a CRD, whose group must hold a dot.
func (r *Resource) Custom() bool { return r.BuiltIn == nil && strings.Contains(r.Group, ".") }

// IsCalled reads a kind as kubectl does: in any case, singular, plural or short, alone or with
// .GROUP or .VERSION.GROUP.
func (r *Resource) IsCalled(text string) bool {
	name, group, qualified := strings.Cut(strings.ToLower(text), ".")
	if name == "" || (name != strings.ToLower(r.Kind) && name != r.Plural && !slices.Contains(r.ShortNames, name)) {
		return false
	}
	// kubectl takes the first labels of a group for the whole: canary.flagger.
	inGroup := func(group string) bool { return strings.HasPrefix(r.Group+".", group+".") }
	version, groupAfterVersion, _ := strings.Cut(group, ".")
	return !qualified || inGroup(group) || (r.Understands(version) && inGroup(groupAfterVersion))
}

// GuessPlural gives the plural that most CRDs of that kind have, for when no cluster can be asked.
func GuessPlural(kind string) string {
	name := strings.ToLower(kind)
	endsIn := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
	}
	switch {
	case endsIn("s", "x", "ch", "sh"):
		return name + "es"
	case endsIn("y") && !endsIn("ay", "ey", "oy", "uy"):
		return strings.TrimSuffix(name, "y") + "ies"
	default:
		return name + "s"
	}
}
