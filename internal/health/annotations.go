package health

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/headway/headway/internal/prose"
)

// AnnotationPrefix begins every annotation that Headway reads as its own.
const AnnotationPrefix = "headway/"

// VerdictAnnotation is the one that Headway writes, with --publish.annotation.
const VerdictAnnotation = AnnotationPrefix + "verdict"

const (
	ignoreAnnotation       = AnnotationPrefix + "ignore"
	windowAnnotationPrefix = AnnotationPrefix + "window-"
)

// Settings are the defaults with one object's annotations applied.
type Settings struct {
	Windows Windows
	ignored []string
	// mistakes maps each bad annotation to what is wrong with it.
	mistakes map[string]string
}

// ReadSettings applies an object's annotations. The catalogue is there to catch misspelt reasons.
func ReadSettings(defaults Windows, annotations map[string]string, catalogue map[string]*Reason) Settings {
	settings := Settings{Windows: defaults}
	for key, value := range annotations {
		var err error
		switch {
		case key == ignoreAnnotation:
			err = settings.ignore(value, catalogue)
		case strings.HasPrefix(key, AnnotationPrefix) && key != VerdictAnnotation:
			err = settings.setWindow(key, value)
		}
		if err != nil {
			if settings.mistakes == nil {
				settings.mistakes = map[string]string{}
			}
			settings.mistakes[key] = err.Error()
		}
	}
	return settings
}

// SettingsIn returns the annotations that ReadSettings reads.
func SettingsIn(annotations map[string]string) map[string]string {
	settings := maps.Clone(annotations)
	maps.DeleteFunc(settings, func(key, _ string) bool {
		return key != ignoreAnnotation && !strings.HasPrefix(key, windowAnnotationPrefix)
	})
	return settings
}

func (s *Settings) ignore(list string, catalogue map[string]*Reason) error {
	var err error
	for name := range strings.SplitSeq(list, ",") {
		switch name = strings.TrimSpace(name); {
		case catalogue[name] != nil:
			s.ignored = append(s.ignored, name)
		case name != "":
			err = fmt.Errorf("there is no reason %s", prose.Quote(name))
		}
	}
	return err
}

func (s *Settings) setWindow(key, value string) error {
	var names []string
	for _, window := range s.Windows.Named() {
		names = append(names, windowAnnotationPrefix+window.Name)
		if key != windowAnnotationPrefix+window.Name {
			continue
		}
		duration, err := ParseWindow(value)
		if err != nil {
			return fmt.Errorf("%w, so the default applies", err)
		}
		*window.Value = duration
		s.Windows.StallAnnotated = s.Windows.StallAnnotated || window.Value == &s.Windows.Stall
		return nil
	}
	return fmt.Errorf("unknown annotation; use %s or %s", strings.Join(names, ", "), ignoreAnnotation)
}

// UnreadableWindow is the window of Unreadable. Ignoring that reason silences its alert, and the
// object is still Unknown: what cannot be read is never Healthy.
func (s *Settings) UnreadableWindow() time.Duration {
	if slices.Contains(s.ignored, Unreadable.Name) {
		return Forever
	}
	return s.Windows.Grace
}

// Ignores reports whether the object's annotation silences the reason.
func (s *Settings) Ignores(reason *Reason) bool { return slices.Contains(s.ignored, reason.Name) }

// Filter adds the finding for bad annotations, and drops the ignored findings.
func (s *Settings) Filter(findings []Finding) []Finding {
	if len(s.mistakes) > 0 {
		keys := slices.Sorted(maps.Keys(s.mistakes))
		findings = append(findings, Finding{
			Reason:   BadAnnotation,
			Window:   s.Windows.Grace,
			Culprits: Blame(keys...),
			Message:  keys[0] + ": " + s.mistakes[keys[0]],
		})
	}
	return slices.DeleteFunc(findings, func(f Finding) bool { return s.Ignores(f.Reason) })
}
