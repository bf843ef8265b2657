package nodegroup

import (
	"testing"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
)

func TestCheckOffered(t *testing.T) {
	type market struct {
		Subnets network.Subnets                               `pulumi:"subnets"`
		Zones   input.Value[map[string]input.Value[[]string]] `pulumi:"zones"`
	}
	inputtest.Checks(t, func(m market) input.Problems {
		var offerings []offering
		for _, name := range input.Keys(m.Zones) {
			offerings = append(offerings, offering{input.Of(name, input.Path(name)), m.Zones.V[name]})
		}
		return checkOffered(m.Subnets, offerings)
	}, inputtest.Rows{
		{""},
		{"zones: {p5: [a], m7: [b]}"},
		{"zones: {p5: [c], m7: UNKNOWN}"},
		{"zones: {p5: [c]}, subnets: [{availabilityZone: a}, UNKNOWN]"},
		{"zones: {p5: [d, c]}", "mistake p5: p5 is offered in none of the group's zones, [a b], but in [c d]"},
		{"zones: {p5: [c], m7: [a, b]}", "warn p5: offered in none"},
		{"zones: {p5: [a]}", "warn p5: no instance type of the group is offered in [b]"},
	}.From("subnets: [{availabilityZone: a}, {availabilityZone: b}]"))
}

func TestCheckCards(t *testing.T) {
	const public = "routes: {a: [{cidrBlock: 0.0.0.0/0, gatewayId: igw-1}]}"
	with := func(cards int) func(managedWorld) input.Problems {
		described := []nodeimage.InstanceType{input.Of(ec2.GetInstanceTypeResult{MaximumNetworkCards: cards})}
		return func(w managedWorld) input.Problems {
			return w.group().checkCards(nodeimage.Hardware{Described: described}, w.Subnets, w.Routes)
		}
	}
	const usual = "enableEfaSupport: true, subnets: [{id: a}]"
	inputtest.Checks(t, with(1), inputtest.Rows{{public + ", nodeAssociatePublicIpAddress: true"}}.From(usual))
	inputtest.Checks(t, with(4), inputtest.Rows{
		{"nodeAssociatePublicIpAddress: false"},
		{"nodeAssociatePublicIpAddress: true", "mistake enableEfaSupport: set nodeAssociatePublicIpAddress to false"},
		{public, "mistake enableEfaSupport: a has no other way out"},
		{public + ", enableEfaSupport: false"},
	}.From(usual))
}

func TestCheckTagCounts(t *testing.T) {
	some := func(count int, prefix string) string { return "{" + inputtest.Repeat(count, prefix+"%d: v") + "}" }
	check := func(w managedWorld) input.Problems { return w.group().checkTagCounts(w.AutoScalingGroupTags) }
	inputtest.Checks(t, check, inputtest.Rows{
		{"autoScalingGroupTags: " + some(5, "b")},
		{"autoScalingGroupTags: " + some(6, "b"), "mistake autoScalingGroupTags: would have 51 tags"},
		{"autoScalingGroupTags: " + some(6, "b") + ", defaults: classic"},
		{
			"launchTemplateTagSpecifications: [{tags: " + some(11, "b") + "}]",
			"mistake launchTemplateTagSpecifications[0].tags: would have 51 tags",
		},
	}.From("info: {tags: "+some(40, "a")+"}"))
}
