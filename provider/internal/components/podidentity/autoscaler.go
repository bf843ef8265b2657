package podidentity

import (
	"fmt"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/policy"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// autoscalerPatches replace the first release of a minor version, where that is known to fail. 1.34.0 panics.
var autoscalerPatches = map[input.Version]int{"1.34": 6}

// https://github.com/kubernetes/autoscaler/tree/master/cluster-autoscaler/cloudprovider/aws
func planClusterAutoscaler(args Args, cluster clusterinfo.Info) preset {
	discovery := Values{"clusterName": cluster.Name.V}
	if args.narrow {
		discovery["tags"] = []any{"k8s.io/cluster-autoscaler/" + cluster.Name.V, tags.AutoscaleKey}
	}
	return preset{
		namespace:      "kube-system",
		serviceAccount: "cluster-autoscaler",
		services:       []string{"autoscaling", "ec2", "eks"},
		policy:         cluster.Policy(autoscalerPolicy),
		accountUnder:   "rbac",
		values: input.Part(input.Join(cluster.Name, cluster.ARN, cluster.Version), Values{
			"cloudProvider": "aws",
			"awsRegion":     cluster.Region().V,
			"autoDiscovery": discovery,
			// Each of its minor versions simulates the scheduler of one version of Kubernetes.
			"image": Values{"tag": fmt.Sprintf("v%s.%d", cluster.Version.V, autoscalerPatches[cluster.Version.V])},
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
