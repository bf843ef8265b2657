package cluster

import (
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/cloudwatch"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/kms"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

func (c *builder) declareControlPlane() {
	s := c.s
	c.auto.enabled, c.encryptionKey = input.MayBeTrue(c.AutoMode.V.Enabled), c.EncryptionKeyARN
	// Depending on its memory keeps that for as long as the cluster is protected.
	memory := c.declareLasting()
	s.Parallel(c.declareServiceRole, c.planAutoMode, c.declareSecurityGroup)

	name := s.Name + clusterinfo.ResourceSuffix
	birth := tags.One(defaults.BirthTag, c.Defaults.Or(defaults.Secure.Name))
	given := tags.Merge(tags.Name(name), c.earlyTags(c.ClusterTags))
	if tags.Check(s.Collector, given); len(given.V) == tags.Max {
		s.RefuseIfStrict(given, "AWS allows %d tags, and a new cluster also gets Name and %s; remove one", tags.Max, defaults.BirthTag)
	}
	args := &eks.ClusterArgs{
		Name: output.String(c.Name), Version: output.String(c.Version), RoleArn: output.String(c.serviceRole.ARN),
		Tags:                       output.StringMap(tags.Merge(given, birth)),
		EnabledClusterLogTypes:     output.Strings(c.LogTypes),
		DefaultAddonsToRemoves:     output.Strings(c.AddonsToRemove),
		BootstrapSelfManagedAddons: output.Bool(c.bootstrapAddons()),
		VpcConfig: eks.ClusterVpcConfigArgs{
			SubnetIds:             output.Strings(c.controlPlaneSubnets),
			SecurityGroupIds:      output.Strings(input.List(input.IDOf(c.info.SecurityGroup)).If(!c.info.SecurityGroup.Absent())),
			EndpointPublicAccess:  output.Bool(c.PublicAccess),
			EndpointPrivateAccess: output.Bool(c.PrivateAccess),
			PublicAccessCidrs:     output.Strings(c.PublicAccessCIDRs),
		},
		AccessConfig: eks.ClusterAccessConfigArgs{
			AuthenticationMode: output.String(c.AuthenticationMode.Or(clusterinfo.Mixed)),
			// The AWS provider would send false for a flag that is left out.
			BootstrapClusterCreatorAdminPermissions: output.Bool(c.CreatorIsAdmin.Or(true)),
		},
	}
	c.setOptionalBlocks(args)
	created := component.New(s, eks.NewCluster, name, args, pulumi.IgnoreChanges(c.ignoredChanges()), output.DependsOn(append(memory, c.logGroup)...))

	c.state = component.State[clusterinfo.State](created)
	c.state.ID = created.ID()
	if c.state.Version.Absent() {
		c.state.Version = c.Version
	}
	c.described = c.state.Describe(s)
	c.info.ControlPlane, c.info.EKSCluster = c.described.ControlPlane, created.Ref()
	c.info.AutoMode = input.Of(c.auto.enabled)
	// What decides which children exist must be known in a preview.
	c.info.Mode = input.First(c.AuthenticationMode.If(c.AuthenticationMode.Known()), c.info.Mode.If(c.info.Mode.Known())).Or(clusterinfo.Mixed)
	c.info.IPFamily = input.First(c.IPFamily.If(c.info.IPFamily.Unknown), c.info.IPFamily)
	c.checkAgainstRunning()
	if c.logGroupWaits {
		c.declareLogGroup()
	}
}

func (c *builder) setOptionalBlocks(args *eks.ClusterArgs) {
	if !c.encryptionKey.Absent() {
		args.EncryptionConfig = eks.ClusterEncryptionConfigArgs{
			Provider:  eks.ClusterEncryptionConfigProviderArgs{KeyArn: output.String(c.encryptionKey)},
			Resources: pulumi.ToStringArray([]string{"secrets"}),
		}
	}
	if c.ever[hadUpgradePolicy] {
		// The AWS provider keeps the old policy when none is sent.
		args.UpgradePolicy = eks.ClusterUpgradePolicyArgs{SupportType: output.String(c.UpgradePolicy.V.SupportType.Or("EXTENDED"))}
	}
	if shift := c.ZonalShift.V.Enabled; !shift.Absent() {
		args.ZonalShiftConfig = eks.ClusterZonalShiftConfigArgs{Enabled: output.Bool(shift)}
	}
	networkConfig := eks.ClusterKubernetesNetworkConfigArgs{
		IpFamily: output.String(c.IPFamily.Or("ipv4")), ServiceIpv4Cidr: output.String(c.ServiceCIDR.If(c.IPFamily.V != "ipv6")),
	}
	if c.ever[hadAutoMode] {
		c.auto.set(args, &networkConfig)
	}
	if c.ever[hadAutoMode] || !c.IPFamily.Absent() || !c.ServiceCIDR.Absent() {
		args.KubernetesNetworkConfig = networkConfig
	}
}

func (c *builder) declareServiceRole() {
	if !c.ServiceRole.Absent() {
		c.serviceRole = role.FromRef(c.s, c.ServiceRole)
		if c.serviceRole.Distrusts(role.EKS) {
			c.s.Warn(c.ServiceRole, "its trust policy does not name EKS, which then cannot create the cluster; allow sts:AssumeRole for eks.amazonaws.com")
		}
		return
	}
	policies := []string{"AmazonEKSClusterPolicy"}
	if c.ever[hadAutoMode] {
		policies = append(policies, autoModePolicies...)
	}
	c.serviceRole = role.New(c.s, "eksRole", role.Spec{
		Service: role.EKS, Policies: input.Of(policies), Governance: c.Governance, Tags: c.Tags,
		Description: input.Of("Lets EKS run the cluster's control plane"), KeepPath: !c.AllowReplacement.V,
	})
	c.checkRolePath(c.serviceRole)
}

func (c *builder) declareEncryptionKey() {
	key := component.New(c.s, kms.NewKey, c.s.Name+"-encryptionKey", &kms.KeyArgs{
		Description:       pulumi.String("Encrypts an EKS cluster's Kubernetes secrets"),
		EnableKeyRotation: pulumi.Bool(true), Tags: output.StringMap(c.Tags),
	})
	if input.MayBeTrue(c.CreateEncryptionKey) {
		c.encryptionKey = passOn(key, arnOf)
	}
}

// declareLogGroup gets in before EKS, which would make a group that never expires. One that it has already made is imported.
func (c *builder) declareLogGroup() {
	name := input.Map(c.Name, func(cluster string) string { return "/aws/eks/" + cluster + "/cluster" })
	var options []pulumi.ResourceOption
	if name.Absent() {
		options = append(options, pulumi.IgnoreChanges([]string{"name"}))
	} else if slices.Contains(lookup.LogGroups(c.s, name).V, name.V) {
		// Until our cluster has that name, the logs may be another cluster's.
		if c.logGroupWaits = c.info.EKSCluster.Absent() && c.Name.V != c.lastName.V; c.logGroupWaits {
			return
		}
		options = append(options, pulumi.Import(pulumi.ID(name.V)))
	}
	c.logGroup = component.New(c.s, cloudwatch.NewLogGroup, c.s.Name+"-logGroup", &cloudwatch.LogGroupArgs{
		Name: output.String(name), RetentionInDays: output.Int(c.LogRetention.Or(0)), Tags: output.StringMap(c.Tags),
	}, options...).URN()
}
