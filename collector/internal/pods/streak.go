package pods

import (
	"cmp"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

const (
	// shortRun is the longest run after which the kubelet still backs off further.
	shortRun = 10 * time.Minute
	// The kubelet restarts a container at once the first time. Then its wait doubles, from firstBackOff to longestBackOff.
	firstBackOff, longestBackOff = 10 * time.Second, 5 * time.Minute
	// shortestProof is the least that a run after a failure must last to be believed. The status of a
	// container that has died can say that it runs for half of that.
	shortestProof = time.Minute
)

// streak is what is remembered of a container's failures in a row, whose exits the core counts as laps.
// It ends as the kubelet's back-off does, when the container has been well for shortRun.
type streak struct {
	// Earlier counts the container's exits from before the streak.
	Earlier int `json:"earlier,omitempty"`
	// Longest is the longest run that has ended in it.
	Longest time.Duration `json:"longest,omitempty"`
	// BackedOff means that the kubelet itself has called it a crash loop.
	BackedOff bool `json:"backedOff,omitempty"`
	// CameBack means that the container has been ready since an exit.
	CameBack bool `json:"cameBack,omitempty"`
	// Cause outlasts the message that gave it, which may show for only seconds between back-offs.
	Cause string `json:"cause,omitempty"`
}

// proof is how long the container must run to have clearly outlived the streak.
func (s *streak) proof() time.Duration { return max(shortestProof, 2*s.Longest) }

// follow returns the container's streak and its exits, or nil if it has none.
func (rd *reader) follow(p *Pod, c *Container) (*streak, health.Laps) {
	if (c.exits() == 0 && c.Waiting == "") || p.IsDone(c) {
		return nil, nil
	}
	key := "exits of " + p.Identity() + "/" + c.Name
	lap := health.Lap{At: cmp.Or(c.lastExit(), rd.Now)}
	s := rd.before[key]
	if s == nil || (c.ranLong() && c.exits() > s.Earlier+1) {
		rd.Memory.Forget(key)
		s, lap.CountedFrom = streakInStatus(p, c, lap.At)
	}
	s.update(c)
	if rd.hasBeenWell(p, c) >= max(shortRun, s.proof()) {
		return nil, nil
	}
	if c.ready {
		start := cmp.Or(c.RunningSince(), p.ReadinessChanged())
		rd.result.Proof.Add(system.Proof{ReadySince: start, Until: start.Add(s.proof())})
	}
	if rd.after == nil {
		rd.after = map[string]*streak{}
	}
	rd.after[key], lap.Count = s, c.exits()-s.Earlier
	return s, rd.Memory.Laps(key, lap)
}

func (s *streak) update(c *Container) {
	if c.LastRun != nil && !c.ranLong() {
		s.Longest = max(s.Longest, c.LastRun.Length())
	}
	s.BackedOff, s.CameBack = s.BackedOff || c.Waiting == crashLoopBackOff, s.CameBack || c.ready
	switch {
	case c.Waiting == postStartFailed:
		s.Cause = "its postStart hook fails"
	case c.says != "" || c.ready:
		s.Cause = c.says
	}
}

// hasBeenWell is how long the container's present run has served, or did before the pod lost its readiness.
func (rd *reader) hasBeenWell(p *Pod, c *Container) time.Duration {
	switch {
	case c.ready:
		return rd.Now.Sub(cmp.Or(c.RunningSince(), p.ReadinessChanged()))
	case c.Running():
		return p.ReadinessChanged().Sub(c.RunningSince())
	default:
		return 0
	}
}

// streakInStatus works out a streak whose start nobody saw, and when that was. The restart count
// covers the pod's whole life, so it is the streak's only if the restarts can have filled that life.
// Otherwise the length of the kubelet's back-off tells how many came in a row.
func streakInStatus(p *Pod, c *Container, lastExit time.Time) (s *streak, began time.Time) {
	exits, length := c.exits(), time.Duration(0)
	if c.LastRun != nil {
		length = c.LastRun.Length()
	}
	switch {
	case c.didItsWork():
		return &streak{Earlier: exits}, lastExit
	case exits <= 1 || c.ranLong():
		return &streak{Earlier: max(exits-1, 0)}, lastExit
	case !p.Placed().IsZero() && lastExit.Sub(p.Placed())/time.Duration(exits) < length+longestBackOff:
		return &streak{BackedOff: c.backOff >= firstBackOff}, p.Placed()
	}
	backOff := min(c.backOff, longestBackOff)
	if backOff == 0 && c.Waiting == crashLoopBackOff {
		backOff = longestBackOff
	}
	inRow, began := 1, lastExit.Add(-length)
	for wait := firstBackOff; inRow < exits && wait < 2*backOff && backOff >= firstBackOff; wait *= 2 {
		inRow, began = inRow+1, began.Add(-length-wait/2)
	}
	return &streak{Earlier: exits - inRow, BackedOff: inRow > 1}, began
}

// isLooping applies the core's rule for loops to the container's exits. The kubelet's own CrashLoopBackOff
// is taken at its word too, until a run has served or has outlived those before it.
func (rd *reader) isLooping(p *Pod, c *Container, s *streak, exits health.Laps) bool {
	established := exits.Loop() && exits.Established(health.Latest(c.RunningSince(), p.ReadinessChanged()), rd.Windows.Grace)
	servedSinceExit := c.ready || (c.Running() && p.ReadinessChanged().After(c.RunningSince().Add(statusLag)))
	wellSince := c.RunningSince()
	switch {
	case established && c.ready:
		wellSince = cmp.Or(wellSince, p.ReadinessChanged())
	case established:
		return true
	case servedSinceExit, !exits.Loop() && !s.BackedOff:
		return false
	}
	loop := health.LoopRule{MinProof: s.proof(), MaxProof: s.proof()}.Follow(exits, wellSince, rd.Now)
	rd.result.WakeAt(rd.Now, loop.Ends)
	return loop.Looping()
}
