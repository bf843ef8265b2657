package inputtest

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

const absent = "absent"

// Show writes a plan on one line, as in `{Size: 20, Zones: [a, b], Key: secret k}`.
// A Value that is not known is "unknown" or "absent". A struct leaves out its absent and zero fields.
func Show(plan any) string { return show(reflect.ValueOf(plan)) }

func show(v reflect.Value) string {
	var items []string
	switch v.Kind() {
	case reflect.Invalid:
		return absent
	case reflect.Pointer, reflect.Interface:
		return show(v.Elem())
	case reflect.Slice, reflect.Array:
		for _, item := range v.Seq2() {
			items = append(items, show(item))
		}
		return "[" + strings.Join(items, ", ") + "]"
	case reflect.Map:
		for key, item := range v.Seq2() {
			items = append(items, key.String()+": "+show(item))
		}
		slices.Sort(items)
	case reflect.Struct:
		if isValue(v) {
			return showValue(v)
		}
		items = showFields(v)
	default:
		return fmt.Sprint(v)
	}
	return "{" + strings.Join(items, ", ") + "}"
}

func showFields(v reflect.Value) (items []string) {
	for field, content := range v.Fields() {
		switch shown := show(content); {
		case content.IsZero() || shown == absent || shown == "{}" && !isValue(content):
		case field.Anonymous && content.Kind() == reflect.Struct:
			items = append(items, showFields(content)...)
		default:
			items = append(items, field.Name+": "+shown)
		}
	}
	return items
}

func isValue(v reflect.Value) bool {
	return v.Kind() == reflect.Struct && strings.HasPrefix(v.Type().Name(), "Value[")
}

func showValue(v reflect.Value) string {
	is := func(flag string) bool { return v.FieldByName(flag).Bool() }
	switch {
	case is("Unknown"):
		return "unknown"
	case !is("Given"):
		return absent
	case is("Secret"):
		return "secret " + show(v.FieldByName("V"))
	}
	return show(v.FieldByName("V"))
}

// find follows field names, indexes and keys, looking inside Values on its way. It is invalid if there is no such part.
func find(v reflect.Value, path string) reflect.Value {
	for step := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '.' }) {
		v = unwrap(v, step)
		switch index, err := strconv.Atoi(step); {
		case v.Kind() == reflect.Struct:
			v = v.FieldByName(step)
		case v.Kind() == reflect.Map:
			v = v.MapIndex(reflect.ValueOf(step))
		case (v.Kind() == reflect.Slice || v.Kind() == reflect.Array) && err == nil && index < v.Len():
			v = v.Index(index)
		default:
			return reflect.Value{}
		}
	}
	return v
}

// unwrap stops at a Value that has the field itself, as in Name.Path.
func unwrap(v reflect.Value, field string) reflect.Value {
	switch {
	case v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface:
		return unwrap(v.Elem(), field)
	case isValue(v) && !v.FieldByName(field).IsValid():
		return unwrap(v.FieldByName("V"), field)
	}
	return v
}
