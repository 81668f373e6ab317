package health

import (
	"cmp"
	"strings"
)

// Idea is a trouble that several operators have, each under a reason of its own name. It holds the
// part of the runbook that is true of them all.
type Idea struct {
	// Title heads its section of docs/reasons.md.
	Title string
	// Class and Summary are those of a reason that gives none.
	Class   Class
	Summary string
	// Meaning, Impact and Mend come before a reason's own.
	Meaning, Impact, Mend string
}

// As makes one operator's reason for the idea. Its Meaning, Impact and Mend say only what that operator adds.
func (i *Idea) As(own Reason) *Reason {
	join := func(shared, added string) string { return strings.TrimSpace(shared + " " + added) }
	own.Idea, own.Class, own.Summary = i, cmp.Or(own.Class, i.Class), cmp.Or(own.Summary, i.Summary)
	own.Meaning, own.Impact, own.Mend = join(i.Meaning, own.Meaning), join(i.Impact, own.Impact), join(i.Mend, own.Mend)
	return &own
}
