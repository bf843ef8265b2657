package nodegroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// reportUnlaunchable makes the checks that decide nothing, so that a lookup that is denied only skips one.
func (g spec) reportUnlaunchable(s *component.Scope, m nodePlan) {
	s.Report(g.checkTagCounts(m.scalingTags), g.checkCards(m.hardware))
	s.Parallel(
		func() { nodeimage.ReportDiskSize(s, m.image, g.VolumeSize) },
		func() { securitygroup.ReportMissing(s, g.cluster.VpcID, input.Items(g.ExtraSecurityGroupIDs)...) },
	)
}

// guessesTypes is true where the version of the program's template that is in use has never been read.
func (g spec) guessesTypes(hardware nodeimage.Hardware) bool {
	return g.kind == external && !g.InstanceTypes.Given && hardware.Types.Path != "launchTemplate"
}

// findOffered passes over such types, and those that planInZone checks.
func (g spec) findOffered(s *component.Scope, hardware nodeimage.Hardware) []offering {
	if g.guessesTypes(hardware) || g.EFA.V || !hardware.Types.Known() {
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

func (g spec) checkCards(hardware nodeimage.Hardware) (problems input.Problems) {
	hasSeveral := g.EFA.V && len(hardware.Described) > 0 && hardware.Described[0].V.EfaMaximumInterfaces > 1
	if hasSeveral && g.PublicIPAddress.V {
		problems.RefuseUnlessRunning(g.EFA, "gives these nodes an interface for each network card, and EC2 refuses to "+
			"launch those with a public address; set nodeAssociatePublicIpAddress to false, and use a private subnet")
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
