package karpenter

import (
	"fmt"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
)

// Disks describe where a node keeps its images and pods.
type Disks struct {
	// The size of the encrypted gp3 volume that holds images and pods, in GiB. Default: 20.
	Size input.Value[int] `pulumi:"nodeRootVolumeSize" change:"rolls the nodes that no longer fit, once the node class has it" section:"Disks"`
	// The IOPS of that volume. Default: 3000.
	IOPS input.Value[int] `pulumi:"nodeRootVolumeIops" change:"rolls the nodes that no longer fit, once the node class has it"`
	// Its throughput, in MiB/s. Default: 125.
	Throughput input.Value[int] `pulumi:"nodeRootVolumeThroughput" change:"rolls the nodes that no longer fit, once the node class has it"`
	// Puts images and pods on the instance's own NVMe disks, on the types that have any. Default: `false`.
	LocalStorage input.Value[bool] `pulumi:"useLocalStorage" change:"rolls the nodes that no longer fit, once the node class has it"`
}

// The limits of a gp3 volume. https://docs.aws.amazon.com/ebs/latest/userguide/general-purpose.html
const (
	maxSize                      = 65536
	minIOPS, maxIOPS             = 3000, 80000
	minThroughput, maxThroughput = 125, 2000
	iopsPerGiB, iopsPerMiB       = 500, 4
)

// systemDiskSize is what Karpenter gives a system that has a disk to itself, in GiB.
const systemDiskSize = 4

func (d Disks) over(base Disks) Disks {
	return Disks{
		input.First(d.Size, base.Size), input.First(d.IOPS, base.IOPS), input.First(d.Throughput, base.Throughput),
		input.First(d.LocalStorage, base.LocalStorage),
	}
}

func (d Disks) whole() input.Meta { return input.Join(d.Size, d.IOPS, d.Throughput, d.LocalStorage) }

func (d Disks) check(system input.Value[nodeos.OS]) (problems input.Problems) {
	smallest := 1
	if disks := system.V.Disks(); system.Known() && disks.Data == disks.Root {
		smallest = system.V.UsualDiskSize()
	}
	problems.Between(d.Size, smallest, maxSize)
	problems.Between(d.IOPS, minIOPS, maxIOPS)
	problems.Between(d.Throughput, minThroughput, maxThroughput)
	size, iops := d.Size.Or(system.V.UsualDiskSize()), d.IOPS.Or(minIOPS)
	if size.Known() && iops.V > max(minIOPS, size.V*iopsPerGiB) {
		problems.Refuse(iops, "can be at most %d for each GiB; lower it, or raise nodeRootVolumeSize", iopsPerGiB)
	}
	if iops.Known() && d.Throughput.V*iopsPerMiB > max(minIOPS, iops.V) {
		problems.Refuse(d.Throughput, "needs %d IOPS for each MiB/s; lower it, or raise nodeRootVolumeIops", iopsPerMiB)
	}
	return problems
}

// spec has the fields of an EC2NodeClass that differ from Karpenter's defaults.
func (d Disks) spec(system nodeos.OS) map[string]any {
	spec := map[string]any{}
	if d.LocalStorage.V {
		spec["instanceStorePolicy"] = "RAID0"
	}
	if input.First(d.Size, d.IOPS, d.Throughput).Absent() {
		return spec
	}
	volume := func(size int) map[string]any {
		return map[string]any{
			"volumeSize": fmt.Sprintf("%dGi", size), "volumeType": "gp3",
			"encrypted": true, "deleteOnTermination": true,
		}
	}
	disks, data := system.Disks(), volume(d.Size.Or(system.UsualDiskSize()).V)
	for key, given := range map[string]input.Value[int]{"iops": d.IOPS, "throughput": d.Throughput} {
		if given.Given {
			data[key] = given.V
		}
	}
	var mappings []any
	if disks.Root != disks.Data {
		// Any mapping replaces all of Karpenter's, and the system's disk would then be unencrypted.
		mappings = append(mappings, map[string]any{"deviceName": disks.Root, "ebs": volume(systemDiskSize)})
	}
	spec["blockDeviceMappings"] = append(mappings, map[string]any{"deviceName": disks.Data, "ebs": data})
	return spec
}
