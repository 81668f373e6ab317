package spec

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A spec may be of any kind, so it stays as encoding/json decodes it.
type (
	object = map[string]any
	list   = []any
)

func is[T any](value any) bool {
	_, ok := value.(T)
	return ok
}

func isScalar(value any) bool { return value != nil && !is[object](value) && !is[list](value) }

// isZero is also true of a mapping that holds only such values.
func isZero(value any) bool {
	switch value := value.(type) {
	case object:
		for _, field := range value {
			if !isZero(field) {
				return false
			}
		}
		return true
	case list:
		return len(value) == 0
	}
	return value == nil || value == "" || value == false || value == 0.0
}

// textOf writes a number as the text that a server may turn it into.
func textOf(scalar any) string {
	if number, ok := scalar.(float64); ok {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return fmt.Sprint(scalar)
}

// node is a place in a live object. Its value is nil if nothing is there.
type node struct {
	// path reads as spec.template.spec.containers[app].args[0]. The name is that of its last field.
	path, name string
	value      any
	schema     *Schema
}

func (n node) field(name string) node {
	fields, _ := n.value.(object)
	return node{strings.TrimPrefix(n.path+"."+name, "."), name, fields[name], n.schema.field(name)}
}

func (n node) item(at int) node {
	value := n.value.(list)[at]
	return node{n.path + label(value, at), n.name, value, n.schema.item()}
}

func nameOf(item any) string {
	fields, _ := item.(object)
	name, _ := fields["name"].(string)
	return name
}

func label(item any, at int) string {
	if name := nameOf(item); name != "" {
		return "[" + name + "]"
	}
	return "[" + strconv.Itoa(at) + "]"
}

// pair returns the place in live of each given item, or -1. Live may have more items, anywhere.
// Items are found by name if they all have one, and else by their order.
func pair(given, live list) []int {
	if slices.ContainsFunc(given, func(item any) bool { return nameOf(item) == "" }) {
		return pairInOrder(given, live)
	}
	// A name can repeat, as when one volume is mounted twice.
	named, places := map[string][]int{}, make([]int, len(given))
	for at, item := range live {
		named[nameOf(item)] = append(named[nameOf(item)], at)
	}
	for i, item := range given {
		places[i] = -1
		if free := named[nameOf(item)]; len(free) > 0 {
			best := max(0, slices.IndexFunc(free, func(at int) bool { return resembles(item, live[at]) }))
			places[i] = free[best]
			named[nameOf(item)] = slices.Delete(free, best, best+1)
		}
	}
	return places
}

func pairInOrder(given, live list) []int {
	places, next := make([]int, len(given)), 0
	for i, item := range given {
		if next == len(live) {
			places[i] = -1
			continue
		}
		spare := max(0, len(live)-next-(len(given)-i))
		next += max(0, slices.IndexFunc(live[next:][:spare+1], func(other any) bool { return resembles(item, other) }))
		places[i] = next
		next++
	}
	return places
}

// resembles looks only one level down, which keeps the cost of nested lists in bounds.
func resembles(given, live any) bool {
	fields, ok := given.(object)
	if !ok {
		return isScalar(given) && given == live
	}
	others, _ := live.(object)
	for name, value := range fields {
		if other := others[name]; !isZero(value) && (other == nil || (isScalar(value) && value != other)) {
			return false
		}
	}
	return true
}
