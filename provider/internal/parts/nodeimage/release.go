package nodeimage

import (
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// CheckRelease refuses a release that is for another version of Kubernetes.
func CheckRelease(pinned input.Value[string], image Image) (problems input.Problems) {
	version := string(image.Version.V)
	checkable := pinned.Known() && image.Version.Known() && image.OS.Known() && !image.OS.V.Traits().OwnReleaseNumbers
	if checkable && !strings.HasPrefix(pinned.V, version+".") && !strings.HasPrefix(pinned.V, version+"-") {
		problems.Refuse(pinned, "is not a release for Kubernetes %v; "+
			"pin one that is, or set version to the one that it is for", image.Version)
	}
	return problems
}

// findRelease gives the ID of one release of the newest image's line, which has the same name but for its end.
func findRelease(s *component.Scope, image Image, newestID, release input.Value[string]) input.Value[string] {
	newest := lookup.Image(s, newestID).Expected()
	name := input.Derive(func() string { return image.OS.V.NameOfRelease(newest.V.Name, release.V) }, release, newest)
	found := lookup.ImageNamed(s, input.Part(newest, newest.V.OwnerId), input.NonZero(name))
	return input.Part(found, found.V.Id).If(!found.Absent())
}

func checkFound(pinned input.Source, found input.Value[string], image Image) (problems input.Problems) {
	if found.Absent() {
		problems.Refuse(pinned, "this region has no such release of the %v image for Kubernetes %v and this hardware; "+
			"give the releaseVersion output of a group like this one", image.OS, image.Version)
	}
	return problems
}

// Selection is one release of a system's stock images, for a controller that picks among them itself.
type Selection struct {
	Release input.Value[string]
	Version input.Value[input.Version]
	// ImageIDs has the plain image for each architecture. It is absent unless the request states a version.
	ImageIDs input.Value[[]string]
}

// ResolveSelection keeps such a release. The child is empty for the component's own.
func ResolveSelection(
	s *component.Scope, cluster clusterinfo.Info, child string, r Request, pinned input.Value[string], refresh Refresh,
) Selection {
	stated, problems := planStated(r, cluster)
	s.Report(problems)
	imageFor := func(arch nodeos.Arch) Image {
		variant, _ := planVariant(r.OS, input.Of(false), Hardware{Arch: input.Of(arch)}, cluster.Defaults())
		return Image{OS: r.OS, Version: stated.Version, Variant: variant}
	}
	image := imageFor(nodeos.X86)
	newest := Newest{
		id:        FindNewestRelease(s, image),
		region:    cluster.Region(),
		parameter: image.parameter(nodeos.Variant.ReleaseParameter),
		refresh:   refresh,
		child:     child,
	}
	if !pinned.Absent() {
		newestID := lookup.PublicParameter(s, image.parameter(nodeos.Variant.ImageParameter))
		s.Report(CheckRelease(pinned, image), checkFound(pinned, findRelease(s, image, newestID, pinned), image))
		newest.id, newest.pinned = pinned, pinned
	}
	s.Report(newest.checkExists(image))
	if child == "" {
		KeepParameter(s, image, newest, false)
	}
	selected := Selection{Release: resolveKept(s, newest), Version: stated.Version}
	if !r.Version.Absent() {
		ids := component.Each(s, []Image{image, imageFor(nodeos.Arm)}, func(image Image) input.Value[string] {
			return findID(s, image, selected.Release)
		})
		s.Report(checkFound(r.Version, ids[0], image))
		selected.ImageIDs = input.List(ids...)
	}
	return selected
}

// Running is what a group's nodes boot. A field is "" where it cannot be told.
type Running struct{ ImageID, Release input.Value[string] }

// ResolveRunning completes an image's ID or a release, whichever is given, with the other. The answer holds for as
// long as the launch does: some text that changes whenever the nodes roll. So a preview need ask nothing.
func ResolveRunning(s *component.Scope, image Image, given Running, launch input.Value[string]) Running {
	either := input.First(given.ImageID, given.Release).Expected()
	parameter := image.parameter(nodeos.Variant.ImageParameter)
	digest := func() string { return input.Digest(either.V + launch.V + parameter.V) }
	key := input.Derive(digest, either, launch, parameter)
	running := state.Running.Last(s)
	switch {
	case input.Equal(running.Key, key):
	case s.Preview() || key.Unknown:
		return Running{given.ImageID.Expected(), input.Unknown[string](either)}
	default:
		running = state.RunningImage{Key: key, ID: given.ImageID, Release: given.Release}
		if given.ImageID.Absent() {
			running.ID = lookup.ForCheck(s, input.Path("imageId"), func(s *component.Scope) input.Value[string] {
				return findID(s, image, given.Release)
			})
		} else {
			running.Release = FindReleaseOf(s, given.ImageID)
		}
		// A lookup that failed is made again by the next update.
		running.Key = key.If(!running.ID.Unknown && !running.Release.Unknown)
		running.ID, running.Release = running.ID.IfKnown().Or(""), running.Release.IfKnown().Or("")
	}
	state.Running.Set(s, running)
	return Running{input.Of(running.ID.V, either), input.Of(running.Release.V, either)}
}

func findID(s *component.Scope, image Image, release input.Value[string]) input.Value[string] {
	newest := lookup.PublicParameter(s, image.parameter(nodeos.Variant.ImageParameter))
	if newest.Absent() || input.Equal(FindNewestRelease(s, image), release) {
		return newest
	}
	return findRelease(s, image, newest, release)
}

// FindReleaseOf is empty for an image that is no stock image.
func FindReleaseOf(s *component.Scope, id input.Value[string]) input.Value[string] {
	ami := lookup.ForCheck(s, input.Path("releaseVersion"), func(s *component.Scope) AMI { return lookup.Image(s, id) })
	return input.Part(ami, nodeos.ReleaseOf(ami.V.Name, ami.V.Description))
}
