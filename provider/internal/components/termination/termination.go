// Package termination builds NodeTerminationHandler: the AWS side of the controller that drains self-managed nodes.
package termination

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/podidentity"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/policy"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/interruption"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// Args are the inputs of NodeTerminationHandler.
type Args struct {
	podidentity.Controller
	interruption.Options
}

// Outputs are the outputs of NodeTerminationHandler.
type Outputs struct {
	podidentity.ControllerOutputs
	// The URL of the queue.
	QueueURL input.Value[string] `pulumi:"queueUrl"`
}

// planEvents leaves a rebalance to Auto Scaling, which launches a replacement and only then runs the lifecycle hook.
// The handler itself would drain at once.
func planEvents(set defaults.Set) []interruption.Events {
	instances := interruption.Instances
	if set.NarrowControllers {
		instances = instances.WithoutRebalance()
	}
	return []interruption.Events{interruption.LifecycleHooks, instances, interruption.Maintenance}
}

// Construct builds the component.
// https://github.com/aws/aws-node-termination-handler#infrastructure-setup
func Construct(s *component.Scope, args Args) Outputs {
	s.Register()
	cluster := clusterinfo.Resolve(s, args.Target, clusterinfo.OwnDefaults{})
	args.Controller = args.Or("kube-system", "aws-node-termination-handler")
	s.Report(tags.CheckForRole(args.AllTags(cluster)), args.Check())
	args.Report(s, cluster, input.Join(args.Cluster), []string{"autoscaling", "ec2", "sqs"})

	queue := interruption.Declare(s, "drain", planEvents(cluster.Defaults()), args.Options, args.AllTags(cluster))
	return Outputs{args.Build(s, cluster, planPolicy(cluster, queue), planValues(cluster, queue)), queue.URL}
}

func planPolicy(cluster clusterinfo.Info, queue interruption.Queue) input.Value[string] {
	return cluster.Policy(func(site policy.Site) []policy.Statement {
		return append(queue.MayRead(),
			policy.Allow("ec2", "DescribeInstances"),
			policy.Allow("autoscaling", "DescribeAutoScalingInstances DescribeLifecycleHooks DescribeTags"),
			policy.Allow("autoscaling", "CompleteLifecycleAction RecordLifecycleActionHeartbeat").
				If("StringEquals", "aws:ResourceTag/"+site.OwnerTag(), "owned"),
		)
	}, queue.ARN, queue.KeyARN)
}

func planValues(cluster clusterinfo.Info, queue interruption.Queue) input.Value[podidentity.Values] {
	return input.Part(input.Join(queue.URL, cluster.ARN, cluster.Name), podidentity.Values{
		"enableSqsTerminationDraining": true,
		"queueURL":                     queue.URL.V,
		"awsRegion":                    cluster.Region().V,
		"checkTagBeforeDraining":       true,
		"managedTag":                   tags.DrainKey(cluster.Name.V),
	})
}
