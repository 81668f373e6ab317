package kube

import (
	"slices"

	"github.com/headway/headway/internal/system"
)

// trimmer decodes the objects of one list or watch, for each of the resources that share it.
type trimmer struct {
	resources []*system.Resource
	// unread is nil unless the kind travels as protobuf.
	unread skipped
	// buffer is used again for each object, since Unmarshal copies what it keeps.
	buffer []byte
}

func newTrimmer(resources []*system.Resource) *trimmer {
	t := &trimmer{resources: resources}
	if !slices.ContainsFunc(resources, func(r *system.Resource) bool { return r.BuiltIn == nil }) {
		t.unread = unreadBy(resources)
	}
	return t
}

func (t *trimmer) readsProtobuf() bool { return t.unread != nil }

// trim returns the object as each of the resources keeps it.
func (t *trimmer) trim(object encoded) (trimmed []system.Object, err error) {
	if object.isProtobuf {
		return t.trimProtobuf(object.data)
	}
	trimmed = make([]system.Object, len(t.resources))
	for i, resource := range t.resources {
		if trimmed[i], err = resource.Decode(object.data); err != nil {
			return nil, err
		}
	}
	return trimmed, nil
}

type unmarshaler interface{ Unmarshal([]byte) error }

func (t *trimmer) trimProtobuf(data []byte) (trimmed []system.Object, err error) {
	if !t.readsProtobuf() {
		return nil, errNotAPIServer
	}
	if t.buffer, err = t.unread.appendRest(t.buffer[:0], data); err != nil {
		return nil, err
	}
	whole := t.resources[0].BuiltIn.Object.DeepCopyObject()
	if err := whole.(unmarshaler).Unmarshal(t.buffer); err != nil {
		return nil, err
	}
	for _, resource := range t.resources {
		trimmed = append(trimmed, resource.FromAPI(whole))
	}
	return trimmed, nil
}
