package schemas

import (
	"cmp"
	"reflect"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/autoscaling"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/cloudformation"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/cloudwatch"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/kms"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ssm"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// AWSVersion is the version of pulumi-aws that the schema describes.
const AWSVersion = "6.83.4"

const awsRoot = "github.com/pulumi/pulumi-aws/sdk/v6/go/aws"

// AWS returns the schema of the pulumi-aws resources and lookups that an EKS program uses.
func AWS() schema.PackageSpec {
	b := newBuilder(schema.PackageSpec{
		Name:    "aws",
		Version: AWSVersion,
		Meta:    &schema.MetadataSpec{ModuleFormat: "(.*)(?:/[^/]*)"},
		Language: map[string]schema.RawMessage{
			"csharp": []byte(`{"compatibility": "tfbridge20", "respectSchemaVersion": true, "namespaces": {
				"aws": "Aws", "autoscaling": "AutoScaling", "cloudformation": "CloudFormation", "cloudwatch": "CloudWatch",
				"ec2": "Ec2", "eks": "Eks", "iam": "Iam", "kms": "Kms", "ssm": "Ssm"}}`),
			"go": []byte(`{"importBasePath": "` + awsRoot + `", "generateResourceContainerTypes": true,
				"generateExtraInputTypes": true, "respectSchemaVersion": true}`),
			"nodejs": []byte(`{"compatibility": "tfbridge20", "disableUnionOutputTypes": true, "respectSchemaVersion": true}`),
			"python": []byte(`{"compatibility": "tfbridge20", "respectSchemaVersion": true}`),
		},
	}, awsToken,
		"roleArgs.assumeRolePolicy", "rolePolicyArgs.policy", "rolePolicyArgs.role", "rolePolicyAttachmentArgs.role",
		"policyArgs.policy", "openIdConnectProviderArgs.clientIdLists", "nodeGroupArgs.subnetIds",
		"fargateProfileArgs.selectors", "ClusterVpcConfig.subnetIds", "ClusterEncryptionConfig.resources",
	)
	b.spec.Provider = new(resource[aws.Provider, aws.ProviderArgs](b))
	b.spec.Resources = map[string]schema.ResourceSpec{
		"aws:autoscaling/group:Group":                             resource[autoscaling.Group, autoscaling.GroupArgs](b),
		"aws:autoscaling/lifecycleHook:LifecycleHook":             resource[autoscaling.LifecycleHook, autoscaling.LifecycleHookArgs](b),
		"aws:autoscaling/tag:Tag":                                 resource[autoscaling.Tag, autoscaling.TagArgs](b),
		"aws:cloudformation/stack:Stack":                          resource[cloudformation.Stack, cloudformation.StackArgs](b),
		"aws:cloudwatch/logGroup:LogGroup":                        resource[cloudwatch.LogGroup, cloudwatch.LogGroupArgs](b),
		"aws:ec2/keyPair:KeyPair":                                 resource[ec2.KeyPair, ec2.KeyPairArgs](b),
		"aws:ec2/launchTemplate:LaunchTemplate":                   resource[ec2.LaunchTemplate, ec2.LaunchTemplateArgs](b),
		"aws:ec2/placementGroup:PlacementGroup":                   resource[ec2.PlacementGroup, ec2.PlacementGroupArgs](b),
		"aws:ec2/securityGroup:SecurityGroup":                     resource[ec2.SecurityGroup, ec2.SecurityGroupArgs](b),
		"aws:ec2/securityGroupRule:SecurityGroupRule":             resource[ec2.SecurityGroupRule, ec2.SecurityGroupRuleArgs](b),
		"aws:ec2/tag:Tag":                                         resource[ec2.Tag, ec2.TagArgs](b),
		"aws:eks/accessEntry:AccessEntry":                         resource[eks.AccessEntry, eks.AccessEntryArgs](b),
		"aws:eks/accessPolicyAssociation:AccessPolicyAssociation": resource[eks.AccessPolicyAssociation, eks.AccessPolicyAssociationArgs](b),
		"aws:eks/addon:Addon":                                     resource[eks.Addon, eks.AddonArgs](b),
		"aws:eks/cluster:Cluster":                                 resource[eks.Cluster, eks.ClusterArgs](b),
		"aws:eks/fargateProfile:FargateProfile":                   resource[eks.FargateProfile, eks.FargateProfileArgs](b),
		"aws:eks/nodeGroup:NodeGroup":                             resource[eks.NodeGroup, eks.NodeGroupArgs](b),
		"aws:eks/podIdentityAssociation:PodIdentityAssociation":   resource[eks.PodIdentityAssociation, eks.PodIdentityAssociationArgs](b),
		"aws:iam/instanceProfile:InstanceProfile":                 resource[iam.InstanceProfile, iam.InstanceProfileArgs](b),
		"aws:iam/openIdConnectProvider:OpenIdConnectProvider":     resource[iam.OpenIdConnectProvider, iam.OpenIdConnectProviderArgs](b),
		"aws:iam/policy:Policy":                                   resource[iam.Policy, iam.PolicyArgs](b),
		"aws:iam/role:Role":                                       resource[iam.Role, iam.RoleArgs](b),
		"aws:iam/rolePolicy:RolePolicy":                           resource[iam.RolePolicy, iam.RolePolicyArgs](b),
		"aws:iam/rolePolicyAttachment:RolePolicyAttachment":       resource[iam.RolePolicyAttachment, iam.RolePolicyAttachmentArgs](b),
		"aws:kms/key:Key":                                         resource[kms.Key, kms.KeyArgs](b),
	}
	b.spec.Functions = map[string]schema.FunctionSpec{
		"aws:cloudwatch/getLogGroups:getLogGroups":                  function[cloudwatch.GetLogGroupsArgs, cloudwatch.GetLogGroupsResult](b),
		"aws:ec2/getAmi:getAmi":                                     function[ec2.LookupAmiArgs, ec2.LookupAmiResult](b),
		"aws:ec2/getInstanceType:getInstanceType":                   function[ec2.GetInstanceTypeArgs, ec2.GetInstanceTypeResult](b),
		"aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings": function[ec2.GetInstanceTypeOfferingsArgs, ec2.GetInstanceTypeOfferingsResult](b),
		"aws:ec2/getLaunchTemplate:getLaunchTemplate":               function[ec2.LookupLaunchTemplateArgs, ec2.LookupLaunchTemplateResult](b),
		"aws:ec2/getRouteTable:getRouteTable":                       function[ec2.LookupRouteTableArgs, ec2.LookupRouteTableResult](b),
		"aws:ec2/getRouteTables:getRouteTables":                     function[ec2.GetRouteTablesArgs, ec2.GetRouteTablesResult](b),
		"aws:ec2/getSubnet:getSubnet":                               function[ec2.LookupSubnetArgs, ec2.LookupSubnetResult](b),
		"aws:ec2/getSubnets:getSubnets":                             function[ec2.GetSubnetsArgs, ec2.GetSubnetsResult](b),
		"aws:ec2/getVpc:getVpc":                                     function[ec2.LookupVpcArgs, ec2.LookupVpcResult](b),
		"aws:eks/getAccessEntry:getAccessEntry":                     function[eks.LookupAccessEntryArgs, eks.LookupAccessEntryResult](b),
		"aws:eks/getAddon:getAddon":                                 function[eks.LookupAddonArgs, eks.LookupAddonResult](b),
		"aws:eks/getAddonVersion:getAddonVersion":                   function[eks.GetAddonVersionArgs, eks.GetAddonVersionResult](b),
		"aws:eks/getCluster:getCluster":                             function[eks.LookupClusterArgs, eks.LookupClusterResult](b),
		"aws:eks/getNodeGroup:getNodeGroup":                         function[eks.LookupNodeGroupArgs, eks.LookupNodeGroupResult](b),
		"aws:eks/getNodeGroups:getNodeGroups":                       function[eks.GetNodeGroupsArgs, eks.GetNodeGroupsResult](b),
		"aws:iam/getInstanceProfile:getInstanceProfile":             function[iam.LookupInstanceProfileArgs, iam.LookupInstanceProfileResult](b),
		"aws:iam/getRole:getRole":                                   function[iam.LookupRoleArgs, iam.LookupRoleResult](b),
		"aws:iam/getSessionContext:getSessionContext":               function[iam.GetSessionContextArgs, iam.GetSessionContextResult](b),
		"aws:index/getCallerIdentity:getCallerIdentity":             function[aws.GetCallerIdentityArgs, aws.GetCallerIdentityResult](b),
		"aws:index/getPartition:getPartition":                       function[aws.GetPartitionArgs, aws.GetPartitionResult](b),
		"aws:index/getRegion:getRegion":                             function[aws.GetRegionArgs, aws.GetRegionResult](b),
		"aws:ssm/getParameter:getParameter":                         function[ssm.LookupParameterArgs, ssm.LookupParameterResult](b),
	}
	return b.spec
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
