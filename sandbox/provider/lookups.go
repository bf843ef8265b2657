package provider

import (
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/autoscaling"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/ec2"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/eks"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/iam"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/logs"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/ssm"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/sts"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// Lookups answer in the shape of a resource or of the data source; reshape makes it the data source's.
var Lookups = map[string]func(store.Query) (props.Object, error){
	"getGroup":  autoscaling.GetGroup,
	"getAmiIds": autoscaling.GetScalingGroups,

	"getVpc":                   ec2.GetVpc,
	"getSubnets":               ec2.GetSubnets,
	"getSubnet":                ec2.GetSubnet,
	"getRouteTables":           ec2.GetRouteTables,
	"getRouteTable":            ec2.GetRouteTable,
	"getAmi":                   ec2.GetAmi,
	"getInstanceType":          ec2.GetInstanceType,
	"getInstanceTypeOfferings": ec2.GetInstanceTypeOfferings,
	"getLaunchTemplate":        ec2.GetLaunchTemplate,
	"getSecurityGroup":         ec2.GetSecurityGroup,
	"getInstances":             ec2.GetInstances,
	"getInstance":              ec2.GetInstance,
	"getAvailabilityZones":     ec2.GetAvailabilityZones,
	"getVpcEndpoint":           ec2.GetVpcEndpoint,
	"getVpcEndpointService":    ec2.GetVpcEndpointService,

	"getCluster":         eks.GetCluster,
	"getClusterVersions": eks.GetClusterVersions,
	"getAccessEntry":     eks.GetAccessEntry,
	"getAddon":           eks.GetAddon,
	"getAddonVersion":    eks.GetAddonVersion,
	"getNodeGroups":      eks.GetNodeGroups,
	"getNodeGroup":       eks.GetNodeGroup,

	"getSessionContext":        iam.GetSessionContext,
	"getRole":                  iam.GetRole,
	"getInstanceProfile":       iam.GetInstanceProfile,
	"getPolicy":                iam.GetPolicy,
	"getRoles":                 iam.GetRoles,
	"getOpenIdConnectProvider": iam.GetOpenIDConnectProvider,
	"getPolicyDocument":        iam.GetPolicyDocument,

	"getLogGroups": logs.GetLogGroups,

	"getParameter": ssm.GetParameter,

	"getPartition":      sts.GetPartition,
	"getRegion":         sts.GetRegion,
	"getCallerIdentity": sts.GetCallerIdentity,
}
