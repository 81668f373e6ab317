package system

import (
	"reflect"

	"github.com/headway/headway/internal/prose"
)

// dropSecrets removes credentials from every exported string that the value reaches. A CRD can let any
// text into any field, so no judge has to remember which of its fields are free text.
func dropSecrets(value reflect.Value) {
	switch value.Kind() {
	case reflect.String:
		if clean := prose.WithoutSecrets(value.String()); clean != value.String() && value.CanSet() {
			value.SetString(clean)
		}
	case reflect.Pointer:
		dropSecrets(value.Elem())
	case reflect.Struct:
		for i := range value.NumField() {
			// An embedded struct can have exported fields without being exported itself.
			if field := value.Field(i); field.CanSet() || field.Kind() == reflect.Struct {
				dropSecrets(field)
			}
		}
	case reflect.Slice:
		for i := 0; i < value.Len() && value.Type().Elem().Kind() != reflect.Uint8; i++ {
			dropSecrets(value.Index(i))
		}
	case reflect.Map:
		for entries := value.MapRange(); value.CanSet() && entries.Next(); {
			entry := reflect.New(value.Type().Elem()).Elem()
			entry.Set(entries.Value())
			dropSecrets(entry)
			value.SetMapIndex(entries.Key(), entry)
		}
	default:
	}
}
