package engine

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

func TestThePlatformExampleDeploysUpgradesAndIsDestroyed(t *testing.T) {
	t.Parallel()
	h := deploySettled(t, "platform", harness.Options{})[0]
	h.RequireJoined(3)
	h.RequireNone("groups cannot talk", h.Cloud.Unreachable())
	equal(t, "the kind of nodes", h.Verdict("nodes").Kind, sandbox.Karpenter)
	assert.Empty(t, h.Verdict("nodes").Warnings)
	equal(t, "the GPU pool's disk", h.Verdict("gpu").Template.Int("blockDeviceMappings.1.ebs.volumeSize"), 80)
	requireChartsHaveTheirRoles(t, h)
	contains(t, "the grants", strings.Join(h.Cloud.Grants(), "\n"),
		"has AmazonEKSClusterAdminPolicy in the cluster", "has AmazonEKSEditPolicy in shop")

	spot := sandbox.Object{"source": "aws.ec2", "detail-type": "EC2 Spot Instance Interruption Warning"}
	sameItems(t, "who hears of spot", h.Cloud.Deliveries(spot), "karpenter-queue", "drain-queue")
	hook := sandbox.Object{"source": "aws.autoscaling", "detail-type": "EC2 Instance-terminate Lifecycle Action"}
	sameItems(t, "who hears of a hook", h.Cloud.Deliveries(hook), "drain-queue")
	drained := h.Resource(sandbox.HelmRelease, "drainChart").State.Str("values.managedTag")
	assert.Contains(t, h.Verdict("gpu").Template.Map("tagSpecifications.0.tags"), drained)

	h.Cloud.PublishReleases()
	h.RequireSettled()
	h.Must(h.SetConfig("kubernetesVersion", "1.36"))
	losesNothing(t, h.Up(""))
	h.RequireJoined(3)
	for _, verdict := range h.Cloud.Verdicts() {
		equal(t, verdict.Name+"'s kubelet", verdict.Image.Version, "1.36")
	}
	autoscaler := h.Resource(sandbox.HelmRelease, "autoscalerChart").State
	equal(t, "Cluster Autoscaler's version", autoscaler.Str("values.image.tag"), "v1.36.0")
	h.RequireSettled()
	destroyCleanly(t, h)
}

func requireChartsHaveTheirRoles(t *testing.T, h *harness.T) {
	t.Helper()
	var installed, associated []string
	for _, release := range h.Cloud.Resources(sandbox.HelmRelease) {
		values := release.State.Obj("values")
		if account := values.Str("serviceAccount.name") + values.Str("rbac.serviceAccount.name"); account != "" {
			installed = append(installed, release.State.Str("namespace")+"/"+account)
		}
	}
	for _, association := range h.Cloud.Resources(sandbox.PodIdentityAssociation) {
		associated = append(associated, association.State.Str("namespace")+"/"+association.State.Str("serviceAccount"))
	}
	assert.Len(t, installed, 7)
	assert.ElementsMatch(t, associated, installed)
}

func TestThePlatformsAWSSideIsShortAndHasNoRawResource(t *testing.T) {
	for _, file := range []string{"platform/Pulumi.yaml", "platform-typescript/index.ts"} {
		text, err := os.ReadFile("../../examples/" + file)
		assert.NoError(t, err)
		awsSide, _, _ := strings.Cut(string(text), "The AWS side ends here")
		assert.Less(t, strings.Count(awsSide, "\n"), 120, file)
		assert.NotRegexp(t, `type: aws:|@pulumi/aws`, string(text), file)
	}
}

var controllers = member("Karpenter", "karpenter") + member("NodeTerminationHandler", "drain") +
	member("PodIdentity", "balancers", "preset: load-balancer-controller") +
	member("PodIdentity", "certificates", "preset: CertManager", "hostedZoneIds: [/hostedzone/Z01]") +
	member("Addon", "s3", "addonName: aws-mountpoint-s3-csi-driver", "createRole: true", "bucketNames: [reports]") +
	member("Access", "shop", "permissionSet: Developers", "policies: [View]")

func TestThePartsWorkFromAnotherStackInAnyPartition(t *testing.T) {
	t.Parallel()
	for _, region := range []string{"cn-north-1", "us-iso-east-1"} {
		t.Run(region, func(t *testing.T) {
			t.Parallel()
			h := harness.New(t, usual(harness.Options{Sandbox: sandbox.Options{Region: region}}))
			h.Up(clusterWith("name: prod, "+isolated+", vpcEndpoints: {extraServices: [%s]}",
				"autoscaling, eks, elasticloadbalancing, sqs, ssm"))
			h.RequireJoined(1)

			parts := h.Another("parts")
			program := resources("%s", byName(controllers, "prod"))
			sameItems(t, "warnings", parts.Preview(program).Messages("warning"))
			parts.Up("")
			for _, policy := range h.Cloud.Resources(sandbox.RolePolicy) {
				document := policy.State.Str("policy")
				for _, partition := range regexp.MustCompile(`arn:[\w-]*`).FindAllString(document, -1) {
					equal(t, "a partition in "+policy.Name(), partition, "arn:"+h.Cloud.Partition)
				}
			}
			parts.RequireSettled()
			destroyCleanly(t, parts, h)
		})
	}
}

var isolated = "authenticationMode: API, endpointPrivateAccess: true, privateSubnetIds: " +
	list(sandbox.IsolatedSubnets)

func warningsOf(result harness.Result) string { return strings.Join(result.Messages("warning"), "\n") }

func TestAPreviewNamesTheEndpointsThatAreMissing(t *testing.T) {
	t.Parallel()
	h := start(t)
	_, err := h.Cloud.Add(sandbox.VPCEndpoint, sandbox.Object{
		"vpcId": sandbox.CustomVPC, "serviceName": h.Cloud.ServiceName("sts"), "vpcEndpointType": "Interface",
		"privateDnsEnabled": true, "subnetIds": sandbox.IsolatedSubnets,
	})
	h.Must(err)
	contains(t, "the warnings", warningsOf(h.Preview(emptyClusterWith("%s", isolated)+managed("general"))),
		"no VPC endpoint for ec2, ecr.api, ecr.dkr, s3;")
	h.RequireFailure(h.TryPreview(emptyClusterWith("%s, vpcEndpoints: {}", isolated)),
		"already has an endpoint for sts")

	served := emptyClusterWith("%s, vpcEndpoints: {skipServices: [sts]}", isolated) + managed("general")
	sameItems(t, "warnings", h.Preview(served).Messages("warning"))
	h.Up("")
	h.RequireJoined(1)
	contains(t, "the warnings", warningsOf(h.Preview(served+member("Karpenter", "karpenter"))), "for eks, sqs, ssm;")
	h.RequireFailure(h.TryPreview(emptyClusterWith("%s", isolated)+managed("general")), "no longer has ec2")
}

func TestAFirstPreviewSaysWhatDoesNotFit(t *testing.T) {
	t.Parallel()
	h := start(t)
	team := member("Access", "team", `principalArn: "${adminArn}"`, "policies: [View]")
	for program, fragments := range map[string][]string{
		emptyClusterWith("authenticationMode: CONFIG_MAP") + team: {"CONFIG_MAP", "API_AND_CONFIG_MAP"},
		emptyClusterWith(adminEntry) + team: {
			"principalArn", "also the principal of prod-admins",
		},
		emptyClusterWith("") + edit(team, "${adminArn}", h.Cloud.DeployerARN()): {"is the deployer"},
		emptyClusterWith("") + member("Access", "team", "permissionSet: Devs", "policies: [View]"): {
			"permissionSet", "[AdministratorAccess Developers]",
		},
		emptyClusterWith("") + member("Karpenter", "karpenter", "irsa: true"): {"irsa", "createOidcProvider"},
		clusterWith(`fargate: true, privateSubnetIds: "${privateSubnets}"`) + member("Karpenter", "karpenter"): {
			"namespace", "runs on Fargate", "set irsa",
		},
		clusterWith("") + selfManaged("own", "extraNodePolicies: [AmazonSSMManagedInstanceCore]"): {
			"extraNodePolicies", "if that is the Cluster's",
		},
	} {
		h.RequireFailure(h.TryPreview(program), fragments...)
	}
}

func TestMorePoliciesArriveBeforeNodesAndRollNothing(t *testing.T) {
	t.Parallel()
	h := start(t)
	const ssm = "extraNodePolicies: [AmazonSSMManagedInstanceCore, AmazonEKSWorkerNodePolicy]"
	lift := h.Cloud.Fail(sandbox.Match{Op: sandbox.Create, Kind: sandbox.RolePolicyAttachment, NamePrefix: "general"},
		sandbox.ErrDenied)
	h.RequireFailure(h.TryUp(emptyClusterWith("") + managed("general", ssm)))
	assert.Empty(t, h.Cloud.Resources(sandbox.NodeGroup))
	lift()

	h.Up(clusterWith("") + managed("general"))
	for _, properties := range []string{ssm, ""} {
		changes := h.Up(clusterWith("%s", properties) + managed("general")).CloudChanges()
		assert.Len(t, changes, 2, "one attachment on each of two roles")
		for _, change := range changes {
			assert.Contains(t, change, "RolePolicyAttachment")
		}
	}
	h.RequireNone("roles lost policies", h.Cloud.PermissionLosses())
}

func TestProductionRunsTheImagesThatStagingRan(t *testing.T) {
	t.Parallel()
	groups := func(pin func(name string) string) (program string) {
		outputs := "\noutputs:"
		for name, declare := range map[string]func(string, ...string) string{"managed": managed, "own": selfManaged} {
			for _, system := range []boot.OS{boot.AL2023, boot.Bottlerocket, boot.Ubuntu} {
				name := name + string(system)
				program += declare(name, "operatingSystem: "+string(system), pin(name))
				outputs += "\n  " + name + `: {release: "${` + name + `.releaseVersion}", ` +
					`image: "${` + name + `.imageId}"}`
			}
		}
		return emptyClusterWith("") + program + outputs
	}
	staging := start(t)
	unpinned := groups(func(string) string { return "" })
	staging.Up(unpinned)
	ran, err := staging.Outputs(t.Context())
	staging.Must(err)
	for _, verdict := range staging.Cloud.Verdicts() {
		equal(t, verdict.Name+"'s image", ran.Str(verdict.Name+".image"), verdict.Image.ID)
	}

	staging.Cloud.PublishReleases()
	production := staging.Another("production")
	production.Up(groups(func(name string) string { return "releaseVersion: '" + ran.Str(name+".release") + "'" }))
	runs, err := production.Outputs(t.Context())
	production.Must(err)
	assert.Equal(t, ran, runs)
	for _, verdict := range staging.Cloud.Verdicts() {
		equal(t, verdict.Name+"'s image", verdict.Image.ID, ran.Str(verdict.Name+".image"))
	}
	changesOnly(t, production.Up(unpinned))
	production.RequireFailure(production.TryPreview(emptyClusterWith("")+selfManaged("ownAL2023",
		"releaseVersion: 1.35.0-20200101")), "releaseVersion", "no such release")
}

func TestAPreviewSaysOnceThatGPUsNeedADevicePlugin(t *testing.T) {
	t.Parallel()
	h := start(t)
	program := emptyClusterWith("") + managed("linux", "instanceTypes: [g5.xlarge]") +
		managed("rocket", "instanceTypes: [g5.xlarge]", "operatingSystem: Bottlerocket")
	equal(t, "notes", strings.Count(strings.Join(h.Preview(program).Messages("info"), "\n"), "device plugin"), 1)
	h.Up("")
	assert.NotContains(t, h.Preview("").Printed, "device plugin")
}

func TestHybridNodesNeverReplaceACluster(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.Up(emptyClusterWith("hybridNodes: {nodeCidrs: [10.8.0.0/16]}"))
	entry := find(t, h, sandbox.AccessEntry, "type", "HYBRID_LINUX")
	nodeRole := h.Resource(sandbox.Role, "prod-hybridRole-role")
	equal(t, "the principal", entry.State.Str("principalArn"), nodeRole.State.Str("arn"))

	edited := emptyClusterWith("hybridNodes: {nodeCidrs: [10.9.0.0/16]}")
	if !h.Cloud.IsV7() {
		h.RequireFailure(h.TryUp(edited), "hybridNodes", "update-cluster-config")
		h.Must(h.Cloud.Edit(sandbox.Cluster, eksCluster(t, h).ID, func(state sandbox.Object) {
			state.Set("remoteNetworkConfig.remoteNodeNetworks.cidrs", []string{"10.9.0.0/16"})
		}))
	}
	before := eksCluster(t, h).ID
	h.Up(edited, "--refresh")
	equal(t, "the cluster", eksCluster(t, h).ID, before)
	networks := eksCluster(t, h).State.Strs("remoteNetworkConfig.remoteNodeNetworks.cidrs")
	sameItems(t, "the networks", networks, "10.9.0.0/16")
}
