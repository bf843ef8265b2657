// Package nodeimage works out what a group's nodes boot, and on what hardware.
package nodeimage

import (
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// CustomAMIType is the amiType of a group whose launch template names its image.
const CustomAMIType = "CUSTOM"

// maxVersionLag is how many minor versions nodes may be behind the control plane.
const maxVersionLag = 3

// AMI is an image as EC2 describes it.
type AMI = input.Value[ec2.LookupAmiResult]

// Request is what a program says about a group's image.
type Request struct {
	// ID is an image of the user's. Without one, the nodes boot a stock image.
	ID      input.Value[string]
	AMIType input.Value[string]
	OS      input.Value[nodeos.OS]
	GPU     input.Value[bool]
	Version input.Value[input.Version]
	// EKSTakesVersion means that EKS is sent the version, and refuses one that is too new.
	EKSTakesVersion bool
	// ExternalTemplate means that the program brings the launch template.
	ExternalTemplate bool
	// NeedsOS means that we write the user data.
	NeedsOS bool
	// BootstrapsItself means that one of the user's scripts joins the cluster.
	BootstrapsItself bool
}

// Image is what the nodes boot.
type Image struct {
	// OS is absent for an unrecognised image that brings all its own user data.
	OS input.Value[nodeos.OS]
	// StatedOS is the one that the program names, by amiType or operatingSystem.
	StatedOS input.Value[nodeos.OS]
	Version  input.Value[input.Version]
	// Variant is the line of a stock image.
	Variant input.Value[nodeos.Variant]
	// AMI is an image of the user's.
	AMI AMI
}

// IsCustomType reports whether an amiType says that the launch template names the image.
func IsCustomType(amiType input.Value[string]) bool {
	return strings.EqualFold(amiType.V, CustomAMIType)
}

// Resolve works out the image from what the program states, and from the user's image if there is one.
func Resolve(s *component.Scope, r Request, cluster clusterinfo.Info, hardware Hardware) Image {
	image, problems := plan(r, cluster, hardware, lookup.Image(s, r.ID))
	s.Report(problems)
	return image
}

func plan(r Request, cluster clusterinfo.Info, hardware Hardware, ami AMI) (Image, input.Problems) {
	image, problems := planStated(r, cluster)
	var more input.Problems
	if r.ID.Absent() {
		image, more = planStock(r, image, hardware, cluster.Defaults())
	} else {
		image, more = planCustom(r, image, ami, hardware, cluster)
	}
	return image, append(problems, more...)
}

// planStated reads the version, and the system and variant as far as the program names them.
func planStated(r Request, cluster clusterinfo.Info) (image Image, problems input.Problems) {
	image.Version = input.First(r.Version, cluster.Version)
	if r.ExternalTemplate && !cluster.Defaults().SendAMIType {
		// Such a group is sent no version but its own, so it does not follow the cluster.
		image.Version = r.Version.Expected()
	}
	problems.Add(checkLag(r.Version, cluster.Version))
	if isNewer(r.Version, cluster.Version) {
		severity := input.Mistake
		if r.EKSTakesVersion {
			severity = input.Refusal
		}
		problems.Raise(severity, r.Version, "is newer than the cluster's version, %v; "+
			"upgrade the cluster first", cluster.Version)
	}

	image.Variant = input.Value[nodeos.Variant]{Meta: r.AMIType.Meta}.If(!IsCustomType(r.AMIType))
	if image.Variant.Known() {
		var err error
		if image.Variant.V, err = nodeos.ByAMIType(r.AMIType.V); err != nil {
			const masked = "does not name a stock image; give amiId, or one of EKS's types"
			problems.Refuse(r.AMIType, "%s", input.Masked(err, r.AMIType.Meta, masked))
			image.Variant.Unknown = true
		}
	}
	implied := input.Map(image.Variant, func(variant nodeos.Variant) nodeos.OS { return variant.OS })
	if input.Differ(implied, r.OS) {
		problems.RefuseUnlessRunning(r.OS, "contradicts amiType, which is for %v; remove one of them", implied)
	}
	image.StatedOS = input.First(implied, r.OS)
	return image, problems
}

func isNewer(version, than input.Value[input.Version]) bool {
	return version.Known() && than.Known() && version.V.Minor() > than.V.Minor()
}

func checkLag(nodes, cluster input.Value[input.Version]) (problems input.Problems) {
	if nodes.Known() && cluster.Known() && cluster.V.Minor()-nodes.V.Minor() > maxVersionLag {
		problems.RefuseUnlessRunning(nodes, "Kubernetes %v is more than %d minor versions behind the cluster's %v; "+
			"upgrade these nodes first", nodes, maxVersionLag, cluster)
	}
	return problems
}

// LookAhead starts the lookups of a group's hardware and image. Which stock image that is depends on the hardware,
// so it goes by the last update's.
func LookAhead(s *component.Scope, types input.Value[[]string], imageID input.Value[string]) {
	for _, name := range typeNames(types) {
		lookup.Ahead(s,
			func(s *component.Scope) { lookup.InstanceType(s, name) },
			func(s *component.Scope) { lookup.ZonesOffering(s, name) },
		)
	}
	lookup.Ahead(s, func(s *component.Scope) { lookup.Image(s, imageID) })
	LookAheadInSSM(s)
}

// LookAheadInSSM starts to read the parameter that the component's last update needed.
func LookAheadInSSM(s *component.Scope) {
	parameter := state.ImageParameter.Last(s)
	lookup.Ahead(s, func(s *component.Scope) { lookup.PublicParameter(s, parameter) })
}

// KeepParameter tells the next preview which parameter it will need: that of the image that our template names,
// or else that of the release, if the group follows EKS's.
func KeepParameter(s *component.Scope, image Image, newest Newest, followsRelease bool) {
	release := image.parameter(nodeos.Variant.ReleaseParameter).If(followsRelease)
	if parameter := input.First(newest.parameter, release); parameter.Known() {
		state.ImageParameter.Set(s, parameter)
	}
}

// planCustom reads the system, the architecture and the Kubernetes version from the user's image.
func planCustom(
	r Request, image Image, ami AMI, hardware Hardware, cluster clusterinfo.Info,
) (_ Image, problems input.Problems) {
	if ami.Absent() {
		problems.RefuseUnlessRunning(r.ID, "there is no image %q that this account can launch in this region; "+
			"correct the ID", r.ID)
	}
	arch := input.Map(ami, func(ami ec2.LookupAmiResult) nodeos.Arch { return nodeos.Arch(ami.Architecture) })
	system, systemProblems := planCustomOS(r, image.StatedOS, ami, cluster.Defaults())
	problems.Add(hardware.checkBoots(arch), systemProblems, checkBuiltFor(r, ami, cluster.Version))
	return Image{OS: system, StatedOS: image.StatedOS, Version: image.Version, AMI: ami}, problems
}

func planCustomOS(
	r Request, stated input.Value[nodeos.OS], ami AMI, set defaults.Set,
) (_ input.Value[nodeos.OS], problems input.Problems) {
	recognized, ok := nodeos.Recognize(ami.V.Name, ami.V.Platform)
	actual, assumed := input.Of(recognized.OS, ami), input.Of(nodeos.Default, r.ID)
	switch {
	case ami.Unknown:
		return input.First(stated, input.Unknown[nodeos.OS](r.ID)), nil
	case ok && input.Differ(actual, stated):
		problems.RefuseUnlessRunning(stated, "says %v, but the image is %v, "+
			"so its nodes would get the wrong user data; remove it or correct it", stated, actual)
	case !stated.Absent():
	case ok && r.BootstrapsItself && !set.DetectOS:
		// These nodes have joined with the wrong system's user data all the same.
		return assumed, nil
	case ok:
		return actual, nil
	case r.NeedsOS:
		if ami.Known() {
			problems.RefuseUnlessRunning(r.ID, "cannot tell the operating system from the image's name, %q; "+
				"set operatingSystem, or give the whole userData", input.Of(ami.V.Name, r.ID))
		}
		return assumed, problems
	}
	return stated, problems
}

// checkBuiltFor compares the version of Kubernetes in the image's name with the cluster's and the program's.
func checkBuiltFor(r Request, ami AMI, cluster input.Value[input.Version]) input.Problems {
	recognized, _ := nodeos.Recognize(ami.V.Name, ami.V.Platform)
	built := input.NonZero(input.Of(input.Version(recognized.KubernetesVersion), r.ID))
	problems := checkLag(built, cluster)
	if isNewer(built, cluster) {
		problems.RefuseUnlessRunning(built, "the image is for Kubernetes %v, newer than the cluster's %v; "+
			"upgrade the cluster first", built, cluster)
	}
	if input.Differ(built, r.Version) {
		problems.Warn(r.Version, "the image decides the nodes' version, and it is for Kubernetes %v; "+
			"use a newer image to upgrade", built)
	}
	return problems
}
