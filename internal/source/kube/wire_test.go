package kube

import "testing"

func TestNoPartOfAListPassesForAWholeOne(t *testing.T) {
	const list = `{"kind":"WidgetList","items":[{"metadata":{"name":"a"},"n":12},{"metadata":{"name":"b"}}],"metadata":{"resourceVersion":"7"}}`
	for size := range len(list) + 1 {
		items := 0
		_, err := readPage([]byte(list[:size]), func(encoded) error { items++; return nil })
		if whole := size == len(list); whole != (err == nil) || whole != (items == 2) {
			t.Errorf("%s gave %d items and the error %v", list[:size], items, err)
		}
	}
}
