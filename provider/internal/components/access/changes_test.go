package access

import (
	"testing"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"
	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
)

func TestPlanOrder(t *testing.T) {
	type item struct {
		Principal input.Value[string]               `pulumi:"principalArn"`
		HasEntry  bool                              `pulumi:"hasEntry"`
		InStack   bool                              `pulumi:"inStack"`
		Role      input.Value[iam.LookupRoleResult] `pulumi:"role"`
	}
	inputtest.Plans(t, func(i item) (bool, input.Problems) {
		return planOrder(i.Principal, i.HasEntry, i.InStack, i.Role)
	}, inputtest.Rows{
		{"", "= false"},
		{"hasEntry: true", "= true"},
		{"inStack: true", "= true"},
		{"role: {arn: role/ops}", "= true"},
		{"role: {arn: role/path/ops}", "= false"},
		{"role: null", "= false", "warn principalArn: no role of this account"},
	}.From("principalArn: role/ops, role: UNKNOWN"))
}

func TestCheckEdits(t *testing.T) {
	type edit struct {
		Args
		Before []Entry `pulumi:"before"`
		ToAPI  bool    `pulumi:"toApi"`
	}
	scoped := func(namespaces string) string {
		return "{principalArn: p, accessPolicies: {v: {policyArn: view, " +
			"accessScope: {type: namespace, namespaces: [" + namespaces + "]}}}}"
	}
	inputtest.Checks(t, func(e edit) input.Problems { return e.CheckEdits(e.Before, e.ToAPI) }, inputtest.Rows{
		{"accessEntries: {a: {principalArn: q}}"},
		{"accessEntries: {a: " + scoped("b, a") + "}, toApi: true"},
		{"accessEntries: {a: " + scoped("a") + "}", "warn accessEntries.a.accessPolicies.v.accessScope: some seconds"},
		{"accessEntries: {a: {principalArn: q}}, toApi: true", "warn accessEntries.a.principalArn: aws-auth"},
	}.From("before: ["+scoped("a, b")+"]"))
}

func TestDefaultUsername(t *testing.T) {
	const user = "arn:aws:iam::111122223333:user/people/ana"
	assert.Equal(t, user, defaultUsername(user))
	assert.Equal(t, "arn:aws-cn:sts::111122223333:assumed-role/ops/{{SessionName}}",
		defaultUsername("arn:aws-cn:iam::111122223333:role/teams/ops"))
}

func TestPlanType(t *testing.T) {
	for _, c := range []struct {
		needed, before, existing, want Type
		set                            defaults.Set
	}{
		{Linux, "", "", Linux, defaults.Classic},
		{Linux, "", Windows, Windows, defaults.Classic},
		{Windows, "", Linux, Linux, defaults.Classic},
		{Windows, Linux, Linux, Windows, defaults.Classic},
		{Windows, "", Linux, Windows, defaults.Secure},
		{Linux, "", Fargate, Linux, defaults.Classic},
	} {
		assert.Equal(t, c.want, planType(c.needed, c.before, c.existing, c.set), "%+v", c)
	}
}

func TestRolesAreMatchedAsTheAuthenticatorDoes(t *testing.T) {
	inputtest.Values(t, func(w world) bool {
		isMapped, _ := mappingOf(w.cluster(), w.node())
		return isMapped
	}, inputtest.Rows{
		{"roleMappings: [{roleArn: " + own + "role/R, username: u}]", "= true"},
		{"roleMappings: [{roleArn: 'arn:aws:iam::444455556666:role/r', username: u}]", "= false"},
	}.From(usual))
}
