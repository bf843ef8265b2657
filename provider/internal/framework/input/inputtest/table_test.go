package inputtest

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

func TestARowFailsWhenItIsWrong(t *testing.T) {
	type args struct {
		Size  input.Value[int]      `pulumi:"size"`
		Key   input.Value[string]   `pulumi:"key"`
		Zones input.Value[[]string] `pulumi:"zones"`
	}
	planned := Decode[args](t, "size: 3, key: !secret k, zones: [a, UNKNOWN]")
	problems := input.Problems{{Path: "size", Reason: "is too small", Severity: input.Warning}}
	const right = "warn size: too small"

	assert.Empty(t, compare(planned, problems, []string{right, "= {Size: 3, Key: secret k, Zones: unknown}"}))
	assert.Empty(t, compare(planned, problems, []string{right, "Size = 3; Zones.0 = a; Key ~ secret"}))
	for _, wrong := range [][]string{
		{},
		{right, right},
		{"refuse size: too small"},
		{"warn key: too small"},
		{"warn size: too large"},
		{right, "Size = 3; Key = k"},
		{right, "Key ~ other"},
		{right, "Missing = absent"},
		{right, "Zones.2 = absent"},
	} {
		assert.NotEmpty(t, compare(planned, problems, wrong), "%q", wrong)
	}
}
