package prose

import (
	"strings"
)

const bareCharacters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_./:@,+=-"

// isBare reports whether a word needs no quotes. zsh expands one that begins with "=".
func isBare(word string) bool {
	return word != "" && word[0] != '=' && strings.TrimLeft(word, bareCharacters) == ""
}

// Command writes a command that is safe to paste into a shell, whatever its arguments hold.
func Command(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		if quoted[i] = word; !isBare(word) {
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
