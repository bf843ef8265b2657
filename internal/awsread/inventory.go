package awsread

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/aws/aws-sdk-go-v2/service/eks"
	"github.com/aws/aws-sdk-go-v2/service/eks/types"
	"github.com/aws/aws-sdk-go-v2/service/iam"
	"golang.org/x/sync/errgroup"

	"github.com/pulumieksgo/pulumi-eks-go/internal/inventory"
)

// parallelDescriptions is how many of a kind are described at once. EKS throttles at some ten calls a second.
const parallelDescriptions = 4

// Inventory describes a cluster and all that EKS has in it. ErrNotFound is only ever about the cluster.
func (c *Client) Inventory(ctx context.Context, name string) (inventory.Cluster, error) {
	out, err := call(ctx, c, c.eks.DescribeCluster, &eks.DescribeClusterInput{Name: &name})
	if value(out).Cluster == nil {
		return inventory.Cluster{}, cmp.Or(err, errEmptyAnswer)
	}
	all := clusterOf(*out.Cluster)
	if all.IsElsewhere {
		return all, nil
	}
	group, ctx := errgroup.WithContext(ctx)
	in := clusterReader{c, ctx, name}
	group.Go(func() error { return describeAll(in, &all.Groups, c.NodeGroupNames, in.group) })
	group.Go(func() error { return describeAll(in, &all.Profiles, c.FargateProfileNames, in.profile) })
	group.Go(func() error { return describeAll(in, &all.Addons, c.AddonNames, in.addon) })
	group.Go(func() error { return describeAll(in, &all.Identities, c.associationIDs, in.identity) })
	if all.Mode != string(types.AuthenticationModeConfigMap) {
		group.Go(func() error { return describeAll(in, &all.Entries, c.Principals, in.entry) })
	}
	group.Go(func() (err error) { all.Logins, err = in.logins(); return err })
	group.Go(func() (err error) { all.OIDCProvider, err = in.oidcProvider(all.ARN, all.Issuer); return err })
	if err = group.Wait(); errors.Is(err, ErrNotFound) {
		err = errors.New("something left the cluster while that was being read; try again")
	}
	slices.SortFunc(all.Identities, func(a, b inventory.Identity) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.ServiceAccount, b.ServiceAccount))
	})
	for i, addon := range all.Addons {
		isOthers := func(identity inventory.Identity) bool { return identity.OwnerARN != addon.ARN }
		all.Addons[i].Identities = slices.DeleteFunc(slices.Clone(all.Identities), isOthers)
	}
	return all, err
}

// clusterReader describes what is in one cluster.
type clusterReader struct {
	*Client
	ctx     context.Context
	cluster string
}

func describeAll[T any](
	in clusterReader, into *[]T, list func(context.Context, string) ([]string, error), describe func(string) (T, error),
) error {
	names, err := list(in.ctx, in.cluster)
	if err != nil {
		return err
	}
	*into = make([]T, len(names))
	var group errgroup.Group
	group.SetLimit(parallelDescriptions)
	for i, name := range slices.Sorted(slices.Values(names)) {
		group.Go(func() (err error) { (*into)[i], err = describe(name); return err })
	}
	return group.Wait()
}

// splitTags gives the tags that a program can state, and the CloudFormation stack that the others name.
func splitTags(all map[string]string) (own inventory.Tags, stack string) {
	own = maps.Clone(all)
	maps.DeleteFunc(own, func(key, _ string) bool { return strings.HasPrefix(key, "aws:") })
	return own, all["aws:cloudformation:stack-name"]
}

func clusterOf(found types.Cluster) inventory.Cluster {
	vpc, addresses := value(found.ResourcesVpcConfig), value(found.KubernetesNetworkConfig)
	compute, remote := value(found.ComputeConfig), value(found.RemoteNetworkConfig)
	c := inventory.Cluster{
		Name: value(found.Name), ARN: value(found.Arn), Status: string(found.Status), Version: value(found.Version),
		RoleARN: value(found.RoleArn), Issuer: value(value(value(found.Identity).Oidc).Issuer),
		Mode:    string(cmp.Or(value(found.AccessConfig).AuthenticationMode, types.AuthenticationModeConfigMap)),
		Subnets: vpc.SubnetIds, SecurityGroups: vpc.SecurityGroupIds, PublicCIDRs: vpc.PublicAccessCidrs,
		PublicEndpoint: vpc.EndpointPublicAccess, PrivateEndpoint: vpc.EndpointPrivateAccess,
		IPFamily: string(cmp.Or(addresses.IpFamily, types.IpFamilyIpv4)), ServiceCIDR: value(addresses.ServiceIpv4Cidr),
		SupportType: string(cmp.Or(value(found.UpgradePolicy).SupportType, types.SupportTypeExtended)),
		Tier:        cmp.Or(string(value(found.ControlPlaneScalingConfig).Tier), "standard"),
		AutoMode:    value(compute.Enabled), NodePools: compute.NodePools, AutoModeRole: value(compute.NodeRoleArn),

		EgressMode:         string(vpc.ControlPlaneEgressMode),
		DeletionProtection: value(found.DeletionProtection),
		IsElsewhere:        found.OutpostConfig != nil || found.ConnectorConfig != nil,
	}
	c.Tags, c.Stack = splitTags(found.Tags)
	if found.ZonalShiftConfig != nil {
		c.ZonalShift = new(value(found.ZonalShiftConfig.Enabled))
	}
	for _, setup := range value(found.Logging).ClusterLogging {
		if value(setup.Enabled) {
			c.LogTypes = append(c.LogTypes, convert(setup.Types, func(t types.LogType) string { return string(t) })...)
		}
	}
	for _, encryption := range found.EncryptionConfig {
		c.KeyARN = value(value(encryption.Provider).KeyArn)
	}
	for _, network := range remote.RemoteNodeNetworks {
		c.NodeCIDRs = append(c.NodeCIDRs, network.Cidrs...)
	}
	for _, network := range remote.RemotePodNetworks {
		c.PodCIDRs = append(c.PodCIDRs, network.Cidrs...)
	}
	return c
}

func (in clusterReader) group(name string) (inventory.Group, error) {
	request := &eks.DescribeNodegroupInput{ClusterName: &in.cluster, NodegroupName: &name}
	out, err := call(in.ctx, in.Client, in.eks.DescribeNodegroup, request)
	found := value(value(out).Nodegroup)
	size, pace, repair := value(found.ScalingConfig), value(found.UpdateConfig), value(found.NodeRepairConfig)
	template, ssh := value(found.LaunchTemplate), value(found.RemoteAccess)
	number := func(n *int32) int { return int(value(n)) }
	g := inventory.Group{
		Name: name, Status: string(found.Status), RoleARN: value(found.NodeRole), Version: value(found.Version),
		AMIType: string(found.AmiType), Release: value(found.ReleaseVersion),
		CapacityType: string(cmp.Or(found.CapacityType, types.CapacityTypesOnDemand)),
		Subnets:      found.Subnets, InstanceTypes: found.InstanceTypes, Labels: found.Labels,
		Min: number(size.MinSize), Desired: number(size.DesiredSize), Max: number(size.MaxSize),
		TemplateID: value(template.Id), TemplateName: value(template.Name), TemplateVersion: value(template.Version),
		DiskSize: number(found.DiskSize), SSHKey: value(ssh.Ec2SshKey), SSHGroups: ssh.SourceSecurityGroups,
		MaxUnavailable: number(pace.MaxUnavailable), MaxUnavailablePercentage: number(pace.MaxUnavailablePercentage),
		UpdateStrategy: string(cmp.Or(pace.UpdateStrategy, types.NodegroupUpdateStrategiesDefault)),
		Taints: convert(found.Taints, func(t types.Taint) inventory.Taint {
			return inventory.Taint{Key: value(t.Key), Value: value(t.Value), Effect: string(t.Effect)}
		}),
		Repair: inventory.Repair{
			Enabled:             value(repair.Enabled),
			ParallelCount:       number(repair.MaxParallelNodesRepairedCount),
			ParallelPercentage:  number(repair.MaxParallelNodesRepairedPercentage),
			UnhealthyCount:      number(repair.MaxUnhealthyNodeThresholdCount),
			UnhealthyPercentage: number(repair.MaxUnhealthyNodeThresholdPercentage),
		},
		HasMore: len(repair.NodeRepairConfigOverrides) > 0 || value(value(found.WarmPoolConfig).Enabled),
	}
	g.Tags, g.Stack = splitTags(found.Tags)
	return g, err
}

func (in clusterReader) profile(name string) (inventory.Profile, error) {
	request := &eks.DescribeFargateProfileInput{ClusterName: &in.cluster, FargateProfileName: &name}
	out, err := call(in.ctx, in.Client, in.eks.DescribeFargateProfile, request)
	found := value(value(out).FargateProfile)
	p := inventory.Profile{
		Name: name, Status: string(found.Status), RoleARN: value(found.PodExecutionRoleArn), Subnets: found.Subnets,
		Selectors: convert(found.Selectors, func(s types.FargateProfileSelector) inventory.Selector {
			return inventory.Selector{Namespace: value(s.Namespace), Labels: s.Labels}
		}),
	}
	_, p.Stack = splitTags(found.Tags)
	return p, err
}

func (in clusterReader) addon(name string) (inventory.Addon, error) {
	request := &eks.DescribeAddonInput{ClusterName: &in.cluster, AddonName: &name}
	out, err := call(in.ctx, in.Client, in.eks.DescribeAddon, request)
	found := value(value(out).Addon)
	a := inventory.Addon{
		Name: name, ARN: value(found.AddonArn), Status: string(found.Status), Version: value(found.AddonVersion),
		Configuration: value(found.ConfigurationValues), RoleARN: value(found.ServiceAccountRoleArn),
		Namespace: value(value(found.NamespaceConfig).Namespace),
	}
	a.Tags, a.Stack = splitTags(found.Tags)
	return a, err
}

func (in clusterReader) entry(principal string) (inventory.Entry, error) {
	request := &eks.DescribeAccessEntryInput{ClusterName: &in.cluster, PrincipalArn: &principal}
	out, err := call(in.ctx, in.Client, in.lists().DescribeAccessEntry, request)
	if err != nil {
		return inventory.Entry{}, err
	}
	found := value(out.AccessEntry)
	e := inventory.Entry{
		PrincipalARN: principal, Type: value(found.Type), Username: value(found.Username),
		Groups: found.KubernetesGroups,
	}
	e.Tags, e.Stack = splitTags(found.Tags)
	e.Policies, err = allPages(func(token *string) ([]inventory.Policy, *string, error) {
		page, err := call(in.ctx, in.Client, in.lists().ListAssociatedAccessPolicies,
			&eks.ListAssociatedAccessPoliciesInput{
				ClusterName: &in.cluster, PrincipalArn: &principal, NextToken: token,
			})
		return convert(value(page).AssociatedAccessPolicies, policyOf), value(page).NextToken, err
	})
	slices.SortFunc(e.Policies, func(a, b inventory.Policy) int { return cmp.Compare(a.ARN, b.ARN) })
	return e, err
}

func policyOf(found types.AssociatedAccessPolicy) inventory.Policy {
	scope := value(found.AccessScope)
	return inventory.Policy{ARN: value(found.PolicyArn), Scope: string(scope.Type), Namespaces: scope.Namespaces}
}

func (c *Client) associationIDs(ctx context.Context, cluster string) ([]string, error) {
	return allPages(func(token *string) ([]string, *string, error) {
		request := &eks.ListPodIdentityAssociationsInput{ClusterName: &cluster, NextToken: token}
		page, err := call(ctx, c, c.lists().ListPodIdentityAssociations, request)
		idOf := func(listed types.PodIdentityAssociationSummary) string { return value(listed.AssociationId) }
		return convert(value(page).Associations, idOf), value(page).NextToken, err
	})
}

func (in clusterReader) identity(id string) (inventory.Identity, error) {
	request := &eks.DescribePodIdentityAssociationInput{ClusterName: &in.cluster, AssociationId: &id}
	out, err := call(in.ctx, in.Client, in.eks.DescribePodIdentityAssociation, request)
	found := value(value(out).Association)
	i := inventory.Identity{
		ID: id, Namespace: value(found.Namespace), ServiceAccount: value(found.ServiceAccount),
		RoleARN: value(found.RoleArn), TargetRoleARN: value(found.TargetRoleArn), OwnerARN: value(found.OwnerArn),
		DisableSessionTags: value(found.DisableSessionTags), HasPolicy: value(found.Policy) != "",
	}
	i.Tags, i.Stack = splitTags(found.Tags)
	return i, err
}

func (in clusterReader) logins() ([]string, error) {
	return allPages(func(token *string) ([]string, *string, error) {
		request := &eks.ListIdentityProviderConfigsInput{ClusterName: &in.cluster, NextToken: token}
		page, err := call(in.ctx, in.Client, in.lists().ListIdentityProviderConfigs, request)
		nameOf := func(config types.IdentityProviderConfig) string { return value(config.Name) }
		return convert(value(page).IdentityProviderConfigs, nameOf), value(page).NextToken, err
	})
}

// oidcProvider is "" if IAM has none. A provider's ARN follows from its issuer.
func (in clusterReader) oidcProvider(clusterARN, issuer string) (string, error) {
	named, err := arn.Parse(clusterARN)
	if err != nil {
		return "", errEmptyAnswer
	}
	named.Service, named.Region, named.Resource = "iam", "", "oidc-provider/"+strings.TrimPrefix(issuer, "https://")
	request := &iam.GetOpenIDConnectProviderInput{OpenIDConnectProviderArn: new(named.String())}
	if _, err = call(in.ctx, in.Client, in.iam().GetOpenIDConnectProvider, request); errors.Is(err, ErrNotFound) {
		return "", nil
	}
	return named.String(), err
}
