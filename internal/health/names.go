package health

import (
	"cmp"
	"strconv"
	"strings"
)

// CompareNames orders numbers by value, so that broker 9 comes before broker 10, and then other names as text.
func CompareNames(a, b string) int {
	x, errA := strconv.Atoi(a)
	y, errB := strconv.Atoi(b)
	switch {
	case errA == nil && errB == nil:
		return cmp.Or(cmp.Compare(x, y), strings.Compare(a, b))
	case errA == nil:
		return -1
	case errB == nil:
		return 1
	default:
		return strings.Compare(a, b)
	}
}
