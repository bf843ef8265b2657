package nodeos

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Arch is a processor architecture, spelled as EC2 does.
type Arch string

// The architectures that EKS has images for.
const (
	X86 Arch = "x86_64"
	Arm Arch = "arm64"
)

// Accelerator is the kind of device that an image has drivers for.
type Accelerator string

// The accelerators that EKS has images for.
const (
	NoAccelerator Accelerator = ""
	Nvidia        Accelerator = "nvidia"
	Neuron        Accelerator = "neuron"
)

// Variant is one line of stock images. Get one from ByAMIType or Choose.
type Variant struct {
	OS          OS
	Arch        Arch
	Accelerator Accelerator
	// AMIType is the EKS API's name for the variant, or empty if EKS cannot pick it.
	AMIType string

	// path is the variant's own piece of its SSM parameters.
	path string
	// oldName is another spelling of AMIType that pulumi-eks accepts.
	oldName string
}

// newAMITypes exist in EKS, but came after pulumi-aws v6, which refuses them.
var newAMITypes = []string{
	"BOTTLEROCKET_x86_64_NVIDIA_FIPS", "BOTTLEROCKET_ARM_64_NVIDIA_FIPS",
	"WINDOWS_CORE_2025_x86_64", "WINDOWS_FULL_2025_x86_64",
}

// IsNew reports whether the variant came after pulumi-aws v6.
func (v Variant) IsNew() bool { return slices.Contains(newAMITypes, v.AMIType) || v.IsGuessed() }

// IsGuessed reports whether all that is known of the variant is its name, so that only EKS can find its images.
func (v Variant) IsGuessed() bool { return v.AMIType != "" && v.path == "" }

func typedVariants() []Variant {
	var all []Variant
	for _, f := range families {
		all = append(all, f.variants...)
	}
	return slices.DeleteFunc(all, func(v Variant) bool { return v.AMIType == "" })
}

// AMITypes lists the values of amiType that name a stock image.
func AMITypes() []string {
	var names []string
	for _, v := range typedVariants() {
		names = append(names, v.AMIType)
	}
	return names
}

// ByAMIType returns the variant that an amiType names, in any letter case.
func ByAMIType(text string) (Variant, error) {
	text = strings.TrimSpace(text)
	names := func(name string) bool { return name != "" && strings.EqualFold(name, text) }
	for _, v := range typedVariants() {
		if names(v.AMIType) || names(v.oldName) {
			return v, nil
		}
	}
	if guessed, ok := guessVariant(text); ok {
		return guessed, nil
	}
	return Variant{}, fmt.Errorf("%q does not name a stock image; give amiId, or use one of %s",
		text, strings.Join(AMITypes(), ", "))
}

var amiTypePattern = regexp.MustCompile(`^([A-Z0-9]+)(?:_[A-Z0-9]+)*?_(x86_64|ARM_64)(?:_[A-Z0-9]+)*$`)

// guessVariant reads the name of a variant that EKS may have added to a system since this release.
func guessVariant(amiType string) (Variant, bool) {
	match := amiTypePattern.FindStringSubmatch(amiType)
	if match == nil || input.Misspelt(amiType, AMITypes()) != "" {
		return Variant{}, false
	}
	v := Variant{OS: OfAMIType(match[1]), Arch: X86, AMIType: amiType}
	if match[2] == "ARM_64" {
		v.Arch = Arm
	}
	for _, accelerator := range []Accelerator{Nvidia, Neuron} {
		if containsFold(amiType, string(accelerator)) {
			v.Accelerator = accelerator
		}
	}
	return v, strings.EqualFold(string(v.OS), match[1]) && !v.OS.NeedsCustomImage()
}

// Choose returns the usual variant of an OS for the given hardware.
func Choose(os OS, arch Arch, acc Accelerator) (Variant, error) {
	f := os.family()
	if f.os == "" {
		return Variant{}, os.errUnknown()
	}
	image := acc
	if acc == Neuron {
		image = f.neuronImage
	}
	for _, v := range f.variants {
		if v.Arch == arch && v.Accelerator == image && (acc != Neuron || arch == X86) {
			v.Accelerator = acc
			return v, nil
		}
	}
	hardware := string(arch)
	if acc != NoAccelerator {
		hardware += " with " + string(acc) + " drivers"
	}
	return Variant{}, fmt.Errorf(
		"%s has no image for %s; choose another operatingSystem or instance type, or give amiId", os, hardware)
}

// ImageParameter returns the SSM parameter that holds the id of the newest image.
func (v Variant) ImageParameter(kubernetesVersion string) string {
	image, _ := v.parameters(kubernetesVersion)
	return image
}

// ReleaseParameter returns the SSM parameter that holds the newest releaseVersion, or "" if there is none.
func (v Variant) ReleaseParameter(kubernetesVersion string) string {
	_, release := v.parameters(kubernetesVersion)
	return release
}

func (v Variant) parameters(kubernetesVersion string) (image, release string) {
	if v.path == "" {
		return "", ""
	}
	return v.OS.family().parameters(v, kubernetesVersion)
}
