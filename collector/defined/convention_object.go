package defined

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"

	"github.com/headway/headway/internal/system"
)

// conventional is the part of any custom object that convention gives a meaning to.
type conventional struct {
	system.Header
	Spec struct {
		Suspend   flag  `json:"suspend,omitzero"`
		Suspended flag  `json:"suspended,omitzero"`
		Pause     flag  `json:"pause,omitzero"`
		Paused    flag  `json:"paused,omitzero"`
		Replicas  count `json:"replicas,omitzero"`
	} `json:"spec,omitzero"`
	Status struct {
		ObservedGeneration count       `json:"observedGeneration,omitzero"`
		Conditions         []condition `json:"conditions,omitempty"`
		// The Gateway API has a route report to each of its parents, and a policy to each of its ancestors.
		Parents   attachments `json:"parents,omitempty"`
		Ancestors attachments `json:"ancestors,omitempty"`

		Phase  word `json:"phase,omitzero"`
		State  word `json:"state,omitzero"`
		Status word `json:"status,omitzero"`
		Health word `json:"health,omitzero"`
		Ready  word `json:"ready,omitzero"`

		Replicas          count `json:"replicas,omitzero"`
		ReadyReplicas     count `json:"readyReplicas,omitzero"`
		AvailableReplicas count `json:"availableReplicas,omitzero"`
		UpdatedReplicas   count `json:"updatedReplicas,omitzero"`
	} `json:"status,omitzero"`
	Remarks []remark `json:"headwayRemarks,omitempty"`
}

// UnmarshalJSON implements json.Unmarshaler.
func (o *conventional) UnmarshalJSON(data []byte) error {
	type plain conventional
	err := json.Unmarshal(data, (*plain)(o))
	o.Remarks = remarksOf(data, o.Remarks)
	return err
}

// condition leaves out the message, which is free text. A remark has what may be kept of that.
type condition struct {
	Type               word        `json:"type"`
	Status             word        `json:"status"`
	Reason             word        `json:"reason,omitzero"`
	ObservedGeneration count       `json:"observedGeneration,omitzero"`
	LastTransitionTime system.Time `json:"lastTransitionTime,omitzero"`
}

func (c condition) is(status string) bool { return strings.EqualFold(string(c.Status), status) }

func (c condition) String() string {
	text := "its " + string(c.Type) + " condition is " + string(c.Status)
	if c.Reason != "" && c.Reason != freeText {
		text += " (" + string(c.Reason) + ")"
	}
	return text
}

// An unknown kind may use any of these names for something else. A value of another type is then
// no evidence, and no error.

type attachments []struct {
	Conditions []condition `json:"conditions,omitempty"`
}

// UnmarshalJSON implements json.Unmarshaler.
func (a *attachments) UnmarshalJSON(data []byte) error {
	type plain attachments
	if json.Unmarshal(data, (*plain)(a)) != nil {
		*a = nil
	}
	return nil
}

// word is a status word or a short phrase, or a boolean as text.
type word string

// freeText stands for anything longer, which may quote a secret.
const freeText word = "(free text)"

var wordPattern = regexp.MustCompile(`^[A-Za-z0-9 _./-]*$`)

const maxWordBytes = 64

// UnmarshalJSON implements json.Unmarshaler.
func (w *word) UnmarshalJSON(data []byte) error {
	var text string
	switch {
	case data[0] == 't' || data[0] == 'f':
		*w = word(data)
	case data[0] != '"' || json.Unmarshal(data, &text) != nil:
	case len(text) <= maxWordBytes && wordPattern.MatchString(text):
		*w = word(text)
	default:
		*w = freeText
	}
	return nil
}

type flag bool

// UnmarshalJSON implements json.Unmarshaler.
func (f *flag) UnmarshalJSON(data []byte) error {
	*f = strings.Trim(string(data), `"`) == "true"
	return nil
}

// count is a whole number that may be absent.
type count struct {
	value int64
	known bool
}

// UnmarshalJSON implements json.Unmarshaler. Some operators write a generation as a string. Others put
// a hash there, which is harmless even when it is all digits, since it is never below a generation.
func (c *count) UnmarshalJSON(data []byte) error {
	if value, err := strconv.ParseInt(strings.Trim(string(data), `"`), 10, 64); err == nil {
		*c = count{value: value, known: true}
	}
	return nil
}

// MarshalJSON implements json.Marshaler.
func (c count) MarshalJSON() ([]byte, error) { return strconv.AppendInt(nil, c.value, 10), nil }

func (c count) below(limit int64) bool { return c.known && c.value < limit }
