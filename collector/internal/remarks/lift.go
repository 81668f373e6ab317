// Package remarks reads what operators write for people, such as the message of a condition.
//
// Such text can quote any value of a Secret, and often holds a duration, a port or a count of attempts that
// differs at each retry. So only the words of a vocabulary are kept, with the names that they introduce.
package remarks

import (
	"slices"
	"strings"

	"github.com/headway/headway/internal/prose"
)

const (
	maxReadCharacters = 4096
	// A chain of errors says what was tried at its start, and what went wrong at its end.
	maxHeadWords, maxTailWords = 20, 30
	gap                        = "…"
)

// Lift returns the known words and names of a message, with "…" for what lies between them.
// Lifting the result again changes nothing.
func Lift(message string) string {
	message = strings.Join(strings.Fields(prose.Shorten(message, maxReadCharacters)), " ")
	s := split(prose.WithoutSecrets(strings.ReplaceAll(message, `\"`, `"`)))
	var kept []string
	known := 0
	for i, t := range s.tokens {
		if text := s.keep(i); text != "" {
			kept, known = append(kept, t.before+text+t.after), known+1
		} else if len(kept) > 0 && t.core != "" {
			kept = withGap(kept, t.after)
		}
	}
	if len(kept) > maxHeadWords+1+maxTailWords {
		kept = append(withGap(kept[:maxHeadWords:maxHeadWords], ""), kept[len(kept)-maxTailWords:]...)
	}
	text := strings.TrimRight(strings.Join(kept, " "), gap+" .,:;")
	if known == 1 && len(s.tokens) > 1 {
		return ""
	}
	return prose.Outside(text)
}

// signsOfTrouble are parts of words, or with their spaces whole ones. A pattern would cost far more on an Application's thousands of messages.
var signsOfTrouble = strings.Split("fail,error,errimage,exception,invalid,denied,forbidden,refus,reject,exceed,expired,missing,conflict,blocked,delay, stall,"+
	"insufficient,immutable,illegal,malformed,unknown,backoff,back-off,oomkilled,toomany,throttl,evict,drain,disruption,deadline,"+
	"timed out,timeout waiting,timeout after,i/o timeout,waiting for, not , no ,cannot,n't , must , already , still , required, too , only ,"+
	"unable,unavailable,unauthorized,unhealthy,unreachable,unready,unschedulable,unsupported,unexpected,unrecoverable,unsuccessful", ",")

// TellsOfTrouble is false of a message such as "Reconciliation in progress".
func TellsOfTrouble(message string) bool {
	message = " " + strings.ToLower(prose.Shorten(message, maxReadCharacters)) + " "
	return slices.ContainsFunc(signsOfTrouble, func(sign string) bool { return strings.Contains(message, sign) })
}

// withGap ends the words with one gap, and keeps the punctuation that ends a clause.
func withGap(words []string, after string) []string {
	if last := len(words) - 1; strings.HasPrefix(words[last], gap) {
		words = words[:last]
	}
	return append(words, gap+after[len(strings.TrimRight(after, ".,:;")):])
}
