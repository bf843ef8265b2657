package nodeimage

import (
	"testing"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

// catalog stands for EC2's instance types.
var catalog = map[string]ec2.GetInstanceTypeResult{
	"t3.medium":   {},
	"m4.large":    {Hypervisor: "xen"},
	"m7g.large":   {SupportedArchitectures: []string{"arm64"}},
	"g5.xlarge":   {Gpuses: []ec2.GetInstanceTypeGpus{{Manufacturer: "NVIDIA"}}, EfaSupported: true},
	"inf2.xlarge": {NeuronDevices: []ec2.GetInstanceTypeNeuronDevice{{}}},
}

type machine struct {
	Types input.Value[[]string] `pulumi:"types"`
	IPv6  bool                  `pulumi:"ipv6"`
	EFA   bool                  `pulumi:"efa"`
}

func (m machine) hardware() (Hardware, input.Problems) {
	var found []InstanceType
	for _, name := range typeNames(m.Types) {
		described, exists := catalog[name.V]
		described.InstanceType = name.V
		found = append(found, input.Part(name, described).If(exists || name.Unknown))
	}
	return planHardware(m.Types, found, Needs{IPv6: m.IPv6, EFA: m.EFA})
}

func TestPlanHardware(t *testing.T) {
	inputtest.Plans(t, machine.hardware, inputtest.Rows{
		{"", "Types = [t3.medium]; Arch = x86_64; Accelerator ="},
		{"types: [M7G.large]", "Types = [m7g.large]; Arch = arm64"},
		{"types: [g5.xlarge], efa: true", "Accelerator = nvidia"},
		{"types: [inf2.xlarge]", "Accelerator = neuron"},
		{"types: [g5.xlarge, t3.medium]", "Accelerator ="},
		{"types: [UNKNOWN, m7g.large]", "Types = unknown; Arch ~ arm64"},
		{"types: [t3.medium, T3.medium]", "warn types[1]: listed twice"},
		{"types: [t3.medium, m7g.large]", "refuse types[1]: is arm64, but an earlier type is x86_64"},
		{"types: [t3.huge]", "Arch = unknown", `refuse types: no instance type "t3.huge"`},
		{"types: [m4.large], ipv6: true", "refuse types: needs Nitro"},
		{"types: [t3.medium], efa: true", "refuse types: no Elastic Fabric Adapter"},
	})
}
