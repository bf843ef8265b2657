package judge

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
)

func (t *trial) judgeMachine() {
	image, ipv6 := t.group.Image, clusters.IsIPv6(t.cluster.State)
	if image.Assumed {
		image.Version = t.cluster.State.Str("version")
	}
	for _, name := range t.group.InstanceTypes {
		machine, err := machines.DescribeInstanceType(name)
		t.problemIf(err != nil, "there is no instance type %s; correct its name", name)
		t.problemIf(err == nil && machine.Arch != image.Arch, "%s cannot run an %s image; "+
			"use a type and an image of one architecture", name, image.Arch)
		t.problemIf(ipv6 && machine.Hypervisor == "xen", "IPv6 needs Nitro instances, which %s is not; "+
			"use a newer type", name)
		t.problemIf(err == nil && !slices.ContainsFunc(t.group.Subnets, machine.OfferedIn),
			"%s is not offered in the group's zones; use another type, or other subnets", name)
	}
	version := t.cluster.State.Str("version")
	lag := clusters.Minor(version) - clusters.Minor(image.Version)
	t.problemIf(lag < 0 || lag > clusters.MaxSkew, "kubelet %s does not suit a %s control plane; "+
		"use an image for the cluster's version", image.Version, version)
	t.problemIf(ipv6 && image.OS == boot.Windows, "Windows does not support IPv6; use an IPv4 cluster")
	t.problemIf(t.group.Template.Str("metadataOptions.httpEndpoint") == "disabled",
		"nodes cannot start without the metadata service; enable httpEndpoint")
	for _, disk := range t.group.Template.Objs("blockDeviceMappings") {
		device := disk.Str("deviceName")
		t.warnIf(!slices.Contains(image.Devices(), device),
			"%s is not a volume of the image, so it adds a disk", device)
	}
}
