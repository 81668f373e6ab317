package remarks

import "strings"

// token is a word with the punctuation around it.
type token struct{ before, core, after string }

func (t token) quoted() bool {
	return strings.ContainsAny(t.before, "\"'`") && strings.ContainsAny(t.after, "\"'`")
}

type sentence struct {
	tokens []token
	// named is the last token that was kept as a name.
	named int
}

func split(message string) *sentence {
	s := &sentence{named: -1}
	for word := range strings.FieldsSeq(strings.NewReplacer("(s)", "s", "backend(", "backend (").Replace(message)) {
		rest := strings.TrimLeft(word, "\"'`([{<*")
		core := strings.TrimRight(rest, "\"'`)]}>.,:;!?")
		s.tokens = append(s.tokens, token{word[:len(word)-len(rest)], core, rest[len(core):]})
	}
	return s
}

func (s *sentence) at(i int) token {
	if i < 0 || i >= len(s.tokens) {
		return token{}
	}
	return s.tokens[i]
}

// keep returns what is kept of a token, or "".
func (s *sentence) keep(i int) string {
	p, t, previous, next := patterns(), s.at(i), s.at(i-1), s.at(i+1)
	switch {
	case s.isName(i):
		s.named = i
		return p.releaseNumber.ReplaceAllString(t.core, "$1")
	// A word that stands in quotes by itself is somebody's value.
	case isCompound(t.core), isWord(t.core) && !t.quoted():
		return t.core
	case p.reference.MatchString(t.core), p.resource.MatchString(t.core) && next.quoted():
		return t.core
	case p.status.MatchString(t.core) && (p.code.MatchString(previous.core) || p.statusText.MatchString(next.core)),
		p.exitCode.MatchString(t.core) && s.at(i-2).core == "exit":
		return t.core
	}
	if address := p.address.FindStringSubmatch(t.core); address != nil {
		return address[1] + address[2] + address[3]
	}
	// A file's folder is often a temporary one.
	if file := p.file.FindStringSubmatch(t.core); file != nil {
		return file[1]
	}
	return ""
}

// isName reports whether the words around a token make it the name of something.
func (s *sentence) isName(i int) bool {
	p, t, previous := patterns(), s.at(i), s.at(i-1)
	if !p.name.MatchString(t.core) && (!t.quoted() || !p.quotedName.MatchString(t.core)) {
		return false
	}
	judged := p.verdict.MatchString(s.at(i+1).core + " " + s.at(i+2).core)
	switch sort := strings.TrimSuffix(strings.ToLower(previous.core), "s"); {
	case sort == "password", sort == "token", sort == "value", sort == "credential":
		return false
	// These words also come before a secret itself, so the name must be of something that was looked for.
	case sort == "secret", sort == "key":
		before := s.at(i - 2).core
		return previous.after == "" && !p.secretSort.MatchString(before) && (judged || p.search.MatchString(before) || p.qualified.MatchString(t.core))
	case t.quoted() && (judged || p.introducer.MatchString(previous.core)):
		return true
	case s.named == i-1 && previous.after == ",":
		return strings.Contains(t.core, "-")
	default:
		return (previous.after == "" || sort == "quota") && (words().sorts[sort] || isCompound(previous.core))
	}
}
