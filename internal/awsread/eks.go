package awsread

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/eks"
	"github.com/aws/aws-sdk-go-v2/service/eks/types"
	"golang.org/x/sync/errgroup"
)

const (
	maxUpdates      = 200
	parallelUpdates = 8
)

type eksOption = func(*eks.Options)

type eksAPI interface {
	DescribeCluster(context.Context, *eks.DescribeClusterInput, ...eksOption) (*eks.DescribeClusterOutput, error)
	DescribeNodegroup(context.Context, *eks.DescribeNodegroupInput, ...eksOption) (*eks.DescribeNodegroupOutput, error)
	DescribeFargateProfile(
		context.Context, *eks.DescribeFargateProfileInput, ...eksOption,
	) (*eks.DescribeFargateProfileOutput, error)
	DescribeAddon(context.Context, *eks.DescribeAddonInput, ...eksOption) (*eks.DescribeAddonOutput, error)
	DescribePodIdentityAssociation(
		context.Context, *eks.DescribePodIdentityAssociationInput, ...eksOption,
	) (*eks.DescribePodIdentityAssociationOutput, error)
	DescribeCapability(
		context.Context, *eks.DescribeCapabilityInput, ...eksOption,
	) (*eks.DescribeCapabilityOutput, error)
	ListAddons(context.Context, *eks.ListAddonsInput, ...eksOption) (*eks.ListAddonsOutput, error)
	ListInsights(context.Context, *eks.ListInsightsInput, ...eksOption) (*eks.ListInsightsOutput, error)
	ListUpdates(context.Context, *eks.ListUpdatesInput, ...eksOption) (*eks.ListUpdatesOutput, error)
	DescribeUpdate(context.Context, *eks.DescribeUpdateInput, ...eksOption) (*eks.DescribeUpdateOutput, error)
}

var errEmptyAnswer = errors.New("AWS's answer describes nothing")

// Cluster tells how a cluster is doing.
func (c *Client) Cluster(ctx context.Context, name string) (Health, error) {
	out, err := call(ctx, c, c.eks.DescribeCluster, &eks.DescribeClusterInput{Name: &name})
	if err != nil {
		return Health{}, err
	}
	found := value(out.Cluster)
	return health(found.Arn, found.Status, value(found.Health).Issues, clusterIssue)
}

// NodeGroup tells how a managed group is doing.
func (c *Client) NodeGroup(ctx context.Context, cluster, name string) (Health, error) {
	in := &eks.DescribeNodegroupInput{ClusterName: &cluster, NodegroupName: &name}
	out, err := call(ctx, c, c.eks.DescribeNodegroup, in)
	if err != nil {
		return Health{}, err
	}
	found := value(out.Nodegroup)
	return health(found.NodegroupArn, found.Status, value(found.Health).Issues, groupIssue)
}

// FargateProfile tells how a Fargate profile is doing.
func (c *Client) FargateProfile(ctx context.Context, cluster, name string) (Health, error) {
	in := &eks.DescribeFargateProfileInput{ClusterName: &cluster, FargateProfileName: &name}
	out, err := call(ctx, c, c.eks.DescribeFargateProfile, in)
	if err != nil {
		return Health{}, err
	}
	found := value(out.FargateProfile)
	return health(found.FargateProfileArn, found.Status, value(found.Health).Issues, profileIssue)
}

// Addon tells how an add-on is doing.
func (c *Client) Addon(ctx context.Context, cluster, name string) (Health, error) {
	out, err := call(ctx, c, c.eks.DescribeAddon, &eks.DescribeAddonInput{ClusterName: &cluster, AddonName: &name})
	if err != nil {
		return Health{}, err
	}
	found := value(out.Addon)
	return health(found.AddonArn, found.Status, value(found.Health).Issues, addonIssue)
}

// PodIdentity describes an association, for which the AWS provider has no lookup.
func (c *Client) PodIdentity(ctx context.Context, cluster, id string) (PodIdentity, error) {
	in := &eks.DescribePodIdentityAssociationInput{ClusterName: &cluster, AssociationId: &id}
	out, err := call(ctx, c, c.eks.DescribePodIdentityAssociation, in)
	found := value(value(out).Association)
	return PodIdentity{
		RoleARN: value(found.RoleArn), TargetRoleARN: value(found.TargetRoleArn), Policy: value(found.Policy),
		DisableSessionTags: value(found.DisableSessionTags), Tags: found.Tags,
	}, err
}

// Capability describes a controller that EKS runs, for which the AWS provider has no lookup.
func (c *Client) Capability(ctx context.Context, cluster, name string) (Capability, error) {
	in := &eks.DescribeCapabilityInput{ClusterName: &cluster, CapabilityName: &name}
	out, err := call(ctx, c, c.eks.DescribeCapability, in)
	if err != nil {
		return Capability{}, err
	}
	found := value(out.Capability)
	argo := value(value(found.Configuration).ArgoCd)
	described := Capability{RoleARN: value(found.RoleArn), Endpoints: value(argo.NetworkAccess).VpceIds}
	for _, mapping := range argo.RbacRoleMappings {
		for _, holder := range mapping.Identities {
			grant := Grant{Role: clean(mapping.Role), Type: clean(holder.Type), ID: clean(value(holder.Id))}
			described.Grants = append(described.Grants, grant)
		}
	}
	described.Health, err = health(found.Arn, found.Status, value(found.Health).Issues, capabilityIssue)
	return described, err
}

// LastUpdate describes every update, since EKS lists only their IDs and promises no order.
func (c *Client) LastUpdate(ctx context.Context, of Target) (Update, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*c.timeout)
	defer cancel()
	ids, err := c.listUpdates(ctx, of)
	if err != nil {
		return Update{}, err
	}
	if len(ids) == 0 {
		return Update{}, ErrNotFound
	}
	updates := make([]types.Update, len(ids))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(parallelUpdates)
	for i, id := range ids {
		group.Go(func() (err error) {
			updates[i], err = c.describeUpdate(ctx, of, id)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return Update{}, err
	}
	last := slices.MaxFunc(updates, func(a, b types.Update) int {
		return value(a.CreatedAt).Compare(value(b.CreatedAt))
	})
	failures := issues(last.Errors, func(e types.ErrorDetail) Issue { return issue(e.ErrorCode, e.ErrorMessage) })
	return Update{Type: clean(last.Type), Status: clean(last.Status), Errors: failures}, nil
}

func (c *Client) listUpdates(ctx context.Context, of Target) (ids []string, err error) {
	in := &eks.ListUpdatesInput{Name: &of.Cluster, NodegroupName: optional(of.NodeGroup), AddonName: optional(of.Addon)}
	for {
		page, err := call(ctx, c, c.eks.ListUpdates, in)
		if err != nil {
			return nil, err
		}
		if ids = append(ids, page.UpdateIds...); len(ids) > maxUpdates {
			return nil, fmt.Errorf("EKS lists more than %d updates, which is too many to search", maxUpdates)
		}
		if in.NextToken = page.NextToken; aws.ToString(in.NextToken) == "" {
			return ids, nil
		}
	}
}

func (c *Client) describeUpdate(ctx context.Context, of Target, id string) (types.Update, error) {
	out, err := call(ctx, c, c.eks.DescribeUpdate, &eks.DescribeUpdateInput{
		Name: &of.Cluster, NodegroupName: optional(of.NodeGroup), AddonName: optional(of.Addon), UpdateId: &id,
	})
	switch {
	case errors.Is(err, ErrNotFound):
		// Passing that on would say that there has been no update.
		return types.Update{}, errors.New("EKS lists an update that it cannot describe")
	case err != nil:
		return types.Update{}, err
	case out.Update == nil:
		return types.Update{}, errEmptyAnswer
	}
	return *out.Update, nil
}

func health[Status ~string, I any](arn *string, status Status, found []I, one func(I) Issue) (Health, error) {
	if status == "" {
		return Health{}, errEmptyAnswer
	}
	return Health{ARN: clean(value(arn)), Status: clean(status), Issues: issues(found, one)}, nil
}

func issue[Code ~string](code Code, message *string) Issue {
	return Issue{Code: clean(code), Message: clean(value(message))}
}

func issues[I any](found []I, one func(I) Issue) []Issue {
	return convert(found[:min(len(found), maxIssues)], one)
}

func clusterIssue(i types.ClusterIssue) Issue        { return issue(i.Code, i.Message) }
func groupIssue(i types.Issue) Issue                 { return issue(i.Code, i.Message) }
func addonIssue(i types.AddonIssue) Issue            { return issue(i.Code, i.Message) }
func profileIssue(i types.FargateProfileIssue) Issue { return issue(i.Code, i.Message) }
func capabilityIssue(i types.CapabilityIssue) Issue  { return issue(i.Code, i.Message) }
