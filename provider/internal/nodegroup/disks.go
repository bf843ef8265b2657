package nodegroup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
)

// gp3Throughput is what gp3 gives by default and at least, in MiB/s.
const gp3Throughput = 125

func (o DiskOptions) volume(device input.Value[string]) Volume {
	return Volume{
		DeviceName: device, Size: o.VolumeSize, Type: o.VolumeType, IOPS: input.NonZero(o.VolumeIOPS), Throughput: input.NonZero(o.VolumeThroughput),
		Encrypted: o.VolumeEncrypted, KMSKeyID: o.VolumeKMSKeyID, DeleteOnTermination: o.VolumeDeleteOnTermination,
	}
}

func (v Volume) encryptedGP3() Volume {
	v.Type, v.Encrypted = v.Type.Or("gp3"), v.Encrypted.Or(true)
	return v
}

// planDisks lists the template's volumes: the one for images and pods, the OS's if that is another, and the extra ones.
func (g *group) planDisks(wholeUserData bool) {
	system := g.image.os.Or(nodeos.AL2023)
	if wholeUserData && !g.set.HonourEveryInput {
		// Such nodes work in pulumi-eks, which never looks at the image to learn its system.
		system = g.image.stated.Or(nodeos.AL2023)
	}
	root, data := g.devices(system)
	main := g.volume(data)
	switch {
	case g.set.EncryptDisks:
		main = main.encryptedGP3()
		g.volumes = []Volume{main}
		if input.Differ(root, data) || root.Unknown && system.V == nodeos.Bottlerocket {
			g.volumes = []Volume{Volume{DeviceName: root, Encrypted: main.Encrypted, KMSKeyID: main.KMSKeyID}.encryptedGP3(), main}
		}
	case system.V == nodeos.AL2 && !g.managed:
		main.Size, main.Type, main.DeleteOnTermination = main.Size.Or(20), main.Type.Or("gp2"), main.DeleteOnTermination.Or(true)
		main.Encrypted = main.Encrypted.Or(main.KMSKeyID.Given)
		g.volumes = []Volume{main}
	case len(input.GivenIn(g.DiskOptions)) > 0:
		main.Encrypted = input.First(main.Encrypted, input.Of(true).If(main.KMSKeyID.Given))
		g.volumes = []Volume{main}
	}
	main.check(g.s.Collector)
	if (main.Type.V == "st1" || main.Type.V == "sc1") && data.Known() && data.V == root.V {
		g.s.Refuse(main.Type, "cannot be a boot volume; use gp3, and put %v in extraVolumes", main.Type)
	}
	g.checkHoldsImage(main)

	taken := []string{root.V, data.V}
	for _, extra := range g.ExtraVolumes.V {
		extra = extra.encryptedGP3()
		extra.DeleteOnTermination = extra.DeleteOnTermination.Or(true)
		extra.check(g.s.Collector)
		if extra.DeviceName.Known() && slices.Contains(taken, extra.DeviceName.V) {
			g.s.Refuse(extra.DeviceName, "is already in use; choose another, such as /dev/xvdf, and size the image's own disk with nodeRootVolumeSize")
		}
		taken, g.volumes = append(taken, extra.DeviceName.V), append(g.volumes, extra)
	}
}

// devices names the OS's disk and the one that a user's size belongs on. Any other name would add a disk, not resize one.
func (g *group) devices(system input.Value[nodeos.OS]) (root, data input.Value[string]) {
	if system.Unknown || g.image.described.Unknown {
		unknown := input.Unknown[string](system, g.image.described)
		return unknown, unknown
	}
	disks := g.disksOf(system.V)
	data = input.Of(disks.Data, g.image.described)
	if actual := g.disksOf(cmp.Or(g.image.os.V, system.V)); !g.set.HonourEveryInput && system.V != nodeos.Ubuntu && system.V != nodeos.Windows {
		data.V = g.upstreamDevice(system.V)
		if data.V != actual.Data && g.VolumeSize.Given {
			g.s.Warn(g.VolumeSize, "applies to %s, as in pulumi-eks, though the image keeps its data on %s; set defaults: secure on the cluster to resize that", data.V, actual.Data)
		}
	}
	return input.Of(disks.Root, g.image.described), data
}

func (g *group) disksOf(system nodeos.OS) nodeos.Disks {
	disks := system.Disks()
	if root := g.image.described.V.RootDeviceName; root != "" {
		if disks.Data == disks.Root {
			disks.Data = root
		}
		disks.Root = root
	}
	return disks
}

// upstreamDevice is pulumi-eks's choice: the system's usual device for a managed group, and the image's first for any other.
func (g *group) upstreamDevice(system nodeos.OS) string {
	ami, usual := g.image.described.V, system.Disks()
	for _, mapping := range ami.BlockDeviceMappings {
		if !g.managed && (usual.Data == usual.Root || mapping.DeviceName != ami.RootDeviceName) {
			return mapping.DeviceName
		}
	}
	return usual.Data
}

func (g *group) checkHoldsImage(v Volume) {
	for _, mapping := range g.image.described.V.BlockDeviceMappings {
		needed, _ := strconv.Atoi(mapping.Ebs["volume_size"])
		if mapping.DeviceName == v.DeviceName.V && v.Size.V > 0 && v.Size.V < needed {
			g.s.Refuse(v.Size, "is smaller than the image's disk; make it at least %d", needed)
		}
	}
}

func (v Volume) check(problems *input.Collector) {
	const largestGiB = 65_536
	problems.Between(input.NonZero(v.Size), 1, largestGiB)
	if v.Size.Known() && v.Size.V == 0 {
		problems.RefuseIfStrict(v.Size, "must be from 1 to %d; leave it out for the image's size", largestGiB)
	}
	problems.Between(v.IOPS, 100, 256_000)
	if v.KMSKeyID.Given && input.IsFalse(v.Encrypted) {
		problems.Refuse(v.KMSKeyID, "needs an encrypted volume; remove %s", v.Encrypted.Path)
	}
	if v.KMSKeyID.Known() && !strings.HasPrefix(v.KMSKeyID.V, "arn:") {
		problems.Refuse(v.KMSKeyID, "must be the key's ARN, not its ID or an alias's name")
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
	problems.Between(v.Throughput, gp3Throughput, 1000)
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
