package cluster

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/hold"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
)

var autoModePolicies = []string{
	"AmazonEKSComputePolicy", "AmazonEKSBlockStoragePolicy", "AmazonEKSLoadBalancingPolicy", "AmazonEKSNetworkingPolicy",
}

type autoMode struct {
	enabled bool
	// fromBirth means in the first update that this plugin made.
	fromBirth bool
	role      role.Role
	roleARN   input.Value[string]
	pools     input.Value[[]string]
}

func (c *builder) checkAutoMode() {
	auto := c.AutoMode.V
	if !auto.Enabled.V {
		if auto.Compute.Given && !auto.Enabled.Unknown {
			c.s.Warn(auto.Compute, "has no effect while autoMode.enabled is false")
		}
		return
	}
	pools, roleARN := auto.Compute.V.NodePools, auto.Compute.V.NodeRoleARN
	role.CheckARN(c.s.Collector, roleARN)
	noPools := pools.Known() && len(pools.V) == 0
	switch {
	case noPools && roleARN.Given:
		c.s.RefuseIfStrict(roleARN, "EKS takes a node role only with built-in node pools; remove it, and give the role an access entry of type EC2")
	case !noPools && roleARN.Absent() && input.IsFalse(auto.CreateNodeRole):
		c.s.Refuse(roleARN, "is required by the built-in node pools when createNodeRole is false; give a role, or set nodePools to []")
	}
	if c.SelfManagedAddons.V {
		c.s.Refuse(c.SelfManagedAddons, "cannot be true in Auto Mode; remove it")
	}
	for _, entry := range c.AccessEntries.V {
		principal := entry.PrincipalARN
		origin := role.InStack(c.s, principal).Origin
		if principal.Known() && principal.V == roleARN.V || origin != "" && origin == role.InStack(c.s, roleARN).Origin {
			c.s.Refuse(principal, "is Auto Mode's node role, which gets its entry from EKS; remove this item")
		}
	}
}

func (c *builder) declareAutoModeRole() {
	c.auto.role = role.New(c.s, "nodeRole", role.Spec{
		Service: role.EC2, Governance: c.Governance, Tags: c.Tags, KeepPath: !c.AllowReplacement.V,
		Policies: input.Of([]string{"AmazonEKSWorkerNodeMinimalPolicy", "AmazonEC2ContainerRegistryPullOnly"}),
	})
	c.checkRolePath(c.auto.role)
}

func (c *builder) planAutoMode() {
	if !c.ever[hadAutoMode] {
		return
	}
	auto := c.AutoMode.V
	if c.auto.enabled {
		c.auto.pools = auto.Compute.V.NodePools.Or([]string{"general-purpose", "system"})
		c.auto.roleARN = input.First(auto.Compute.V.NodeRoleARN, c.auto.role.ARN.If(c.auto.pools.Unknown || len(c.auto.pools.V) > 0))
	}
	// The first role is an update and any other a replacement, which ignoreChanges could not tell apart.
	wanted := c.auto.roleARN.Or("")
	first := hold.Keep(c.s, c.s.Name+"-autoModeRoleArn", wanted.If(c.AllowReplacement.V), wanted)
	if c.auto.enabled && first.V != "" && input.Differ(first, wanted) {
		c.s.Refuse(auto.Compute, "Auto Mode's node role is %v, and dropping or "+replacesCluster, first)
	}
}

// set writes the three switches, which EKS wants all on or all off.
func (a autoMode) set(args *eks.ClusterArgs, networkConfig *eks.ClusterKubernetesNetworkConfigArgs) {
	on := pulumi.Bool(a.enabled)
	args.ComputeConfig = eks.ClusterComputeConfigArgs{Enabled: on, NodePools: output.Strings(a.pools), NodeRoleArn: output.String(a.roleARN)}
	args.StorageConfig = eks.ClusterStorageConfigArgs{BlockStorage: eks.ClusterStorageConfigBlockStorageArgs{Enabled: on}}
	networkConfig.ElasticLoadBalancing = eks.ClusterKubernetesNetworkConfigElasticLoadBalancingArgs{Enabled: on}
}
