package karpenter

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/policy"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/interruption"
)

// planPolicy serves Karpenter 1.0 and later, as of December 2026. It leaves out the making of instance profiles:
// the node class names ours, since a controller with no way out of its VPC cannot reach IAM.
func planPolicy(cluster clusterinfo.Info, queue interruption.Queue, nodes nodegroup.Provisioned) input.Value[string] {
	return cluster.Policy(func(site policy.Site) []policy.Statement {
		statements := slices.Concat(launching(site), reading(site), queue.MayRead())
		return append(statements,
			policy.Allow("iam", "PassRole").On(nodes.Role.ARN.V).
				If("StringEquals", "iam:PassedToService", "ec2.amazonaws.com", "ec2.amazonaws.com.cn",
					"ec2.c2s.ic.gov", "ec2.sc2s.sgov.gov"),
			// EC2 makes this role at an account's first spot request, if the caller may. So no stack has to own it.
			policy.Allow("iam", "CreateServiceLinkedRole").
				If("StringEquals", "iam:AWSServiceName", "spot.amazonaws.com"),
		)
	}, queue.ARN, queue.KeyARN, nodes.Role.ARN)
}

// launching confines the controller to what has the tags of this cluster and of a node pool.
func launching(site policy.Site) []policy.Statement {
	const launch, clusterTag = "CreateFleet RunInstances", "eks:eks-cluster-name"
	tagged := func(s policy.Statement, prefix string) policy.Statement {
		return s.If("StringEquals", prefix+site.OwnerTag(), "owned").
			If("StringLike", prefix+"karpenter.sh/nodepool", "*")
	}
	own := func(actions string, resources ...string) policy.Statement {
		return tagged(policy.Allow("ec2", actions).On(site.Shared("ec2", resources...)...), "aws:ResourceTag/")
	}
	making := func(actions string) policy.Statement {
		made := site.Shared("ec2",
			"fleet/*", "instance/*", "launch-template/*", "network-interface/*", "spot-instances-request/*", "volume/*")
		return tagged(policy.Allow("ec2", actions).On(made...), "aws:RequestTag/").
			If("StringEquals", "aws:RequestTag/"+clusterTag, site.Cluster)
	}
	used := site.Shared("ec2",
		"capacity-reservation/*", "image/*", "placement-group/*", "security-group/*", "snapshot/*", "subnet/*")
	return []policy.Statement{
		policy.Allow("ec2", launch).On(used...),
		own(launch, "launch-template/*"),
		making(launch + " CreateLaunchTemplate"),
		making("CreateTags").
			If("StringEquals", "ec2:CreateAction", "CreateFleet", "CreateLaunchTemplate", "RunInstances"),
		own("CreateTags", "instance/*").
			If("StringEqualsIfExists", "aws:RequestTag/"+clusterTag, site.Cluster).
			If("ForAllValues:StringEquals", "aws:TagKeys", "Name", clusterTag, "karpenter.sh/nodeclaim"),
		own("DeleteLaunchTemplate TerminateInstances", "instance/*", "launch-template/*"),
	}
}

func reading(site policy.Site) []policy.Statement {
	public := policy.Site{Partition: site.Partition, Region: site.Region}
	return []policy.Statement{
		policy.Allow("ec2", `DescribeAvailabilityZones DescribeCapacityReservations DescribeImages
			DescribeInstanceStatus DescribeInstanceTypeOfferings DescribeInstanceTypes DescribeInstances
			DescribeLaunchTemplates DescribePlacementGroups DescribeSecurityGroups DescribeSpotPriceHistory
			DescribeSubnets`).If("StringEquals", "aws:RequestedRegion", site.Region),
		policy.Allow("ssm", "GetParameter").On(public.ARN("ssm", "parameter/aws/service/*")),
		policy.Allow("pricing", "GetProducts"),
		policy.Allow("iam", "GetInstanceProfile ListInstanceProfiles"),
		policy.Allow("eks", "DescribeCluster").On(site.ClusterARN()),
		policy.Allow("arc-zonal-shift", "GetManagedResource").
			If("StringEquals", "arc-zonal-shift:ResourceIdentifier", site.ClusterARN()),
	}
}
