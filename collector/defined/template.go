package defined

import (
	"errors"
	"regexp"
	"strings"

	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

const holeStart = "${"

// splitTemplate cuts text at each ${...}. The pieces alternate, and begin and end with plain text.
// $${ stands for a plain ${.
func splitTemplate(source string) ([]string, error) {
	pieces := []string{""}
	for {
		before, rest, found := strings.Cut(source, holeStart)
		if pieces[len(pieces)-1] += before; !found {
			return pieces, nil
		}
		if strings.HasSuffix(before, "$") {
			pieces[len(pieces)-1] += "{"
			source = rest
			continue
		}
		end := closingBrace(rest)
		if end < 0 {
			return nil, errors.New("a ${ has no closing }")
		}
		pieces, source = append(pieces, rest[:end], ""), rest[end+1:]
	}
}

func closingBrace(cel string) int {
	depth, quote := 0, byte(0)
	for i := 0; i < len(cel); i++ {
		switch c := cel[i]; {
		case quote != 0 && c == '\\':
			i++
		case quote != 0 && c == quote:
			quote = 0
		case quote != 0:
		case c == '\'' || c == '"':
			quote = c
		case c == '{':
			depth++
		case c == '}' && depth == 0:
			return i
		case c == '}':
			depth--
		}
	}
	return -1
}

// generalForm is a template as a runbook shows it, for no object in particular.
func generalForm(source string) string {
	pieces, _ := splitTemplate(source)
	for i := 1; i < len(pieces); i += 2 {
		pieces[i] = "…"
	}
	return strings.Join(pieces, "")
}

// checkQuoting refuses a value inside a command's own quotes, where its quoting would be undone.
func checkQuoting(pieces []string) error {
	quote := byte(0)
	for i := 0; i < len(pieces); i += 2 {
		plain, escaped := pieces[i], false
		for j := range len(plain) {
			switch c := plain[j]; {
			case c == '$' && quote != 0 && placeholderAt(plain[j:]):
				return errQuoted
			case escaped:
				escaped = false
			case c == '\\' && quote != '\'':
				escaped = true
			case c == quote:
				quote = 0
			case quote == 0 && (c == '\'' || c == '"' || c == '`'):
				quote = c
			}
		}
		if (quote != 0 || escaped) && i+1 < len(pieces) {
			return errQuoted
		}
	}
	return nil
}

var errQuoted = errors.New("take the value out of the quotes: Headway quotes it for the shell")

var placeholder = regexp.MustCompile(`( -n \$NAMESPACE|\$NAMESPACE|\$NAME|\$KIND)\b`)

func placeholderAt(text string) bool {
	at := placeholder.FindStringIndex(text)
	return at != nil && at[0] == 0
}

// filled is a template whose expressions have been evaluated. The object's name and namespace go in
// later, since an object from a file gets its namespace after it is decoded.
type filled []string

func (f filled) text(resource *system.Resource, meta *system.Meta) string {
	var text strings.Builder
	for i, piece := range f {
		if i%2 == 0 && strings.Contains(piece, "$") {
			piece = placeholder.ReplaceAllStringFunc(piece, func(name string) string { return valueOf(name, resource, meta) })
		}
		text.WriteString(piece)
	}
	return text.String()
}

func valueOf(name string, resource *system.Resource, meta *system.Meta) string {
	switch {
	case name == "$KIND":
		return prose.Command(kubectlName(resource))
	case name == "$NAME":
		return prose.Command(meta.Name)
	case name == "$NAMESPACE":
		return prose.Command(meta.Namespace)
	case meta.Namespace == "":
		return ""
	default:
		return " " + prose.Command("-n", meta.Namespace)
	}
}

// kubectlName has the group, since "cluster" alone could be of several, and no guessed plural.
func kubectlName(resource *system.Resource) string {
	return strings.ToLower(resource.GroupKind().String())
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
