package launchtemplate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
)

// gp3Throughput is what gp3 gives by default and at least, in MiB/s.
const gp3Throughput = 125

// maxOldThroughput is the most that pulumi-aws v6 takes. EBS allows more.
const maxOldThroughput = 1000

func (o DiskOptions) volume(device input.Value[string]) Volume {
	return Volume{
		DeviceName:          device,
		Size:                o.VolumeSize,
		Type:                o.VolumeType,
		IOPS:                input.NonZero(o.VolumeIOPS),
		Throughput:          input.NonZero(o.VolumeThroughput),
		Encrypted:           o.VolumeEncrypted,
		KMSKeyID:            o.VolumeKMSKeyID,
		DeleteOnTermination: o.VolumeDeleteOnTermination,
	}
}

func (v Volume) or(byDefault defaults.Volume) Volume {
	v.Type, v.Encrypted = v.Type.Or(byDefault.Type), v.Encrypted.Or(byDefault.Encrypted)
	return v
}

// planVolumes lists the image's own volumes, as far as they are overridden, and then the extra ones.
func planVolumes(
	o Options, g Group, image nodeimage.Image, set defaults.Set,
) (volumes input.Value[[]Volume], problems input.Problems) {
	disks, problems := planDevices(o.VolumeSize, g, image, set)
	if disks.separate && set.SizeDataDisk {
		o.VolumeSize = input.First(o.VolumeSize, disks.dataSize)
	}
	listed, main := planImageVolumes(o.DiskOptions, disks, g.Managed, set.Volume)
	problems.Add(main.check(), main.checkFits(image.AMI, disks))

	taken := []string{disks.root.V, disks.data.V}
	for _, extra := range o.ExtraVolumes.V {
		// pulumi-eks has no extra volumes, so there is nothing classic to stay true to.
		extra = extra.or(defaults.Secure.Volume)
		extra.DeleteOnTermination = extra.DeleteOnTermination.Or(true)
		problems.Add(extra.check())
		if extra.DeviceName.Known() && slices.Contains(taken, extra.DeviceName.V) {
			problems.Refuse(extra.DeviceName, "is already in use; choose another, such as /dev/xvdf, "+
				"and size the image's own disk with nodeRootVolumeSize")
		}
		taken = append(taken, extra.DeviceName.V)
		listed = append(listed, extra)
	}

	volumes = input.Of(listed).If(len(listed) > 0 || !g.Managed)
	if o.ExtraVolumes.Unknown && len(o.ExtraVolumes.V) == 0 {
		volumes = input.Value[[]Volume]{V: listed, Meta: o.ExtraVolumes.Meta}
	}
	return volumes, problems
}

// planImageVolumes also returns the main volume, which holds images and pods, even if it is left as it is.
func planImageVolumes(
	o DiskOptions, disks devices, managed bool, byDefault defaults.Volume,
) (listed []Volume, main Volume) {
	main = o.volume(disks.data)
	switch {
	case byDefault != defaults.Volume{}:
		main = main.or(byDefault)
		if disks.separate {
			root := Volume{DeviceName: disks.root, Encrypted: main.Encrypted, KMSKeyID: main.KMSKeyID}
			listed = append(listed, root.or(byDefault))
		}
	case disks.system.Traits().ClassicVolume && !managed:
		main = main.or(defaults.Volume{Type: "gp2", Encrypted: main.KMSKeyID.Given})
		main.Size = main.Size.Or(20)
		main.DeleteOnTermination = main.DeleteOnTermination.Or(true)
	case len(input.GivenIn(o)) > 0:
		main.Encrypted = input.First(main.Encrypted, input.Of(true).If(main.KMSKeyID.Given))
	default:
		return nil, main
	}
	return append(listed, main), main
}

// checkFits refuses a main volume that the image cannot be put on.
func (v Volume) checkFits(ami nodeimage.AMI, disks devices) (problems input.Problems) {
	boots := disks.data.Known() && disks.data.V == disks.root.V
	if boots && (v.Type.V == "st1" || v.Type.V == "sc1") {
		problems.Refuse(v.Type, "cannot be a boot volume; use gp3, and put %v in extraVolumes", v.Type)
	}
	// A data disk of its own comes from a snapshot that is far smaller than the image says.
	if needed := nodeimage.DiskSize(ami, v.DeviceName.V); !disks.separate && v.Size.V > 0 && v.Size.V < needed {
		problems.Refuse(v.Size, "is smaller than the image's disk; make it at least %d", needed)
	}
	return problems
}

func (v Volume) check() (problems input.Problems) {
	const largestGiB = 65_536
	problems.Between(input.NonZero(v.Size), 1, largestGiB)
	if v.Size.Known() && v.Size.V == 0 {
		problems.RefuseUnlessRunning(v.Size, "must be from 1 to %d; leave it out for the image's size", largestGiB)
	}
	problems.Between(v.IOPS, 100, 256_000)
	if v.KMSKeyID.Given && input.IsFalse(v.Encrypted) {
		problems.Refuse(v.KMSKeyID, "needs an encrypted volume; remove %s", v.Encrypted.Path)
	}
	if v.KMSKeyID.Known() && !strings.HasPrefix(v.KMSKeyID.V, "arn:") {
		problems.Refuse(v.KMSKeyID, "must be the key's ARN, not its ID or an alias's name")
	}
	if v.Type.Unknown {
		return problems
	}
	provisioned := v.Type.V == "io1" || v.Type.V == "io2"
	if v.IOPS.Given && !provisioned && v.Type.V != "gp3" {
		problems.Refuse(v.IOPS, "needs a volume of type gp3, io1 or io2; set %s", v.Type.Path)
	}
	if provisioned && v.IOPS.Absent() {
		problems.Refuse(v.Type, "needs provisioned IOPS; set %s", v.IOPS.Path)
	}
	if v.Throughput.Given && v.Type.V != "gp3" {
		problems.Refuse(v.Throughput, "needs a volume of type gp3; set %s", v.Type.Path)
	}
	if v.Throughput.Known() && v.Throughput.V < gp3Throughput {
		problems.Refuse(v.Throughput, "must be at least %d", gp3Throughput)
	}
	return problems
}

// CheckOldLimits is for a pulumi-aws that may not know how fast EBS has become.
func (o Options) CheckOldLimits() (problems input.Problems) {
	for _, v := range append([]Volume{{Throughput: o.VolumeThroughput}}, o.ExtraVolumes.V...) {
		if v.Throughput.V > maxOldThroughput {
			problems.WarnOfNewValue(v.Throughput, fmt.Sprint("use at most ", maxOldThroughput))
		}
	}
	return problems
}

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
	if !g.Document.Absent() && !set.DetectOS {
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
