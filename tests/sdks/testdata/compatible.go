// These must compile: each form of the cluster input, and the scaling type that programs for pulumi-eks pass.
package main

import (
	awseks "github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"

	"github.com/pulumieksgo/pulumi-eks-go/sdk/go/eks"
)

func main() {
	var cluster eks.Cluster
	_ = []eks.ManagedNodeGroupArgs{
		{Cluster: &cluster, ScalingConfig: &awseks.NodeGroupScalingConfigArgs{}},
		{Cluster: cluster.Core},
		{Cluster: eks.ClusterOutput{}},
		{Cluster: &eks.CoreDataArgs{}},
	}
}
