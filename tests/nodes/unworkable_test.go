package nodes

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/golden/probe"
)

// unworkable holds the mistakes that only a lookup shows, and that a running group may have.
var unworkable = []mistake{
	{`diskSize: 10`, "diskSize", "at least 20"},
	{`extraNodeSecurityGroupIds: [sg-0fffffffffffffff0]`, "extraNodeSecurityGroupIds[0]", "correct the ID"},
}

func TestWhatCannotLaunchIsRefusedInANewGroupAndWarnedOfInARunningOne(t *testing.T) {
	t.Parallel()
	plugin := probe.Start(t)
	for _, m := range unworkable {
		m.require(t, plugin.Preview(t, group(t, managed, m.properties), "workers"), "")

		old := plugin.Adopt(t, group(t, managed, m.properties), "workers").Accepted(t)
		m.require(t, probe.Result{Refusals: old.Warnings}, "")
	}
}

func TestAWorkloadThatCannotWorkIsRefused(t *testing.T) {
	t.Parallel()
	plugin := probe.Start(t)
	const account = "namespace: web, serviceAccount: app, "
	for m, kind := range map[mistake]string{
		{account + "policies: [AWSLambdaBasicExecutionRole]", "policies[0]", "give its path"}:  "eks:PodIdentity",
		{"addonName: adot, addonVersion: v9.0.0-eksbuild.1", "addonVersion", "an earlier one"}: "eks:Addon",
	} {
		m.require(t, plugin.Up(t, group(t, kind, m.properties), "workers"), "")
	}
}

func TestARoleThatPodsCannotAssumeIsWarnedOf(t *testing.T) {
	t.Parallel()
	m := mistake{`namespace: web, serviceAccount: app, roleArn: "${nodeRole.arn}"`, "roleArn", "pods.eks."}
	failed := probe.Start(t).Up(t, group(t, "eks:PodIdentity", m.properties), "workers")
	m.require(t, probe.Result{Refusals: failed.Warnings}, "")
}

func TestAPolicyIsFoundWithoutItsPath(t *testing.T) {
	t.Parallel()
	program := group(t, "eks:PodIdentity", "namespace: web, serviceAccount: app, policies: [AmazonEBSCSIDriverPolicy]")
	attached := probe.Start(t).Up(t, program, "workers").Accepted(t).Cloud.Resources(sandbox.RolePolicyAttachment)
	assert.True(t, slices.ContainsFunc(attached, func(attachment sandbox.Resource) bool {
		return attachment.State.Str("policyArn") == "arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy"
	}))
}

func TestANodeRoleThatIsAlsoAPersonsIsRefusedBeforeAnyChild(t *testing.T) {
	t.Parallel()
	plugin := probe.Start(t)
	for _, m := range []mistake{
		{
			`roleMappings: [{roleArn: "${nodeRole.arn}", username: u, groups: [ops]}]`,
			"instanceRoles[0]", "that mapping",
		},
		{`accessEntries: {ops: {principalArn: "${nodeRole.arn}"}}`, "instanceRoles[0]", "that item"},
	} {
		program := group(t, defaultGroup, "", `instanceRoles: ["${nodeRole}"]`, m.properties)
		for _, result := range []probe.Result{plugin.Preview(t, program, "workers"), plugin.Up(t, program, "workers")} {
			m.require(t, result, "")
			assertNothingInAWS(t, result)
		}
	}
}

func TestAFirstPreviewRefusesAGroupWhoseNewRoleIsAPersons(t *testing.T) {
	t.Parallel()
	const mapping = `roleMappings: [{roleArn: "${nodeRole.arn}", username: u, groups: [ops]}]`
	plugin := probe.Start(t)
	for _, m := range []mistake{
		{`nodeRole: "${nodeRole}"`, "nodeRole", "that mapping"},
		{`nodeRoleArn: "${nodeRole.arn}"`, "nodeRoleArn", "that mapping"},
	} {
		m.require(t, plugin.Preview(t, group(t, managed, m.properties, mapping), "workers"), "")
	}
}

func TestAWrongSubnetIsBlamedOnlyWhereItIsWritten(t *testing.T) {
	t.Parallel()
	const subnets = `privateSubnetIds: ["${privateSubnets.0}", "${privateSubnets.1}", subnet-0fffffffffffffff0]`
	refusals := probe.Start(t).Preview(t, group(t, defaultGroup, "", subnets), "workers").Refusals
	require.Len(t, refusals, 1)
	assert.Contains(t, refusals[0], "privateSubnetIds[2]: there is no subnet")
}

func TestAWindowsImageMakesAWindowsDefaultGroup(t *testing.T) {
	t.Parallel()
	const ipam = `vpcCniOptions: {configurationValues: {enableWindowsIpam: "true"}}`
	program := group(t, defaultGroup, `amiId: "${windowsImage}"`, ipam)
	deployed := probe.Start(t).Up(t, program, "workers").Accepted(t)
	assert.Empty(t, deployed.Warnings)
	assert.Equal(t, "EC2_WINDOWS", deployed.Inputs(sandbox.AccessEntry).Str("type"))
}

func TestAListMayRepeatAnItem(t *testing.T) {
	t.Parallel()
	twice := func(item string) string { return fmt.Sprintf(`["%s", "%[1]s"]`, item) }
	plugin, securityGroups := probe.Start(t), twice("${securityGroup.id}")
	for properties, kind := range map[string]string{
		"remoteAccess: {ec2SshKey: ops, sourceSecurityGroupIds: " + securityGroups + "}": managed,
		"extraNodeSecurityGroupIds: " + securityGroups:                                   selfManaged,
		"namespace: web, serviceAccount: app, policies: " + twice("ReadOnlyAccess"):      "eks:PodIdentity",
	} {
		plugin.Adopt(t, group(t, kind, properties, "instanceRoles: "+twice("${nodeRole}")), "workers").Accepted(t)
	}
}

func TestAnOldCLIIsRefusedBeforeAnyChild(t *testing.T) {
	t.Parallel()
	plugin := probe.Start(t)
	plugin.OldEngine = true
	tooOld := mistake{path: "pulumi version", fix: "3.208.0 or later"}

	refused := plugin.Preview(t, group(t, defaultGroup, ""), "workers")
	tooOld.require(t, refused, "")
	assertNothingInAWS(t, refused)
}

func assertNothingInAWS(t *testing.T, result probe.Result) {
	t.Helper()
	for _, child := range result.Children {
		assert.NotContains(t, child.Type, "aws:")
	}
}
