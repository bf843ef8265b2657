package state

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// field names something that is stored. One that a component has for several children also names the child.
type field struct{ name, child string }

// key leaves out the component's name, which may change.
func (f field) key(s *component.Scope) string {
	if f.child == "" || f.child == s.Root().Name {
		return f.name
	}
	return f.name + " of " + strings.TrimPrefix(f.child, s.Root().Name+"-")
}

func (st *store) set(fields map[string]property.Value, key string, content any) {
	st.mutex.Lock()
	defer st.mutex.Unlock()
	if fields[key] = input.Write(content); fields[key].IsNull() {
		delete(fields, key)
	}
}

// Intent is a field whose loss could move a node or delete something. It is dropped by an update that does not set it.
type Intent[T any] struct{ field }

func intent[T any](name string) Intent[T] { return Intent[T]{field{name: name}} }

// Of is the same field for one of several children.
func (f Intent[T]) Of(child string) Intent[T] { return Intent[T]{field{f.name, child}} }

// Last is what the last update meant to do, which may never have happened.
func (f Intent[T]) Last(s *component.Scope) T { return input.Read[T](of(s).last.Get(f.key(s))) }

// Settled is what the last update that finished did. Undoing a failed edit goes back to this.
func (f Intent[T]) Settled(s *component.Scope) T {
	if stored := of(s).result.intent.Get(f.key(s)); HasFinished(s) || !stored.IsNull() {
		return input.Read[T](stored)
	}
	return f.Last(s)
}

// In is what Settled would give the component that has some outputs.
func (f Intent[T]) In(outputs property.Map) T {
	return input.Read[T](readVersion(input.Object(outputs, resultOutput)).intent.Get(f.name))
}

// Set is saved at once if no child has been registered yet, and otherwise when the update finishes.
func (f Intent[T]) Set(s *component.Scope, content T) { of(s).set(of(s).intent, f.key(s), content) }

// Outcome is a field whose loss costs at most a lookup, a wait or a warning.
type Outcome[T any] struct{ field }

func outcome[T any](name string) Outcome[T] { return Outcome[T]{field{name: name}} }

// Of is the same field for one of several children.
func (f Outcome[T]) Of(child string) Outcome[T] { return Outcome[T]{field{f.name, child}} }

// Last is what the last update that finished found.
func (f Outcome[T]) Last(s *component.Scope) T {
	return input.Read[T](of(s).result.outcome.Get(f.key(s)))
}

// In is what Last would give the component that has some outputs.
func (f Outcome[T]) In(outputs property.Map) T {
	return input.Read[T](input.Object(input.Object(outputs, resultOutput), "outcome").Get(f.name))
}

// Set is stored when the update finishes.
func (f Outcome[T]) Set(s *component.Scope, content T) { of(s).set(of(s).outcome, f.key(s), content) }

// Text is the usual content of a field.
type Text = input.Value[string]

// Lasting gives an input, or else the value that it last had, so that removing it changes nothing.
func Lasting(s *component.Scope, f Intent[Text], given Text) Text {
	lasting := input.First(given, f.Settled(s))
	f.Set(s, lasting)
	return lasting
}

// Ever reports whether a condition holds now, or did in any earlier update.
func Ever(s *component.Scope, f Intent[bool], now bool) bool {
	ever := now || f.Last(s)
	f.Set(s, ever)
	return ever
}

// Choice is a value that is kept for as long as what it was chosen for stays the same.
type Choice struct {
	For   Text `pulumi:"for,verbatim"`
	Value Text `pulumi:"value"`
}

// Keep gives the earlier choice if that is for the same thing, and otherwise the new one.
func (earlier Choice) Keep(now Choice) Choice {
	if input.Equal(earlier.For, now.For) && earlier.Value.Known() {
		now.Value = earlier.Value.After(now.Value.Deps...)
	}
	return now
}

// Remember keeps the first value that it is offered for a purpose. Undoing a failed edit brings back the value from
// before it.
func Remember(s *component.Scope, f Intent[Choice], purpose, offer Text) Text {
	settled := f.Settled(s)
	chosen := f.Last(s).Keep(settled.Keep(Choice{purpose, offer}))
	f.Set(s, chosen)
	if settled.For.Given && !input.Equal(settled.For, purpose) {
		of(s).hasRechosen.Store(true)
	}
	chosen.Value.Path = offer.Path
	return chosen.Value
}

// Choose is Remember for a value that users know by sight. A preview shows any change, as in "image: ami-1 => ami-2".
func Choose(s *component.Scope, f Intent[Choice], purpose, offer Text) Text {
	last, chosen := f.Last(s).Value, Remember(s, f, purpose, offer)
	if s.Preview() && input.Differ(last, chosen) {
		s.Note("%s: %v => %v", f.key(s), last, chosen)
	}
	return chosen
}

// Purpose joins all that a choice depends on.
func Purpose(parts ...Text) Text {
	sources, texts := make([]input.Source, len(parts)), make([]string, len(parts))
	for i, part := range parts {
		sources[i], texts[i] = part, part.V
	}
	return input.Derive(func() string { return strings.Join(texts, " ") }, sources...)
}
