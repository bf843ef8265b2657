// Package input turns Pulumi properties into typed values that remember where they came from,
// and collects what is wrong with them.
package input

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
)

// Value is an input, or something computed from inputs. It is absent, unknown or known.
// V holds whatever is known: a list with one unknown item is Unknown, yet has its other items.
type Value[T any] struct {
	V T
	Meta
}

// Meta is what a Value says besides its content. For a list or an object it covers everything inside.
type Meta struct {
	Path string
	// Given means that the program wrote it. A field of an unknown object is Unknown but not Given.
	Given   bool
	Unknown bool
	Secret  bool
	Deps    []urn.URN
	// Blank marks an absent value that the program wrote as empty text, or as an output that holds nothing.
	Blank bool
}

// Source is any Value, whatever its type.
type Source interface{ meta() Meta }

func (m Meta) meta() Meta { return m }

// Known reports whether the value is present and wholly known.
func (m Meta) Known() bool { return m.Given && !m.Unknown }

// Absent reports whether the value is certainly missing.
func (m Meta) Absent() bool { return !m.Given && !m.Unknown }

// Deferred reports whether the program passed the value as an output or a secret.
func (m Meta) Deferred() bool { return m.Secret || len(m.Deps) > 0 }

// At locates an item of a list (by index) or of a map (by key), for a problem report.
func (m Meta) At(key any) Meta {
	if index, ok := key.(int); ok {
		m.Path = fmt.Sprintf("%s[%d]", m.Path, index)
	} else if !m.Secret {
		m.Path = childPath(m.Path, fmt.Sprint(key))
	}
	return m
}

// Path locates a problem that belongs to no Value in hand.
func Path(path string) Meta { return Meta{Path: path} }

func (m *Meta) absorb(other Meta) {
	m.Unknown = m.Unknown || other.Unknown
	m.Secret = m.Secret || other.Secret
	m.Deps = slices.Clip(m.Deps)
	for _, dep := range other.Deps {
		if dep != "" && !slices.Contains(m.Deps, dep) {
			m.Deps = append(m.Deps, dep)
		}
	}
}

// Of makes a known value, which is secret if a source is and depends on what the sources do.
func Of[T any](content T, sources ...Source) Value[T] {
	v := Derive(func() T { return content }, sources...)
	v.V, v.Unknown = content, false
	return v
}

// Unknown makes a value that only the update will know.
func Unknown[T any](sources ...Source) Value[T] {
	var zero T
	v := Of(zero, sources...)
	v.Unknown = true
	return v
}

// Derive computes a value from others. The result is unknown, and compute is not called, if a source is unknown.
// It takes the first path among the sources, and the secrecy and dependencies of all.
func Derive[T any](compute func() T, sources ...Source) Value[T] {
	v := Value[T]{Meta: Meta{Given: true}}
	for _, source := range sources {
		v.absorb(source.meta())
		if v.Path == "" {
			v.Path = source.meta().Path
		}
	}
	if !v.Unknown {
		v.V = compute()
	}
	return v
}

// Join describes something made of several values, as Derive would.
func Join(sources ...Source) Meta {
	return Derive(func() (none struct{}) { return none }, sources...).Meta
}

// Part wraps something that was read from a value. It is as unknown and as secret as the whole.
func Part[T any](whole Source, content T) Value[T] { return Derive(func() T { return content }, whole) }

// Map converts a value. An absent or unknown one stays so.
func Map[T, U any](v Value[T], convert func(T) U) Value[U] {
	converted := Value[U]{Meta: v.Meta}
	if v.Known() {
		converted.V = convert(v.V)
	}
	return converted
}

// First returns the first value that is not absent, or else the first.
func First[T any](values ...Value[T]) Value[T] {
	for _, v := range values {
		if !v.Absent() {
			return v
		}
	}
	return values[0]
}

// List gathers the values that are not absent.
func List[T any](values ...Value[T]) Value[[]T] {
	list := Of([]T{})
	for _, v := range values {
		if !v.Absent() {
			list.V = append(list.V, v.V)
			list.absorb(v.Meta)
		}
	}
	return list
}

// Concat joins lists. It is absent if they all are.
func Concat[T any](lists ...Value[[]T]) Value[[]T] {
	joined := Value[[]T]{Meta: Meta{Path: First(lists...).Path}}
	for _, list := range lists {
		joined.Given = joined.Given || list.Given
		joined.V = append(joined.V, list.V...)
		joined.absorb(list.Meta)
	}
	return joined
}

// NonZero treats a known "", 0 or false as absent.
func NonZero[T comparable](v Value[T]) Value[T] {
	var zero T
	return v.If(v.Unknown || v.V != zero)
}

// NonEmpty treats a list that is known to be empty as absent.
func NonEmpty[T any](list Value[[]T]) Value[[]T] { return list.If(list.Unknown || len(list.V) > 0) }

// Or supplies a default. An unknown value never becomes one.
func (v Value[T]) Or(fallback T) Value[T] {
	if v.Absent() {
		v.V, v.Given = fallback, true
	}
	return v
}

// OrIf supplies a default only when a condition holds.
func (v Value[T]) OrIf(condition bool, fallback T) Value[T] {
	if condition {
		return v.Or(fallback)
	}
	return v
}

// Pointer suits the optional fields of an SDK's plain types. It is nil for an absent value.
func (v Value[T]) Pointer() *T {
	if v.Absent() {
		return nil
	}
	return &v.V
}

// If keeps the value when the condition holds, and makes it absent otherwise.
func (v Value[T]) If(keep bool) Value[T] {
	if keep {
		return v
	}
	return Value[T]{Meta: Meta{Path: v.Path}}
}

// IfKnown makes an unknown value absent.
func (v Value[T]) IfKnown() Value[T] { return v.If(v.Known()) }

// Expected marks an absent value unknown. It suits outputs that a resource always has, but a preview may omit.
func (v Value[T]) Expected() Value[T] {
	if v.Absent() {
		v.Given, v.Unknown = true, true
	}
	return v
}

// After makes whatever uses the value wait for the given resources, and be deleted before them.
func (v Value[T]) After(resources ...urn.URN) Value[T] {
	v.absorb(Meta{Deps: resources})
	return v
}

// Format prints the content, so that a Value can go in a message without leaking a secret.
func (v Value[T]) Format(state fmt.State, verb rune) {
	switch {
	case v.Secret:
		_, _ = fmt.Fprint(state, "[secret]")
	case v.Unknown:
		_, _ = fmt.Fprint(state, "[unknown]")
	default:
		_, _ = fmt.Fprintf(state, fmt.FormatString(state, verb), v.V)
	}
}

// Differ reports whether two values are both known and are not equal.
func Differ[T comparable](a, b Value[T]) bool { return a.Known() && b.Known() && a.V != b.V }

// Equal reports whether two values are both known and are equal.
func Equal[T comparable](a, b Value[T]) bool { return a.Known() && b.Known() && a.V == b.V }

// Items splits a list into a value for each item.
// While the list is partly unknown, its empty items are the unknown ones.
func Items(list Value[[]string]) []Value[string] {
	items := make([]Value[string], len(list.V))
	for i, text := range list.V {
		items[i] = Value[string]{text, list.At(i)}
		items[i].Unknown = list.Unknown && text == ""
	}
	return items
}

// Distinct drops the items that repeat an earlier one. Unknown items all stay.
func Distinct(list Value[[]string]) Value[[]string] {
	seen := map[string]bool{}
	list.V = slices.DeleteFunc(slices.Clone(list.V), func(item string) bool {
		repeated := seen[item]
		seen[item] = item != ""
		return repeated
	})
	return list
}

// Keys lists a map's keys in the order in which pulumi-eks walks them.
func Keys[T any](v Value[map[string]T]) []string {
	keys := slices.Sorted(maps.Keys(v.V))
	slices.SortStableFunc(keys, CompareIndexesFirst)
	return keys
}

// IsFalse reports whether a switch is known to be off, as opposed to absent.
func IsFalse(v Value[bool]) bool { return v.Known() && !v.V }

// IfTrue keeps a switch only if it is known to be on.
func IfTrue(v Value[bool]) Value[bool] { return v.If(v.V) }

// AnyWritten reports whether the program wrote one of the inputs, even as an empty one.
func AnyWritten(inputs ...Source) bool {
	return slices.ContainsFunc(inputs, func(source Source) bool {
		return source.meta().Given || source.meta().Blank
	})
}

// IsEmptyOutput reports whether a value is an output or a secret that holds nothing, "", 0 or false.
// pulumi-eks never looks inside one, and so takes it as set.
func IsEmptyOutput[T comparable](v Value[T]) bool {
	var zero T
	return v.Deferred() && (v.Blank || v.Known() && v.V == zero)
}

// MayBeTrue reports whether a switch is on or unknown: a preview lists what the update may create.
func MayBeTrue(v Value[bool]) bool { return v.V || v.Unknown }

// CompareIndexesFirst puts keys that look like array indexes first, in numeric order, as a
// JavaScript object does. All other keys compare equal.
func CompareIndexesFirst(a, b string) int {
	rank := func(key string) uint64 {
		if index, err := strconv.ParseUint(key, 10, 32); err == nil && strconv.FormatUint(index, 10) == key {
			return index
		}
		return math.MaxUint32
	}
	return cmp.Compare(rank(a), rank(b))
}
