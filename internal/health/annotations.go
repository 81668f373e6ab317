package health

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/headway/headway/internal/prose"
)

// AnnotationPrefix begins every annotation that Headway reads as its own.
const AnnotationPrefix = "headway/"

// VerdictAnnotation is the one that Headway writes, with --publish.annotation.
const VerdictAnnotation = AnnotationPrefix + "verdict"

// The settings that are not windows, by their annotations' names.
const (
	ignoreSetting   = "ignore"
	severitySetting = "max-severity"
	windowPrefix    = "window-"
	// everyReason is the value of headway/ignore that drops every finding.
	everyReason = "*"
)

// SettingsIn returns the annotations that Settings read.
func SettingsIn(annotations map[string]string) map[string]string {
	settings := maps.Clone(annotations)
	maps.DeleteFunc(settings, func(key, _ string) bool { return !isSetting(key) })
	return settings
}

func isSetting(key string) bool {
	return strings.HasPrefix(key, AnnotationPrefix) && key != VerdictAnnotation
}

// FromNamespace applies a namespace's annotations, and then its windows for each of the kinds, such as headway/window-stall.Job.
func (s *Settings) FromNamespace(name string, annotations map[string]string, kinds ...string) {
	of, limitedRuns := " of Namespace "+name, s.Windows.StallLimitsRuns
	for _, kind := range slices.Concat([]string{""}, kinds) {
		for _, key := range slices.Sorted(maps.Keys(annotations)) {
			setting, itsKind, hasKind := strings.Cut(key, ".")
			if !hasKind || !strings.HasPrefix(key, AnnotationPrefix+windowPrefix) {
				setting, itsKind = key, ""
			}
			if !isSetting(key) || !strings.EqualFold(itsKind, kind) {
				continue
			}
			if err := s.set(setting, annotations[key], "the annotation "+key+of); err != nil {
				s.NamespaceMistakes = append(s.NamespaceMistakes, key+of+": "+err.Error())
			}
		}
		if kind == "" {
			s.Windows.StallLimitsRuns = limitedRuns
		}
	}
}

// KindsIn lists the kinds for which a namespace's annotations set windows.
func KindsIn(annotations map[string]string) (kinds []string) {
	for key := range annotations {
		if _, kind, hasKind := strings.Cut(key, "."); hasKind && strings.HasPrefix(key, AnnotationPrefix+windowPrefix) {
			kinds = append(kinds, kind)
		}
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// FromOwner applies the annotations of the object that this one is reported through. That one reports its own mistakes.
func (s *Settings) FromOwner(owner ObjectID, annotations map[string]string) {
	for key, value := range annotations {
		if isSetting(key) {
			_ = s.set(key, value, "the annotation "+key+" of "+owner.String())
		}
	}
}

// FromObject applies the object's own annotations.
func (s *Settings) FromObject(annotations map[string]string) {
	for key, value := range annotations {
		if !isSetting(key) {
			continue
		}
		if err := s.set(key, value, "its annotation "+key); err != nil {
			put(&s.mistakes, key, err.Error())
		}
	}
}

func (s *Settings) set(key, value, from string) error {
	switch name := strings.TrimPrefix(key, AnnotationPrefix); name {
	case ignoreSetting:
		return s.setIgnored(value, from)
	case severitySetting:
		if value = strings.TrimSpace(value); value != "warning" && value != "critical" {
			return fmt.Errorf("%s is neither warning nor critical, so the default applies", prose.Quote(value))
		}
		s.Capped = value == "warning"
		put(&s.overrides, name, Setting{name, value, from})
		return nil
	}
	var keys []string
	for _, window := range s.Windows.Named() {
		if keys = append(keys, AnnotationPrefix+windowPrefix+window.Name); key != keys[len(keys)-1] {
			continue
		}
		duration, err := ParseWindow(value)
		if err != nil {
			return fmt.Errorf("%w, so the default applies", err)
		}
		s.setWindow(window, duration, from)
		return nil
	}
	return errors.New("unknown annotation; use " + strings.Join(keys, ", ") + ", " + AnnotationPrefix + severitySetting + " or " + AnnotationPrefix + ignoreSetting)
}

// setIgnored replaces the list, so that an empty one undoes the namespace's.
func (s *Settings) setIgnored(list, from string) (err error) {
	s.ignored = nil
	for name := range strings.SplitSeq(list, ",") {
		switch name = strings.TrimSpace(name); {
		case name == everyReason, s.catalogue[name] != nil:
			s.ignored = append(s.ignored, name)
		case name != "":
			err = fmt.Errorf("there is no reason %s", prose.Quote(name))
		}
	}
	put(&s.overrides, ignoreSetting, Setting{ignoreSetting, prose.Quote(strings.Join(s.ignored, ",")), from})
	return err
}
