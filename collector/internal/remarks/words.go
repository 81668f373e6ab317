package remarks

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

var (
	// words.txt has the words of errors, without their endings. One in capitals is known only as written.
	//go:embed words.txt
	wordList string
	// sorts.txt has the words that are followed by a name.
	//go:embed sorts.txt
	sortList string
)

type vocabulary struct{ known, sorts map[string]bool }

var words = sync.OnceValue(func() vocabulary {
	return vocabulary{known: setOf(wordList + sortList), sorts: setOf(sortList)}
})

func setOf(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

// endings pairs each ending with what it replaces.
var endings = [][2]string{{"", ""}, {"s", ""}, {"es", ""}, {"'s", ""}, {"ies", "y"}, {"ed", ""}, {"ed", "e"}, {"ied", "y"}, {"ing", ""}, {"ing", "e"}, {"ly", ""}}

// isWord allows a capital at the start, an ending, and "un" or "re" before.
func isWord(word string) bool {
	known := words().known
	if word == "" || known[word] || known[strings.TrimSuffix(word, "s")] {
		return word != ""
	}
	word = strings.ToLower(word[:1]) + word[1:]
	for _, prefix := range []string{"", "un", "re"} {
		for _, ending := range endings {
			stem, hasPrefix := strings.CutPrefix(word, prefix)
			if stem, hasEnding := strings.CutSuffix(stem, ending[0]); hasPrefix && hasEnding && known[stem+ending[1]] {
				return true
			}
		}
	}
	return false
}

// isCompound is true of a kind or a reason that is made of known words, such as PodDisruptionBudgets.
func isCompound(word string) bool {
	parts := patterns().capitalised.FindAllString(word, -1)
	return len(parts) > 1 && strings.Join(parts, "") == word &&
		!slices.ContainsFunc(parts, func(part string) bool { return len(part) == 1 || part == "Password" || !isWord(part) })
}
