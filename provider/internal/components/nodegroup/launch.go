package nodegroup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/launchtemplate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
)

// launch says how a group's nodes start.
type launch struct {
	// customImage means that the template names an image. EKS then takes no version and adds no bootstrap.
	customImage bool
	// pinsRelease means that we look up the image of a releaseVersion, which EKS cannot do for this system.
	pinsRelease bool
	// merged means that EKS picks the image, and adds its own bootstrap to any user data of ours.
	merged bool
	// templated means that we create the launch template.
	templated bool
	// typeInTemplate puts a single instance type where changing it rolls the group instead of replacing it.
	typeInTemplate bool

	// external is the program's launch template, if it brings one.
	external launchtemplate.Reference
	// unseen means that we have never read the version in use: only a template's latest can be described.
	unseen bool
	// probablyCustom means that the latest version names an image. A group cannot move
	// between versions that do and do not, so the one in use will too.
	probablyCustom bool
}

func (l launch) hasTemplate() bool { return l.templated || !l.external.Version.Absent() }

// planLaunch is for a group with no template of the program's.
func planLaunch(args ManagedArgs, m machines, set defaults.Set) (l launch, problems input.Problems) {
	countsAsSet, problems := classic.CountsAsSet(set, args.UserData)
	writesUserData := countsAsSet || !args.document().Absent() ||
		input.AnyWritten(args.KubeletExtraArgs, args.BootstrapExtraArgs) ||
		input.AnyWritten(args.BottlerocketSettings, args.NodeadmExtraOptions)
		// pulumi-eks gives a custom image to a group with any user data.
	pinned := writesUserData && classic.Is(set)
	l.customImage = !args.AMIID.Absent() || m.image.OS.V.NeedsCustomImage() || pinned
	l.merged = !l.customImage
	l.pinsRelease = l.customImage && args.AMIID.Absent() && set.KeepVersions

	always := set.AlwaysTemplate
	needed := input.AnyWritten(args.IMDSv2, args.AMIID, args.UserData, args.EFA) ||
		len(input.GivenIn(args.TemplateOptions)) > 0
	l.templated = always || needed || l.customImage

	inBlock := args.CapacityType.V == launchtemplate.CapacityBlock
	l.typeInTemplate = l.templated && (always || inBlock) && len(m.hardware.Types.V) == 1
	return l, problems
}

// release holds the three fields that EKS takes only when it picks the image.
type release struct {
	amiType, version, releaseVersion input.Value[string]
}

func planRelease(args ManagedArgs, cluster clusterinfo.Info, m machines, l launch) (release, input.Problems) {
	chosen := input.Map(m.image.Variant, func(variant nodeos.Variant) string { return variant.AMIType })
	custom := input.Of(nodeimage.CustomAMIType)
	leftToEKS := !cluster.Defaults().SendAMIType
	// An older group has a type that EKS chose, such as AL2, and any other would replace it. Arm has needed one stated.
	stated := !m.image.StatedOS.Absent() || m.hardware.Arch.V == nodeos.Arm

	switch {
	case l.customImage:
		// Saying CUSTOM has the provider replace a group that had an image of EKS's, as AWS requires.
		return release{amiType: custom}, nil
	case l.unseen:
		accelerated := args.GPU.V || m.image.Variant.V.Accelerator != nodeos.NoAccelerator
		implied := (stated || accelerated && !leftToEKS) && !l.probablyCustom
		stock := input.NonZero(chosen).If(args.AMIType.Given || implied)
		return release{
			amiType:        input.First(custom.If(nodeimage.IsCustomType(args.AMIType)), stock),
			version:        input.Text(args.Version).If(!l.probablyCustom),
			releaseVersion: args.ReleaseVersion.If(!l.probablyCustom),
		}, nil
	case !leftToEKS:
		return release{chosen, input.Text(m.image.Version), args.ReleaseVersion}, nil
	}
	stated = stated || !args.AMIType.Absent()
	version := input.First(args.Version, cluster.Version.If(args.kind() != external))
	planned := release{chosen.If(stated), input.Text(version), args.ReleaseVersion}
	if args.GPU.V && !stated {
		return planned, classic.Ignored(args.GPU.Meta)
	}
	return planned, nil
}

// checkRelease refuses a releaseVersion that EKS would not take.
func checkRelease(pinned input.Value[string], image nodeimage.Image, l launch) (problems input.Problems) {
	switch {
	case pinned.Given && l.customImage && !l.pinsRelease:
		problems.RefuseUnlessRunning(pinned, "has no effect, because the launch template names the image; remove it")
	case !l.unseen && !l.pinsRelease:
		problems.Add(nodeimage.CheckRelease(pinned, image))
	}
	return problems
}

// checkNewType is for an amiType that the AWS provider is sent, and may be too old for.
func checkNewType(image nodeimage.Image, l launch) (problems input.Problems) {
	if image.Variant.V.IsNew() && !l.customImage {
		problems.WarnOfNewValue(image.Variant, "give that image's ID as amiId")
	}
	return problems
}
