package health

import (
	"testing"
	"time"
)

func TestACauseHoldsForItsEpisode(t *testing.T) {
	const start, own = 5 * time.Minute, "Widget/shop/a"
	node, registry, unknown := Cause{Name: "Node/a"}, Cause{Name: "Registry/b"}, Cause{}
	secret, itself := Cause{Name: "Secret/shop/db", Lasting: true}, Cause{Evidence: []Evidence{{"Pod/shop/a-1", "it exits"}}}
	type look struct {
		minute int
		given  Cause
		step   string
		want   string
		due    int
	}
	for name, looks := range map[string][]look{
		"before the alert, the latest stands": {{0, unknown, "", own, 15}, {1, node, "", "Node/a", 15}, {2, registry, "", "Registry/b", 15}, {3, itself, "", own, 15}},
		"lost evidence changes nothing":       {{0, node, "", "Node/a", 15}, {1, unknown, "", "Node/a", 15}, {90, unknown, "", "Node/a", 15}},
		"progress ends it":                    {{0, node, "", "Node/a", 15}, {1, unknown, "next", own, 16}},
		"after the alert, another must last a grace": {
			{0, node, "", "Node/a", 15}, {15, node, "", "Node/a", 15}, {16, registry, "", "Node/a", 15}, {17, node, "", "Node/a", 15},
			{18, registry, "", "Node/a", 15}, {19, registry, "", "Node/a", 15}, {20, registry, "", "Registry/b", 15},
		},
		"what cannot heal gets the start window from when it shows": {{0, unknown, "", own, 15}, {3, secret, "", "Secret/shop/db", 8}, {8, secret, "", "Secret/shop/db", 8}, {9, unknown, "", "Secret/shop/db", 8}},
		"and gives it back if it goes in time":                      {{0, secret, "", "Secret/shop/db", 5}, {1, itself, "", own, 15}},
	} {
		t.Run(name, func(t *testing.T) {
			var tracker Tracker
			for _, l := range looks {
				finding := Finding{Reason: roll, Window: stall, Cause: l.given, Marks: []Mark{{Name: l.step}}}
				tracker.Observe(Observation{Now: epoch.Add(time.Duration(l.minute) * time.Minute), Grace: grace, Start: start, Findings: []Finding{finding}})
				got := tracker.Verdict(ObjectID{"Widget", "shop", "a"}).Findings[0]
				if due := int(got.Deadline().Sub(epoch).Minutes()); got.Cause != l.want || due != l.due {
					t.Errorf("at minute %d the cause is %s, due at %d; want %s, due at %d", l.minute, got.Cause, due, l.want, l.due)
				}
			}
		})
	}
}
