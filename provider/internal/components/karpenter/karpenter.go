// Package karpenter builds Karpenter: all that the controller of that name, and its nodes, need in AWS.
package karpenter

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/podidentity"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/interruption"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

// Args are the inputs of Karpenter.
type Args struct {
	podidentity.Controller
	NodeArgs
	nodegroup.JoiningOptions
	interruption.Options
}

// Outputs are the outputs of Karpenter.
type Outputs struct {
	podidentity.ControllerOutputs
	// The `spec` of an `EC2NodeClass`, with the subnets, security groups, instance profile, images and tags.
	NodeClassSpec input.Value[map[string]any] `pulumi:"nodeClassSpec"`
	// Such a `spec` for each of `nodeClasses`, by its name.
	NodeClassSpecs input.Value[map[string]any] `pulumi:"nodeClassSpecs,optional"`
	// The ARN of the nodes' role.
	NodeRoleARN input.Value[string] `pulumi:"nodeRoleArn"`
	// The name of the nodes' role.
	NodeRoleName input.Value[string] `pulumi:"nodeRoleName"`
	// The instance profile of that role.
	InstanceProfileName input.Value[string] `pulumi:"instanceProfileName"`
	// The release of the images that the node class selects.
	ReleaseVersion input.Value[string] `pulumi:"releaseVersion"`
	// The name of the queue of interruptions.
	QueueName input.Value[string] `pulumi:"queueName"`
}

var events = []interruption.Events{
	interruption.Instances.With("EC2 Capacity Reservation Instance Interruption Warning"),
	interruption.Maintenance,
}

// Construct builds the component.
// https://karpenter.sh/docs/reference/cloudformation/
func Construct(s *component.Scope, args Args) Outputs {
	s.Register()
	cluster := clusterinfo.Resolve(s, args.Target, clusterinfo.OwnDefaults{})
	nodeimage.LookAheadInSSM(s)
	args.Controller = args.Or("kube-system", "karpenter")
	allTags := args.AllTags(cluster)
	s.Report(args.check(cluster), args.Check(), args.CheckRules())
	args.Report(s, cluster, input.Join(args.Cluster), []string{"ec2", "eks", "sqs", "ssm"})
	role.ReportExtra(s, args.ExtraPolicies)
	class, others := resolveNodeClasses(s, cluster, args)

	var nodes nodegroup.Provisioned
	var queue interruption.Queue
	s.Parallel(
		func() { nodes = nodegroup.BuildProvisioned(s, cluster, args.Governance, args.ExtraPolicies, allTags) },
		func() { queue = interruption.Declare(s, "karpenter", events, args.Options, allTags) },
	)
	controller := args.Build(s, cluster, planPolicy(cluster, queue, nodes), planValues(cluster, queue, class))
	return Outputs{
		ControllerOutputs:   controller,
		NodeClassSpec:       class.spec(nodes.ProfileName),
		NodeClassSpecs:      planSpecs(args.Classes.Meta, others, nodes.ProfileName),
		NodeRoleARN:         nodes.Role.ARN,
		NodeRoleName:        nodes.Role.Name,
		InstanceProfileName: nodes.ProfileName,
		ReleaseVersion:      class.Release,
		QueueName:           queue.Name,
	}
}

// https://karpenter.sh/docs/reference/settings/
func planValues(cluster clusterinfo.Info, queue interruption.Queue, class nodeClass) input.Value[podidentity.Values] {
	settings := podidentity.Values{
		"clusterName":       cluster.Name.V,
		"clusterEndpoint":   cluster.Endpoint.V,
		"interruptionQueue": queue.Name.V,
		// The price list and IAM take no VPC endpoint in most regions.
		"isolatedVPC": class.isolated.V,
	}
	customNetwork := cluster.CNI.V.CustomNetwork
	if customNetwork.V {
		// A node's first interface then holds no pods.
		settings["reservedENIs"] = "1"
	}
	controller := podidentity.Values{"env": podidentity.RegionVariable(cluster.Region())}
	sources := input.Join(cluster.Name, cluster.ARN, cluster.Endpoint, queue.Name, class.isolated, customNetwork)
	return input.Part(sources, podidentity.Values{"settings": settings, "controller": controller})
}
