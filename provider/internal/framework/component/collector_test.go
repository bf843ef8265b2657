package component

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

func TestAMistakeIsRefusedUnlessItRunsAlready(t *testing.T) {
	var problems input.Problems
	problems.RefuseUnlessRunning(input.Path("tags"), "is odd")
	var c collector
	c.Report(problems, problems)
	require.NoError(t, c.refusals(), "it waits for the state")
	assert.Empty(t, c.Warnings())

	c.Tolerate(func(input.Problem) bool { return true })
	require.NoError(t, c.refusals())
	assert.Equal(t, problems, c.Warnings(), "reported once")

	c.Tolerate(func(input.Problem) bool { return false })
	require.Error(t, c.refusals())
	assert.Empty(t, c.Warnings())
}

func TestWarningsDoNotCrowdOutARefusal(t *testing.T) {
	var problems input.Problems
	for i := range 2 * maxProblems {
		problems.Warn(input.Path("tags").At(i), "is odd")
	}
	problems.Refuse(input.Path("name"), "is wrong")
	var c collector
	c.Report(problems)
	assert.Len(t, c.with(input.Warning), maxProblems)
	assert.Len(t, c.with(input.Refusal), 1)
}
