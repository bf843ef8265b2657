package lookup

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/autoscaling"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// NodeGroupSize is a managed group's desired size now.
func NodeGroupSize(s *component.Scope, cluster, name input.Value[string]) input.Value[int] {
	return input.Map(NodeGroup(s, cluster, name), func(found eks.LookupNodeGroupResult) (size int) {
		for _, sizes := range found.ScalingConfigs {
			size = sizes.DesiredSize
		}
		return size
	})
}

// ScalingGroupSize is an Auto Scaling group's desired capacity now.
func ScalingGroupSize(s *component.Scope, name input.Value[string]) input.Value[int] {
	return input.Map(ScalingGroup(s, name), func(found autoscaling.LookupGroupResult) int {
		return found.DesiredCapacity
	})
}
