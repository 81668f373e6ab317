package main

import (
	"strings"
	"sync/atomic"
)

// seekUnjudged returns a function that lists the installed kinds which --kinds=all would add, as of the last discovery.
func (s *sources) seekUnjudged() (list func() []string, err error) {
	var found atomic.Value
	found.Store([]string(nil))
	s.kube.Installed = func(kinds []string) { found.Store(kinds) }
	s.kube.Others, err = s.chooser.Others()
	return func() []string { return found.Load().([]string) }, err
}

func unjudgedNotes(kinds []string) []string {
	if len(kinds) == 0 {
		return nil
	}
	return []string{"with --kinds=all, Headway also judges " + strings.Join(kinds, ", ")}
}
