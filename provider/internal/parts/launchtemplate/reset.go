package launchtemplate

import (
	"fmt"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Sticky says which are set of the options whose old value the AWS provider keeps when none is sent.
func (t Template) Sticky() StickyOptions {
	sticky := StickyOptions{
		MetadataIPv6: !t.metadata.V.IPv6.Absent(),
		MetadataTags: !t.metadata.V.InstanceTags.Absent(),
	}
	for _, v := range t.volumes.V {
		sticky.Volumes = append(sticky.Volumes, StickyVolume{
			Size:       !v.Size.Absent(),
			IOPS:       !v.IOPS.Absent(),
			Throughput: !v.Throughput.Absent(),
		})
	}
	return sticky
}

// PlanResets makes the removal of such an option take effect: one that was ever set gets its default spelled out.
func PlanResets(t Template, ever StickyOptions) (_ Template, problems input.Problems) {
	t.asked, t.hasHad = t.Sticky(), ever
	t.metadata.V.IPv6 = t.metadata.V.IPv6.OrIf(ever.MetadataIPv6, "disabled")
	t.metadata.V.InstanceTags = t.metadata.V.InstanceTags.OrIf(ever.MetadataTags, "disabled")
	t.volumes.V = slices.Clone(t.volumes.V)
	for i, had := range ever.Volumes {
		v := &t.volumes.V[i]
		// The provider sends no size or IOPS for 0, but has no such value for throughput.
		v.Size = v.Size.OrIf(had.Size, 0)
		v.IOPS = v.IOPS.OrIf(had.IOPS, 0)
		v.Throughput = v.Throughput.OrIf(had.Throughput, gp3Throughput)
		if v.Throughput.Given && v.Type.Known() && v.Type.V != "gp3" {
			problems.Refuse(v.Type, "the launch template has had a throughput for this volume, which the AWS provider "+
				"cannot remove and only gp3 takes; keep gp3, or move to a group with a new name")
		}
	}
	return t, problems
}

// resetsBeyond lists the paths, in the template's outputs, of the resets of options that are not among some words.
func (t Template) resetsBeyond(words input.Value[[]string]) (paths []string) {
	add := func(path string, isReset bool) {
		if isReset {
			paths = append(paths, path)
		}
	}
	confirmed := t.asked.With(words)
	add(".metadataOptions.httpProtocolIpv6", t.hasHad.MetadataIPv6 && !confirmed.MetadataIPv6)
	add(".metadataOptions.instanceMetadataTags", t.hasHad.MetadataTags && !confirmed.MetadataTags)
	for i, had := range t.hasHad.Volumes {
		path := fmt.Sprintf(".blockDeviceMappings.%d.ebs.throughput", i)
		add(path, had.Throughput && !confirmed.Volumes[i].Throughput)
	}
	return paths
}
