package launchtemplate

import (
	"cmp"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
)

// devices names the system's disk, and the one that a user's size belongs on. Any other name would add a disk.
type devices struct {
	root, data input.Value[string]
	// separate means that they are two disks.
	separate bool
	// dataSize is the size that the image gives a data disk of its own, in GiB.
	dataSize input.Value[int]
	// system is the one whose layout this is.
	system nodeos.OS
}

func planDevices(
	size input.Value[int], g Group, image nodeimage.Image, set defaults.Set,
) (d devices, problems input.Problems) {
	system := image.OS.Or(nodeos.Default)
	if !g.Document.Absent() && classic.Is(set) {
		// Such nodes join whatever is assumed, so a running group may have the wrong system's layout.
		system = image.StatedOS.Or(nodeos.Default)
	}
	if system.Unknown || image.AMI.Unknown {
		unknown, usual := input.Unknown[string](system, image.AMI), system.V.Disks()
		return devices{
			root: unknown, data: unknown, separate: usual.Root != usual.Data, system: system.V,
			dataSize: input.Unknown[int](system, image.AMI),
		}, nil
	}

	disks := disksOf(system.V, image.AMI.V)
	if classic.Is(set) && system.V.KnownToUpstream() {
		actual := disksOf(cmp.Or(image.OS.V, system.V), image.AMI.V).Data
		disks.Data, problems = classic.PlanDataDisk(size, system.V, image.AMI.V, g.Managed, actual)
	}
	return devices{
		root:     input.Of(disks.Root, image.AMI),
		data:     input.Of(disks.Data, image.AMI),
		dataSize: input.Of(cmp.Or(nodeimage.DiskSize(image.AMI, disks.Data), disks.DataSize), image.AMI),
		separate: disks.Root != disks.Data,
		system:   system.V,
	}, problems
}

// disksOf lets an image of the user's name its own root device.
func disksOf(system nodeos.OS, ami ec2.LookupAmiResult) nodeos.Disks {
	disks := system.Disks()
	if ami.RootDeviceName == "" {
		return disks
	}
	if disks.Data == disks.Root {
		disks.Data = ami.RootDeviceName
	}
	disks.Root = ami.RootDeviceName
	return disks
}
