package nodegroup

import (
	"testing"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
)

func TestCheckCards(t *testing.T) {
	with := func(cards int) func(managedWorld) input.Problems {
		described := []nodeimage.InstanceType{input.Of(ec2.GetInstanceTypeResult{EfaMaximumInterfaces: cards})}
		return func(w managedWorld) input.Problems {
			return w.group().checkCards(nodeimage.Hardware{Described: described})
		}
	}
	const usual = "enableEfaSupport: true"
	inputtest.Checks(t, with(1), inputtest.Rows{{"nodeAssociatePublicIpAddress: true"}}.From(usual))
	inputtest.Checks(t, with(4), inputtest.Rows{
		{"nodeAssociatePublicIpAddress: false"},
		{"nodeAssociatePublicIpAddress: true", "mistake enableEfaSupport: set nodeAssociatePublicIpAddress to false"},
		{"nodeAssociatePublicIpAddress: true, enableEfaSupport: false"},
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
