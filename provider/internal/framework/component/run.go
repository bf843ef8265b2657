package component

import (
	"errors"
	"fmt"
	"sync"
)

// Run is what the constructs of one deployment share: lookups, and resources that several of them need.
type Run struct {
	shared sync.Map
}

// Shared returns the run's one value for a key, which is made on first use. Callers wait for whoever makes it.
// Keys of different types never collide.
func Shared[T any](run *Run, key any, produce func() T) T {
	once, _ := run.shared.LoadOrStore(key, sync.OnceValue(produce))
	return once.(func() T)()
}

// SharedOrError is Shared for a value whose making may fail.
func SharedOrError[T any](run *Run, key any, produce func() (T, error)) (T, error) {
	once, _ := run.shared.LoadOrStore(key, sync.OnceValues(produce))
	return once.(func() (T, error))()
}

// IsShared reports whether the run has a value for a key, or is making one.
func IsShared(run *Run, key any) bool {
	_, found := run.shared.Load(key)
	return found
}

// Once lets the first construct that needs a resource register it, and gives the others its result.
// If that construct failed, so do the others: going on without the resource would delete it.
func Once[T any](s *Scope, key any, register func() T) T {
	type result struct {
		value T
		ok    bool
	}
	if s.Err() != nil {
		var none T
		return none
	}
	shared := Shared(s.Run, key, func() result {
		s.claim(fmt.Sprintf("%T %[1]v %T", key, register))
		return result{register(), s.Err() == nil}
	})
	if !shared.ok {
		s.Fail(errors.New("a resource that this component shares with another could not be registered; " +
			"see that one's error"))
	}
	return shared.value
}

// TakenBy takes a key for the caller and returns "", or else returns the name of whoever took it first.
// A component that has been refused takes no key, or the other's error could be shown in place of the cause.
func TakenBy(s *Scope, key any, name string) string {
	if s.Err() != nil {
		return ""
	}
	mine := &name
	if first := Shared(s.Run, key, func() *string { return mine }); first != mine {
		return *first
	}
	return ""
}
