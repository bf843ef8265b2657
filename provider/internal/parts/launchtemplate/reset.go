package launchtemplate

import (
	"fmt"
	"maps"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Sticky has the options whose old value the AWS provider keeps when none is sent, under the names by which they are
// stored, and says which are set. A volume's go by its place, as the provider matches them.
type Sticky map[string]bool

func (t Template) sticky() Sticky {
	all := Sticky{"metadataIpv6": !t.metadata.V.IPv6.Absent(), "metadataTags": !t.metadata.V.InstanceTags.Absent()}
	for i, v := range t.volumes.V {
		all[fmt.Sprint("size", i)] = !v.Size.Absent()
		all[fmt.Sprint("iops", i)] = !v.IOPS.Absent()
		all[fmt.Sprint("throughput", i)] = !v.Throughput.Absent()
	}
	return all
}

func (o Sticky) names() input.Value[[]string] {
	return input.Of(slices.DeleteFunc(slices.Sorted(maps.Keys(o)), func(name string) bool { return !o[name] }))
}

func (o Sticky) with(names input.Value[[]string]) Sticky {
	all := Sticky{}
	for name, isSet := range o {
		all[name] = isSet || slices.Contains(names.V, name)
	}
	return all
}

// ResolveResets makes the removal of such an option take effect. It also says which of the group's own it has had.
// What only a failed update asked of the template does not count, if the template has not changed since.
func ResolveResets(s *component.Scope, t Template, ofGroup Sticky) (Template, Sticky) {
	now, last := t.sticky(), state.Template.Settled(s)
	maps.Copy(now, ofGroup)
	t, ofLimit := resolvePodLimit(s, t)
	asked := input.Distinct(input.Concat(state.Options.Last(s), now.names(), ofLimit.names()))
	state.Options.Set(s, input.NonEmpty(asked))
	ever, had := now.with(asked), now.with(last.Options)
	maps.Copy(had, ofGroup.with(asked))
	inDoubt := !last.ID.Absent() && !maps.Equal(had, ever)
	if inDoubt && lookup.LaunchTemplate(s, last.ID, input.Value[string]{}).V.LatestVersion == last.Latest.V {
		ever = had
	}
	t, problems := planResets(t, ever)
	s.Report(problems)
	return t, ever
}

// planResets spells out the default of each option that was ever set.
func planResets(t Template, ever Sticky) (_ Template, problems input.Problems) {
	t.asked, t.hasHad = t.sticky(), ever
	t.metadata.V.IPv6 = t.metadata.V.IPv6.OrIf(ever["metadataIpv6"], "disabled")
	t.metadata.V.InstanceTags = t.metadata.V.InstanceTags.OrIf(ever["metadataTags"], "disabled")
	t.volumes.V = slices.Clone(t.volumes.V)
	for i := range t.volumes.V {
		v := &t.volumes.V[i]
		// The provider sends no size or IOPS for 0, but has no such value for throughput.
		v.Size = v.Size.OrIf(ever[fmt.Sprint("size", i)], 0)
		v.IOPS = v.IOPS.OrIf(ever[fmt.Sprint("iops", i)], 0)
		v.Throughput = v.Throughput.OrIf(ever[fmt.Sprint("throughput", i)], gp3Throughput)
		if v.Throughput.Given && v.Type.Known() && v.Type.V != "gp3" {
			problems.Refuse(v.Type, "the launch template has had a throughput for this volume, which the AWS provider "+
				"cannot remove and only gp3 takes; keep gp3, or move to a group with a new name")
		}
	}
	return t, problems
}

// resetsBeyond lists the paths, in the template's outputs, of the resets of options that are not among some names.
func (t Template) resetsBeyond(names input.Value[[]string]) (paths []string) {
	all := map[string]string{
		"metadataIpv6": ".metadataOptions.httpProtocolIpv6", "metadataTags": ".metadataOptions.instanceMetadataTags",
	}
	for i := range t.volumes.V {
		all[fmt.Sprint("throughput", i)] = fmt.Sprintf(".blockDeviceMappings.%d.ebs.throughput", i)
	}
	for name, isSet := range t.asked.with(names) {
		if path, isSent := all[name]; isSent && t.hasHad[name] && !isSet {
			paths = append(paths, path)
		}
	}
	return paths
}
