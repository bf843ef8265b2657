package nodegroup

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// reportUnlaunchable makes the checks that decide nothing, so that a lookup that is denied only skips one.
func (g spec) reportUnlaunchable(s *component.Scope, m nodePlan) {
	subnets := network.FindSubnets(s, m.subnets)
	s.Report(g.checkTagCounts(m.scalingTags))
	s.Parallel(
		func() { s.Report(checkOffered(subnets, g.findOffered(s, m.hardware))) },
		func() { s.Report(g.checkCards(m.hardware, subnets, g.findRoutesForCards(s, m.hardware, subnets))) },
		func() { nodeimage.ReportDiskSize(s, m.image, g.VolumeSize) },
		func() { securitygroup.ReportMissing(s, g.cluster.VpcID, input.Items(g.ExtraSecurityGroupIDs)...) },
	)
}

// findOffered passes over types that are only a guess at a template's, and those that planInZone checks.
func (g spec) findOffered(s *component.Scope, hardware nodeimage.Hardware) []offering {
	guessed := g.kind == external && !g.InstanceTypes.Given && hardware.Types.Path != "launchTemplate"
	if guessed || g.EFA.V || !hardware.Types.Known() {
		return nil
	}
	return component.Each(s, hardware.Described, func(described nodeimage.InstanceType) offering {
		return findOffering(s, input.Of(described.V.InstanceType, described), hardware.Types)
	})
}

func findOffering(s *component.Scope, name input.Value[string], at input.Source) offering {
	return offering{name, lookup.ForCheck(s, at, func(s *component.Scope) input.Value[[]string] {
		return lookup.ZonesOffering(s, name)
	})}
}

// checkOffered refuses a group that can launch nothing, and warns of a type or a zone that is of no use to it.
func checkOffered(subnets network.Subnets, offerings []offering) (problems input.Problems) {
	unanswered := func(offered offering) bool { return !offered.zones.Known() }
	if !subnets.Known() || len(subnets.V) == 0 || slices.ContainsFunc(offerings, unanswered) {
		return nil
	}
	zones := network.Zones(subnets)
	idle := slices.Clone(zones)
	var unused []offering
	for _, offered := range offerings {
		offers := func(zone string) bool { return slices.Contains(offered.zones.V, zone) }
		if idle = slices.DeleteFunc(idle, offers); !slices.ContainsFunc(zones, offers) {
			unused = append(unused, offered)
		}
	}

	severity := input.Warning
	if len(unused) == len(offerings) {
		severity = input.Mistake
	} else if len(idle) > 0 {
		problems.Warn(offerings[0].instanceType, "no instance type of the group is offered in %v, "+
			"where every launch fails; leave out its subnets there, or add a type", idle)
	}
	for _, offered := range unused {
		offered.zones.V = slices.Sorted(slices.Values(offered.zones.V))
		problems.Raise(severity, offered.instanceType, "%v is offered in none of the group's zones, %v, but in %v; "+
			"use subnets there, or another type", offered.instanceType, zones, offered.zones)
	}
	return problems
}

// hasSeveralCards reports whether our template gives a node more than one network interface.
func (g spec) hasSeveralCards(hardware nodeimage.Hardware) bool {
	return g.EFA.V && len(hardware.Described) > 0 && hardware.Described[0].V.MaximumNetworkCards > 1
}

func (g spec) findRoutesForCards(
	s *component.Scope, hardware nodeimage.Hardware, subnets network.Subnets,
) network.Routes {
	if !g.hasSeveralCards(hardware) || !subnets.Known() {
		return nil
	}
	return lookup.ForCheck(s, g.EFA, func(s *component.Scope) input.Value[network.Routes] {
		return input.Of(network.FindRoutes(s, subnets.V))
	}).V
}

// checkCards is about EC2 giving no public address to an instance that launches with several interfaces.
func (g spec) checkCards(
	hardware nodeimage.Hardware, subnets network.Subnets, routes network.Routes,
) (problems input.Problems) {
	const several = "gives these nodes an interface for each network card, "
	switch public := slices.IndexFunc(subnets.V, routes.IsPublic); {
	case !g.hasSeveralCards(hardware):
	case g.PublicIPAddress.V:
		problems.RefuseUnlessRunning(g.EFA, several+"and EC2 refuses to launch those with a public address; "+
			"set nodeAssociatePublicIpAddress to false, and use a private subnet")
	case public >= 0:
		problems.RefuseUnlessRunning(g.EFA, several+"so EC2 gives them no public address, "+
			"and %v has no other way out; use a private subnet", network.ID(subnets.V[public]))
	}
	return problems
}

// checkTagCounts counts the Auto Scaling group's tags, and what each tag specification adds to the group's.
func (g spec) checkTagCounts(scalingTags tags.Tags) input.Problems {
	// EKS names the cluster twice and the group once, and adds two tags for Cluster Autoscaler.
	const addedByEKS = 5
	all := launchtemplate.ChildTags(g.allTags(), g.kind != selfManaged, g.cluster.Defaults())
	added, own := addedByEKS, tags.Tags{}
	if g.kind == selfManaged {
		added, own = 1, tags.Name("")
	}
	problems := tags.CheckRoom("the Auto Scaling group", added, own, all, scalingTags)
	for _, specification := range g.TagSpecifications.V {
		problems.Add(tags.CheckRoom("what EC2 launches", 0, all, specification.Tags))
	}
	return problems
}
