package controlplane

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

// world is a Cluster's inputs, with what its lookups and its state would say.
type world struct {
	Args
	Subnets network.Subnets   `pulumi:"subnets"`
	Role    role.Role         `pulumi:"role"`
	Last    LastUpdate        `pulumi:"last"`
	Is      clusterinfo.State `pulumi:"is"`
	// Before is the program of an earlier update.
	Before  input.Value[Args]        `pulumi:"before"`
	Running clusterinfo.ControlPlane `pulumi:"running"`
	Kept    input.Value[string]      `pulumi:"kept"`
	Born    input.Value[string]      `pulumi:"born"`
}

func (w world) spec() Spec {
	placed := Network{VpcID: w.VpcID, HostIDs: w.SubnetIDs, Zones: input.Of("z1")}
	return Spec{Args: w.Args, Last: w.Last, Network: placed, Prior: Prior{birth: w.Born}}
}

func (w world) history() History {
	ever, before := planFeatures(w.spec()), planFeatures(Spec{Args: w.Before.V})
	ever.Name = ever.Name || before.Name
	ever.AutoMode = ever.AutoMode || before.AutoMode
	ever.UpgradePolicy = ever.UpgradePolicy || before.UpgradePolicy
	return History{Ever: ever, StartedInAutoMode: w.Before.Or(w.Args).V.InAutoMode()}
}

func (w world) plan() (clusterPlan, input.Problems) {
	return planCluster("c", w.spec(), Prerequisites{
		keyARN:      input.Of("created"),
		History:     w.history(),
		ServiceRole: w.Role,
		autoMode:    planAutoMode(w.Args, role.Role{ARN: input.Of("created")}),
	})
}

func TestPlanCluster(t *testing.T) {
	inputtest.Plans(t, world.plan, inputtest.Rows{
		{
			"subnetIds: [a, b]",
			"child = c-eksCluster; subnetIDs = [a, b]; AuthenticationMode = API_AND_CONFIG_MAP; CreatorIsAdmin = true",
			"keyARN = absent; supportType = absent; autoMode = absent; IPFamily = absent",
		},
		{"createEncryptionKey: true", "keyARN = created"},
		{"kubernetesServiceIpAddressRange: r", "IPFamily = ipv4; ServiceCIDR = r"},
		{"kubernetesServiceIpAddressRange: r, ipFamily: ipv6", "ServiceCIDR = absent"},
		{"before: {upgradePolicy: {supportType: STANDARD}}", "supportType = EXTENDED"},
		{"autoMode: {enabled: true}", "autoMode = {enabled: true, roleARN: created, pools: [general-purpose, system]}"},
		{"autoMode: {enabled: true, computeConfig: {nodePools: []}}", "autoMode = {enabled: true, pools: []}"},
		{"before: {autoMode: {enabled: true}}", "autoMode = {}"},
	})
}

func TestPlanTags(t *testing.T) {
	inputtest.Plans(t, world.plan, inputtest.Rows{
		{"defaults: secure, tags: {a: x}", "Tags = {Name: c-eksCluster, a: x, pulumi-eks-go/defaults: secure}"},
		{"tags: {" + inputtest.Repeat(48, "k%d: v") + "}", "Tags.k47 = v"},
		{"tags: {" + inputtest.Repeat(49, "k%d: v") + "}", "mistake tags: also gets Name"},
	})
}

func TestTheMoreSpecificTagWinsUnlessThatWouldRetagAnOlderCluster(t *testing.T) {
	const loses = "warn clusterTags.a: loses to the same key"
	inputtest.Plans(t, world.plan, inputtest.Rows{
		{"", "Tags.a = specific"},
		{"born: secure-v3", "Tags.a = specific"},
		{"born: secure, defaults: secure", "Tags.a = specific"},
		{"born: secure-v2", "Tags.a = general", loses},
		{"born: pulumi-eks", "Tags.a = general", loses},
		{"born: secure-v3, defaults: classic", "Tags.a = general", loses},
	}.From("tags: {a: general}, clusterTags: {a: specific}"))
}

func TestPlanIgnored(t *testing.T) {
	const always = `ignored = [tags["pulumi-eks-go/defaults"], bootstrapSelfManagedAddons, `
	const noAutoMode = ", computeConfig, storageConfig, kubernetesNetworkConfig.elasticLoadBalancing]"
	inputtest.Plans(t, world.plan, inputtest.Rows{
		{"allowReplacement: true", always + "accessConfig" + noAutoMode},
		{
			"allowReplacement: true, authenticationMode: API",
			always + "accessConfig.bootstrapClusterCreatorAdminPermissions" + noAutoMode,
		},
		{"", "ignored ~ roleArn, kubernetesNetworkConfig.ipFamily; ignored ~ serviceIpv4Cidr, encryptionConfig]"},
		{"before: {name: c}, createEncryptionKey: true", "ignored ~ serviceIpv4Cidr, name]"},
		{"before: {autoMode: {enabled: true}}", "ignored ~ computeConfig.nodeRoleArn, computeConfig.nodePools"},
		{"autoMode: {enabled: true, computeConfig: {nodePools: []}}", "ignored ~ computeConfig.nodeRoleArn"},
		{"defaults: secure-v3, allowReplacement: true", "ignored ~ elasticLoadBalancing, name]"},
	}.From("defaults: secure-v2"))
}

func TestPlanServiceRole(t *testing.T) {
	inputtest.Values(t, func(w world) role.Spec { return planServiceRole(w.history().Ever) }, inputtest.Rows{
		{"", "Policies = [AmazonEKSClusterPolicy]"},
		{"before: {autoMode: {enabled: true}}", "Policies ~ AmazonEKSClusterPolicy, AmazonEKSComputePolicy"},
	})
}

func TestPlanSecurityGroup(t *testing.T) {
	inputtest.Plans(t, func(w world) (securityGroupPlan, input.Problems) {
		return planSecurityGroup(w.spec(), w.history())
	}, inputtest.Rows{
		{"clusterSecurityGroupTags: {a: x}", "= {create: true, tags: {a: x}}"},
		{"tags: {a: general}, clusterSecurityGroupTags: {a: specific}", "tags.a = specific"},
		{"tags: {a: general}, clusterSecurityGroupTags: {a: specific}, born: imported", "tags.a = specific"},
		{"autoMode: {enabled: true}", "= {skipped: true}"},
		{"autoMode: {enabled: true}, before: {}", "= {create: true}"},
		{"clusterSecurityGroup: !group g, clusterSecurityGroupTags: {}", "mistake clusterSecurityGroupTags: no effect"},
	})
}

func TestPlanDescription(t *testing.T) {
	inputtest.Values(t, func(w world) clusterinfo.ControlPlane {
		return planDescription(w.Args, w.Running)
	}, inputtest.Rows{
		{"running: UNKNOWN, ipFamily: ipv6", "Mode = API_AND_CONFIG_MAP; IPFamily = ipv6; AutoMode = false"},
		{
			"running: {authenticationMode: CONFIG_MAP, ipFamily: ipv4}, ipFamily: ipv6",
			"Mode = CONFIG_MAP; IPFamily = ipv4",
		},
		{"running: {authenticationMode: CONFIG_MAP}, authenticationMode: API", "Mode = API"},
	})
}

func TestPlanDefaults(t *testing.T) {
	inputtest.Values(t, func(w world) defaults.Set {
		tag := planBirth(w.spec(), actual{clusterinfo.Described{Birth: w.Kept}, w.Is}, w.Role)
		return defaults.Named(input.First(w.Defaults, tag).V)
	}, inputtest.Rows{
		{"kept: UNKNOWN", "Name = " + defaults.ForNewClusters.Name},
		{"kept: UNKNOWN, defaults: classic", "Name = classic"},
		{"kept: classic", "Name = classic"},
		{"role: {description: \"" + serviceRoleDescription + "\"}", "Name = " + defaults.ForNewClusters.Name},
		{
			"role: {description: \"" + serviceRoleDescription + "\"}, last: {eksCluster: !eksCluster c}",
			"Name = classic",
		},
		{"serviceRole: !role r, is: {tags: {owner: platform}}", "Name = " + defaults.ForNewClusters.Name},
		{"serviceRole: !role r, is: {tags: {Name: c}}", "Name = classic"},
		{"", "Name = classic"},
		{"defaults: secure", "Name = secure"},
	})
}
