package expression

import (
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
)

// stringIn is "" for anything but a string.
func stringIn(value ref.Val) string {
	text, _ := value.(types.String)
	return string(text)
}

// lengthOf is 0 for anything but a list or a mapping.
func lengthOf(value ref.Val) int {
	switch value.(type) {
	case traits.Lister, traits.Mapper:
		return int(value.(traits.Sizer).Size().(types.Int))
	}
	return 0
}

// sizeOf is the cost of reading all of a value. It stops counting past MaxCost.
func sizeOf(value ref.Val) int {
	var s scale
	s.add(value, 0)
	return s.total
}

type scale struct{ total int }

// add takes CEL's values, and the Go values that they are made of. Depth counts, since an encoder indents by it.
func (s *scale) add(value any, depth int) {
	if s.total += 1 + depth/bytesPerUnit; s.total > MaxCost {
		return
	}
	switch value := value.(type) {
	case string:
		s.total += len(value) / bytesPerUnit
	case types.String:
		s.total += len(value) / bytesPerUnit
	case types.Bytes:
		s.total += len(value) / bytesPerUnit
	case *types.Optional:
		if value.HasValue() {
			s.add(value.GetValue(), depth)
		}
	case []any:
		for _, item := range value {
			s.add(item, depth+1)
		}
	case map[string]any:
		for key, item := range value {
			s.total += len(key) / bytesPerUnit
			s.add(item, depth+1)
		}
	case traits.Lister:
		if native, ok := value.Value().([]any); ok {
			s.add(native, depth)
			return
		}
		for items := value.Iterator(); s.total <= MaxCost && items.HasNext() == types.True; {
			s.add(items.Next(), depth+1)
		}
	case traits.Mapper:
		if native, ok := value.Value().(map[string]any); ok {
			s.add(native, depth)
			return
		}
		for keys := value.Iterator(); s.total <= MaxCost && keys.HasNext() == types.True; {
			key := keys.Next()
			s.add(key, depth+1)
			s.add(value.Get(key), depth+1)
		}
	}
}
