package nodeimage

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// DiskSize is the size that a set of defaults gives the disk of nodes with accelerators, whose images are huge.
// It is absent for other nodes, and for an image of the user's that has more.
func (h Hardware) DiskSize(image Image, set defaults.Set) input.Value[int] {
	if set.AcceleratedDisk == 0 {
		return input.Value[int]{}
	}
	if h.Types.Unknown && len(h.Described) == 0 || h.Accelerator != nodeos.NoAccelerator && image.AMI.Unknown {
		return input.Unknown[int]()
	}
	fits := true
	for _, mapping := range image.AMI.V.BlockDeviceMappings {
		fits = fits && DiskSize(image.AMI, mapping.DeviceName) <= set.AcceleratedDisk
	}
	return input.Of(set.AcceleratedDisk).If(h.Accelerator != nodeos.NoAccelerator && fits)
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
