package harness_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

func TestTheResidentHostRunsAProgramAsTheStockOneDoes(t *testing.T) {
	t.Parallel()
	const program = `
config:
  days: {type: integer}
  teams: {type: array, items: {type: string}}
  password: {type: string, secret: true}
resources:
  logs:
    type: aws:cloudwatch:LogGroup
    properties: {name: "${teams[1]}-${undeclared}", retentionInDays: "${days}", tags: {password: "${password}"}}
`
	h := harness.New(t, withoutPlugin)
	for key, value := range map[string]any{"days": 7, "teams": []string{"web", "shop"}, "undeclared": "007"} {
		h.Must(h.SetConfig(key, value))
	}
	_, err := h.Pulumi(t.Context(), "config", "set", "--secret", "password", "hunter2")
	h.Must(err)

	var steps [][]harness.Step
	for _, h.StockHost = range []bool{true, false} {
		steps = append(steps, h.Preview(program).Steps)
		mistyped := h.TryPreview(`resources: {logs: {type: "aws:cloudwatch:LogGroup", properties: {tags: 7}}}`)
		h.RequireFailure(mistyped, "is not assignable from", "on Pulumi.yaml line 1")
	}
	assert.Equal(t, steps[0], steps[1])
	assert.Equal(t, "shop-007", steps[1][1].Inputs.Str("name"))
}
