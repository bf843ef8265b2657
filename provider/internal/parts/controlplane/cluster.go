package controlplane

import (
	"maps"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/adoption"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/upgrade"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// clusterPlan is what EKS is sent. Its Args have their defaults applied, and an absent one is left out.
type clusterPlan struct {
	Args
	child            string
	serviceRole      role.Role
	subnetIDs        input.Value[[]string]
	securityGroupIDs input.Value[[]string]
	keyARN           input.Value[string]
	supportType      input.Value[string]
	zonalShift       input.Value[bool]
	tier             input.Value[string]
	settings         pulumi.Map
	// autoMode is absent for a cluster that has never had it.
	autoMode input.Value[autoMode]
	// replaceable means that an edit may replace the cluster.
	replaceable bool
	ignored     []string
	after       []urn.URN
}

func planCluster(parent string, spec Spec, needs Prerequisites) (plan clusterPlan, problems input.Problems) {
	ever, group := needs.History.Ever, needs.SecurityGroup.Ref
	createdKey := needs.keyARN.If(input.MayBeTrue(spec.CreateEncryptionKey))
	plan = clusterPlan{
		Args:             spec.WithDefaults(),
		child:            childName(parent),
		serviceRole:      needs.ServiceRole,
		subnetIDs:        spec.Network.HostIDs,
		securityGroupIDs: input.Concat(input.List(input.IDOf(group)).If(!group.Absent()), spec.securityGroups),
		keyARN:           input.First(createdKey, spec.EncryptionKeyARN),
		// The AWS provider keeps the old policy when none is sent, and cannot remove a zonal shift.
		supportType: spec.UpgradePolicy.V.SupportType.OrIf(ever.UpgradePolicy, "EXTENDED"),
		zonalShift:  spec.ZonalShift.V.Enabled.OrIf(ever.ZonalShift, false),
		autoMode:    input.Of(needs.autoMode).If(ever.AutoMode),
		replaceable: spec.mayReplace(),
	}
	plan.keyARN.Path = spec.EncryptionKeyARN.Path
	plan.ignored = planIgnored(spec, ever, needs.autoMode, plan.keyARN)
	if spec.IsImported {
		plan.Tags = tags.Merge(spec.Tags, spec.ClusterTags).Or(map[string]string{})
		problems = tags.Check(plan.Tags)
	} else {
		plan.Tags, problems = planTags(plan.child, spec)
	}
	if spec.resetsList(ever) {
		plan.PublicAccessCIDRs = input.List(securitygroup.Anywhere)
	}
	plan.SelfManagedAddons = spec.BootstrapAddons
	plan.AuthenticationMode = spec.AuthenticationMode.Or(clusterinfo.Mixed)
	// The AWS provider would send false for a flag that is left out.
	plan.CreatorIsAdmin = spec.CreatorIsAdmin.Or(true)
	plan.IPFamily = spec.IPFamily.OrIf(ever.AutoMode || spec.IsImported || !spec.ServiceCIDR.Absent(), "ipv4")
	plan.ServiceCIDR = spec.ServiceCIDR.If(spec.IPFamily.V != "ipv6")
	return plan, problems
}

// planOwnTags merges tags with those for the cluster or its security group alone. A cluster of an older set keeps
// pulumi-eks's order until its program names a set, since another order would retag it.
func (spec Spec) planOwnTags(specific tags.Tags) (tags.Tags, input.Problems) {
	set := spec.LikelyDefaults()
	if spec.Defaults.Absent() && !set.SpecificTagsWin {
		set = defaults.Classic
	}
	return tags.PlanLayers(set, spec.Tags, specific)
}

func planTags(name string, spec Spec) (tags.Tags, input.Problems) {
	layered, problems := spec.planOwnTags(spec.ClusterTags)
	given := tags.Merge(tags.Name(name), layered)
	problems.Add(tags.Check(given))
	if len(given.V) == tags.Max {
		problems.RefuseUnlessRunning(given, "AWS allows %d tags, and a new cluster also gets Name and %s; remove one",
			tags.Max, defaults.BirthTag)
	}
	return tags.Merge(given, tags.One(defaults.BirthTag, spec.birthTag())), problems
}

// planNewer settles the inputs that not every provider has. It keeps the old value of two when none is sent.
func planNewer(plan clusterPlan, ever state.ClusterFeatures, aws component.AWS) clusterPlan {
	protection := plan.DeletionProtection.OrIf(ever.DeletionProtection, false)
	plan.DeletionProtection = protection.If(awsversion.Has(aws, awsversion.DeletionProtection))
	plan.tier = plan.Scaling.V.Tier.OrIf(ever.ScalingTier, "standard").If(awsversion.Has(aws, awsversion.ScalingTier))
	plan.ForceUpdateVersion = plan.ForceUpdateVersion.If(awsversion.Has(aws, awsversion.ForcedUpgrade))
	// EKS takes no period on the standard tier, where it is the default anyway.
	ever.SyncPeriod = ever.SyncPeriod && plan.tier.Or("standard").V != "standard"
	plan.settings = plan.blocks(ever, aws)
	if !planRemoteNetworks(plan, ever, aws) {
		plan.ignored = append(plan.ignored, "remoteNetworkConfig")
	}
	return plan
}

func declareCluster(s *component.Scope, plan clusterPlan) component.Child {
	args := &eks.ClusterArgs{
		Name:                       output.String(plan.Name),
		Version:                    output.String(plan.Version),
		ForceUpdateVersion:         output.Bool(plan.ForceUpdateVersion),
		RoleArn:                    output.String(plan.serviceRole.ARN),
		Tags:                       output.StringMap(plan.Tags),
		EnabledClusterLogTypes:     output.Strings(plan.LogTypes),
		DefaultAddonsToRemoves:     output.Strings(plan.AddonsToRemove),
		BootstrapSelfManagedAddons: output.Bool(plan.SelfManagedAddons),
		AccessConfig: eks.ClusterAccessConfigArgs{
			AuthenticationMode:                      output.String(plan.AuthenticationMode),
			BootstrapClusterCreatorAdminPermissions: output.Bool(plan.CreatorIsAdmin),
		},
	}
	plan.addBlocks(args)
	options := pulumi.Composite(pulumi.IgnoreChanges(plan.ignored), output.DependsOn(plan.after...), upgrade.Guard(s))
	newer := pulumi.Map{
		"deletionProtection": output.Bool(plan.DeletionProtection),
		"vpcConfig": output.Present(pulumi.Map{
			"subnetIds":              output.Strings(plan.subnetIDs),
			"securityGroupIds":       output.Strings(plan.securityGroupIDs),
			"endpointPublicAccess":   output.Bool(plan.PublicAccess),
			"endpointPrivateAccess":  output.Bool(plan.PrivateAccess),
			"publicAccessCidrs":      output.Strings(plan.PublicAccessCIDRs),
			"controlPlaneEgressMode": output.String(plan.EgressMode),
		}),
	}
	maps.Copy(newer, plan.settings)
	if !plan.tier.Absent() {
		newer["controlPlaneScalingConfig"] = pulumi.Map{"tier": output.String(plan.tier)}
	}
	return component.NewWith(s, clusterinfo.ResourceType, plan.child, args, newer, options, s.Slow(0),
		adoption.Import(s, plan.Name, clusterinfo.ResourceType, plan.child, plan.Name.V))
}

// addBlocks writes the blocks that a cluster may go without.
func (plan clusterPlan) addBlocks(args *eks.ClusterArgs) {
	if !plan.keyARN.Absent() {
		args.EncryptionConfig = eks.ClusterEncryptionConfigArgs{
			Provider:  eks.ClusterEncryptionConfigProviderArgs{KeyArn: output.String(plan.keyARN)},
			Resources: pulumi.ToStringArray([]string{"secrets"}),
		}
	}
	if !plan.supportType.Absent() {
		args.UpgradePolicy = eks.ClusterUpgradePolicyArgs{SupportType: output.String(plan.supportType)}
	}
	if !plan.zonalShift.Absent() {
		args.ZonalShiftConfig = eks.ClusterZonalShiftConfigArgs{Enabled: output.Bool(plan.zonalShift)}
	}
	if !plan.Hybrid.Absent() {
		args.RemoteNetworkConfig = plan.Hybrid.V.args()
	}
	addresses := eks.ClusterKubernetesNetworkConfigArgs{
		IpFamily:        output.String(plan.IPFamily),
		ServiceIpv4Cidr: output.String(plan.ServiceCIDR),
	}
	if auto := plan.autoMode.V; plan.autoMode.Given {
		// EKS wants the three switches all on or all off.
		on := pulumi.Bool(auto.enabled)
		args.ComputeConfig = eks.ClusterComputeConfigArgs{
			Enabled:     on,
			NodePools:   output.Strings(auto.pools),
			NodeRoleArn: output.String(auto.roleARN),
		}
		args.StorageConfig = eks.ClusterStorageConfigArgs{
			BlockStorage: eks.ClusterStorageConfigBlockStorageArgs{Enabled: on},
		}
		addresses.ElasticLoadBalancing = eks.ClusterKubernetesNetworkConfigElasticLoadBalancingArgs{Enabled: on}
	}
	if !plan.IPFamily.Absent() {
		args.KubernetesNetworkConfig = addresses
	}
}
