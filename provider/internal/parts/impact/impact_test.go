package impact

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestPlanEdits(t *testing.T) {
	type causes struct {
		Last map[string]input.Value[string] `pulumi:"last"`
		Now  map[string]input.Value[string] `pulumi:"now"`
	}
	inputtest.Values(t, func(c causes) string { return planEdits(c.Last, c.Now).Reason() + "." }, inputtest.Rows{
		{"now: {a: x, b: y}", "= ."},
		{"now: {a: z, b: y}", "= a changed."},
		{"now: {a: UNKNOWN, c: y}", "= a, b and c changed."},
		{"now: {a: z}, last: null", "= ."},
	}.From("last: {a: x, b: y}"))
}

func TestALineKeepsSecretsAndSaysOnlyWhatIsKnown(t *testing.T) {
	line := Line{Who: "general", Does: "rolls", How: []string{NotDrained}, Because: "version changed"}
	line.Nodes, line.From, line.To = input.Of(1), input.Of("a"), input.Of("b", input.Meta{Secret: true})
	assert.Equal(t, "general: rolls 1 node, NOT drained, because version changed (a to [secret])", line.String())
	line.Nodes, line.To = input.Unknown[int](), input.Unknown[string]()
	assert.Equal(t, "general: rolls its nodes, NOT drained, because version changed", line.String())
}
