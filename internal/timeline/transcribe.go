package timeline

import (
	"crypto/sha256"
	"encoding/json"

	"github.com/headway/headway/internal/source/lattice"
	"github.com/headway/headway/internal/system"
)

// Transcribe returns a function that turns the transcripts of one lattice into steps without a time,
// and gives record those that say something new. The steps of a round come in one call and must get
// one time, or a replay would poll between them.
func Transcribe(record func(...Step)) func(lattice.Transcript) {
	var state system.WatchState
	written := map[string][sha256.Size]byte{}
	return func(t lattice.Transcript) {
		var steps []Step
		if t.State != state {
			state = t.State
			steps = append(steps, Step{Source: &Source{Lattice: t.Lattice, State: state}})
		}
		for _, message := range t.Events {
			steps = append(steps, Step{Publish: &Publish{Subject: message.Subject, Data: message.Data}})
		}
		for _, exchange := range t.Exchanges {
			answer := answerOf(exchange)
			encoded, _ := json.Marshal(answer)
			if sum := sha256.Sum256(encoded); written[answer.Subject] != sum {
				written[answer.Subject] = sum
				steps = append(steps, Step{Answer: answer})
			}
		}
		if len(steps) > 0 {
			record(steps...)
		}
	}
}

func answerOf(exchange lattice.Exchange) *Answer {
	answer := &Answer{Subject: exchange.Subject, Request: exchange.Body}
	switch {
	case exchange.Denied:
		answer.Error = Denied
	case exchange.Withheld:
		answer.Error = Withheld
	case exchange.NoResponders:
		answer.Error = NoResponders
	default:
		answer.Replies = []Payload{}
		for _, reply := range exchange.Replies {
			answer.Replies = append(answer.Replies, reply)
		}
	}
	return answer
}
