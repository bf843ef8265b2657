package nodegroup

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeos"
)

// defaultInstanceType is also what EKS uses when a managed group names none.
const defaultInstanceType = "t3.medium"

// hardware is what a group's instance types have in common, as EC2 describes them.
type hardware struct {
	types       input.Value[[]string]
	arch        input.Value[nodeos.Arch]
	accelerator nodeos.Accelerator
	described   []input.Value[ec2.GetInstanceTypeResult]
}

func (g *group) resolveHardware(types input.Value[[]string]) {
	names := input.Items(types.If(types.Unknown || len(types.V) > 0).Or([]string{defaultInstanceType}))
	h := hardware{types: input.Value[[]string]{Meta: types.Meta}}
	for i := range names {
		names[i].V = strings.ToLower(names[i].V)
		if len(types.V) == 1 {
			names[i].Path = types.Path
		}
		if slices.Contains(h.types.V, names[i].V) && names[i].Known() {
			g.s.Warn(names[i], "is listed twice; remove one")
		}
		h.types.V = append(h.types.V, names[i].V)
	}
	h.types.Given = true
	h.arch = input.Unknown[nodeos.Arch](types)
	for _, found := range component.Each(g.s, names, g.describeType) {
		if !found.Known() {
			continue
		}
		arch := input.Of(nodeos.X86, found)
		if slices.Contains(found.V.SupportedArchitectures, string(nodeos.Arm)) {
			arch.V = nodeos.Arm
		}
		if input.Differ(arch, h.arch) {
			g.s.Refuse(found, "is %v, but an earlier type is %v, and a group has one image; split the group in two", arch, h.arch)
			continue
		}
		if len(h.described) == 0 {
			h.accelerator = acceleratorOf(found.V)
		} else if h.accelerator != acceleratorOf(found.V) {
			h.accelerator = nodeos.NoAccelerator
		}
		h.arch, h.described = arch, append(h.described, found)
	}
	g.hardware = h
}

func (g *group) describeType(name input.Value[string]) input.Value[ec2.GetInstanceTypeResult] {
	found := lookup.InstanceType(g.s, name)
	switch {
	case found.Absent():
		g.s.Refuse(name, "EC2 has no instance type %q in this region; choose one that it has", name)
	case found.Known() && g.cluster.IPv6() && found.V.Hypervisor == "xen":
		g.s.Refuse(name, "an IPv6 cluster needs Nitro instances, and %q is not one; choose a newer type", name)
	case found.Known() && g.EFA.V && !found.V.EfaSupported:
		g.s.Refuse(name, "%q has no Elastic Fabric Adapter; choose another type, or remove enableEfaSupport", name)
	}
	return found
}

func acceleratorOf(instance ec2.GetInstanceTypeResult) nodeos.Accelerator {
	switch {
	case slices.ContainsFunc(instance.Gpuses, func(gpu ec2.GetInstanceTypeGpus) bool { return gpu.Manufacturer == "NVIDIA" }):
		return nodeos.Nvidia
	case len(instance.NeuronDevices) > 0 || len(instance.InferenceAccelerators) > 0:
		return nodeos.Neuron
	}
	return nodeos.NoAccelerator
}

// checkArch refuses an image that the instances cannot boot.
func (g *group) checkArch(image input.Value[nodeos.Arch]) {
	if input.Differ(image, g.hardware.arch) {
		g.s.Refuse(image, "the image is for %v, but the instance type (%v) is %v; change %s or the instance type",
			image, input.Of(g.hardware.described[0].V.InstanceType, g.hardware.types), g.hardware.arch, image.Path)
	}
}
