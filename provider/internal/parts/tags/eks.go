package tags

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// RetainIfSetByEKS is for a tag on something that EKS made. If EKS put that key there itself, controllers find
// the resource by it, so it must stay when the program stops repeating it.
func RetainIfSetByEKS(key, cluster input.Value[string]) pulumi.ResourceOption {
	const autoscaler = "k8s.io/cluster-autoscaler/"
	setByEKS := []string{
		"kubernetes.io/cluster/" + cluster.V, autoscaler + cluster.V, autoscaler + "enabled",
		"eks:cluster-name", "eks:nodegroup-name",
	}
	if slices.Contains(setByEKS, key.V) {
		return pulumi.RetainOnDelete(true)
	}
	return pulumi.Composite()
}
