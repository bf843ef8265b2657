// These must compile: each form of the cluster input, the types that programs for pulumi-eks pass, and text or an enum.
package main

import (
	awseks "github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/sdk/go/eks"
)

func main() {
	var cluster eks.Cluster
	_ = []eks.ManagedNodeGroupArgs{
		{Cluster: &cluster, ScalingConfig: &awseks.NodeGroupScalingConfigArgs{}},
		{Cluster: cluster.Core, NodeRole: &iam.Role{}, CapacityType: pulumi.String("SPOT")},
		{CapacityType: eks.CapacityTypeSpot, AmiType: eks.AmiType_AL2023X86_64Standard},
		{Cluster: eks.ClusterOutput{}},
		{Cluster: &eks.CoreDataArgs{}},
	}
}
