package engine

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// foreignCluster stands for another tool. Its cluster has one of all that can be adopted.
var foreignCluster = resources(`
  service:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: '{"Statement": [{"Effect": "Allow", "Action": ["sts:AssumeRole", "sts:TagSession"],
        "Principal": {"Service": ["eks.amazonaws.com", "pods.eks.amazonaws.com", "eks-fargate-pods.amazonaws.com"]}}]}'
      managedPolicyArns: ["arn:aws:iam::aws:policy/AmazonEKSClusterPolicy"]
  fargate:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: '{"Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole",
        "Principal": {"Service": "eks-fargate-pods.amazonaws.com"}}]}'
      managedPolicyArns: ["arn:aws:iam::aws:policy/AmazonEKSFargatePodExecutionRolePolicy"]
  logs:
    type: aws:cloudwatch:LogGroup
    properties: {name: /aws/eks/legacy/cluster, retentionInDays: 30}
  legacy:
    type: aws:eks:Cluster
    properties:
      name: legacy
      version: "1.34"
      roleArn: ${service.arn}
      vpcConfig: {subnetIds: "${privateSubnets}"}
      accessConfig: {authenticationMode: API_AND_CONFIG_MAP}
      tags: {team: platform}
  oidc:
    type: aws:iam:OpenIdConnectProvider
    properties: {url: "${legacy.identities[0].oidcs[0].issuer}", clientIdLists: [sts.amazonaws.com, vault]}
  workers:
    type: aws:eks:NodeGroup
    properties:
      clusterName: ${legacy.name}
      nodeGroupName: workers
      nodeRoleArn: ${nodes.arn}
      subnetIds: ${privateSubnets}
      instanceTypes: [m5.large]
      diskSize: 50
      scalingConfig: {minSize: 2, desiredSize: 2, maxSize: 2}
      labels: {pool: general}
      tags: {cost: compute}
  batch:
    type: aws:eks:FargateProfile
    properties:
      clusterName: ${legacy.name}
      fargateProfileName: batch
      podExecutionRoleArn: ${fargate.arn}
      subnetIds: ${privateSubnets}
      selectors: [{namespace: jobs}]
  cni:
    type: aws:eks:Addon
    properties:
      clusterName: ${legacy.name}
      addonName: vpc-cni
      resolveConflictsOnCreate: OVERWRITE
      configurationValues: "env:\n  WARM_IP_TARGET: '7'\n"
  admins:
    type: aws:eks:AccessEntry
    properties: {clusterName: "${legacy.name}", principalArn: "${adminArn}", kubernetesGroups: [operators]}
  view:
    type: aws:eks:AccessPolicyAssociation
    properties:
      clusterName: ${legacy.name}
      principalArn: ${admins.principalArn}
      policyArn: %sAmazonEKSViewPolicy
      accessScope: {type: cluster}
  checkout:
    type: aws:eks:PodIdentityAssociation
    properties: {clusterName: "${legacy.name}", namespace: shop, serviceAccount: checkout, roleArn: "${service.arn}"}`,
	policyPrefix) + nodeRole("nodes")

// importFrom deploys a program in another stack, and returns what `pulumi-eks import` writes for its cluster.
func importFrom(t *testing.T, theirs string) (h *harness.T, program string) {
	t.Helper()
	h = start(t)
	h.Checkpoints = true
	h.Another("theirs").Up(theirs)
	return h, importInto(t, h)
}

func importInto(t *testing.T, h *harness.T) (program string) {
	t.Helper()
	dir := t.TempDir()
	cmd := exec.CommandContext(t.Context(), filepath.Join(h.Root, "bin", "pulumi-eks"),
		"import", eksCluster(t, h).ID, "--out", dir)
	cmd.Env = h.Env()
	printed, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", printed)
	h.Cloud.ForgetCalls()
	return regexp.MustCompile(`(?m)^name: .*`).ReplaceAllString(readFile(t, filepath.Join(dir, "Pulumi.yaml")), "")
}

func requireUnwritten(t *testing.T, h *harness.T) {
	t.Helper()
	for _, match := range []sandbox.Match{{Op: sandbox.Create}, {Op: sandbox.Update}, {Op: sandbox.Delete}} {
		require.Empty(t, h.Cloud.Calls(match))
	}
}

func withoutAdopt(program string) string { return edit(program, "      adopt: true\n", "") }

func appendResource(program, declaration string) string {
	return edit(program, "\n\noutputs:", strings.ReplaceAll(declaration, "${prod}", "${cluster}")+"\n\noutputs:")
}

func TestAnAdoptedClusterIsLikeAnyOther(t *testing.T) {
	t.Parallel()
	h, program := importFrom(t, foreignCluster)
	assert.Empty(t, h.Preview(program).Messages("warning"))
	adopted := h.Up("").CloudChanges()
	for _, kind := range []string{
		"Cluster", "LogGroup", "OpenIdConnectProvider", "NodeGroup", "FargateProfile", "Addon", "AccessEntry",
		"AccessPolicyAssociation", "PodIdentityAssociation",
	} {
		assert.Contains(t, strings.Join(adopted, "\n"), "import "+kind+" ")
	}
	h.RequireSettled()
	program = withoutAdopt(program)
	assert.Empty(t, h.Up(program).Changes())
	requireUnwritten(t, h)
	assert.Zero(t, h.Cloud.KubernetesCalls())

	program = appendResource(edit(program, `version: "1.34"`, `version: "1.35"`), managed("fresh")+selfManaged("own"))
	h.Up(program)
	h.RequireNone("nodes would not join", h.Cloud.Stranded())
	sameItems(t, "versions of the managed groups", values(h, sandbox.NodeGroup, "version"), "1.35", "1.35")
	cni := find(t, h, sandbox.Addon, "addonName", "vpc-cni").State
	assert.Equal(t, "env:\n  WARM_IP_TARGET: '7'\n", cni.Str("configurationValues"))
	h.RequireSettled()

	program = edit(program, "      name: legacy\n", "      name: legacy\n      defaults: secure-v3\n",
		"protect: true", "{}")
	said := strings.Join(h.Preview(program).Messages("info"), "\n")
	contains(t, "the move", said,
		"cluster: turns on the private endpoint", "cluster: sends the logs", "workers: replaces")
	assert.NotContains(t, said, "fresh:")
	h.Up("")
	h.RequireNone("nodes would not join", h.Cloud.Stranded())
	h.RequireSettled()
	assert.Equal(t, 30, find(t, h, sandbox.LogGroup, "name", "/aws/eks/legacy/cluster").State.Int("retentionInDays"))

	h.Up(edit(program, `WARM_IP_TARGET: "7"`, `WARM_IP_TARGET: "8"`, "namespace: jobs", "namespace: reports"))
	assert.Contains(t, find(t, h, sandbox.Addon, "addonName", "vpc-cni").State.Str("configurationValues"), `"8"`)
	h.Destroy()
	assert.Empty(t, h.Cloud.Resources(sandbox.Cluster))
	for _, theirs := range []string{"service", "fargate", "nodes"} {
		h.Resource(sandbox.Role, theirs)
	}
}

func TestAnAdoptedProfileIsNotCutOffWithAWSAuth(t *testing.T) {
	t.Parallel()
	theirs, _, _ := strings.Cut(foreignCluster, "\n  admins:")
	h, program := importFrom(t, edit(theirs, "API_AND_CONFIG_MAP",
		"CONFIG_MAP, bootstrapClusterCreatorAdminPermissions: true")+nodeRole("nodes"))
	h.Up(program)
	h.Up(edit(program, "CONFIG_MAP", "API_AND_CONFIG_MAP"))
	h.RequireFailure(h.TryUp(edit(program, "CONFIG_MAP", "API")), "the pods on Fargate would lose access")

	program = edit(program, "      name: legacy\n", "      name: legacy\n      accessEntries: {batch: "+
		"{type: FARGATE_LINUX, principalArn: '"+h.Resource(sandbox.Role, "fargate").State.Str("arn")+"'}}\n")
	h.Up(edit(program, "CONFIG_MAP", "API_AND_CONFIG_MAP"))
	h.Up(edit(program, "CONFIG_MAP", "API"))
	h.RequireNone("nodes would not join", h.Cloud.Stranded())
}

func TestAProgramThatDiffersFromTheClusterIsRefused(t *testing.T) {
	t.Parallel()
	h, program := importFrom(t, foreignCluster)
	const name = "      name: legacy\n"
	h.RequireFailure(h.TryUp(withoutAdopt(program), "--skip-preview=false"), "already have a cluster named legacy")
	h.RequireFailure(h.TryUp(edit(program, name, "      name: other\n")), `no cluster named "other"`)
	h.RequireFailure(h.TryUp(edit(program,
		`version: "1.34"`, `version: "1.35"`, "team: platform", "team: shop", "[operators]", "[]",
		"namespace: jobs", "namespace: reports",
		name, name+"      vpcCniOptions: {}\n      createEncryptionKey: true\n")),
		`is "1.35", and AWS has "1.34"`, "clusterTags.team", "accessEntries.admin.kubernetesGroups",
		"fargateProfiles.batch.selectors", "vpcCniOptions", "createEncryptionKey")
	for _, resource := range h.State().Resources {
		assert.False(t, resource.Type.Package() == "aws" && !resource.External, "%s is in the stack", resource.URN)
	}

	h.RequireFailure(h.TryUp(edit(program, name, name+"      logRetentionInDays: 7\n")), "check logRetentionInDays")
	for _, c := range [][]string{
		{"diskSize: 50", "diskSize: 60", "is 60, and AWS has 50"},
		{"pool: general", "pool: other", "labels.pool"},
		{"diskSize: 50", "kubeletExtraArgs: --v=2", "asks for a launch template"},
		{`WARM_IP_TARGET: "7"`, `WARM_IP_TARGET: "8"`, "is not the configuration"},
		{"serviceAccount: checkout", "serviceAccount: cart", `association in this namespace for "cart"`},
	} {
		h.RequireFailure(h.TryPreview(edit(program, c[0], c[1])), c[2])
	}
	h.Must(h.SetConfig("aws:defaultTags", sandbox.Object{"tags": sandbox.Object{"by": "pulumi"}}))
	h.RequireFailure(h.TryUp(program), "an adoption changes nothing in AWS")
	requireUnwritten(t, h)
}

func TestAnAdoptionThatIsCutShortDeletesNothing(t *testing.T) {
	t.Parallel()
	h, program := importFrom(t, foreignCluster)
	h.KillAt(sandbox.Match{Op: sandbox.Read, Kind: sandbox.FargateProfile}, program)
	policies := regexp.MustCompile(`(?s)      accessEntries:.*?\n    options:`)
	h.RequireFailure(h.TryUp(policies.ReplaceAllString(program, "    options:")), "would delete it from AWS")
	requireUnwritten(t, h)

	// The Cluster has begun, and so needs the input no more.
	h.Up(strings.Replace(program, "      adopt: true\n", "", 1))
	h.RequireSettled()
	requireUnwritten(t, h)
}

func TestAdoptDoesNotTurnARenamingIntoADeletion(t *testing.T) {
	t.Parallel()
	h, program := importFrom(t, foreignCluster)
	program = edit(program, "protect: true", "{}")
	h.Up(program)
	for _, old := range []string{"vpc-cni", "shop-checkout", "cluster"} {
		renamed := edit(program, "\n  "+old+":\n", "\n  "+old+":\n    name: renamed\n")
		h.RequireFailure(h.TryUp(renamed, "--skip-preview=false"), "this stack has the same thing as "+old)
	}
	h.RequireFailure(h.TryUp(edit(program, "\n  vpc-cni:\n", "\n  cni:\n")), "this stack has the same thing as vpc-cni")
	h.Up(edit(program, "\n  workers:\n", "\n  general:\n    options: {aliases: [{name: workers}]}\n"))
	requireUnwritten(t, h)
}

func TestPartsOfAnotherToolsClusterCanBeAdoptedByHand(t *testing.T) {
	t.Parallel()
	h, _ := importFrom(t, foreignCluster)
	group := find(t, h, sandbox.NodeGroup, "nodeGroupName", "workers").State
	h.Up(resources("%s", byName(
		managed("general", "adopt: true, nodeGroupName: workers, instanceTypes: [m5.large], labels: {pool: general}",
			"tags: {cost: compute}, scalingConfig: {minSize: 2}", "nodeRoleArn: '"+group.Str("nodeRoleArn")+"'")+
			member("Access", "admins", `adopt: true, principalArn: "${adminArn}"`,
				"policies: [View], kubernetesGroups: [operators]"), "legacy")))
	h.RequireSettled()
	requireUnwritten(t, h)
}

func TestAClusterWhoseStackIsLostCanBeAdopted(t *testing.T) {
	t.Parallel()
	adopt := func(t *testing.T, h *harness.T) {
		warnings := h.Up(importInto(t, h)).Messages("warning")
		contains(t, "the warnings", strings.Join(warnings, "\n"), "a Pulumi stack made this cluster")
		h.RequireSettled()
		requireUnwritten(t, h)
	}
	for _, example := range []string{"auto-mode", "custom-image", "fargate", "own-launch-template", "platform"} {
		t.Run(example, func(t *testing.T) {
			t.Parallel()
			for theirs := range harness.ProjectStacks(t, "../../examples/"+example, usual(harness.Options{})) {
				theirs.Up("")
				adopt(t, theirs.Another("adopted"))
			}
		})
	}
	t.Run("IPv6, SSH and a withdrawn image", func(t *testing.T) {
		t.Parallel()
		h := start(t)
		image := h.Cloud.AddImage(sandbox.Image{OS: boot.AL2023, Version: "1.34"})
		h.Another("theirs").Up(emptyClusterWith(`version: "1.34", ipFamily: ipv6, `+
			`privateSubnetIds: "${privateSubnets}"`) + managed("own", "amiId: "+image) +
			managed("ssh", `defaults: classic, nodeRoleArn: "${own.nodeRoleArn}"`,
				`remoteAccess: {ec2SshKey: "${key.keyName}"}`) +
			"\n  key: {type: 'aws:ec2:KeyPair', properties: {publicKey: ssh-ed25519 AAAA}}")
		h.Cloud.WithdrawImage(image)
		adopt(t, h)
	})
}

// The adoption is refused unless each text reaches the component as AWS has it.
func TestTextFromAWSStaysTextInTheYAMLHost(t *testing.T) {
	t.Parallel()
	const values = `{"fn::readFile": "Pulumi.yaml", "one": {"FN::fileAsset": "$${a}"},` +
		` "$${cluster}": ["$$$$", "a\n b"], "<<": {"on": "null", "0x1": 1.5, "": ""}}`
	h, program := importFrom(t, edit(foreignCluster,
		"tags: {team: platform}", `tags: {"$${cluster.name}": "\"'$$$$ #", "true": "", "a: b": "- c"}`,
		`"env:\n  WARM_IP_TARGET: '7'\n"`, "'"+values+"'", "addonName: vpc-cni", "addonName: kube-proxy"))
	h.StockHost = true
	h.Up(program)
	h.RequireSettled()
	requireUnwritten(t, h)
}
