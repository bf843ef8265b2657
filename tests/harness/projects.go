package harness

import (
	"iter"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// ProjectStacks yields a stack for each project of a folder. The caller deploys each before it takes the next,
// whose configuration comes from those outputs.
func ProjectStacks(t testing.TB, folder string, options Options) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		h := open(t, options)
		dirs, err := ExampleProjects(folder)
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

// ExampleStacks is ProjectStacks for a folder of examples/, such as "quickstart".
func ExampleStacks(t testing.TB, name string, options Options) iter.Seq[*T] {
	root, err := findRoot()
	require.NoError(t, err)
	return ProjectStacks(t, filepath.Join(root, "examples", name), options)
}

// DeployExample deploys those stacks.
func DeployExample(t testing.TB, name string, options Options) (deployed []*T) {
	t.Helper()
	for h := range ExampleStacks(t, name, options) {
		h.Up("")
		deployed = append(deployed, h)
	}
	return deployed
}
