// Command quickstart is a Pulumi program: a cluster with a managed and a self-managed node group.
package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/sdk/go/v2/eks"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		cluster, err := eks.NewCluster(ctx, "cluster", &eks.ClusterArgs{
			AuthenticationMode:   new(eks.AuthenticationModeApi),
			SkipDefaultNodeGroup: new(true),
		})
		if err != nil {
			return err
		}

		// Each group gets its own role, and that role gets access to the cluster.
		if _, err := eks.NewManagedNodeGroup(ctx, "general", &eks.ManagedNodeGroupArgs{
			Cluster:       cluster,
			InstanceTypes: pulumi.ToStringArray([]string{"m7g.large"}),
			ScalingConfig: eks.ScalingConfigArgs{MinSize: pulumi.Int(2), MaxSize: pulumi.Int(4)},
		}); err != nil {
			return err
		}

		if _, err := eks.NewNodeGroupV2(ctx, "batch", &eks.NodeGroupV2Args{
			Cluster:         cluster,
			OperatingSystem: eks.OperatingSystemBottlerocket,
			InstanceType:    pulumi.String("m6i.large"),
			Labels:          pulumi.StringMap{"pool": pulumi.String("batch")},
			Taints: eks.TaintMap{
				"batch": eks.TaintArgs{Value: pulumi.String("true"), Effect: pulumi.String("NoSchedule")},
			},
		}); err != nil {
			return err
		}

		ctx.Export("clusterName", cluster.Name)
		ctx.Export("kubeconfig", cluster.KubeconfigJson)
		return nil
	})
}
