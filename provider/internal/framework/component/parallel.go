package component

import (
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
)

// Parallel runs independent steps at the same time and waits for them all.
func (s *Scope) Parallel(steps ...func()) {
	var group sync.WaitGroup
	for _, step := range steps {
		group.Go(func() {
			defer func() { s.Fail(Recovered(recover())) }()
			step()
		})
	}
	group.Wait()
}

// Background starts a step that only Finish waits for.
func (s *Scope) Background(step func()) {
	s.background.Go(func() {
		defer func() { s.Fail(Recovered(recover())) }()
		step()
	})
}

// Each is Parallel over the items of a list. The results keep the items' order.
func Each[T, R any](s *Scope, items []T, step func(T) R) []R {
	results := make([]R, len(items))
	steps := make([]func(), len(items))
	for i, item := range items {
		steps[i] = func() { results[i] = step(item) }
	}
	s.Parallel(steps...)
	return results
}

// ErrBug wraps a panic.
var ErrBug = errors.New("this is a bug in pulumi-eks-go, please report it")

// Recovered turns the result of recover into an error, or nil.
func Recovered(panicked any) error {
	if panicked == nil {
		return nil
	}
	return fmt.Errorf("%w: %v\n%s", ErrBug, panicked, debug.Stack())
}
