package access

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

const (
	own      = "arn:aws:iam::111122223333:"
	deployer = "arn:aws:sts::111122223333:assumed-role/ci/session"
	view     = "policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy"
)

func TestCheck(t *testing.T) {
	principals := Principals{Origins: map[string]urn.URN{"c": "role", "d": "role"}}
	inputtest.Checks(t, func(a Args) input.Problems { return a.Check(principals) }, inputtest.Rows{
		{"accessEntries: {a: {principalArn: UNKNOWN}, b: {principalArn: UNKNOWN}}"},
		{
			"accessEntries: {c: {principalArn: UNKNOWN}, d: {principalArn: UNKNOWN}}",
			"refuse accessEntries.d.principalArn: also the principal of accessEntries.c",
		},
		{"userMappings: [{userArn: " + own + "root, username: root}]"},
		{
			"roleMappings: [{roleArn: " + own + "user/u, username: u}]",
			"mistake roleMappings[0].roleArn: IAM role's ARN",
		},
		{
			"userMappings: [{userArn: " + own + "user/u, username: 'u '}]",
			"mistake userMappings[0].username: white space",
		},
	})
}

func TestDecode(t *testing.T) {
	entry := func(entryType string) string { return "accessEntries: {e: {principalArn: p, type: " + entryType + "}}" }
	inputtest.Decodes[Args](t, inputtest.Rows{
		{entry("ec2-linux"), "Entries.e.Type = EC2_LINUX"},
		{entry("HYPERPOD_LINUX"), "Entries.e.Type = HYPERPOD_LINUX", "warn accessEntries.e.type: sent as it is"},
		{entry("EC2_LINXU"), "refuse accessEntries.e.type: must be one of"},
		{entry("a node"), "refuse accessEntries.e.type: must be one of"},
		{"roleMappings: [{roleArn: r}]", "RoleMappings = [{ARN: r}]", "mistake roleMappings[0].username: is required"},
	})
}

func TestCheckEntry(t *testing.T) {
	const everywhere = "{" + view + ", accessScope: {type: cluster}}"
	inputtest.Checks(t, func(e Entry) input.Problems { return e.check(input.Of(deployer)) }, inputtest.Rows{
		{"username: 'team:{{SessionName}}', kubernetesGroups: [ops], accessPolicies: {p: " + everywhere + "}"},
		{"principalArn: " + deployer, "refuse principalArn: give the role that it assumes"},
		{"principalArn: " + own + "role/aws-service-role/r", "refuse principalArn: service-linked"},
		{"principalArn: " + own + "role/aws-reserved/sso.amazonaws.com/AWSReservedSSO_Admin_1"},
		{"principalArn: " + own + "role/AWSReservedSSO_Admin_1", "mistake principalArn: lacks the path"},
		{"username: system:admin", "refuse username: cannot begin with"},
		{"username: '{{SessionName}}'", "refuse username: needs a colon"},
		{"kubernetesGroups: [system:masters]", "refuse kubernetesGroups[0]: AmazonEKSClusterAdminPolicy"},
		{"accessPolicies: {p: " + everywhere + ", q: " + everywhere + "}", "mistake accessPolicies.q.policyArn: once"},
		{"type: EC2, accessPolicies: {p: " + everywhere + "}"},
		{"type: EC2_LINUX, accessPolicies: {p: " + everywhere + "}", "refuse accessPolicies: type EC2_LINUX"},
		{"type: EC2_LINUX, principalArn: arn:aws:iam::444455556666:role/r", "refuse principalArn: cluster's account"},
	}.From("principalArn: "+own+"role/r"))
}

func TestCheckPolicy(t *testing.T) {
	inputtest.Checks(t, Policy.check, inputtest.Rows{
		{"accessScope: {type: namespace, namespaces: [web]}"},
		{"accessScope: {type: namespace, namespaces: [dev-*, Web]}", "mistake accessScope.namespaces[1]: lower-case"},
		{"accessScope: {type: cluster}, " + view + "y", "mistake policyArn: write it as AmazonEKSViewPolicy"},
		{"accessScope: {type: cluster}, " + view + "V2", "warn policyArn: list-access-policies"},
		{"accessScope: {type: namespace}", "refuse accessScope.namespaces: at least one"},
		{"accessScope: {type: cluster, namespaces: [web]}", "refuse accessScope.namespaces: type cluster"},
		{"accessScope: {type: cluster}, policyArn: " + own + "policy/p", "refuse policyArn: not an IAM policy"},
	}.From(view))
}

func TestCheckCreator(t *testing.T) {
	inputtest.Checks(t, func(a Args) input.Problems { return a.CheckCreator(input.Of(deployer)) }, inputtest.Rows{
		{"accessEntries: {a: {principalArn: " + own + "role/c}, b: {principalArn: " + own + "user/ci}}"},
		{
			"accessEntries: {a: {principalArn: " + own + "role/path/ci}}",
			"refuse accessEntries.a.principalArn: deployer",
		},
	})
}
