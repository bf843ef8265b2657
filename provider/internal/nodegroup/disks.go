package nodegroup

import (
	"slices"
	"strconv"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
)

func (o DiskOptions) volume(device input.Value[string]) Volume {
	return Volume{
		DeviceName: device, Size: o.VolumeSize, Type: o.VolumeType, IOPS: o.VolumeIOPS, Throughput: o.VolumeThroughput,
		Encrypted: o.VolumeEncrypted, KMSKeyID: o.VolumeKMSKeyID, DeleteOnTermination: o.VolumeDeleteOnTermination,
	}
}

func (v Volume) encryptedGP3() Volume {
	v.Type, v.Encrypted = v.Type.Or("gp3"), v.Encrypted.Or(true)
	return v
}

// planDisks lists the template's volumes: the one for images and pods, the OS's if that is another, and the extra ones.
func (g *group) planDisks() {
	root, data := g.devices()
	main := g.volume(data)
	switch {
	case g.set.EncryptDisks:
		main = main.encryptedGP3()
		g.volumes = []Volume{main}
		if input.Differ(root, data) {
			g.volumes = []Volume{Volume{DeviceName: root, Encrypted: main.Encrypted, KMSKeyID: main.KMSKeyID}.encryptedGP3(), main}
		}
	case g.image.os.V == nodeos.AL2 && !g.managed:
		main.Size, main.Type, main.DeleteOnTermination = main.Size.Or(20), main.Type.Or("gp2"), main.DeleteOnTermination.Or(true)
		main.Encrypted = main.Encrypted.Or(main.KMSKeyID.Given)
		g.volumes = []Volume{main}
	case len(input.GivenIn(g.DiskOptions)) > 0:
		main.Encrypted = input.First(main.Encrypted, input.Of(true).If(main.KMSKeyID.Given))
		g.volumes = []Volume{main}
	}
	main.check(g.s.Problems)
	g.checkHoldsImage(main)

	taken := []string{root.V, data.V}
	for _, extra := range g.ExtraVolumes.V {
		extra = extra.encryptedGP3()
		extra.DeleteOnTermination = extra.DeleteOnTermination.Or(true)
		extra.check(g.s.Problems)
		if extra.DeviceName.Known() && slices.Contains(taken, extra.DeviceName.V) {
			g.s.Refuse(extra.DeviceName, "is already in use; choose another, such as /dev/xvdf, and size the image's own disk with nodeRootVolumeSize")
		}
		taken, g.volumes = append(taken, extra.DeviceName.V), append(g.volumes, extra)
	}
}

// devices names the OS's disk and the one that a user's size belongs on. Any other name would add a disk, not resize one.
func (g *group) devices() (root, data input.Value[string]) {
	ami, system := g.image.described, g.image.os.Or(nodeos.AL2023)
	usual := input.Map(system, nodeos.OS.Disks)
	root = input.Map(usual, func(disks nodeos.Disks) string { return disks.Root })
	data = input.Map(usual, func(disks nodeos.Disks) string { return disks.Data })
	separate := usual.V.Root != usual.V.Data
	switch {
	case ami.Absent():
	case ami.Unknown && separate:
		root = input.Unknown[string](ami)
	case ami.Unknown:
		root, data = input.Unknown[string](ami), input.Unknown[string](ami)
	case separate:
		root = input.Of(ami.V.RootDeviceName, ami)
	case g.set.HonourEveryInput || !g.managed || system.V == nodeos.Ubuntu && input.NonEmpty(g.UserData).Absent() || system.V == nodeos.Windows:
		root = input.Of(ami.V.RootDeviceName, ami)
		data = root
	default:
		// pulumi-eks gives a managed group Amazon Linux's device whatever its image.
		data = input.Of(nodeos.AL2023.Disks().Data)
		if g.VolumeSize.Given && data.V != ami.V.RootDeviceName {
			g.s.Warn(g.VolumeSize, "adds a second disk, as in pulumi-eks, because the image's root is %s; set defaults: secure on the cluster to resize the root",
				ami.V.RootDeviceName)
		}
	}
	return root, data
}

func (g *group) checkHoldsImage(v Volume) {
	for _, mapping := range g.image.described.V.BlockDeviceMappings {
		needed, _ := strconv.Atoi(mapping.Ebs["volume_size"])
		if mapping.DeviceName == v.DeviceName.V && v.Size.Known() && v.Size.V < needed {
			g.s.Refuse(v.Size, "is smaller than the image's disk; make it at least %d", needed)
		}
	}
}

func (v Volume) check(problems *input.Problems) {
	const largestGiB = 65_536
	problems.Between(v.Size, 1, largestGiB)
	if v.KMSKeyID.Given && input.IsFalse(v.Encrypted) {
		problems.Refuse(v.KMSKeyID, "needs an encrypted volume; remove %s", v.Encrypted.Path)
	}
	if v.Type.Unknown {
		return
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
	// EBS allows more, but pulumi-aws v6 does not.
	problems.Between(v.Throughput, 125, 1000)
}

func (g *group) blockDevices() ec2.LaunchTemplateBlockDeviceMappingArrayInput {
	if g.ExtraVolumes.Unknown && len(g.ExtraVolumes.V) == 0 {
		return output.As[ec2.LaunchTemplateBlockDeviceMappingArrayInput](input.Unknown[[]ec2.LaunchTemplateBlockDeviceMapping](g.ExtraVolumes))
	}
	mappings := ec2.LaunchTemplateBlockDeviceMappingArray{}
	for _, v := range g.volumes {
		mappings = append(mappings, ec2.LaunchTemplateBlockDeviceMappingArgs{
			DeviceName: output.String(v.DeviceName),
			Ebs: ec2.LaunchTemplateBlockDeviceMappingEbsArgs{
				VolumeSize:          output.Int(v.Size),
				VolumeType:          output.String(v.Type),
				Iops:                output.Int(v.IOPS),
				Throughput:          output.Int(v.Throughput),
				Encrypted:           output.String(input.Map(v.Encrypted, strconv.FormatBool)),
				KmsKeyId:            output.String(v.KMSKeyID),
				DeleteOnTermination: output.String(input.Map(v.DeleteOnTermination, strconv.FormatBool)),
			},
		})
	}
	return output.Block[ec2.LaunchTemplateBlockDeviceMappingArrayInput](len(mappings) > 0 || !g.managed, mappings)
}
