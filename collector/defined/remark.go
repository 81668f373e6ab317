package defined

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/headway/headway/collector/internal/remarks"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

const (
	// maxRemarks bounds what is kept of one object, and maxMessages and maxDepth the search for it.
	maxRemarks, maxMessages, maxDepth = 4, 40, 5
)

// messageKeys are the fields of a status, at any depth, in which operators say what is wrong.
var messageKeys = strings.Fields("message error errorMessage lastError failureMessage failureReason phaseReason validationErrors")

// remark is what is kept of one message that tells of trouble.
type remark struct {
	// Source is such as "its Ready condition" or "its status".
	Source string `json:"source"`
	Text   string `json:"text"`
	// At is when its condition last changed or, if it is Ended, when the work that it is about did end.
	At    time.Time `json:"at,omitzero"`
	Ended bool      `json:"ended,omitzero"`
	// Earlier marks a condition from before the present state of the main one.
	Earlier bool `json:"earlier,omitzero"`
	// Namespace is where the object's operator is at work, if that is not the object's own.
	Namespace string `json:"namespace,omitempty"`
	// Awaited are the objects of this cluster that the message says were waited for.
	Awaited []health.ObjectID `json:"awaited,omitempty"`
}

// remarkSearch walks through one object's status.
type remarkSearch struct {
	generation int64
	found      []foundRemark
	read       int
}

type foundRemark struct {
	remark
	// main is set for the condition that sums the object up, and current for one that is known to be of its latest spec.
	main, current bool
	// adverse is set for a condition whose status alone says that something is wrong.
	adverse bool
}

// remarksOf returns those of an object in JSON, with the most telling first. A recording has no messages to
// lift them from, and holds the remarks themselves.
func remarksOf(data []byte, recorded []remark) []remark {
	if recorded != nil {
		recorded = recorded[:min(len(recorded), maxRemarks)]
		for i, r := range recorded {
			recorded[i].Source, recorded[i].Text, recorded[i].Namespace = clip(r.Source), prose.Outside(r.Text), namespacePattern.FindString(r.Namespace)
			if r.Awaited != nil {
				recorded[i].Awaited = awaitedIn(recorded[i].Text)
			}
		}
		return recorded
	}
	object := gjson.ParseBytes(data)
	status, s := object.Get("status"), remarkSearch{generation: object.Get("metadata.generation").Int()}
	s.walk(status, remark{Source: "its status", Namespace: cmp.Or(object.Get("spec.destination.namespace").Str, object.Get("spec.targetNamespace").Str)}, 0)
	if len(s.found) == 0 {
		return nil
	}
	var conditions []condition
	for _, c := range status.Get("conditions").Array() {
		conditions = append(conditions, conditionOf(c))
	}
	main, mainSpeaks := mainOf(conditions, mainConditions), false
	for i, f := range s.found {
		s.found[i].main = f.Source == sourceOf(main)
		mainSpeaks = mainSpeaks || s.found[i].main
	}
	slices.SortStableFunc(s.found, func(a, b foundRemark) int { return cmp.Compare(b.weight(), a.weight()) })

	var kept []remark
	for _, f := range s.found {
		if len(kept) == maxRemarks || slices.ContainsFunc(kept, func(k remark) bool { return strings.Contains(k.Text, f.Text) }) {
			continue
		}
		f.Earlier = !f.At.IsZero() && f.At.Before(main.LastTransitionTime.Time) && !f.Ended && (mainSpeaks || !f.current)
		if !object.Get("spec.kubeConfig").Exists() {
			f.Awaited = awaitedIn(f.Text)
		}
		kept = append(kept, f.remark)
	}
	return kept
}

// weight takes a longer message to say more.
func (f foundRemark) weight() int {
	if f.main {
		return maxKeptBytes
	}
	return len(f.Text)
}

// walk passes over what says of itself that it is well, or that it is of an earlier spec.
func (s *remarkSearch) walk(node gjson.Result, within remark, depth int) {
	if depth > maxDepth || s.read >= maxMessages || !mayHoldMessage(node) {
		return
	}
	f := foundRemark{remark: within}
	if node.IsObject() {
		if c := conditionOf(node); c.Type != "" && (c.Status != "" || !c.LastTransitionTime.IsZero()) {
			if c.isWell() || c.ObservedGeneration.below(s.generation) {
				return
			}
			f.Source, f.At, f.current = sourceOf(c), c.LastTransitionTime.Time, c.ObservedGeneration.known
			f.adverse = (c.is("False") && senseOf(c.Reason) != good) || senseOf(c.Type) == bad
		} else if phase := node.Get("phase").Str; depth > 0 && phase == "Succeeded" {
			return
		} else if ended := node.Get("finishedAt").Time(); !f.Ended && !ended.IsZero() {
			f.At, f.Ended = ended.UTC(), true
		}
		f.Namespace = cmp.Or(node.Get("namespace").Str, f.Namespace)
	}
	node.ForEach(func(key, value gjson.Result) bool {
		if slices.Contains(messageKeys, key.Str) && !value.IsObject() {
			s.lift(value, f)
		} else if key.Str != "history" {
			s.walk(value, f.remark, depth+1)
		}
		return s.read < maxMessages
	})
}

// mayHoldMessage spares a walk through the thousands of entries of an inventory.
func mayHoldMessage(node gjson.Result) bool {
	return node.Type == gjson.JSON && slices.ContainsFunc(messageKeys, func(key string) bool { return strings.Contains(node.Raw, key) })
}

func (s *remarkSearch) lift(messages gjson.Result, f foundRemark) {
	for _, message := range messages.Array() {
		if s.read < maxMessages && (f.adverse || remarks.TellsOfTrouble(message.Str)) {
			s.read++
			if f.Text = remarks.Lift(message.Str); f.Text != "" {
				f.Namespace = namespacePattern.FindString(f.Namespace)
				s.found = append(s.found, f)
			}
		}
	}
}

func conditionOf(node gjson.Result) (c condition) {
	if node.Get("type").Exists() {
		// Its fields take a value that they cannot read for none.
		_ = json.Unmarshal([]byte(node.Raw), &c)
	}
	return c
}

func sourceOf(c condition) string { return "its " + string(c.Type) + " condition" }

// troubleTypes are true in times of trouble or of work, although their names have no such word.
var troubleTypes = strings.Fields("Conflicted Deleting Remediating RollingOut")

// isWell goes by the name, since Ready is well when it is true, and Stalled when it is false.
func (c condition) isWell() bool {
	meansTrouble := senseOf(c.Type) > good || slices.Contains(troubleTypes, string(c.Type))
	switch {
	case strings.Contains(string(c.Type), "Warning"):
		return true
	case c.is("True"):
		return !meansTrouble && senseOf(c.Reason) != bad
	default:
		return c.is("False") && meansTrouble && c.Type != "Progressing"
	}
}

var (
	namespacePattern = regexp.MustCompile(`^[a-z0-9-]{1,63}$`)
	// Flux and Helm write "Deployment/shop/web status: 'InProgress'" or "Deployment/shop/web not ready".
	awaitedPattern = regexp.MustCompile(`\b([A-Z][A-Za-z0-9]*(?:/[a-z0-9][a-z0-9.-]*){1,2}) (?:status:|not ready)`)
)

func awaitedIn(text string) []health.ObjectID {
	var names []string
	for _, match := range awaitedPattern.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	return objectIDs(names)
}
