package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/headway/headway/internal/system"
)

func TestAFloodIsBoundedAndSparesWhatAJudgeReads(t *testing.T) {
	const limit = 50
	s := newStore(&system.Resource{Limit: limit, Links: func(object system.Object) []string {
		subject, _, _ := strings.Cut(object.Head().Metadata.Name, ".")
		return []string{subject}
	}})
	put := func(name string) { s.put(&system.Header{Metadata: system.Meta{Name: name}}, func(*entry) {}) }
	for _, subject := range []string{"quiet", "noisy"} {
		s.slot(s.linkKey("", subject)).readers = []*entry{{}}
	}
	put("quiet.once")
	for i := range 20 * limit {
		put(fmt.Sprint("noisy.", i))
		put(fmt.Sprint("other-", i))
	}
	if kept := len(s.objects[""]); kept != limit || len(s.slots) > limit || len(s.arrivals.places) != limit {
		t.Errorf("it keeps %d objects, %d slots and %d arrivals, with a limit of %d", kept, len(s.slots), len(s.arrivals.places), limit)
	}
	for _, name := range []string{"quiet.once", fmt.Sprint("noisy.", 20*limit-1), fmt.Sprint("other-", 20*limit-1)} {
		if s.get(objectKey{name: name}) == nil {
			t.Errorf("%s is gone", name)
		}
	}
}
