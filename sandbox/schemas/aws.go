package schemas

import (
	"cmp"
	"path"
	"reflect"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/autoscaling"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/cloudformation"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/cloudwatch"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ebs"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/kms"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/sqs"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ssm"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/vpc"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// The newest releases that the schema describes of each major version of pulumi-aws.
const (
	AWS6 = "6.83.4"
	AWS7 = "7.51.1"
)

const awsRoot = "github.com/pulumi/pulumi-aws/sdk/v6/go/aws"

// AWS returns the schema of the resources and lookups that an EKS program uses, in a release of pulumi-aws.
func AWS(release string) schema.PackageSpec {
	spec := awsSDK()
	spec.Version = release
	if IsV7(release) {
		toV7(&spec)
	}
	return spec
}

// awsSDK describes the Go SDK of v6.
func awsSDK() schema.PackageSpec {
	b := newBuilder(schema.PackageSpec{
		Name: "aws",
		Meta: &schema.MetadataSpec{ModuleFormat: "(.*)(?:/[^/]*)"},
		Language: map[string]schema.RawMessage{
			"csharp": []byte(`{"compatibility": "tfbridge20", "respectSchemaVersion": true, "namespaces": {
				"aws": "Aws", "autoscaling": "AutoScaling", "cloudformation": "CloudFormation",
				"cloudwatch": "CloudWatch", "ebs": "Ebs", "ec2": "Ec2",
				"eks": "Eks", "iam": "Iam", "kms": "Kms", "ssm": "Ssm"}}`),
			"go": []byte(`{"importBasePath": "` + awsRoot + `", "generateResourceContainerTypes": true,
				"generateExtraInputTypes": true, "respectSchemaVersion": true}`),
			"nodejs": []byte(`{"compatibility": "tfbridge20", "disableUnionOutputTypes": true,
				"respectSchemaVersion": true}`),
			"python": []byte(`{"compatibility": "tfbridge20", "respectSchemaVersion": true}`),
		},
	}, awsToken,
		"roleArgs.assumeRolePolicy", "rolePolicyArgs.policy", "rolePolicyArgs.role", "rolePolicyAttachmentArgs.role",
		"policyArgs.policy", "openIdConnectProviderArgs.clientIdLists", "nodeGroupArgs.subnetIds",
		"queuePolicyArgs.policy",
		"fargateProfileArgs.selectors", "ClusterVpcConfig.subnetIds", "ClusterEncryptionConfig.resources",
	)
	b.spec.Provider = new(resource[aws.Provider, aws.ProviderArgs](b))
	addResource[autoscaling.Group, autoscaling.GroupArgs](b, "autoscaling/group")
	addResource[autoscaling.LifecycleHook, autoscaling.LifecycleHookArgs](b, "autoscaling/lifecycleHook")
	addResource[autoscaling.Tag, autoscaling.TagArgs](b, "autoscaling/tag")
	addResource[cloudformation.Stack, cloudformation.StackArgs](b, "cloudformation/stack")
	addResource[cloudwatch.EventRule, cloudwatch.EventRuleArgs](b, "cloudwatch/eventRule")
	addResource[cloudwatch.EventTarget, cloudwatch.EventTargetArgs](b, "cloudwatch/eventTarget")
	addResource[cloudwatch.LogGroup, cloudwatch.LogGroupArgs](b, "cloudwatch/logGroup")
	addResource[ec2.KeyPair, ec2.KeyPairArgs](b, "ec2/keyPair")
	addResource[ec2.LaunchTemplate, ec2.LaunchTemplateArgs](b, "ec2/launchTemplate")
	addResource[ec2.PlacementGroup, ec2.PlacementGroupArgs](b, "ec2/placementGroup")
	addResource[ec2.RouteTableAssociation, ec2.RouteTableAssociationArgs](b, "ec2/routeTableAssociation")
	addResource[ec2.SecurityGroup, ec2.SecurityGroupArgs](b, "ec2/securityGroup")
	addResource[ec2.SecurityGroupRule, ec2.SecurityGroupRuleArgs](b, "ec2/securityGroupRule")
	addResource[ec2.Tag, ec2.TagArgs](b, "ec2/tag")
	addResource[ec2.VpcEndpoint, ec2.VpcEndpointArgs](b, "ec2/vpcEndpoint")
	addResource[eks.AccessEntry, eks.AccessEntryArgs](b, "eks/accessEntry")
	addResource[eks.AccessPolicyAssociation, eks.AccessPolicyAssociationArgs](b, "eks/accessPolicyAssociation")
	addResource[eks.Addon, eks.AddonArgs](b, "eks/addon")
	addResource[eks.Cluster, eks.ClusterArgs](b, "eks/cluster")
	addResource[eks.FargateProfile, eks.FargateProfileArgs](b, "eks/fargateProfile")
	addResource[eks.IdentityProviderConfig, eks.IdentityProviderConfigArgs](b, "eks/identityProviderConfig")
	addResource[eks.NodeGroup, eks.NodeGroupArgs](b, "eks/nodeGroup")
	addResource[eks.PodIdentityAssociation, eks.PodIdentityAssociationArgs](b, "eks/podIdentityAssociation")
	addResource[iam.InstanceProfile, iam.InstanceProfileArgs](b, "iam/instanceProfile")
	addResource[iam.OpenIdConnectProvider, iam.OpenIdConnectProviderArgs](b, "iam/openIdConnectProvider")
	addResource[iam.Policy, iam.PolicyArgs](b, "iam/policy")
	addResource[iam.Role, iam.RoleArgs](b, "iam/role")
	addResource[iam.RolePolicy, iam.RolePolicyArgs](b, "iam/rolePolicy")
	addResource[iam.RolePolicyAttachment, iam.RolePolicyAttachmentArgs](b, "iam/rolePolicyAttachment")
	addResource[kms.Key, kms.KeyArgs](b, "kms/key")
	addResource[sqs.Queue, sqs.QueueArgs](b, "sqs/queue")
	addResource[sqs.QueuePolicy, sqs.QueuePolicyArgs](b, "sqs/queuePolicy")

	addLookup[autoscaling.GetAmiIdsArgs, autoscaling.GetAmiIdsResult](b, "autoscaling/getAmiIds")
	addLookup[autoscaling.LookupGroupArgs, autoscaling.LookupGroupResult](b, "autoscaling/getGroup")
	addLookup[cloudwatch.GetLogGroupsArgs, cloudwatch.GetLogGroupsResult](b, "cloudwatch/getLogGroups")
	addLookup[ec2.LookupAmiArgs, ec2.LookupAmiResult](b, "ec2/getAmi")
	addLookup[ec2.LookupInstanceArgs, ec2.LookupInstanceResult](b, "ec2/getInstance")
	addLookup[ec2.GetInstancesArgs, ec2.GetInstancesResult](b, "ec2/getInstances")
	addLookup[ec2.GetInstanceTypeArgs, ec2.GetInstanceTypeResult](b, "ec2/getInstanceType")
	addLookup[ec2.GetInstanceTypeOfferingsArgs, ec2.GetInstanceTypeOfferingsResult](b, "ec2/getInstanceTypeOfferings")
	addLookup[ec2.LookupLaunchTemplateArgs, ec2.LookupLaunchTemplateResult](b, "ec2/getLaunchTemplate")
	addLookup[ec2.LookupRouteTableArgs, ec2.LookupRouteTableResult](b, "ec2/getRouteTable")
	addLookup[ec2.GetRouteTablesArgs, ec2.GetRouteTablesResult](b, "ec2/getRouteTables")
	addLookup[ec2.LookupSecurityGroupArgs, ec2.LookupSecurityGroupResult](b, "ec2/getSecurityGroup")
	addLookup[ec2.LookupSubnetArgs, ec2.LookupSubnetResult](b, "ec2/getSubnet")
	addLookup[ec2.GetSubnetsArgs, ec2.GetSubnetsResult](b, "ec2/getSubnets")
	addLookup[ec2.LookupVpcArgs, ec2.LookupVpcResult](b, "ec2/getVpc")
	addLookup[ec2.LookupVpcEndpointArgs, ec2.LookupVpcEndpointResult](b, "ec2/getVpcEndpoint")
	addLookup[ec2.LookupVpcEndpointServiceArgs, ec2.LookupVpcEndpointServiceResult](b, "ec2/getVpcEndpointService")
	addLookup[eks.LookupAccessEntryArgs, eks.LookupAccessEntryResult](b, "eks/getAccessEntry")
	addLookup[eks.LookupAddonArgs, eks.LookupAddonResult](b, "eks/getAddon")
	addLookup[eks.GetAddonVersionArgs, eks.GetAddonVersionResult](b, "eks/getAddonVersion")
	addLookup[eks.LookupClusterArgs, eks.LookupClusterResult](b, "eks/getCluster")
	addLookup[eks.LookupNodeGroupArgs, eks.LookupNodeGroupResult](b, "eks/getNodeGroup")
	addLookup[eks.GetClusterVersionsArgs, eks.GetClusterVersionsResult](b, "eks/getClusterVersions")
	addLookup[eks.GetNodeGroupsArgs, eks.GetNodeGroupsResult](b, "eks/getNodeGroups")
	addLookup[iam.LookupInstanceProfileArgs, iam.LookupInstanceProfileResult](b, "iam/getInstanceProfile")
	addLookup[iam.LookupOpenIdConnectProviderArgs, iam.LookupOpenIdConnectProviderResult](
		b, "iam/getOpenIdConnectProvider")
	addLookup[iam.LookupPolicyArgs, iam.LookupPolicyResult](b, "iam/getPolicy")
	addLookup[iam.LookupRoleArgs, iam.LookupRoleResult](b, "iam/getRole")
	addLookup[iam.GetRolesArgs, iam.GetRolesResult](b, "iam/getRoles")
	addLookup[iam.GetSessionContextArgs, iam.GetSessionContextResult](b, "iam/getSessionContext")
	addLookup[aws.GetCallerIdentityArgs, aws.GetCallerIdentityResult](b, "index/getCallerIdentity")
	addLookup[aws.GetPartitionArgs, aws.GetPartitionResult](b, "index/getPartition")
	addLookup[aws.GetRegionArgs, aws.GetRegionResult](b, "index/getRegion")
	addLookup[ssm.LookupParameterArgs, ssm.LookupParameterResult](b, "ssm/getParameter")
	addOwnNetwork(b)
	addObstacles(b)
	return b.spec
}

// addOwnNetwork adds what programs build their own VPCs and roles with.
func addOwnNetwork(b *builder) {
	addResource[ec2.DefaultRouteTable, ec2.DefaultRouteTableArgs](b, "ec2/defaultRouteTable")
	addResource[ec2.InternetGateway, ec2.InternetGatewayArgs](b, "ec2/internetGateway")
	addResource[ec2.InternetGatewayAttachment, ec2.InternetGatewayAttachmentArgs](b, "ec2/internetGatewayAttachment")
	addResource[ec2.MainRouteTableAssociation, ec2.MainRouteTableAssociationArgs](b, "ec2/mainRouteTableAssociation")
	addResource[ec2.NatGateway, ec2.NatGatewayArgs](b, "ec2/natGateway")
	addResource[ec2.Route, ec2.RouteArgs](b, "ec2/route")
	addResource[ec2.RouteTable, ec2.RouteTableArgs](b, "ec2/routeTable")
	addResource[ec2.Subnet, ec2.SubnetArgs](b, "ec2/subnet")
	addResource[ec2.Vpc, ec2.VpcArgs](b, "ec2/vpc")
	addResource[ec2.VpcEndpointRouteTableAssociation, ec2.VpcEndpointRouteTableAssociationArgs](
		b, "ec2/vpcEndpointRouteTableAssociation")
	addResource[ec2.VpcEndpointSubnetAssociation, ec2.VpcEndpointSubnetAssociationArgs](
		b, "ec2/vpcEndpointSubnetAssociation")
	addResource[ec2.VpcIpv4CidrBlockAssociation, ec2.VpcIpv4CidrBlockAssociationArgs](
		b, "ec2/vpcIpv4CidrBlockAssociation")
	addResource[iam.PolicyAttachment, iam.PolicyAttachmentArgs](b, "iam/policyAttachment")
	addResource[iam.RolePolicyAttachmentsExclusive, iam.RolePolicyAttachmentsExclusiveArgs](
		b, "iam/rolePolicyAttachmentsExclusive")
	addResource[vpc.SecurityGroupEgressRule, vpc.SecurityGroupEgressRuleArgs](b, "vpc/securityGroupEgressRule")
	addResource[vpc.SecurityGroupIngressRule, vpc.SecurityGroupIngressRuleArgs](b, "vpc/securityGroupIngressRule")
	addResource[vpc.SecurityGroupVpcAssociation, vpc.SecurityGroupVpcAssociationArgs](
		b, "vpc/securityGroupVpcAssociation")
	addLookup[aws.GetAvailabilityZonesArgs, aws.GetAvailabilityZonesResult](b, "index/getAvailabilityZones")
	addLookup[iam.GetPolicyDocumentArgs, iam.GetPolicyDocumentResult](b, "iam/getPolicyDocument")
}

// addObstacles adds what can keep nodes from launching, or from reaching what they need.
func addObstacles(b *builder) {
	addResource[ebs.DefaultKmsKey, ebs.DefaultKmsKeyArgs](b, "ebs/defaultKmsKey")
	addResource[ebs.EncryptionByDefault, ebs.EncryptionByDefaultArgs](b, "ebs/encryptionByDefault")
	addResource[ec2.DefaultNetworkAcl, ec2.DefaultNetworkAclArgs](b, "ec2/defaultNetworkAcl")
	addResource[ec2.Eip, ec2.EipArgs](b, "ec2/eip")
	addResource[ec2.NetworkAcl, ec2.NetworkAclArgs](b, "ec2/networkAcl")
	addResource[ec2.NetworkAclAssociation, ec2.NetworkAclAssociationArgs](b, "ec2/networkAclAssociation")
	addResource[ec2.NetworkAclRule, ec2.NetworkAclRuleArgs](b, "ec2/networkAclRule")
	addResource[ec2.VpcDhcpOptions, ec2.VpcDhcpOptionsArgs](b, "ec2/vpcDhcpOptions")
	addResource[ec2.VpcDhcpOptionsAssociation, ec2.VpcDhcpOptionsAssociationArgs](b, "ec2/vpcDhcpOptionsAssociation")
	addResource[kms.Alias, kms.AliasArgs](b, "kms/alias")
	addResource[kms.Grant, kms.GrantArgs](b, "kms/grant")
	addResource[kms.KeyPolicy, kms.KeyPolicyArgs](b, "kms/keyPolicy")
}

// addResource turns "eks/nodeGroup" into the token "aws:eks/nodeGroup:NodeGroup".
func addResource[Resource any, Args pulumi.Input](b *builder, file string) {
	b.spec.Resources["aws:"+file+":"+reflect.TypeFor[Resource]().Name()] = resource[Resource, Args](b)
}

// addLookup turns "eks/getCluster" into the token "aws:eks/getCluster:getCluster".
func addLookup[Args, Result any](b *builder, file string) {
	b.spec.Functions["aws:"+file+":"+path.Base(file)] = function[Args, Result](b)
}

// awsToken gives "aws:eks/NodeGroupTaint:NodeGroupTaint", or "aws:eks/getClusterIdentity:getClusterIdentity" for
// the type of a lookup.
func awsToken(t reflect.Type) string {
	name := t.Name()
	if rest, ok := strings.CutPrefix(name, "Get"); ok {
		name = "get" + rest
	}
	return "aws:" + cmp.Or(module(t, awsRoot), "index") + "/" + name + ":" + name
}
