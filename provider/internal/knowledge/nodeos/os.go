// Package nodeos knows the operating systems that EKS nodes run: where their images are, how to
// recognise one, which disks it has, and the user data that makes it join a cluster.
//
// Each system is one file that declares a family, and one row of families.
//
// User data is part of a launch template, so a change to any rendered byte rolls the nodes of
// everyone who upgrades the plugin. The files in testdata pin those bytes.
package nodeos

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// OS is a family of node images, spelled as in the operatingSystem input.
type OS string

// The supported operating systems.
const (
	AL2023       OS = "AL2023"
	AL2          OS = "AL2"
	Bottlerocket OS = "Bottlerocket"
	Ubuntu       OS = "Ubuntu"
	Windows      OS = "Windows"
)

var families = []family{al2023, al2, bottlerocket, ubuntu, windows}

// A family is all that is particular to one OS.
type family struct {
	os          OS
	traits      Traits
	disks       Disks
	lastVersion string
	// hasClassic says that pulumi-eks wrote user data for this OS.
	hasClassic bool
	// usesLocalStorage says that it can put containers and pods on the instance's own disks.
	usesLocalStorage bool

	// variants lists the stock images. Where several fit, the first is chosen.
	variants []Variant
	// neuronImage names the accelerator of the image that has the Neuron drivers.
	neuronImage Accelerator
	// imageName finds a stock image's name. Its group "version" is that of Kubernetes.
	imageName *regexp.Regexp
	// releases says how such a name holds the image's release.
	releases releases
	// parameters gives the SSM paths of a variant's image id and release version.
	parameters func(v Variant, kubernetesVersion string) (image, release string)

	render        func(*rendering) string
	checkDocument func(found *input.Problems, text string, merged bool)
}

// family returns the zero family for an unknown OS.
func (os OS) family() family {
	for _, f := range families {
		if f.os == os {
			return f
		}
	}
	return family{}
}

func (os OS) errUnknown() error {
	names := make([]string, len(families))
	for i, f := range families {
		names[i] = string(f.os)
	}
	return fmt.Errorf("%q is not a supported operating system; use one of %s", os, strings.Join(names, ", "))
}

// Disks names the volumes of an OS's stock image.
type Disks struct {
	// Root holds the OS. Data holds images and pods, so a user's disk size belongs there.
	Root, Data string
	// DataSize is the size of Data in GiB, if that is a disk of its own.
	DataSize int
}

// Disks returns the volumes of the stock image.
func (os OS) Disks() Disks { return os.family().disks }

// LastVersion is the last version of Kubernetes that the OS has images for, or "" while they are still published.
func (os OS) LastVersion() string { return os.family().lastVersion }

// Supports returns an error if the OS has no images for that version of Kubernetes.
func (os OS) Supports(kubernetesVersion string) error {
	if last := os.LastVersion(); last != "" && input.Version(kubernetesVersion).Minor() > input.Version(last).Minor() {
		return fmt.Errorf("%s has no images for Kubernetes %s, as %s was its last version; use AL2023 or Bottlerocket",
			os, kubernetesVersion, last)
	}
	return nil
}

// Recognized is what an image's name gives away. KubernetesVersion is empty if it does not say.
type Recognized struct {
	OS                OS
	KubernetesVersion string
}

// Recognize tells an image's OS from the name and platform that EC2 reports for it. The stock name
// may be part of a longer one, as in a copy. Owners differ by region, so they are no guide.
func Recognize(imageName, platform string) (Recognized, bool) {
	for _, f := range families {
		if match := f.imageName.FindStringSubmatch(strings.ToLower(imageName)); match != nil {
			return Recognized{OS: f.os, KubernetesVersion: match[f.imageName.SubexpIndex("version")]}, true
		}
	}
	os := OfPlatform(platform)
	return Recognized{OS: os}, os != ""
}
