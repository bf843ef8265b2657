// Package memory is the catalog of what components keep in users' state: each Hold's name, key and words,
// and the other texts that a later release must spell the same way. catalog_test.go pins them.
//
// A Hold is a resource that lives only in state. It keeps the first non-empty value that it is offered,
// until its key changes, and every word that it has ever been shown. It changes before the resource
// that it stands for, and so may remember what never happened. A Note changes only when its component is done.
package memory

import (
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
)

// Token is the Hold's Pulumi type.
const Token = "eks:index:Hold"

// properties are both the inputs and the state of a Hold.
type properties struct {
	// Key is absent for "the same key as before".
	Key   input.Value[string]   `pulumi:"key,verbatim"`
	Value input.Value[string]   `pulumi:"value,verbatim"`
	Seen  input.Value[[]string] `pulumi:"seen"`
	// isNew means that a preview has yet to create the Hold.
	isNew bool
}

// Hold is one entry of the catalog: what this update offers, and how to read a T from what is kept.
type Hold[T any] struct {
	name  string
	offer properties
	read  func(kept properties) T
}

// Name is that of the Hold's resource.
func (h Hold[T]) Name() string { return h.name }

// keyed is what the record says of a Hold.
type keyed struct {
	Key   input.Value[string] `pulumi:"key,verbatim"`
	Value input.Value[string] `pulumi:"value,verbatim"`
}

// Recall registers a Hold, and returns what it keeps. If a failed update has changed its key,
// going back to the old key brings back the old value.
//
// Options place a Hold that components share. Which of them registers it varies, so the record is not asked.
func Recall[T any](s *component.Scope, hold Hold[T], options ...pulumi.ResourceOption) T {
	if len(options) > 0 {
		return hold.read(register(s, hold.name, hold.offer, options...).kept)
	}
	kept := register(s, hold.name, withRecorded(s, hold.name, hold.offer)).kept
	if hold.offer.hasKey() {
		s.Record(hold.name, keyed{kept.Key, kept.Value})
	}
	return hold.read(kept)
}

// Confirm vouches for a shared Hold: this component has what the offer stands for, if it gets to its end.
func Confirm[T any](s *component.Scope, hold Hold[T]) {
	s.Record(hold.name, keyed{hold.offer.Key, hold.offer.Value})
}

// HasConfirmed reports whether the component vouched for a shared Hold, with any offer, when it last got to its end.
func HasConfirmed(s *component.Scope, name string) bool {
	return component.Recorded[keyed](s, name).Key.Given
}

// IsConfirmed reports whether the Hold had just what it is offered when the component last got to its end.
func IsConfirmed[T any](s *component.Scope, hold Hold[T]) bool {
	last := component.Recorded[keyed](s, hold.name)
	return input.Equal(last.Key, hold.offer.Key) && input.Equal(last.Value, hold.offer.Value)
}

// registered is a Hold that the engine has answered for.
type registered struct {
	offer, kept properties
	// write replaces what is kept. The engine takes one such write for a resource in an update.
	write func(properties)
}

func register(s *component.Scope, name string, offer properties, options ...pulumi.ResourceOption) registered {
	if part := findPart(s, name); part != nil {
		return *part
	}
	child := component.NewEKS(s, Token, name, offer, options...)
	kept := component.State[properties](child)
	kept.isNew = child.ID().Unknown
	return registered{offer, kept, func(next properties) { child.SetOutputs(output.Encode(next)) }}
}

func (p properties) hasKey() bool { return p.Key.Unknown || p.Key.V != "" }

func withRecorded(s *component.Scope, name string, offer properties) properties {
	if offer.hasKey() {
		offer.Value = planOffer(offer, component.Recorded[keyed](s, name))
	}
	return offer
}

func planOffer(offer properties, confirmed keyed) input.Value[string] {
	if input.Equal(confirmed.Key, offer.Key) && confirmed.Value.V != "" {
		return confirmed.Value.After(offer.Value.Deps...)
	}
	return offer.Value
}

// firstValue keeps the first non-empty offer for as long as the key stays the same.
func firstValue(name string, key, offer input.Value[string]) Hold[input.Value[string]] {
	read := func(kept properties) input.Value[string] {
		if !kept.Value.Given {
			// A targeted update skipped the Hold's creation, so nothing was kept.
			return offer.Or("")
		}
		kept.Value.Path = offer.Path
		return kept.Value
	}
	return Hold[input.Value[string]]{name, properties{Key: key, Value: offer}, read}
}

// vocabulary gives each stored word the flag that it stands for.
type vocabulary map[string]*bool

// raised lists the words whose flags are set.
func (v vocabulary) raised() input.Value[[]string] {
	words := []string{}
	for _, word := range slices.Sorted(maps.Keys(v)) {
		if *v[word] {
			words = append(words, word)
		}
	}
	return input.Of(words)
}

// raise sets the flags of some words.
func (v vocabulary) raise(words input.Value[[]string]) {
	for _, word := range words.V {
		if flag, known := v[word]; known {
			*flag = true
		}
	}
}

// ever keeps whether a condition holds now or held in an earlier update.
func ever(name string, now bool) Hold[bool] {
	const word = "true"
	read := func(kept properties) bool { return now || slices.Contains(kept.Seen.V, word) }
	return Hold[bool]{name, properties{Seen: vocabulary{word: &now}.raised()}, read}
}

// parsed reads a Hold's answer further.
func parsed[T, U any](hold Hold[T], parse func(T) U) Hold[U] {
	return Hold[U]{hold.name, hold.offer, func(kept properties) U { return parse(hold.read(kept)) }}
}

// Ownership says whose a thing is that may have been there before us. A lookup cannot tell.
type Ownership struct {
	// Foreign means that the thing existed when we first looked.
	Foreign bool
	// Meta makes what we create wait for the Hold.
	input.Meta
}

// owner remembers, for a key, that a thing was once ours to create.
func owner(name string, key input.Value[string], ours bool) Hold[Ownership] {
	hold := firstValue(name, key, input.Of("ours").If(ours))
	return parsed(hold, func(kept input.Value[string]) Ownership {
		return Ownership{Foreign: kept.Known() && kept.V == "", Meta: kept.Meta}
	})
}

// spaced joins the parts of a key.
func spaced(parts ...input.Value[string]) input.Value[string] {
	sources, texts := make([]input.Source, len(parts)), make([]string, len(parts))
	for i, part := range parts {
		sources[i], texts[i] = part, part.V
	}
	return input.Derive(func() string { return strings.Join(texts, " ") }, sources...)
}
