package main

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kingpin/v2"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

func addSelectionFlags(cmd *kingpin.CmdClause) *system.Selection {
	selection := &system.Selection{}
	cmd.Flag("kube.exclude-namespace", "Do not judge the objects of namespaces that match this pattern, such as 'preview-*'. Repeatable.").
		PlaceHolder("GLOB").SetValue(excludedValue{selection})
	cmd.Flag("kube.selector", "Judge only the objects with these labels. Their pods and other related objects need not have them.").
		PlaceHolder("SELECTOR").SetValue(selectorValue{selection})
	return selection
}

type excludedValue struct{ *system.Selection }

func (excludedValue) String() string { return "" }

func (excludedValue) IsCumulative() bool { return true }

// namespaceGlob refuses lists and regular expressions, which would silently match nothing.
var namespaceGlob = regexp.MustCompile(`^([a-z0-9*?-]|\[\^?[a-z0-9-]+\])+$`)

func (v excludedValue) Set(pattern string) error {
	if _, err := path.Match(pattern, ""); err != nil || !namespaceGlob.MatchString(pattern) {
		return fmt.Errorf("--kube.exclude-namespace takes one name, or one pattern with *, ? or [a-z] such as preview-*, and not %s", prose.Quote(pattern))
	}
	v.Excluded = append(v.Excluded, pattern)
	return nil
}

type selectorValue struct{ *system.Selection }

func (selectorValue) String() string { return "" }

func (v selectorValue) Set(text string) error {
	selector, err := labels.Parse(text)
	if err != nil {
		return fmt.Errorf("--kube.selector: %w", err)
	}
	*v.Selection = v.And(selector)
	return nil
}

// dropExcluded stops watching the named namespaces that are left out. With none left, a gate would pass on nothing.
func (s *sources) dropExcluded() error {
	kept := slices.DeleteFunc(slices.Clone(s.kube.Namespaces), s.kube.Selection.Excludes)
	if len(kept) == 0 && len(s.kube.Namespaces) > 0 && len(s.lattices) == 0 {
		return errors.New("there is nothing to judge, since --kube.exclude-namespace leaves out " + strings.Join(s.kube.Namespaces, ", "))
	}
	s.kube.Namespaces = kept
	return nil
}
