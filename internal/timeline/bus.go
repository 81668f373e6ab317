package timeline

import (
	"bytes"
	"context"
	"encoding/json"
	"reflect"
	"slices"

	"github.com/headway/headway/internal/source/lattice"
)

// Answers holds the answer steps played so far, by subject. It is the lattice.Bus of a replay.
type Answers map[string][]*Answer

// Add makes the answer the latest on its subject.
func (a Answers) Add(answer *Answer) {
	a[answer.Subject] = append(slices.DeleteFunc(a[answer.Subject], func(old *Answer) bool {
		return answer.Request == nil || bytes.Equal(old.Request, answer.Request)
	}), answer)
}

// To returns what a request gets.
func (a Answers) To(subject string, body []byte) lattice.Response {
	for _, answer := range slices.Backward(a[subject]) {
		if !answer.matches(body) {
			continue
		}
		response := lattice.Response{NoResponders: answer.Error == NoResponders, Denied: answer.Error == Denied, Withheld: answer.Error == Withheld}
		for _, reply := range answer.Replies {
			response.Replies = append(response.Replies, reply)
		}
		return response
	}
	return lattice.Response{NoResponders: true}
}

// Ask implements lattice.Bus.
func (a Answers) Ask(_ context.Context, _ lattice.Audience, requests []lattice.Request) ([]lattice.Response, error) {
	responses := make([]lattice.Response, len(requests))
	for i, request := range requests {
		responses[i] = a.To(request.Subject, request.Body)
	}
	return responses, nil
}

func (a *Answer) matches(body []byte) bool {
	var want, got any
	_ = json.Unmarshal(a.Request, &want)
	_ = json.Unmarshal(body, &got)
	return want == nil || isSubset(want, got)
}

func isSubset(want, got any) bool {
	wanted, isMapping := want.(map[string]any)
	if !isMapping {
		return reflect.DeepEqual(want, got)
	}
	fields, _ := got.(map[string]any)
	for key, value := range wanted {
		if !isSubset(value, fields[key]) {
			return false
		}
	}
	return true
}
