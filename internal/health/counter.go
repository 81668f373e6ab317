package health

// Counter is a number that real work drives one way. Each new best is progress; going back and
// forth is not. Make one with High or Low.
type Counter struct {
	Name  string
	value int
	falls bool
	size  int
	// repeats makes every rise count, and not only a new high.
	repeats bool
}

// High is a counter that work drives up, such as the available pods of the new revision.
func High(name string, value int) Counter { return Counter{Name: name, value: value} }

// Low is a counter that work drives down, such as the pods of old revisions.
func Low(name string, value int) Counter { return Counter{Name: name, value: value, falls: true} }

// Rises is a counter whose every rise is progress, for work that takes members away and brings them
// back in turn, such as a restart. Declare it only while a crash loop can be ruled out or does no harm.
func Rises(name string, value int) Counter { return Counter{Name: name, value: value, repeats: true} }

// OutOf gives the size of the whole, such as the wanted replicas. A move of the counter that follows
// from scaling is then no progress: when 10 replicas become 12, two more available pods earn nothing.
func (c Counter) OutOf(size int) Counter {
	c.size = size
	return c
}

// counterRecord is what is remembered of a counter.
type counterRecord struct {
	Last int `json:"last,omitzero"`
	Best int `json:"best,omitzero"`
	Size int `json:"size,omitzero"`
	// Scaling is the change of size that has yet to show in the value.
	Scaling int `json:"scaling,omitzero"`
	// Settling lasts from a witnessed start to the first advance. A status lags behind its spec, so
	// the first values can be those of the revision before, and the baseline follows them back.
	Settling bool `json:"settling,omitzero"`
}

func newCounterRecord(c Counter, witnessed bool) counterRecord {
	return counterRecord{Last: c.value, Best: c.value, Size: c.size, Settling: witnessed}
}

// follow reports a new best.
func (r *counterRecord) follow(c Counter) bool {
	r.Scaling += c.size - r.Size
	move := c.value - r.Last
	scaled := min(max(move, min(r.Scaling, 0)), max(r.Scaling, 0))
	r.Scaling -= scaled
	r.Best += scaled
	r.Last, r.Size = c.value, c.size

	gain := c.value - r.Best
	if c.falls {
		gain = -gain
	}
	if gain > 0 || r.Settling || c.repeats {
		r.Best = c.value
	}
	r.Settling = r.Settling && gain <= 0
	return gain > 0
}
