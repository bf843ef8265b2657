package classic

import (
	"testing"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
)

func TestTags(t *testing.T) {
	type args struct {
		General  tags `pulumi:"general"`
		Specific tags `pulumi:"specific"`
	}
	inputtest.Plans(t, func(a args) ([]tags, input.Problems) {
		layers, problems := PlanTagLayers(a.General, a.Specific)
		return layers, append(problems, CheckScalingGroupTags(a.Specific)...)
	}, inputtest.Rows{
		{"specific: {a: x, b: z}", "= [{a: x, b: z}, {a: x}]"},
		{"specific: {a: z}", "warn specific.a: loses to the same key"},
		{"specific: {Name: mine}", "warn specific.Name: is sent beside"},
	}.From("general: {a: x}"))
}

func TestPlanDataDisk(t *testing.T) {
	type args struct {
		Size    input.Value[int]    `pulumi:"size"`
		AMI     ec2.LookupAmiResult `pulumi:"ami"`
		Managed bool                `pulumi:"managed"`
	}
	inputtest.Plans(t, func(a args) (string, input.Problems) {
		return PlanDataDisk(a.Size, nodeos.Default, a.AMI, a.Managed, "/dev/sda1")
	}, inputtest.Rows{
		{"size: 30", "= /dev/sda1"},
		{"managed: true", "= /dev/xvda"},
		{"managed: true, size: 30", "warn size: applies to /dev/xvda"},
	}.From("ami: {blockDeviceMappings: [{deviceName: /dev/sda1}]}"))
}
