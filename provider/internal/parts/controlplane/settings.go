package controlplane

import (
	"regexp"
	"slices"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Settings are those of Kubernetes's own components, in the AWS provider's shape.
// https://docs.aws.amazon.com/eks/latest/userguide/control-plane-configuration.html
type Settings struct {
	// Settings of the API server. They need pulumi-aws 7.42.
	APIServer input.Value[APIServer] `pulumi:"kubeApiServerConfig" type:"KubeApiServerConfig" change:"in place" section:"Control plane"`
	// Settings of the scheduler. They need pulumi-aws 7.42.
	Scheduler input.Value[Scheduler] `pulumi:"kubeSchedulerConfig" type:"KubeSchedulerConfig" change:"in place"`
	// Settings of the controller manager. They need pulumi-aws 7.42.
	Controllers input.Value[Controllers] `pulumi:"kubeControllerManagerConfig" type:"KubeControllerManagerConfig" change:"in place"`
}

// APIServer is the API server's settings.
type APIServer struct {
	// How long events are kept, from `10m` to `1h`. Default: `1h`.
	EventTTL input.Value[string] `pulumi:"eventTtl"`
	// The ports that `NodePort` services may use.
	NodePorts input.Value[NodePorts] `pulumi:"serviceNodePortRange" type:"ServiceNodePortRange"`
}

// NodePorts is a range of ports within 10260 to 32767.
type NodePorts struct {
	// The lowest port. Default: 30000.
	Min input.Value[int] `pulumi:"minPort"`
	// The highest port. Default: 32767.
	Max input.Value[int] `pulumi:"maxPort"`
}

// Scheduler is the scheduler's settings.
type Scheduler struct {
	// The plugin that ranks nodes by their free resources.
	Fit input.Value[NodeResourcesFit] `pulumi:"nodeResourcesFit"`
}

// NodeResourcesFit is the scheduler's plugin that ranks nodes by their free resources.
type NodeResourcesFit struct {
	// How it ranks them.
	Scoring input.Value[ScoringStrategy] `pulumi:"scoringStrategy"`
}

// ScoringStrategy is how the scheduler ranks the nodes that fit a pod.
type ScoringStrategy struct {
	// `LeastAllocated` spreads pods out, and `MostAllocated` packs them onto few nodes. Default: `LeastAllocated`.
	Type input.Value[string] `pulumi:"type,growing" enum:"LeastAllocated,MostAllocated"`
	// The resources that count. Default: `cpu` and `memory`, equally.
	Resources input.Value[[]ResourceWeight] `pulumi:"resources"`
}

// ResourceWeight is how much one resource counts in a node's rank.
type ResourceWeight struct {
	// The resource, such as `cpu` or `nvidia.com/gpu`.
	Name input.Value[string] `pulumi:"name,required"`
	// Its weight, from 1 to 100.
	Weight input.Value[int] `pulumi:"weight,required"`
}

// Controllers is the controller manager's settings.
type Controllers struct {
	// The horizontal pod autoscaler. It needs a `controlPlaneScalingConfig` above `standard`.
	Autoscaler input.Value[PodAutoscalerConfig] `pulumi:"horizontalPodAutoscalerControllerConfig"`
	// The collector of terminated pods. It needs pulumi-aws 7.46.
	PodGC input.Value[PodGC] `pulumi:"podGcControllerConfig" type:"PodGcConfig"`
}

// PodAutoscalerConfig is the horizontal pod autoscaler's settings.
type PodAutoscalerConfig struct {
	// How often it runs, from `10s` to `15s`. Default: `15s`.
	SyncPeriod input.Value[string] `pulumi:"horizontalPodAutoscalerSyncPeriod"`
}

// PodGC is the settings of the collector of terminated pods.
type PodGC struct {
	// How many terminated pods are kept, from 1 to 12500. Default: 12500.
	Threshold input.Value[int] `pulumi:"terminatedPodGcThreshold"`
}

const lowestPort, usualMinPort, highestPort, mostTerminatedPods = 10260, 30000, 32767, 12500

func (c Settings) features() state.ClusterFeatures {
	return state.ClusterFeatures{
		EventTTL:   !c.APIServer.V.EventTTL.Absent(),
		NodePorts:  !c.APIServer.V.NodePorts.Absent(),
		Scoring:    !c.Scheduler.V.Fit.V.Scoring.Absent(),
		SyncPeriod: !c.Controllers.V.Autoscaler.V.SyncPeriod.Absent(),
		PodGC:      !c.Controllers.V.PodGC.V.Threshold.Absent(),
	}
}

func (a Args) checkSettings() input.Problems {
	ports, period := a.APIServer.V.NodePorts.V, a.Controllers.V.Autoscaler.V.SyncPeriod
	problems := slices.Concat(checkDuration(a.APIServer.V.EventTTL, "10m", "1h"), checkDuration(period, "10s", "15s"))
	problems.Between(ports.Min, lowestPort, highestPort)
	problems.Between(ports.Max, lowestPort, highestPort)
	if lowest := ports.Min.Or(usualMinPort); lowest.Known() && ports.Max.Known() && ports.Max.V < lowest.V {
		problems.Refuse(ports.Max, "is below minPort, which is %v; raise it, or lower that", lowest)
	}
	for _, resource := range a.Scheduler.V.Fit.V.Scoring.V.Resources.V {
		problems.Between(resource.Weight, 1, 100)
	}
	problems.Between(a.Controllers.V.PodGC.V.Threshold, 1, mostTerminatedPods)
	if period.Given && a.Scaling.V.Tier.Or("standard").V == "standard" {
		problems.Refuse(period, "needs a provisioned control plane; set controlPlaneScalingConfig.tier, or remove this")
	}
	return problems
}

// reportTierExit refuses to leave a provisioned tier in the update that puts the period back, which EKS wants first.
func reportTierExit(s *component.Scope, a Args) {
	period := a.Controllers.V.Autoscaler.V.SyncPeriod
	if state.ShortSyncPeriod.Last(s) && a.Scaling.V.Tier.Or("standard").V == "standard" {
		s.Report(input.Refusal.At(a.Scaling.V.Tier, "cannot go back to standard while the cluster has a "+
			"horizontalPodAutoscalerSyncPeriod below 15s; keep the tier, and first remove the period "+
			"in an update of its own"))
	}
	state.ShortSyncPeriod.Set(s, period.Or("15s").V != "15s")
}

// reportEgress speaks when the mode or the subnets are chosen, since the choice of the mode is for good. A public
// subnet is no way out, because the control plane's interfaces have no public address.
// https://docs.aws.amazon.com/eks/latest/userguide/control-plane-egress.html
func reportEgress(s *component.Scope, spec Spec) {
	isChosen := !state.HasFinished(s) || state.IsEdited(s, spec.EgressMode.Path, input.Join(spec.hostedBy()).Path)
	if spec.EgressMode.V != routedEgress || !isChosen {
		return
	}
	hosts := network.FindSubnets(s, spec.Network.HostIDs)
	routes := network.FindRoutes(s, hosts.V)
	isCutOff := func(subnet network.Subnet) bool { return routes.IsPublic(subnet) || routes.IsIsolated(subnet) }
	if cutOff := network.Where(hosts, isCutOff); len(cutOff.V) > 0 {
		s.Report(input.Warning.At(spec.EgressMode, "leaves the control plane no way out of the VPC from %v, so calls "+
			"to an identity provider or a webhook outside it fail, and EKS has no way back; list subnets that have a "+
			"NAT gateway in controlPlaneSubnetIds", cutOff))
	}
}

var singleUnit = regexp.MustCompile(`^\d+[smh]$`)

func checkDuration(given input.Value[string], shortest, longest string) (problems input.Problems) {
	length := func(text string) time.Duration {
		parsed, _ := time.ParseDuration(text) // What cannot be read is too short.
		return parsed
	}
	isWithin := length(given.V) >= length(shortest) && length(given.V) <= length(longest)
	if given.Known() && (!isWithin || !singleUnit.MatchString(given.V)) {
		problems.Refuse(given, "must be a number with one unit, from %s to %s", shortest, longest)
	}
	return problems
}

func (c Settings) checkProvider(aws component.AWS) input.Problems {
	if !awsversion.Has(aws, awsversion.ComponentSettings) {
		return awsversion.Check(aws, awsversion.ComponentSettings, input.GivenIn(c)...)
	}
	return awsversion.Check(aws, awsversion.PodGC, c.Controllers.V.PodGC.Meta)
}

// blocks has each setting that the cluster has ever been given. The AWS provider keeps one that is no longer sent, so
// that gets its default. The others stay unsent, which leaves an adopted cluster its own.
func (c Settings) blocks(ever state.ClusterFeatures, aws component.AWS) pulumi.Map {
	blocks := pulumi.Map{}
	set := func(wanted bool, block, field string, content pulumi.Input) {
		if wanted && awsversion.Has(aws, awsversion.ComponentSettings) {
			if blocks[block] == nil {
				blocks[block] = pulumi.Map{}
			}
			blocks[block].(pulumi.Map)[field] = content
		}
	}
	ports, scoring := c.APIServer.V.NodePorts.V, c.Scheduler.V.Fit.V.Scoring.V
	equally := []ResourceWeight{{input.Of("cpu"), input.Of(1)}, {input.Of("memory"), input.Of(1)}}
	scoring = ScoringStrategy{scoring.Type.Or("LeastAllocated"), input.NonEmpty(scoring.Resources).Or(equally)}
	period, threshold := c.Controllers.V.Autoscaler.V.SyncPeriod, c.Controllers.V.PodGC.V.Threshold

	set(ever.EventTTL, "kubeApiServerConfig", "eventTtl", output.String(c.APIServer.V.EventTTL.Or("1h")))
	set(ever.NodePorts, "kubeApiServerConfig", "serviceNodePortRange",
		output.Encode(NodePorts{ports.Min.Or(usualMinPort), ports.Max.Or(highestPort)}))
	set(ever.Scoring, "kubeSchedulerConfig", "nodeResourcesFit", output.Encode(NodeResourcesFit{input.Of(scoring)}))
	set(ever.SyncPeriod, "kubeControllerManagerConfig", "horizontalPodAutoscalerControllerConfig",
		output.Encode(PodAutoscalerConfig{period.Or("15s")}))
	set(ever.PodGC && awsversion.Has(aws, awsversion.PodGC), "kubeControllerManagerConfig", "podGcControllerConfig",
		output.Encode(PodGC{threshold.Or(mostTerminatedPods)}))
	return blocks
}
