package kube

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/headway/headway/internal/system"
)

// skipped holds the fields of a protobuf message that are not worth decoding: a field's own skipped
// fields, or nil for all of it.
type skipped map[protowire.Number]skipped

// unreadBy returns the fields that all these resources of one built-in kind leave unread.
func unreadBy(resources []*system.Resource) skipped {
	fields := skipped{}
	for _, path := range resources[0].BuiltIn.Unread {
		if !slices.ContainsFunc(resources, func(r *system.Resource) bool { return !slices.Contains(r.BuiltIn.Unread, path) }) {
			fields.add(reflect.TypeOf(resources[0].BuiltIn.Object).Elem(), path)
		}
	}
	return fields
}

// add takes the field numbers from the API type's tags, such as `protobuf:"bytes,17,rep,name=managedFields"`.
func (s skipped) add(message reflect.Type, path string) {
	if message.Kind() == reflect.Slice {
		message = message.Elem()
	}
	name, rest, nested := strings.Cut(path, ".")
	field, _ := message.FieldByName(name)
	tagged, _ := strconv.Atoi(strings.Split(field.Tag.Get("protobuf"), ",")[1])
	number := protowire.Number(tagged)
	if !nested {
		s[number] = nil
		return
	}
	if s[number] == nil {
		s[number] = skipped{}
	}
	s[number].add(field.Type, rest)
}

// appendRest appends the message without the skipped fields.
func (s skipped) appendRest(rest, message []byte) ([]byte, error) {
	for len(message) > 0 {
		number, wireType, size := protowire.ConsumeField(message)
		if size < 0 {
			return nil, protowire.ParseError(size)
		}
		switch inner, named := s[number]; {
		case !named || wireType != protowire.BytesType:
			rest = append(rest, message[:size]...)
		case inner != nil:
			value, _ := protowire.ConsumeBytes(message[protowire.SizeTag(number):size])
			start := len(rest)
			var err error
			if rest, err = inner.appendRest(rest, value); err != nil {
				return nil, err
			}
			// The length comes first, and is known only now.
			var room [16]byte
			head := protowire.AppendVarint(protowire.AppendTag(room[:0], number, wireType), uint64(len(rest)-start))
			rest = slices.Insert(rest, start, head...)
		}
		message = message[size:]
	}
	return rest, nil
}
