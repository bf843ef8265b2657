package provider

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

const run = "ekstest0123abcd"

func scenarios(t *testing.T) []Scenario {
	all, err := Scenarios(run)
	require.NoError(t, err)
	return all
}

func TestEveryYAMLExampleHasAScenarioThatEditsIt(t *testing.T) {
	folders, err := filepath.Glob("../../examples/*")
	require.NoError(t, err)
	require.NotEmpty(t, folders)
	for _, folder := range folders {
		projects, err := harness.ExampleProjects(folder)
		require.NoError(t, err)
		program, err := os.ReadFile(filepath.Join(projects[0], "Pulumi.yaml"))
		require.NoError(t, err)
		edits := func(s Scenario) bool { return s.Example == filepath.Base(folder) && len(s.Edits) > 0 }
		if strings.Contains(string(program), "runtime: yaml") {
			assert.True(t, slices.ContainsFunc(scenarios(t), edits), folder)
		}
	}
}

// The manual's table of permissions lists every kind of child, as a test in tests/engine ensures.
func TestEveryKindOfChildFailsInBothModes(t *testing.T) {
	manual, err := os.ReadFile("../../docs/ci.md")
	require.NoError(t, err)
	modes := map[Kind][]Mode{}
	for _, s := range scenarios(t) {
		for _, f := range s.Failures {
			_, kind := f.Subject()
			modes[kind] = append(modes[kind], f.Modes()...)
		}
	}
	kinds := regexp.MustCompile("`([a-z0-9]+\\.[A-Z]\\w+)`").FindAllStringSubmatch(string(manual), -1)
	require.NotEmpty(t, kinds)
	for _, kind := range kinds {
		assert.Subset(t, modes[Kind(kind[1])], []Mode{Denied, Failed}, kind[1])
	}
}

func TestHarmlessScenariosNeedNothingOfAnAccount(t *testing.T) {
	for _, s := range scenarios(t) {
		if s.OnAWS != nil {
			assert.Empty(t, s.Failures, s.Name)
			assert.Empty(t, s.Config, s.Name)
			assert.Positive(t, s.OnAWS.Dollars(), s.Name)
		}
	}
}
