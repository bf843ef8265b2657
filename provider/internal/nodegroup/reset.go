package nodegroup

import (
	"fmt"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/hold"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// resetDropped makes the removal of an option take effect. For these the AWS provider keeps the old value when none
// is sent, so one that was ever set gets its default spelled out. The switches are a kind of group's own, and default to off.
func (g *group) resetDropped(switches map[string]*input.Value[bool]) {
	if !g.set.HonourEveryInput {
		return
	}
	metadata := &g.MetadataOptions.V
	set := map[string]bool{"metadataIpv6": !metadata.IPv6.Absent(), "metadataTags": !metadata.InstanceTags.Absent()}
	for name, value := range switches {
		set[name] = !value.Absent()
	}
	// The provider matches volumes by their place in the list.
	for i, v := range g.volumes {
		set[fmt.Sprint("size", i)], set[fmt.Sprint("iops", i)], set[fmt.Sprint("throughput", i)] = !v.Size.Absent(), !v.IOPS.Absent(), !v.Throughput.Absent()
	}
	ever := hold.Remember(g.s, g.s.Name+"-options", input.Value[string]{}, set).Ever

	metadata.IPv6, metadata.InstanceTags = orIf(ever["metadataIpv6"], metadata.IPv6, "disabled"), orIf(ever["metadataTags"], metadata.InstanceTags, "disabled")
	for i := range g.volumes {
		v := &g.volumes[i]
		// The provider sends no size or IOPS for 0, but has no such value for throughput.
		v.Size, v.IOPS = orIf(ever[fmt.Sprint("size", i)], v.Size, 0), orIf(ever[fmt.Sprint("iops", i)], v.IOPS, 0)
		v.Throughput = orIf(ever[fmt.Sprint("throughput", i)], v.Throughput, gp3Throughput)
		if v.Throughput.Given && v.Type.Known() && v.Type.V != "gp3" {
			g.s.Refuse(v.Type, "the launch template has had a throughput for this volume, which the AWS provider cannot remove and only gp3 takes; "+
				"keep gp3, or move to a group with a new name")
		}
	}
	for name, value := range switches {
		*value = orIf(ever[name], *value, false)
	}
}

func orIf[T any](condition bool, v input.Value[T], fallback T) input.Value[T] {
	if condition {
		return v.Or(fallback)
	}
	return v
}
