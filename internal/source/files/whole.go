package files

import "github.com/headway/headway/internal/document"

// Whole is an object of any kind, as it was given.
type Whole struct {
	document.Manifest
	// Place is the file and line, for messages.
	Place string
	// GenerateName is the prefix of an object that has no name.
	GenerateName string
	Selected     bool
}

// Whole lists the objects in the order of the input. It needs Options.KeepWhole.
func (s *Set) Whole() []Whole { return s.whole }
