package nodeimage

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// planStock chooses a line of stock images.
func planStock(r Request, image Image, hardware Hardware, set defaults.Set) (_ Image, problems input.Problems) {
	system, stated := input.First(image.StatedOS, r.OS.Or(nodeos.Default)), image.Variant
	image.OS = system
	if IsCustomType(r.AMIType) && system.Known() && !system.V.NeedsCustomImage() && !r.ExternalTemplate {
		problems.Refuse(r.AMIType, "CUSTOM needs an image; give amiId, or remove amiType")
	}
	if stated.Absent() {
		var unavailable input.Problems
		image.Variant, unavailable = planVariant(system, r.GPU, hardware, set)
		problems.Add(unavailable)
	} else {
		problems.Add(checkStatedVariant(stated, r.GPU, hardware))
	}

	if last := system.V.LastVersion(); last != "" && image.Version.Unknown && !r.ExternalTemplate {
		problems.Warn(system, "has no images past Kubernetes %s, and a new cluster gets the newest version; "+
			"set version on the cluster", last)
	}
	if system.Known() && image.Version.Known() {
		if err := system.V.Supports(string(image.Version.V)); err != nil {
			problems.Refuse(system, "%v", err)
			image.Variant.Unknown = true
		}
	}
	return image, problems
}

func checkStatedVariant(stated input.Value[nodeos.Variant], gpu input.Value[bool], hardware Hardware) input.Problems {
	problems := hardware.checkBoots(input.Map(stated, func(variant nodeos.Variant) nodeos.Arch { return variant.Arch }))
	if stated.Known() && gpu.V && stated.V.Accelerator == nodeos.NoAccelerator {
		problems.RefuseUnlessRunning(gpu, "contradicts amiType, whose image has no GPU drivers; remove one of them")
	}
	return problems
}

// planVariant picks a system's usual variant for the hardware. It is unknown if there is none.
func planVariant(
	system input.Value[nodeos.OS], gpu input.Value[bool], hardware Hardware, set defaults.Set,
) (variant input.Value[nodeos.Variant], problems input.Problems) {
	variant = input.Unknown[nodeos.Variant](system, hardware.Arch, gpu)
	if system.Unknown || hardware.Arch.Unknown || gpu.Unknown {
		return variant, nil
	}
	detects := set.DetectAccelerators && !input.IsFalse(gpu)
	if detects && hardware.Accelerator != nodeos.NoAccelerator {
		if chosen, err := nodeos.Choose(system.V, hardware.Arch.V, hardware.Accelerator); err == nil {
			return input.Of(chosen, variant), nil
		}
	}
	wanted, blame := nodeos.NoAccelerator, system.Meta
	if gpu.V {
		wanted, blame = nodeos.Nvidia, gpu.Meta
	}
	chosen, err := nodeos.Choose(system.V, hardware.Arch.V, wanted)
	if err != nil {
		problems.Refuse(blame, "%v", err)
		return variant, problems
	}
	return input.Of(chosen, variant), nil
}

// parameter is one of the stock image's paths in SSM.
func (image Image) parameter(of func(nodeos.Variant, string) string) input.Value[string] {
	path := func() string { return of(image.Variant.V, string(image.Version.V)) }
	return input.NonZero(input.Derive(path, image.Variant, image.Version))
}

// Newest is the stock image that we would pick today, for a launch template that must name one.
type Newest struct {
	id input.Value[string]
	// These are what the choice depends on.
	region, parameter input.Value[string]
	refresh           Refresh
	// pinned is the release that the program names, whose image then counts as the newest.
	pinned input.Value[string]
	// child tells apart the images of a component that keeps several.
	child string
}

// ResolveNewest looks the stock image up.
func ResolveNewest(
	s *component.Scope, image Image, pinned input.Value[string], refresh Refresh, cluster clusterinfo.Info,
) Newest {
	parameter := image.parameter(nodeos.Variant.ImageParameter)
	newest := Newest{lookup.PublicParameter(s, parameter), cluster.Region(), parameter, refresh, pinned, ""}
	s.Report(newest.check(image, cluster.Defaults()))
	if !pinned.Absent() && !newest.id.Absent() {
		newest.id = findRelease(s, image, newest.id, pinned)
		s.Report(CheckRelease(pinned, image), checkFound(pinned, newest.id, image))
	}
	return newest
}

func (n Newest) check(image Image, set defaults.Set) input.Problems {
	problems := n.checkExists(image)
	if n.refresh.Own.Given && !set.KeepVersions {
		problems.Warn(n.refresh.Own, "has no effect, since a classic cluster's groups take the newest image "+
			"on every update")
	}
	return problems
}

func (n Newest) checkExists(image Image) (problems input.Problems) {
	if image.Variant.V.IsGuessed() {
		problems.Refuse(image.Variant, "is not a type whose images this release can find, "+
			"and this group's launch template must name one; give amiId")
	} else if n.id.Absent() {
		problems.Refuse(image.OS, "there is no %v image for Kubernetes %v in this region (SSM has no %v); "+
			"choose another system or version, or give amiId", image.OS, image.Version, n.parameter)
	}
	return problems
}

// ResolveID gives the stock image that the group stays on. It is absent for the zero Newest.
func ResolveID(s *component.Scope, newest Newest, set defaults.Set) input.Value[string] {
	if newest.id.Absent() || !set.KeepVersions {
		return newest.id
	}
	return resolveKept(s, newest)
}

func resolveKept(s *component.Scope, newest Newest) input.Value[string] {
	purpose := state.Purpose(newest.region, newest.parameter, newest.refresh.purpose())
	// The last pinned release stays in the purpose, so that removing the pin moves nothing.
	if pinned := state.Lasting(s, state.PinnedRelease.Of(newest.child), newest.pinned); !pinned.Absent() {
		purpose = state.Purpose(purpose, pinned)
	}
	kept := state.Choose(s, state.Image.Of(newest.child), purpose, newest.id)
	if !newest.pinned.Absent() {
		return newest.id
	}
	NoteNewer(s, kept, newest.id)
	return kept
}

// FindNewestRelease gives the releaseVersion that EKS would pick today.
func FindNewestRelease(s *component.Scope, image Image) input.Value[string] {
	return lookup.PublicParameter(s, image.parameter(nodeos.Variant.ReleaseParameter))
}

// NoteNewer says in a preview that the nodes could move to a newer image.
func NoteNewer(s *component.Scope, current, newest input.Value[string]) {
	if s.Preview() && input.Differ(current, newest) {
		s.Note("a newer image exists (%v); change imageRefresh to roll the nodes onto it", newest)
	}
}
