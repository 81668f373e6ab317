// Package prose fits names, counts, durations and users' text into sentences.
package prose

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

const (
	maxQuotedRunes = 120
	maxListedNames = 5
)

// Quote fits text from an object into a message: short, on one line, with no credentials, and with control characters escaped.
func Quote(text string) string {
	return strconv.Quote(Shorten(WithoutSecrets(Shorten(text, maxReadRunes)), maxQuotedRunes))
}

// Shorten cuts text after that many characters, and marks the cut.
func Shorten(text string, characters int) string {
	for at := range text {
		if characters--; characters < 0 {
			return text[:at] + "…"
		}
	}
	return text
}

// List joins a few names for a message: "101, 102, 103, 104, 105 and 4 more".
func List(names []string) string { return join(names, len(names), ", ") }

// ListOf is List for the first names of a larger total.
func ListOf(first []string, total int) string { return join(first, total, ", ") }

// ListPhrases is List for items that hold commas: "broker 1, pod kafka-1; broker 2, pod kafka-2".
func ListPhrases(phrases []string) string { return join(phrases, len(phrases), "; ") }

func join(names []string, total int, separator string) string {
	if names = names[:min(len(names), maxListedNames)]; len(names) == total {
		return strings.Join(names, separator)
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names, separator), total-len(names))
}

// Count writes a number with its noun: "1 pod", "3 pods".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// Duration writes a duration for people, in its two largest units: "13m", "1h5m", "2d3h".
// The longest there is stands for no limit, and is "inf".
func Duration(d time.Duration) string {
	if d == math.MaxInt64 {
		return "inf"
	}
	d = max(d, 0).Round(time.Second)
	sizes := []time.Duration{24 * time.Hour, time.Hour, time.Minute, time.Second}
	const units = "dhms"
	for i, size := range sizes[:len(sizes)-1] {
		if d < size {
			continue
		}
		text := fmt.Sprintf("%d%c", d/size, units[i])
		if rest := d % size / sizes[i+1]; rest > 0 {
			text += fmt.Sprintf("%d%c", rest, units[i+1])
		}
		return text
	}
	return fmt.Sprintf("%ds", d/time.Second)
}

// Plain shows control characters as escapes, so that text from an object cannot drive the
// terminal or forge a line of a CI log.
func Plain(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r == utf8.RuneError || !unicode.IsGraphic(r) }) {
		return text
	}
	var plain strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			plain.WriteRune(r)
		} else {
			plain.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return plain.String()
}
