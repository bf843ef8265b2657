// Package account describes what an AWS account has, as plain values. The reader fills them from AWS, a preview from
// its plan, and the sandbox from its model. The judge reads them.
package account

// Fact is something that may not be known. Its zero value is pending: the thing is yet to be made, or nobody asked.
type Fact[T any] struct {
	V T
	// Known means that V holds. Absent means that there is certainly no such thing.
	Known, Absent bool
	// Unread says why an attempt to read it failed, and is safe to show.
	Unread string
}

// Known makes a fact that holds.
func Known[T any](value T) Fact[T] { return Fact[T]{V: value, Known: true} }

// Absent makes the fact that there is no such thing.
func Absent[T any]() Fact[T] { return Fact[T]{Absent: true} }

// Unread makes a fact that could not be read.
func Unread[T any](why string) Fact[T] { return Fact[T]{Unread: why} }

// Map converts a known fact. Any other stays as it is.
func Map[T, U any](fact Fact[T], convert func(T) U) Fact[U] {
	return Then(fact, func(value T) Fact[U] { return Known(convert(value)) })
}

// Then is Map for a conversion that may itself leave the fact unknown.
func Then[T, U any](fact Fact[T], next func(T) Fact[U]) Fact[U] {
	if fact.Known {
		return next(fact.V)
	}
	return Fact[U]{Absent: fact.Absent, Unread: fact.Unread}
}
