package system

// Failing is the container whose log is most likely to say what is wrong. Its pod is in the judged object's namespace.
type Failing struct {
	Pod, Container string
	// Crashed means that its last run explains more than the present one.
	Crashed bool
}

// Or chooses between two, either of which may be nil. It prefers a crash, and then f.
func (f *Failing) Or(other *Failing) *Failing {
	if f == nil || (other != nil && other.Crashed && !f.Crashed) {
		return other
	}
	return f
}
