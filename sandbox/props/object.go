// Package props has the untyped properties of resources and lookups, and helpers for their text.
package props

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Object holds properties under their Pulumi names. Its getters take a dotted path, such as
// "vpcConfig.subnetIds" or "networkInterfaces.0.securityGroups", and give the zero value for what is missing.
type Object map[string]any

// HasBlockOf tells whether the block that would hold path is present and known.
func (o Object) HasBlockOf(path string) bool {
	at := strings.LastIndex(path, ".")
	return at < 0 || o.Obj(path[:at]) != nil
}

// Unknown is how the engine spells a value that a preview cannot know yet.
const Unknown = "04da6b54-80e4-46f7-96ec-b56ff0331ba9"

// All returns the values at path, where "*" stands for every item of a list.
func (o Object) All(path string) []any {
	found := []any{map[string]any(o)}
	for key := range strings.SplitSeq(path, ".") {
		var next []any
		for _, value := range found {
			if items, ok := value.([]any); !ok {
				next = append(next, AsObject(value)[key])
			} else if key == "*" {
				next = append(next, items...)
			} else if i, err := strconv.Atoi(key); err == nil && i < len(items) {
				next = append(next, items[i])
			}
		}
		found = slices.DeleteFunc(next, func(value any) bool { return value == nil })
	}
	return found
}

// Get returns the first value at path.
func (o Object) Get(path string) any {
	if found := o.All(path); len(found) > 0 {
		return found[0]
	}
	return nil
}

// Has tells whether path holds anything but a zero value.
func (o Object) Has(path string) bool { return slices.ContainsFunc(o.All(path), IsSet) }

// Str returns a string.
func (o Object) Str(path string) string {
	text, _ := o.Get(path).(string)
	return text
}

// Int returns a whole number.
func (o Object) Int(path string) int {
	number, _ := o.Get(path).(float64)
	return int(number)
}

// Bool returns a flag.
func (o Object) Bool(path string) bool { return o.Get(path) == true }

// Obj returns a block or a map.
func (o Object) Obj(path string) Object { return AsObject(o.Get(path)) }

// Strs returns a list of strings.
func (o Object) Strs(path string) []string {
	var texts []string
	for _, item := range o.All(path + ".*") {
		texts = append(texts, fmt.Sprint(item))
	}
	return texts
}

// Objs returns a list of blocks.
func (o Object) Objs(path string) []Object {
	var objects []Object
	for _, item := range o.All(path + ".*") {
		objects = append(objects, AsObject(item))
	}
	return objects
}

// Map returns a map of strings, such as tags.
func (o Object) Map(path string) map[string]string {
	texts := map[string]string{}
	for key, value := range o.Obj(path) {
		texts[key] = fmt.Sprint(value)
	}
	return texts
}

// Set stores a copy of value, making the blocks on the way. A nil value deletes.
func (o Object) Set(path string, value any) { o.SetAt(strings.Split(path, "."), value) }

func (o Object) SetAt(path []string, value any) {
	key := path[0]
	switch {
	case len(path) > 1 && AsObject(o[key]) != nil:
		AsObject(o[key]).SetAt(path[1:], value)
	case len(path) > 1 && value != nil:
		o[key] = map[string]any{}
		o.SetAt(path, value)
	case len(path) > 1:
	case value == nil:
		delete(o, key)
	default:
		o[key] = Plain(value)
	}
}

// Assign sets several paths.
func (o Object) Assign(values Object) {
	for path, value := range values {
		o.Set(path, value)
	}
}

// Fill sets the paths that have no value.
func (o Object) Fill(values Object) {
	for path, value := range values {
		if o.Get(path) == nil {
			o.Set(path, value)
		}
	}
}

func (o Object) Clone() Object { return AsObject(Plain(o)) }

func AsObject(value any) Object {
	object, _ := value.(map[string]any)
	return object
}

// Plain copies a value into the types that JSON decodes to, leaving out nulls.
func Plain(value any) any {
	switch v := value.(type) {
	case Object:
		return plainMap(v)
	case map[string]any:
		return plainMap(v)
	case map[string]string:
		return plainMap(v)
	case []any:
		return PlainList(v)
	case []string:
		return PlainList(v)
	case []Object:
		return PlainList(v)
	case int:
		return float64(v)
	}
	return value
}

func plainMap[M ~map[string]V, V any](source M) map[string]any {
	copied := make(map[string]any, len(source))
	for key, value := range source {
		if value := Plain(value); value != nil {
			copied[key] = value
		}
	}
	return copied
}

func PlainList[V any](source []V) []any {
	copied := make([]any, len(source))
	for i, value := range source {
		copied[i] = Plain(value)
	}
	return copied
}

// IsSet tells a value from a zero value, which Terraform treats like an absent one.
func IsSet(value any) bool {
	switch v := value.(type) {
	case map[string]any:
		return len(v) > 0
	case []any:
		return len(v) > 0
	}
	return value != nil && value != "" && value != false && value != 0.0
}

// Without copies a value, leaving out the fields whose value is dropped.
func Without(value any, dropped func(any) bool) any {
	switch v := value.(type) {
	case map[string]any:
		copied := map[string]any{}
		for key, field := range v {
			if field := Without(field, dropped); !dropped(field) {
				copied[key] = field
			}
		}
		return copied
	case []any:
		copied := make([]any, len(v))
		for i, item := range v {
			copied[i] = Without(item, dropped)
		}
		return copied
	}
	return value
}

func SortedKeys[M ~map[string]V, V any](m M) []string { return slices.Sorted(maps.Keys(m)) }
