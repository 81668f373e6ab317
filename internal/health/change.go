package health

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// Change is the last change of what an object runs. Any field may be unknown. Its JSON form is a promise to users.
type Change struct {
	// From and To are images, with commas between them, or versions. They are equal if something else changed.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	// Revision is the object's own number or name for the change.
	Revision string    `json:"revision,omitempty"`
	At       time.Time `json:"at,omitzero"`
	// Manager is the field manager that wrote the spec, such as helm or kubectl-set.
	Manager string `json:"manager,omitempty"`
	// Helm names the release, its revision and its chart, as far as the object does.
	Helm string `json:"helm,omitempty"`
	// Note is the annotation kubernetes.io/change-cause.
	Note string `json:"changeCause,omitempty"`
}

const listSeparator = ", "

// ListImages writes the images of one pod template as From and To hold them.
func ListImages(images []string) string { return strings.Join(images, listSeparator) }

// After completes what the objects say now with what they said before. They forget the last revision
// once it has gone, and they credit a later edit of the replicas to whoever made that.
func (c Change) After(before Change, now time.Time) Change {
	switch {
	case before.To == "" && before.Revision == "":
	case c.To == "" && c.Revision == "":
		return before
	case c.To == before.To && c.Revision == before.Revision:
		c.From, c.At, c.Manager = cmp.Or(before.From, c.From), cmp.Or(before.At, c.At), cmp.Or(before.Manager, c.Manager)
	default:
		if c.From = cmp.Or(c.From, before.To); !c.At.After(before.At) {
			c.At = now.Truncate(time.Second).UTC()
		}
	}
	return c
}

// Brief leaves out the images that stayed, if any changed.
func (c Change) Brief() Change {
	if c.From == c.To || !strings.Contains(c.To, listSeparator) {
		return c
	}
	from, to := strings.Split(c.From, listSeparator), strings.Split(c.To, listSeparator)
	only := func(these, others []string) string {
		return ListImages(slices.DeleteFunc(slices.Clone(these), func(image string) bool { return slices.Contains(others, image) }))
	}
	if gone, added := only(from, to), only(to, from); gone != "" && added != "" {
		c.From, c.To = gone, added
	}
	return c
}

// What says what changed, without when or by whom: "from web:1 to web:2 (revision 4)".
func (c Change) What() string {
	var text string
	switch {
	case c.To == "" && c.Revision != "":
		return "to revision " + c.Revision
	case c.To == "":
		return "its spec"
	case c.From == "":
		text = "now at " + c.To
	case c.From == c.To:
		text = "its settings, still at " + c.To
	default:
		text = "from " + c.From + " to " + c.To
	}
	if c.Revision != "" {
		text += " (revision " + c.Revision + ")"
	}
	return text
}
