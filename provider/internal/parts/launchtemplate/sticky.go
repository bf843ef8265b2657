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

// StickyOptions says which are set of the options whose old value the AWS provider keeps when none is sent.
type StickyOptions struct {
	MetadataIPv6, MetadataTags, Repair, Strategy bool
	// Volumes are in the template's order, by which the provider matches them.
	Volumes []StickyVolume
}

// StickyVolume is StickyOptions for one volume.
type StickyVolume struct {
	Size, IOPS, Throughput bool
}

// byName gives each option the name under which it is stored.
func (o *StickyOptions) byName() map[string]*bool {
	named := map[string]*bool{
		"metadataIpv6": &o.MetadataIPv6, "metadataTags": &o.MetadataTags, "repair": &o.Repair, "strategy": &o.Strategy,
	}
	for i := range o.Volumes {
		named[fmt.Sprint("size", i)] = &o.Volumes[i].Size
		named[fmt.Sprint("iops", i)] = &o.Volumes[i].IOPS
		named[fmt.Sprint("throughput", i)] = &o.Volumes[i].Throughput
	}
	return named
}

// Names lists the options that are set.
func (o StickyOptions) Names() input.Value[[]string] {
	named := o.byName()
	maps.DeleteFunc(named, func(_ string, isSet *bool) bool { return !*isSet })
	return input.Of(slices.Sorted(maps.Keys(named)))
}

// With adds the options of some names.
func (o StickyOptions) With(names input.Value[[]string]) StickyOptions {
	o.Volumes = slices.Clone(o.Volumes)
	for name, isSet := range o.byName() {
		*isSet = *isSet || slices.Contains(names.V, name)
	}
	return o
}

// ResolveHad adds the options that a group has had. It leaves out those that only a failed update asked for,
// if the template has not changed since.
func ResolveHad(s *component.Scope, now StickyOptions) StickyOptions {
	names := input.Distinct(input.Concat(state.Options.Last(s), now.Names()))
	state.Options.Set(s, input.NonEmpty(names))
	asked, last := now.With(names), state.Template.Settled(s)
	had := now.With(last.Options)
	had.Repair, had.Strategy = asked.Repair, asked.Strategy
	if last.ID.Absent() || slices.Equal(had.Names().V, asked.Names().V) {
		return asked
	}
	if found := lookup.LaunchTemplate(s, last.ID, input.Value[string]{}); found.V.LatestVersion == last.Latest.V {
		return had
	}
	return asked
}
