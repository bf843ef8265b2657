package harness

import (
	"iter"
	"os"
	"path/filepath"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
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

// YAMLExamples names the folders of examples/ whose projects are in YAML.
func YAMLExamples(t testing.TB) (names []string) {
	root, err := findRoot()
	require.NoError(t, err)
	folders, err := os.ReadDir(filepath.Join(root, "examples"))
	require.NoError(t, err)
	for _, folder := range folders {
		projects, err := ExampleProjects(filepath.Join(root, "examples", folder.Name()))
		require.NoError(t, err)
		project, err := workspace.LoadProject(filepath.Join(projects[0], "Pulumi.yaml"))
		require.NoError(t, err)
		if project.Runtime.Name() == "yaml" {
			names = append(names, folder.Name())
		}
	}
	require.NotEmpty(t, names)
	return names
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
