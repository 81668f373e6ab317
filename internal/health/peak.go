package health

// Peak is "has served before" for one part of a service: the most instances that have served at once
// and are still wanted. Falling below it is a loss, and falling short of more is only a slow start.
// The zero value has never served.
type Peak struct {
	Most int `json:"most,omitzero"`
}

// Follow takes the instances that serve now, and returns the peak. Scaling down lowers it.
func (p *Peak) Follow(serving, wanted int) int {
	p.Most = max(min(p.Most, wanted), serving)
	return p.Most
}
