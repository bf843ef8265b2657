package nodegroup

import (
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/hold"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodeos"
)

const customAMIType = "CUSTOM"

// maxVersionLag is how many minor versions nodes may be behind the control plane.
const maxVersionLag = 3

// image is what the nodes boot. It is either the user's, or one of a line of stock images.
type image struct {
	// os is absent for an unrecognised image that brings all its own user data.
	os        input.Value[nodeos.OS]
	stated    input.Value[nodeos.OS]
	version   input.Value[input.Version]
	variant   input.Value[nodeos.Variant]
	described input.Value[ec2.LookupAmiResult]
	// newest is the stock image that we would pick today.
	newest input.Value[string]
}

func (g *group) wantsCustomType() bool { return strings.EqualFold(g.AMIType.V, customAMIType) }

// resolveImage works out the OS from what the program states, and from the user's image if there is one.
func (g *group) resolveImage(userImage input.Value[string], needsOS bool) {
	g.image.version = input.First(g.Version, g.cluster.Version)
	if g.ownTemplate && !g.set.EKSPicksImage {
		// Such a group is sent no version but its own, so it does not follow the cluster.
		g.image.version = g.Version.Expected()
	}
	g.checkVersion(g.Version, "")

	stated := input.Value[nodeos.Variant]{Meta: g.AMIType.Meta}.If(!g.wantsCustomType())
	if stated.Known() {
		var err error
		if stated.V, err = nodeos.ByAMIType(g.AMIType.V); err != nil {
			g.s.Refuse(stated, "%v", masked(err, stated.Meta, "does not name a stock image; give amiId, or one of EKS's types"))
			stated.Unknown = true
		}
	}
	statedOS := input.Map(stated, func(variant nodeos.Variant) nodeos.OS { return variant.OS })
	if input.Differ(statedOS, g.OperatingSystem) {
		g.s.RefuseIfStrict(g.OperatingSystem, "contradicts amiType, which is for %v; remove one of them", statedOS)
	}
	g.image.stated = input.First(statedOS, g.OperatingSystem)
	g.image.os = g.image.stated
	if userImage.Absent() {
		g.chooseVariant(stated)
	} else {
		g.recognize(userImage, needsOS)
	}
	g.checkCluster()
}

func (g *group) checkVersion(version input.Value[input.Version], of string) {
	if !version.Known() || !g.cluster.Version.Known() {
		return
	}
	switch lag := g.cluster.Version.V.Minor() - version.V.Minor(); {
	case lag < 0 && of == "":
		refuser(g.s.Collector, g.managed && g.AMIID.Absent())(version, "is newer than the cluster's version, %v; upgrade the cluster first", g.cluster.Version)
	case lag < 0:
		g.s.RefuseIfStrict(version, "%s is for Kubernetes %v, newer than the cluster's %v; upgrade the cluster first", of, version, g.cluster.Version)
	case lag > maxVersionLag:
		g.s.RefuseIfStrict(version, "Kubernetes %v is more than %d minor versions behind the cluster's %v; upgrade these nodes first",
			version, maxVersionLag, g.cluster.Version)
	}
}

func (g *group) chooseVariant(stated input.Value[nodeos.Variant]) {
	system := input.First(g.image.os, g.OperatingSystem.Or(nodeos.AL2023))
	g.image.os, g.image.variant = system, stated
	if g.wantsCustomType() && system.V != nodeos.Ubuntu && system.Known() && !g.ownTemplate {
		g.s.Refuse(g.AMIType, "CUSTOM needs an image; give amiId, or remove amiType")
	}
	if stated.Absent() {
		g.image.variant = input.Derive(func() nodeos.Variant { return g.usualVariant(system) }, system, g.hardware.arch, g.GPU)
		g.image.variant.Unknown = g.image.variant.V.OS == ""
	} else {
		g.checkArch(input.Map(stated, func(variant nodeos.Variant) nodeos.Arch { return variant.Arch }))
		if stated.Known() && g.GPU.V && stated.V.Accelerator == nodeos.NoAccelerator {
			g.s.RefuseIfStrict(g.GPU, "contradicts amiType, whose image has no GPU drivers; remove one of them")
		}
	}
	if last := system.V.LastVersion(); last != "" && g.image.version.Unknown && !g.ownTemplate {
		g.s.Warn(system, "has no images past Kubernetes %s, and a new cluster gets the newest version; set version on the cluster", last)
	}
	if system.Known() && g.image.version.Known() {
		if err := system.V.Supports(string(g.image.version.V)); err != nil {
			g.s.Refuse(system, "%v", err)
			g.image.variant.Unknown = true
		}
	}
}

func (g *group) usualVariant(system input.Value[nodeos.OS]) nodeos.Variant {
	arch, detected := g.hardware.arch.V, g.hardware.accelerator
	if g.set.DetectAccelerator && !input.IsFalse(g.GPU) && detected != nodeos.NoAccelerator {
		if variant, err := nodeos.Choose(system.V, arch, detected); err == nil {
			return variant
		}
	}
	wanted, blame := nodeos.NoAccelerator, system.Meta
	if g.GPU.V {
		wanted, blame = nodeos.Nvidia, g.GPU.Meta
	}
	variant, err := nodeos.Choose(system.V, arch, wanted)
	if err != nil {
		g.s.Refuse(blame, "%v", err)
	}
	return variant
}

// recognize reads the OS, the architecture and the Kubernetes version from the user's image.
func (g *group) recognize(id input.Value[string], needsOS bool) {
	found := lookup.Image(g.s, id)
	g.image.described = found
	if found.Absent() {
		g.s.RefuseIfStrict(id, "there is no image %q that this account can launch in this region; correct the ID", id)
	}
	g.checkArch(input.Map(found, func(ami ec2.LookupAmiResult) nodeos.Arch { return nodeos.Arch(ami.Architecture) }))

	recognized, ok := nodeos.Recognize(found.V.Name, found.V.Platform)
	actual, stated := input.Of(recognized.OS, found), g.image.os
	switch {
	case found.Unknown:
		g.image.os = input.First(stated, input.Unknown[nodeos.OS](id))
	case ok && input.Differ(actual, stated):
		g.s.RefuseIfStrict(stated, "says %v, but the image is %v, so its nodes would get the wrong user data; remove it or correct it", stated, actual)
	case ok && stated.Absent() && !g.set.HonourEveryInput && g.bootstrapsItself():
		// pulumi-eks writes AL2023's user data for any image, and these nodes join all the same.
		g.image.os = input.Of(nodeos.AL2023, id)
	case ok:
		g.image.os = input.First(stated, actual)
	case stated.Absent() && needsOS:
		if found.Known() {
			g.s.RefuseIfStrict(id, "cannot tell the operating system from the image's name, %q; set operatingSystem, or give the whole userData",
				input.Of(found.V.Name, id))
		}
		g.image.os = input.Of(nodeos.AL2023, id)
	}
	built := input.Of(input.Version(recognized.KubernetesVersion), id).If(recognized.KubernetesVersion != "")
	g.checkVersion(built, "the image")
	if input.Differ(built, g.Version) {
		g.s.Warn(g.Version, "the image decides the nodes' version, and it is for Kubernetes %v; use a newer image to upgrade", built)
	}
}

// findNewest looks up the stock image, for a group that puts one in its template.
func (g *group) findNewest() {
	path := g.stockParameter(nodeos.Variant.ImageParameter)
	g.image.newest = lookup.PublicParameter(g.s, path)
	if g.image.newest.Absent() {
		g.s.Refuse(g.image.os, "there is no %v image for Kubernetes %v in this region (SSM has no %v); choose another system or version, or give amiId",
			g.image.os, g.image.version, path)
	}
	if g.ImageRefresh.Given && !g.set.HoldVersions {
		g.s.Warn(g.ImageRefresh, "has no effect, since a classic cluster's groups take the newest image on every update")
	}
}

func (g *group) stockParameter(of func(nodeos.Variant, string) string) input.Value[string] {
	return input.NonZero(input.Derive(func() string { return of(g.image.variant.V, string(g.image.version.V)) }, g.image.variant, g.image.version))
}

// imageID is the image for the template: the user's, or the stock one that we hold.
func (g *group) imageID() input.Value[string] {
	newest := g.image.newest
	if newest.Absent() || !g.set.HoldVersions {
		return input.First(g.AMIID, newest)
	}
	line := g.stockParameter(nodeos.Variant.ImageParameter)
	region := g.cluster.Region()
	key := input.Derive(func() string { return region.V + " " + line.V + " " + g.ImageRefresh.V }, region, line, g.ImageRefresh)
	held := hold.Keep(g.s, g.s.Name+"-image", key, newest)
	g.mentionNewer(held, newest)
	return held
}

func (g *group) mentionNewer(current, newest input.Value[string]) {
	if g.s.Preview() && input.Differ(current, newest) {
		g.s.Note("a newer image exists (%v); change imageRefresh to roll the nodes onto it", newest)
	}
}
