package server

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/assume"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/autoscaling"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/ec2"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/eks"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/elb"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/iam"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/kms"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/sts"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// action answers one call of AWS's API. It gets the request's parameters under their names on the wire.
type action func(store.Query) (props.Object, error)

// eksRoutes names the actions of EKS, which a request shows only by its path.
var eksRoutes = map[string]string{
	"":                                       "DescribeCluster",
	"/node-groups":                           "ListNodegroups",
	"/node-groups/{nodegroupName}":           "DescribeNodegroup",
	"/addons":                                "ListAddons",
	"/addons/{addonName}":                    "DescribeAddon",
	"/fargate-profiles":                      "ListFargateProfiles",
	"/fargate-profiles/{fargateProfileName}": "DescribeFargateProfile",
	"/capabilities/{capabilityName}":         "DescribeCapability",
	"/updates":                               "ListUpdates",
	"/updates/{updateId}":                    "DescribeUpdate",
	"/pod-identity-associations":             "ListPodIdentityAssociations",
	"/pod-identity-associations/{id}":        "DescribePodIdentityAssociation",
	"/identity-provider-configs":             "ListIdentityProviderConfigs",
	"/access-entries":                        "ListAccessEntries",
	"/access-entries/{principalArn}":         "DescribeAccessEntry",
	"/access-entries/{principalArn}/access-policies": "ListAssociatedAccessPolicies",
}

// actions are by the service's signing name, and then the action's.
var actions = map[string]map[string]action{
	"sts": {
		"GetCallerIdentity":         sts.CallerIdentity,
		"AssumeRole":                sts.AssumeRole,
		"AssumeRoleWithWebIdentity": sts.AssumeRoleWithWebIdentity,
	},
	"eks": {
		"DescribeAccessEntry":            eks.DescribeAccessEntry,
		"DescribeAddon":                  eks.DescribeAddon,
		"DescribeCapability":             eks.DescribeCapability,
		"DescribeCluster":                eks.DescribeCluster,
		"DescribeFargateProfile":         eks.DescribeFargateProfile,
		"DescribeNodegroup":              eks.DescribeNodegroup,
		"DescribePodIdentityAssociation": eks.DescribePodIdentityAssociation,
		"DescribeUpdate":                 eks.DescribeUpdate,
		"ListAccessEntries":              eks.ListAccessEntries,
		"ListAddons":                     eks.ListAddons,
		"ListAssociatedAccessPolicies":   eks.ListAssociatedAccessPolicies,
		"ListFargateProfiles":            eks.ListFargateProfiles,
		"ListIdentityProviderConfigs":    eks.ListIdentityProviderConfigs,
		"ListInsights":                   eks.ListInsights,
		"ListNodegroups":                 eks.ListNodegroups,
		"ListPodIdentityAssociations":    eks.ListPodIdentityAssociations,
		"ListUpdates":                    eks.ListUpdates,
	},
	"autoscaling": {
		"DescribeAutoScalingGroups": autoscaling.DescribeAutoScalingGroups,
		"DescribeInstanceRefreshes": autoscaling.DescribeInstanceRefreshes,
		"DescribeScalingActivities": autoscaling.DescribeScalingActivities,
	},
	"ec2": {
		"DescribeDhcpOptions":            ec2.DescribeDhcpOptions,
		"DescribeImages":                 ec2.DescribeImages,
		"DescribeInstanceStatus":         ec2.DescribeInstanceStatus,
		"DescribeInstanceTypeOfferings":  ec2.DescribeInstanceTypeOfferings,
		"DescribeInstanceTypes":          ec2.DescribeInstanceTypes,
		"DescribeInstances":              ec2.DescribeInstances,
		"DescribeLaunchTemplateVersions": ec2.DescribeLaunchTemplateVersions,
		"DescribeNatGateways":            ec2.DescribeNatGateways,
		"DescribeNetworkAcls":            ec2.DescribeNetworkAcls,
		"DescribeNetworkInterfaces":      ec2.DescribeNetworkInterfaces,
		"DescribeRouteTables":            ec2.DescribeRoutes,
		"DescribeSecurityGroups":         ec2.DescribeSecurityGroups,
		"DescribeSubnets":                ec2.DescribeSubnets,
		"DescribeVolumes":                ec2.DescribeVolumes,
		"DescribeVpcAttribute":           ec2.DescribeVpcAttribute,
		"DescribeVpcEndpoints":           ec2.DescribeVpcEndpoints,
		"DescribeVpcs":                   ec2.DescribeVpcs,
		"GetConsoleOutput":               ec2.GetConsoleOutput,
		"GetEbsDefaultKmsKeyId":          ec2.GetEbsDefaultKmsKeyID,
		"GetEbsEncryptionByDefault":      ec2.GetEbsEncryptionByDefault,

		"DescribeSecurityGroupVpcAssociations": ec2.DescribeSecurityGroupVpcAssociations,
	},
	"iam": {
		"GetInstanceProfile":       iam.DescribeInstanceProfile,
		"GetOpenIDConnectProvider": iam.DescribeOpenIDConnectProvider,
		"GetPolicy":                iam.DescribePolicy,
		"GetPolicyVersion":         iam.GetPolicyVersion,
		"GetRole":                  iam.DescribeRole,
		"GetRolePolicy":            iam.GetRolePolicy,
		"ListAttachedRolePolicies": iam.ListAttachedRolePolicies,
		"ListRolePolicies":         iam.ListRolePolicies,
	},
	"kms": {"DescribeKey": kms.DescribeKey, "GetKeyPolicy": kms.GetKeyPolicy, "ListGrants": kms.ListGrants},

	"servicequotas":        {"GetServiceQuota": ec2.GetServiceQuota},
	"elasticloadbalancing": {"DescribeLoadBalancers": elb.DescribeLoadBalancers, "DescribeTags": elb.DescribeTags},
}

// assumeAsked makes, in a rehearsal, what a request names and the real account is taken to have.
func assumeAsked(s *store.Store, args props.Object) {
	if s.Rehearsal == nil {
		return
	}
	named := props.Object{
		"vpcId": args["VpcId"], "launchTemplateId": args["LaunchTemplateId"], "policyArn": args["PolicyArn"],
		"roleName": args["RoleName"], "filters": args.Filters("Filter", "Value"),
		"otherIds": slices.Concat(
			args.Numbered("VpcId"), args.Numbered("SubnetId"), args.Numbered("GroupId"), args.Numbered("ImageId")),
	}
	named.Assign(props.Object{
		"iamInstanceProfile.name": args["InstanceProfileName"], "launchTemplate.name": args["LaunchTemplateName"],
	})
	// EKS's own template and profile for a managed group are no part of the real account.
	for _, f := range nodes.Fleets(s) {
		if f.Kind == nodes.Managed && (args["LaunchTemplateId"] == f.Next.TemplateID ||
			args["InstanceProfileName"] == f.OwnName() || args["LaunchTemplateName"] == f.OwnName()) {
			return
		}
	}
	assume.Named(s, named.Clone())
	if args["Action"] == "DescribeSecurityGroups" {
		assume.SecurityGroups(s)
	}
}
