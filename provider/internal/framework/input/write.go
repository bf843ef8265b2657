package input

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"reflect"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
)

// Write is the inverse of Read, for a Value or a struct of them. What is absent or false is left out.
func Write(content any) property.Value { return write(reflect.ValueOf(content)) }

func write(v reflect.Value) property.Value {
	if v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	if meta, content, wrapped := Unwrap(v); wrapped {
		switch {
		case meta.Absent():
			return property.Value{}
		case meta.Unknown:
			return property.New(property.Computed).WithSecret(meta.Secret)
		}
		return write(content).WithSecret(meta.Secret)
	}
	entries := map[string]property.Value{}
	switch v.Kind() {
	case reflect.String:
		return property.New(v.String())
	case reflect.Int:
		return property.New(float64(v.Int()))
	case reflect.Bool:
		if !v.Bool() {
			return property.Value{}
		}
		return property.New(true)
	case reflect.Slice:
		items := make([]property.Value, v.Len())
		for i := range items {
			items[i] = write(v.Index(i))
		}
		return property.New(items)
	case reflect.Map:
		for key, entry := range v.Seq2() {
			entries[key.String()] = write(entry)
		}
	default:
		for _, field := range Fields(v.Type()) {
			entries[field.Name] = write(field.In(v))
		}
	}
	maps.DeleteFunc(entries, func(_ string, entry property.Value) bool { return entry.IsNull() })
	return property.New(entries)
}

// Digest stands for a text that is only ever compared.
func Digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

// DigestOf is the Digest of properties. A resource counts by its ID, so that renaming it changes nothing.
func DigestOf(v property.Value) Value[string] {
	var spelled strings.Builder
	spell(&spelled, v)
	return Value[string]{Digest(spelled.String()), Meta{Given: true, Unknown: v.HasComputed(), Secret: v.HasSecrets()}}
}

func spell(to *strings.Builder, v property.Value) {
	switch {
	case v.IsMap():
		for key, entry := range v.AsMap().AllStable {
			to.WriteString(strconv.Quote(key))
			spell(to, entry)
		}
	case v.IsArray():
		for _, item := range v.AsArray().All {
			spell(to, item)
		}
	case v.IsResourceReference():
		spell(to, v.AsResourceReference().ID)
	case v.IsString():
		to.WriteString(strconv.Quote(v.AsString()))
	case v.IsNumber():
		fmt.Fprint(to, v.AsNumber())
	case v.IsBool():
		fmt.Fprint(to, v.AsBool())
	}
	to.WriteByte(';')
}

// Object is the object under a key, or an empty one. What is in a secret object stays secret.
func Object(properties property.Map, key string) property.Map {
	object := properties.Get(key)
	if !object.IsMap() {
		return property.Map{}
	}
	entries := object.AsMap().AsMap()
	for name, entry := range entries {
		entries[name] = entry.WithSecret(entry.Secret() || object.Secret())
	}
	return property.NewMap(entries)
}

// At is the value at a path such as tags["a b"]. It is null if there is none.
func At(properties property.Map, path string) property.Value {
	var parsed property.Path
	if parsed.UnmarshalText([]byte(path)) != nil {
		return property.Value{}
	}
	found, _ := parsed.Get(property.New(properties))
	return found
}
