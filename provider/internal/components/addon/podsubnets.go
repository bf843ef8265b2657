package addon

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
)

const labelVariable, zoneLabel = "ENI_CONFIG_LABEL_DEF", "topology.kubernetes.io/zone"

// WithPodSubnets has the add-on itself make an ENIConfig for each subnet, so that no route to the cluster is needed.
// They name no security group, which gives pods those of their node.
// https://docs.aws.amazon.com/eks/latest/userguide/cni-custom-network.html
func (o CNIOptions) WithPodSubnets(subnets network.Subnets, region input.Value[string]) CNIOptions {
	if subnets.Absent() {
		return o
	}
	given := o.Configuration
	o.Configuration = input.Derive(func() map[string]any {
		byZone := map[string]any{}
		for _, subnet := range subnets.V {
			byZone[subnet.V.AvailabilityZone] = map[string]any{"id": subnet.V.Id}
		}
		return Overlay(map[string]any{
			"env":       map[string]any{customNetworkVariable: "true", labelVariable: zoneLabel},
			"eniConfig": map[string]any{"create": true, "region": region.V, "subnets": byZone},
		}, given.V)
	}, given, subnets, region)
	return o
}

// CheckBesidePodSubnets refuses the options that would undo WithPodSubnets.
func (o CNIOptions) CheckBesidePodSubnets() (problems input.Problems) {
	env, _ := o.Configuration.V["env"].(map[string]any)
	setsOther := func(name, ours string) bool { return env[name] != nil && asText(env[name]) != ours }
	refuseIf := func(contradicts bool, at input.Source) {
		if contradicts {
			problems.Refuse(at, "contradicts podSubnetIds, which sets up custom networking itself; remove one of them")
		}
	}
	refuseIf(input.IsFalse(o.CNICustomNetwork), o.CNICustomNetwork)
	refuseIf(input.IsFalse(o.CustomNetwork), o.CustomNetwork)
	refuseIf(input.Differ(o.ENIConfigLabel, input.Of(zoneLabel)), o.ENIConfigLabel)
	refuseIf(o.Configuration.V["eniConfig"] != nil, o.Configuration.At("eniConfig"))
	refuseIf(setsOther(customNetworkVariable, "true") || setsOther(labelVariable, zoneLabel), o.Configuration.At("env"))
	return problems
}
