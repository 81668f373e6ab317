package health

import "regexp"

// Metric declares a gauge. Every series of it also carries kind, namespace and name.
// Systems that share a metric share the pointer.
type Metric struct {
	Name   string
	Help   string
	Labels []string
}

// Fact is one series of a Metric. Labels holds a value for each of the metric's label names.
type Fact struct {
	Metric *Metric
	Labels []string
	Value  float64
}

var wordPattern = regexp.MustCompile(`^[A-Za-z0-9_.-]{1,64}$`)

// Word makes a label value of a status field that should hold one word but that no schema
// restricts, so that free text never becomes a label.
func Word(value string) string {
	switch {
	case value == "":
		return "Unset"
	case wordPattern.MatchString(value):
		return value
	default:
		return "Other"
	}
}
