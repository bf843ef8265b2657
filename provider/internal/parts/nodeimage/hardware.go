package nodeimage

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// defaultInstanceType is also what EKS uses when a managed group names none.
const defaultInstanceType = "t3.medium"

// Description is what EC2 says of an instance type.
type Description = ec2.GetInstanceTypeResult

// InstanceType is an instance type as EC2 describes it.
type InstanceType = input.Value[Description]

// Hardware is what a group's instance types have in common.
type Hardware struct {
	Types       input.Value[[]string]
	Arch        input.Value[nodeos.Arch]
	Accelerator nodeos.Accelerator
	// Described holds those of the types that are known.
	Described []InstanceType
}

// Needs is what a group requires of each of its instance types.
type Needs struct {
	IPv6, EFA bool
}

// ResolveHardware describes a group's instance types.
func ResolveHardware(s *component.Scope, types input.Value[[]string], needs Needs) Hardware {
	found := component.Each(s, typeNames(types), func(name input.Value[string]) InstanceType {
		return lookup.InstanceType(s, name)
	})
	hardware, problems := planHardware(types, found, needs)
	s.Report(problems)
	return hardware
}

// typeNames spells each type as EC2 does.
func typeNames(types input.Value[[]string]) []input.Value[string] {
	names := input.Items(input.NonEmpty(types).Or([]string{defaultInstanceType}))
	for i := range names {
		names[i].V = strings.ToLower(names[i].V)
		if len(types.V) == 1 {
			names[i].Path = types.Path
		}
	}
	return names
}

// planHardware takes a description for each of typeNames.
func planHardware(
	types input.Value[[]string],
	found []InstanceType,
	needs Needs,
) (h Hardware, problems input.Problems) {
	h.Types.Meta = types.Meta
	h.Types.Given = true
	h.Arch = input.Unknown[nodeos.Arch](types)
	for i, name := range typeNames(types) {
		if name.Known() && slices.Contains(h.Types.V, name.V) {
			problems.Warn(name, "is listed twice; remove one")
		}
		h.Types.V = append(h.Types.V, name.V)

		instance := found[i]
		problems.Add(needs.check(name, instance))
		if !instance.Known() {
			continue
		}
		arch := archOf(instance)
		if input.Differ(arch, h.Arch) {
			problems.Refuse(instance, "is %v, but an earlier type is %v, and a group has one image; "+
				"split the group in two", arch, h.Arch)
			continue
		}
		if len(h.Described) == 0 {
			h.Accelerator = acceleratorOf(instance.V)
		} else if h.Accelerator != acceleratorOf(instance.V) {
			h.Accelerator = nodeos.NoAccelerator
		}
		h.Arch = arch
		h.Described = append(h.Described, instance)
	}
	return h, problems
}

func (needs Needs) check(name input.Value[string], found InstanceType) (problems input.Problems) {
	switch {
	case found.Absent():
		problems.Refuse(name, "EC2 has no instance type %q in this region; choose one that it has", name)
	case found.Known() && needs.IPv6 && found.V.Hypervisor == "xen":
		problems.Refuse(name, "an IPv6 cluster needs Nitro instances, and %q is not one; choose a newer type", name)
	case found.Known() && needs.EFA && !found.V.EfaSupported:
		problems.Refuse(name, "%q has no Elastic Fabric Adapter; choose another type, or remove enableEfaSupport", name)
	}
	return problems
}

func archOf(instance InstanceType) input.Value[nodeos.Arch] {
	if slices.Contains(instance.V.SupportedArchitectures, string(nodeos.Arm)) {
		return input.Of(nodeos.Arm, instance)
	}
	return input.Of(nodeos.X86, instance)
}

func acceleratorOf(instance ec2.GetInstanceTypeResult) nodeos.Accelerator {
	isNvidia := func(gpu ec2.GetInstanceTypeGpus) bool { return gpu.Manufacturer == "NVIDIA" }
	switch {
	case slices.ContainsFunc(instance.Gpuses, isNvidia):
		return nodeos.Nvidia
	case len(instance.NeuronDevices) > 0 || len(instance.InferenceAccelerators) > 0:
		return nodeos.Neuron
	}
	return nodeos.NoAccelerator
}

// Least is what a node has of something whichever of the types it is, and 0 while none is known.
func (h Hardware) Least(measure func(Description) int) int {
	var amounts []int
	for _, instance := range h.Described {
		amounts = append(amounts, measure(instance.V))
	}
	if len(amounts) == 0 {
		return 0
	}
	return slices.Min(amounts)
}

// checkBoots refuses an image that the instances cannot boot.
func (h Hardware) checkBoots(image input.Value[nodeos.Arch]) (problems input.Problems) {
	if input.Differ(image, h.Arch) {
		example := input.Of(h.Described[0].V.InstanceType, h.Types)
		problems.Refuse(image, "the image is for %v, but the instance type (%v) is %v; change %s or the instance type",
			image, example, h.Arch, image.Path)
	}
	return problems
}

// NoteDevicePlugin says, in the preview that gives a group its accelerators, that pods cannot ask for them yet.
func NoteDevicePlugin(s *component.Scope, h Hardware, system input.Value[nodeos.OS]) {
	plugin := planDevicePlugin(h.Accelerator, system.V)
	if plugin == "" {
		return
	}
	state.DevicePlugin.Set(s, input.Of(plugin))
	if s.Preview() && state.DevicePlugin.Last(s).V != plugin {
		s.Note("pods can ask for these nodes' accelerators only once the cluster runs %s, which their image lacks",
			plugin)
	}
}

func planDevicePlugin(accelerator nodeos.Accelerator, system nodeos.OS) string {
	switch {
	case accelerator == nodeos.Neuron:
		return "the Neuron device plugin"
	case accelerator == nodeos.Nvidia && !system.Traits().HasNvidiaPlugin:
		return "NVIDIA's device plugin"
	}
	return ""
}
