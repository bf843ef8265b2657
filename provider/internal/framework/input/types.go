package input

import (
	"errors"
	"reflect"
	"regexp"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
)

// Ref is a reference to a resource. Its ID is absent for a component, and unknown until the resource exists.
type Ref struct {
	URN urn.URN
	ID  Value[string]
}

// Refs is a list of references.
type Refs = Value[[]Value[Ref]]

// IDOf returns the ID of the resource referred to.
func IDOf(ref Value[Ref]) Value[string] {
	id := Map(ref, func(ref Ref) string { return ref.ID.V })
	id.absorb(ref.V.ID.Meta)
	return id
}

// IDsOf returns the IDs of the resources referred to.
func IDsOf(refs Refs) Value[[]string] {
	ids := Value[[]string]{Meta: refs.Meta}
	for _, ref := range refs.V {
		id := IDOf(ref)
		ids.V = append(ids.V, id.V)
		ids.absorb(id.Meta)
	}
	return ids
}

// Either is a union of an object and something that is not one. The side that was not given is absent.
type Either[S, O any] struct {
	Simple Value[S]
	Object Value[O]
}

type union interface {
	sides() (simple, object reflect.Value)
}

func (e *Either[S, O]) sides() (simple, object reflect.Value) {
	return reflect.ValueOf(&e.Simple).Elem(), reflect.ValueOf(&e.Object).Elem()
}

// Version is a Kubernetes minor version, such as "1.33".
type Version string

var versionPattern = regexp.MustCompile(`^[vV]?1\.([1-9]\d?)$`)

func parseVersion(text string) (Version, error) {
	match := versionPattern.FindStringSubmatch(text)
	if match == nil {
		return "", errors.New(`must be a Kubernetes minor version with no patch number, such as "1.33"`)
	}
	minor := match[1]
	if len(minor) == 1 {
		// YAML reads an unquoted 1.30 as the number 1.3, and EKS began at 1.10.
		minor += "0"
	}
	return Version("1." + minor), nil
}

// Minor returns the number after the dot, or 0 if there is none.
func (v Version) Minor() int {
	parsed, _ := semver.ParseTolerant(string(v))
	return int(parsed.Minor)
}

// Text converts any kind of string to a plain one.
func Text[T ~string](v Value[T]) Value[string] {
	return Map(v, func(text T) string { return string(text) })
}

// slot lets reflection reach into a Value of any type.
type slot interface{ parts() (*Meta, reflect.Value) }

func (v *Value[T]) parts() (*Meta, reflect.Value) { return &v.Meta, reflect.ValueOf(&v.V).Elem() }

// Unwrap takes apart a Value of any type. It reports false for anything else.
func Unwrap(v reflect.Value) (meta Meta, content reflect.Value, ok bool) {
	source, ok := v.Interface().(Source)
	if !ok {
		return Meta{}, v, false
	}
	return source.meta(), v.FieldByName("V"), true
}
