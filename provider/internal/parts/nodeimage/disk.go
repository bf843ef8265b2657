package nodeimage

import (
	"strconv"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// largestStockDisk is that of Windows, in GiB.
const largestStockDisk = 50

// DiskSize is the size that an image gives one of its disks, in GiB, or 0 if it has no such disk.
func DiskSize(ami AMI, device string) (size int) {
	for _, mapping := range ami.V.BlockDeviceMappings {
		if mapping.DeviceName == device {
			size, _ = strconv.Atoi(mapping.Ebs["volume_size"])
		}
	}
	return size
}

// ReportDiskSize refuses a boot disk that the stock image does not fit on.
func ReportDiskSize(s *component.Scope, image Image, size input.Value[int]) {
	disks := image.OS.V.Disks()
	if size.V <= 0 || size.V >= largestStockDisk || !image.AMI.Absent() || disks.Data != disks.Root {
		return
	}
	s.Report(checkDiskSize(size, lookup.ForCheck(s, size, func(s *component.Scope) AMI {
		return lookup.Image(s, lookup.PublicParameter(s, image.parameter(nodeos.Variant.ImageParameter)))
	})))
}

func checkDiskSize(size input.Value[int], stock AMI) (problems input.Problems) {
	if needed := DiskSize(stock, stock.V.RootDeviceName); size.V < needed {
		problems.RefuseUnlessRunning(size, "is smaller than the image's disk; make it at least %d", needed)
	}
	return problems
}

// CheckLocalStorage refuses to put pods on disks that a type does not have.
func (h Hardware) CheckLocalStorage(wanted input.Value[bool]) (problems input.Problems) {
	for _, instance := range h.Described {
		if wanted.V && instance.V.TotalInstanceStorage == 0 {
			problems.Refuse(wanted, "needs instance types with NVMe disks, and %v has none; "+
				"choose one that has, such as m6id.large or g5.xlarge", input.Of(instance.V.InstanceType, instance))
		}
	}
	return problems
}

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
