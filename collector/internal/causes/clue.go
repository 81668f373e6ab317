package causes

import (
	"fmt"
	"strings"
	"time"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// clockSkew is how far a kubelet's clock, which dates its Events, may be behind the API server's.
const clockSkew = 5 * time.Second

// clue is what an Event said. It is remembered for as long as the same question is asked at every pass,
// since the Event may expire, or be dropped in a flood, while it is still true.
type clue struct {
	Says string `json:"says"`
	// At is when this was first heard. Repeats leave it alone, since each change is saved.
	At time.Time `json:"at,omitzero"`
}

// question asks for the latest Event on a topic.
type question struct {
	topic topic
	about []Subject
	// key tells it from the other questions on that topic, and from those of earlier troubles.
	key string
	// since is the start of the trouble. What was last said before it is stale.
	since time.Time
	// fits may be nil.
	fits func(*event) bool
}

// ask returns the known phrases of the answer, or "".
func (m *Memory) ask(in system.Input, q question) string {
	key := string(q.topic) + " " + q.key
	best := m.last.Clues[key]
	if latest := q.latest(in); latest != nil && latest.Message != best.Says && !latest.Last.Before(best.At) {
		best = clue{Says: latest.Message, At: latest.Last.Time}
	}
	if best.Says != "" {
		if m.Clues == nil {
			m.Clues = map[string]clue{}
		}
		m.Clues[key] = best
	}
	return best.Says
}

// from asks only about what was said since then. Another start makes it another question.
func (q question) from(since time.Time) question {
	q.key, q.since = fmt.Sprint(q.key, " since ", since.Unix()), health.Latest(q.since, since)
	return q
}

func (q question) latest(in system.Input) (latest *event) {
	for _, subject := range q.about {
		for _, e := range system.Linked[*event](in, events, subject.link(q.topic)) {
			switch {
			// A StatefulSet's pod has the name of the one before it.
			case e.About.UID != subject.UID && e.About.UID != "" && subject.UID != "":
			case e.Last.Add(clockSkew).Before(q.since), q.fits != nil && !q.fits(e):
			case latest == nil || !e.Last.Before(latest.Last.Time):
				latest = e
			}
		}
	}
	return latest
}

// ofPod is a question about the pod or, if its trouble is in one, about that container.
func ofPod(r pods.Reading, t topic) question {
	q := question{topic: t, about: []Subject{SubjectOf("Pod", r.Pod)}, key: r.Identity(), since: r.Created()}
	if c := r.Container; c != nil {
		q.key += "/" + c.Name
		q.fits = func(e *event) bool { return e.About.Part == "" || strings.HasSuffix(e.About.Part, "{"+c.Name+"}") }
	}
	return q
}
