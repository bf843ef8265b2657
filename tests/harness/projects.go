package harness

import (
	"iter"
	"path/filepath"
	"testing"
)

// ExampleStacks yields a stack for each project of a folder of examples/. The caller deploys each before it takes
// the next, whose configuration comes from those outputs.
func ExampleStacks(t testing.TB, name string, options Options) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		h := open(t, options)
		dirs, err := ExampleProjects(filepath.Join(h.Root, "examples", name))
		h.Must(err)
		var earlier []*Stack
		for _, dir := range dirs {
			stack, err := h.LoadExample(t.Context(), dir, earlier...)
			h.Must(err)
			if !yield(&T{stack, t}) {
				return
			}
			earlier = append(earlier, stack)
		}
	}
}
