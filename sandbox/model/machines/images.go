// Package machines has what an instance is made from: images, instance types and launch template versions.
package machines

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func Register(s *store.Store, i store.Image) store.Image {
	i.Arch = cmp.Or(i.Arch, "x86_64")
	i.Flavor = cmp.Or(i.Flavor, "standard")
	i.Version = cmp.Or(i.Version, clusters.DefaultVersion)
	name, owner, root := i.Official()
	if i.Name != "" {
		owner = s.Account
	}
	i.Name, i.Owner, i.RootDevice = cmp.Or(i.Name, name), cmp.Or(i.Owner, owner), cmp.Or(i.RootDevice, root)
	i.ID = cmp.Or(i.ID, "ami-"+props.Digest(17, i.Name))
	s.Images[i.ID] = i
	return i
}

// RegisterOlder adds the other published releases of the official images, which come into being when first asked for.
func RegisterOlder(s *store.Store) {
	for _, like := range slices.Collect(maps.Values(s.Images)) {
		for release := range s.Release + 1 {
			image := store.Image{
				OS: like.OS, Arch: like.Arch, Flavor: like.Flavor, Version: like.Version, Release: release,
			}
			if name, _, _ := image.Official(); like.Owner != s.Account &&
				s.Images["ami-"+props.Digest(17, name)].ID == "" {
				Register(s, image)
			}
		}
	}
}

// Newest returns the latest official image that a parameter's path or an amiType describes.
func Newest(s *store.Store, os boot.OS, description, version string) (store.Image, bool) {
	if clusters.Minor(version) < 29 || clusters.Minor(version) > clusters.NewestMinor ||
		os == boot.AL2 && clusters.Minor(version) > clusters.LastAL2Minor {
		return store.Image{}, false
	}
	image := store.Image{OS: os, Version: version, Release: s.Release}
	description = strings.NewReplacer("gpu", "nvidia", "arm_64", "arm64", "nvidia_fips", "nvidia-fips").
		Replace(strings.ToLower(description))
	if strings.Contains(description, "arm64") {
		image.Arch = "arm64"
	}
	image.Flavor = imageFlavor.FindString(description)
	return Register(s, image), true
}

var imageFlavor = regexp.MustCompile(`nvidia-fips|nvidia|neuron|fips`)

// Released finds a published release of an official image.
func Released(s *store.Store, like store.Image, wanted func(releaseVersion string) bool) (store.Image, bool) {
	for release := range s.Release + 1 {
		image := store.Image{OS: like.OS, Arch: like.Arch, Flavor: like.Flavor, Version: like.Version, Release: release}
		if wanted(image.ReleaseVersion()) {
			return Register(s, image), true
		}
	}
	return like, s.Rehearsal != nil // Real programs pin real releases.
}
