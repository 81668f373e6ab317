package prose

import (
	"regexp"
	"strings"
)

// zsh expands a word that begins with "=", and any shell a "~", so neither may start a bare word.
var bareWord = regexp.MustCompile(`^[A-Za-z0-9_./:@,+-][A-Za-z0-9_./:@,+=-]*$`)

// Command writes a command that is safe to paste into a shell, whatever its arguments hold.
func Command(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		if quoted[i] = word; !bareWord.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(Plain(word), "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

// Kubectl is Command for kubectl in one namespace, or in none for "".
func Kubectl(namespace string, words ...string) string {
	if namespace == "" {
		return "kubectl " + Command(words...)
	}
	return Command("kubectl", "-n", namespace) + " " + Command(words...)
}
