package awsread

import (
	"cmp"
	"context"
	"path"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/eks"
	"github.com/aws/aws-sdk-go-v2/service/eks/types"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
)

// lists has the calls that only a survey of a whole cluster makes.
func (c *Client) lists() *eks.Client { return eks.NewFromConfig(c.config) }

// ControlPlane is a cluster, with what the judge needs to look up the rest.
type ControlPlane struct {
	account.Cluster
	ARN, RoleARN, PrimarySecurityGroup string
	// AutoModeRoleARN is that of the built-in node pools, if there are any.
	AutoModeRoleARN string
}

// ControlPlane describes a cluster.
func (c *Client) ControlPlane(ctx context.Context, name string) (ControlPlane, error) {
	out, err := call(ctx, c, c.eks.DescribeCluster, &eks.DescribeClusterInput{Name: &name})
	if value(out).Cluster == nil {
		return ControlPlane{}, cmp.Or(err, errEmptyAnswer)
	}
	found := out.Cluster
	vpc, addresses := value(found.ResourcesVpcConfig), value(found.KubernetesNetworkConfig)
	compute := value(found.ComputeConfig)
	plane := ControlPlane{
		Cluster: account.Cluster{
			Name: name, Version: value(found.Version), Status: string(found.Status),
			Endpoint: value(found.Endpoint), CA: value(value(found.CertificateAuthority).Data),
			ServiceCIDR: cmp.Or(value(addresses.ServiceIpv6Cidr), value(addresses.ServiceIpv4Cidr)),
			IPv6:        addresses.IpFamily == types.IpFamilyIpv6, AutoMode: value(compute.Enabled),
			Mode: cmp.Or(string(value(found.AccessConfig).AuthenticationMode), "CONFIG_MAP"),
			VPC:  value(vpc.VpcId), Subnets: vpc.SubnetIds, SecurityGroups: vpc.SecurityGroupIds,
			Endpoints: account.Known(account.EndpointAccess{
				Public: vpc.EndpointPublicAccess, Private: vpc.EndpointPrivateAccess,
				PublicCIDRs: account.Prefixes(vpc.PublicAccessCidrs...),
			}),
			Issues: issues(value(found.Health).Issues, clusterIssue),
		},
		ARN: value(found.Arn), RoleARN: value(found.RoleArn), PrimarySecurityGroup: value(vpc.ClusterSecurityGroupId),
	}
	if plane.PrimarySecurityGroup != "" {
		plane.SecurityGroups = append(plane.SecurityGroups, plane.PrimarySecurityGroup)
	}
	if plane.AutoMode && len(compute.NodePools) > 0 {
		plane.AutoModeRoleARN = value(compute.NodeRoleArn)
	}
	return plane, nil
}

// NodeGroupNames lists a cluster's managed groups.
func (c *Client) NodeGroupNames(ctx context.Context, cluster string) ([]string, error) {
	return allPages(func(token *string) ([]string, *string, error) {
		in := &eks.ListNodegroupsInput{ClusterName: &cluster, NextToken: token}
		page, err := call(ctx, c, c.lists().ListNodegroups, in)
		return value(page).Nodegroups, value(page).NextToken, err
	})
}

// FargateProfileNames lists a cluster's profiles.
func (c *Client) FargateProfileNames(ctx context.Context, cluster string) ([]string, error) {
	return allPages(func(token *string) ([]string, *string, error) {
		in := &eks.ListFargateProfilesInput{ClusterName: &cluster, NextToken: token}
		page, err := call(ctx, c, c.lists().ListFargateProfiles, in)
		return value(page).FargateProfileNames, value(page).NextToken, err
	})
}

// Principals lists those that have an access entry.
func (c *Client) Principals(ctx context.Context, cluster string) ([]string, error) {
	return allPages(func(token *string) ([]string, *string, error) {
		in := &eks.ListAccessEntriesInput{ClusterName: &cluster, NextToken: token}
		page, err := call(ctx, c, c.lists().ListAccessEntries, in)
		return value(page).AccessEntries, value(page).NextToken, err
	})
}

// Compute is a managed group or a Fargate profile.
type Compute struct {
	Health
	RoleARN string
	Subnets []string
	// The rest is a managed group's.
	AMIType, Version, CapacityType, ScalingGroup string
	Size                                         int
	Types, Taints                                []string
	Labels                                       map[string]string
	Template                                     TemplateRef
}

var taintEffects = map[types.TaintEffect]string{
	types.TaintEffectNoSchedule: "NoSchedule", types.TaintEffectNoExecute: "NoExecute",
	types.TaintEffectPreferNoSchedule: "PreferNoSchedule",
}

// ManagedGroup describes one.
func (c *Client) ManagedGroup(ctx context.Context, cluster, name string) (Compute, error) {
	in := &eks.DescribeNodegroupInput{ClusterName: &cluster, NodegroupName: &name}
	out, err := call(ctx, c, c.eks.DescribeNodegroup, in)
	found := value(value(out).Nodegroup)
	state, emptyErr := health(found.NodegroupArn, found.Status, value(found.Health).Issues, groupIssue)
	scaling, _ := only(value(found.Resources).AutoScalingGroups, nil) // A group that failed early has none.
	template := value(found.LaunchTemplate)
	return Compute{
		Health: state, RoleARN: value(found.NodeRole), Subnets: found.Subnets,
		AMIType: string(found.AmiType), Version: value(found.Version), CapacityType: string(found.CapacityType),
		ScalingGroup: value(scaling.Name), Size: int(value(value(found.ScalingConfig).DesiredSize)),
		Types: found.InstanceTypes, Labels: found.Labels,
		Taints: convert(found.Taints, func(t types.Taint) string {
			return strings.TrimSuffix(value(t.Key)+"="+value(t.Value), "=") + ":" + taintEffects[t.Effect]
		}),
		Template: TemplateRef{value(template.Id), value(template.Name), value(template.Version)},
	}, cmp.Or(err, emptyErr)
}

// Profile describes a Fargate profile.
func (c *Client) Profile(ctx context.Context, cluster, name string) (Compute, error) {
	in := &eks.DescribeFargateProfileInput{ClusterName: &cluster, FargateProfileName: &name}
	out, err := call(ctx, c, c.eks.DescribeFargateProfile, in)
	found := value(value(out).FargateProfile)
	state, emptyErr := health(found.FargateProfileArn, found.Status, value(found.Health).Issues, profileIssue)
	return Compute{Health: state, RoleARN: value(found.PodExecutionRoleArn), Subnets: found.Subnets},
		cmp.Or(err, emptyErr)
}

// Installed is an add-on. Its Configuration may hold secrets.
type Installed struct {
	Health
	Version, Configuration, RoleARN string
}

// Installed describes an add-on.
func (c *Client) Installed(ctx context.Context, cluster, name string) (Installed, error) {
	out, err := call(ctx, c, c.eks.DescribeAddon, &eks.DescribeAddonInput{ClusterName: &cluster, AddonName: &name})
	found := value(value(out).Addon)
	state, emptyErr := health(found.AddonArn, found.Status, value(found.Health).Issues, addonIssue)
	return Installed{
		state, value(found.AddonVersion), value(found.ConfigurationValues), value(found.ServiceAccountRoleArn),
	}, cmp.Or(err, emptyErr)
}

// PodRole is the ARN of the role of a service account's pod identity. It takes two rounds.
func (c *Client) PodRole(ctx context.Context, cluster, namespace, serviceAccount string) (string, error) {
	out, err := call(ctx, c, c.lists().ListPodIdentityAssociations, &eks.ListPodIdentityAssociationsInput{
		ClusterName: &cluster, Namespace: &namespace, ServiceAccount: &serviceAccount,
	})
	listed, err := only(value(out).Associations, err)
	if err != nil {
		return "", err
	}
	association, err := c.PodIdentity(ctx, cluster, value(listed.AssociationId))
	return cmp.Or(association.TargetRoleARN, association.RoleARN), err
}

// AccessEntry is as much of one as says whether it lets nodes in.
type AccessEntry struct {
	Type    string
	Created time.Time
}

// AccessEntry describes a principal's.
func (c *Client) AccessEntry(ctx context.Context, cluster, principal string) (AccessEntry, error) {
	in := &eks.DescribeAccessEntryInput{ClusterName: &cluster, PrincipalArn: &principal}
	out, err := call(ctx, c, c.lists().DescribeAccessEntry, in)
	found := value(value(out).AccessEntry)
	return AccessEntry{value(found.Type), value(found.CreatedAt)}, err
}

// AccessPolicies names those that are associated with a principal's entry.
func (c *Client) AccessPolicies(ctx context.Context, cluster, principal string) ([]string, error) {
	return allPages(func(token *string) ([]string, *string, error) {
		in := &eks.ListAssociatedAccessPoliciesInput{ClusterName: &cluster, PrincipalArn: &principal, NextToken: token}
		page, err := call(ctx, c, c.lists().ListAssociatedAccessPolicies, in)
		nameOf := func(policy types.AssociatedAccessPolicy) string { return path.Base(value(policy.PolicyArn)) }
		return convert(value(page).AssociatedAccessPolicies, nameOf), value(page).NextToken, err
	})
}
