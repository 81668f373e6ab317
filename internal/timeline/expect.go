package timeline

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// Expect is a claim about one object's verdict. Fields that are left out are not checked.
type Expect struct {
	health.ObjectID
	State health.State `json:"state"`
	// Reasons is the exact set.
	Reasons Names    `json:"reasons,omitzero"`
	Overdue *Overdue `json:"overdue,omitempty"`
	// Culprits must all be named by some finding. An empty list means that none is.
	Culprits Names `json:"culprits,omitzero"`
	// OnlyCulprits is the exact set over all findings.
	OnlyCulprits Names `json:"onlyCulprits,omitzero"`
	// Message must be part of some finding's message.
	Message string `json:"message,omitempty"`
	// Cause must be that of some finding.
	Cause string `json:"cause,omitempty"`
	// Facts maps a series, written without kind, namespace and name, to its value. Null means no such series.
	Facts map[string]*float64 `json:"facts,omitempty"`
}

// Names is a set of names. Broker ids may be written as numbers.
type Names []string

// UnmarshalJSON implements json.Unmarshaler.
func (n *Names) UnmarshalJSON(data []byte) error {
	var items []Payload
	if err := json.Unmarshal(data, &items); err != nil {
		return fmt.Errorf("expect: %s should be a list of names", prose.Quote(string(data)))
	}
	*n = Names{}
	for _, item := range items {
		*n = append(*n, string(item))
	}
	return nil
}

func (n Names) sorted() Names {
	return slices.Compact(slices.SortedFunc(slices.Values(n), health.CompareNames))
}

func (n Names) equal(other Names) bool { return slices.Equal(n.sorted(), other.sorted()) }

// Overdue is either whether any finding is overdue, or the exact set of reasons that are.
type Overdue struct {
	any     bool
	reasons Names
}

// UnmarshalJSON implements json.Unmarshaler.
func (o *Overdue) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &o.any) != nil && json.Unmarshal(data, &o.reasons) != nil {
		return errors.New("expect: overdue should be true, false or a list of reasons")
	}
	return nil
}

func (e *Expect) validate(systems []*system.System) error {
	switch {
	case !slices.ContainsFunc(systems, func(s *system.System) bool { return s.Kind() == e.Kind }):
		return fmt.Errorf("expect: Headway judges no kind %s; see --kinds and --definitions", prose.Quote(e.Kind))
	case e.Name == "":
		return errors.New("expect needs a name")
	case e.State != health.Gone && !slices.Contains(health.States, e.State):
		return fmt.Errorf("expect: state is %s, not Gone or one of %v", prose.Quote(string(e.State)), health.States)
	}
	return nil
}

// check returns what is not as expected.
func (e *Expect) check(snapshot engine.Snapshot) []string {
	verdict := snapshot.Verdict(e.ObjectID)
	var reasons, overdue, culprits, messages, causes Names
	for _, finding := range verdict.Findings {
		reasons = append(reasons, finding.Reason.Name)
		culprits = append(culprits, finding.Culprits...)
		messages = append(messages, finding.Message)
		causes = append(causes, finding.Cause)
		if finding.Overdue {
			overdue = append(overdue, finding.Reason.Name)
		}
	}

	var misses []string
	require := func(holds bool, format string, args ...any) {
		if !holds {
			misses = append(misses, fmt.Sprintf(format, args...))
		}
	}
	require(verdict.State == e.State, "state is %s with reasons %v, expected %s", verdict.State, reasons, e.State)
	require(e.Reasons == nil || e.Reasons.equal(reasons), "reasons are %v, expected %v", reasons, e.Reasons)
	if o := e.Overdue; o != nil && o.reasons != nil {
		require(o.reasons.equal(overdue), "overdue are %v, expected %v", overdue, o.reasons)
	} else if o != nil {
		require(o.any == (len(overdue) > 0), "overdue are %v, expected overdue: %t", overdue, o.any)
	}
	if e.Culprits != nil {
		unnamed := slices.ContainsFunc(e.Culprits, func(name string) bool { return !slices.Contains(culprits, name) })
		require(!unnamed && (len(e.Culprits) == 0) == (len(culprits) == 0), "culprits are %v, expected %v", culprits.sorted(), e.Culprits)
	}
	require(e.OnlyCulprits == nil || e.OnlyCulprits.equal(culprits), "culprits are %v, expected only %v", culprits.sorted(), e.OnlyCulprits)
	require(strings.Contains(strings.Join(messages, "\n"), e.Message), "messages are %q, expected one with %q", messages, e.Message)
	require(e.Cause == "" || slices.Contains(causes, e.Cause), "causes are %v, expected %s", causes, e.Cause)
	return append(misses, e.checkFacts(snapshot.Find(e.ObjectID))...)
}

func (e *Expect) checkFacts(object *engine.Object) []string {
	values := map[string]float64{}
	if object != nil {
		for _, fact := range object.Facts {
			values[fact.String()] = fact.Value
		}
	}
	var misses []string
	for _, series := range slices.Sorted(maps.Keys(e.Facts)) {
		want := e.Facts[series]
		switch got, present := values[series]; {
		case want == nil && present:
			misses = append(misses, fmt.Sprintf("%s is %v, expected no such series", series, got))
		case want != nil && !present:
			misses = append(misses, fmt.Sprintf("there is no series %s, expected %v", series, *want))
		case want != nil && got != *want:
			misses = append(misses, fmt.Sprintf("%s is %v, expected %v", series, got, *want))
		}
	}
	return misses
}
