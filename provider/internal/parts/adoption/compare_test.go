package adoption

import (
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

func TestComparisonsNameTheInput(t *testing.T) {
	type tags = map[string]string
	at, secret := input.Path("x"), input.Meta{Path: "x", Secret: true}
	for _, c := range []struct {
		got  input.Problems
		want []string
	}{
		{Same(input.Value[int]{}, 3), nil},
		{Same(input.Of(false, at), true), []string{"x: is false, and AWS has true"}},
		{SameText(input.Of("a", at), "b\n"), []string{`x: is "a", and AWS has "b\n"`}},
		{SameText(input.Of("a", secret), "b"), []string{"x: is [secret], and AWS has [secret]"}},
		{Same(input.Unknown[int](at), 0), []string{"x: must be known before the update, to be compared with AWS"}},
		{SameSet(input.Of([]string{"b", "a", "b"}), []string{"a", "b"}), nil},
		{SameList(input.Of([]string{"a", "a"}, at), []string{"a"}), []string{`x: is ["a" "a"], and AWS has ["a"]`}},
		{SameMap(input.Value[tags]{Meta: at}, tags{"k": "v"}), []string{`x: lacks "k", which AWS has as "v"`}},
		{
			SameMap(input.Of(tags{"k": "", "new": "", "same": ""}, at), tags{"k": "v", "same": ""}),
			[]string{`x.k: is "", and AWS has "v"`, "x.new: is not in AWS"},
		},
	} {
		var got []string
		for _, problem := range c.got {
			reason, _, _ := strings.Cut(problem.Reason, ";")
			got = append(got, problem.Path+": "+reason)
		}
		assert.Equal(t, c.want, got)
	}
}

func TestANamesakeElsewhereIsAnotherThing(t *testing.T) {
	const cluster = "arn:aws:eks:us-west-2:111122223333:cluster/prod"
	for output, want := range map[[2]string]bool{
		{"arn", "arn:aws:eks:us-west-2:111122223333:addon/prod/coredns/1"}:              true,
		{"arn", "arn:aws:eks:eu-west-1:111122223333:addon/prod/coredns/1"}:              false,
		{"accessEntryArn", "arn:aws:eks:us-west-2:444455556666:access-entry/prod/role"}: false,
		{"arn", "arn:aws:iam::111122223333:oidc-provider/oidc.eks.amazonaws.com/id/1"}:  true,
		{"region", "eu-west-1"}: false,
	} {
		saved := component.Saved{Outputs: property.Map{}.Set(output[0], property.New(output[1]))}
		assert.Equal(t, want, isBeside(saved, cluster), output)
	}
}
