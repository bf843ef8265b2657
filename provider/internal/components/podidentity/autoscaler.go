package podidentity

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/policy"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// https://github.com/kubernetes/autoscaler/tree/master/cluster-autoscaler/cloudprovider/aws
func planClusterAutoscaler(_ Args, cluster clusterinfo.Info) preset {
	return preset{
		namespace:      "kube-system",
		serviceAccount: "cluster-autoscaler",
		services:       []string{"autoscaling", "ec2", "eks"},
		policy:         cluster.Policy(autoscalerPolicy),
		accountUnder:   "rbac",
		values: input.Part(input.Join(cluster.Name, cluster.ARN, cluster.Version), Values{
			"cloudProvider": "aws",
			"awsRegion":     cluster.Region().V,
			"autoDiscovery": Values{"clusterName": cluster.Name.V},
			// Each of its minor versions simulates the scheduler of one version of Kubernetes.
			"image": Values{"tag": "v" + string(cluster.Version.V) + ".0"},
		}),
	}
}

func autoscalerPolicy(site policy.Site) []policy.Statement {
	return []policy.Statement{
		policy.Allow("autoscaling", `DescribeAutoScalingGroups DescribeAutoScalingInstances
			DescribeLaunchConfigurations DescribeScalingActivities DescribeTags`),
		policy.Allow("ec2", `DescribeImages DescribeInstanceTypes DescribeLaunchTemplateVersions
			GetInstanceTypesFromInstanceRequirements`),
		policy.Allow("eks", "DescribeNodegroup").On(site.ARN("eks", "nodegroup/"+site.Cluster+"/*")),
		policy.Allow("autoscaling", "SetDesiredCapacity TerminateInstanceInAutoScalingGroup").
			If("StringEquals", "aws:ResourceTag/"+site.OwnerTag(), "owned"),
	}
}
