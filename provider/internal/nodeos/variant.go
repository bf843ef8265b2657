package nodeos

import (
	"fmt"
	"slices"
	"strings"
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

// tooNewAMITypes exist in EKS, but pulumi-aws v6 refuses them.
var tooNewAMITypes = []string{
	"BOTTLEROCKET_x86_64_NVIDIA_FIPS", "BOTTLEROCKET_ARM_64_NVIDIA_FIPS",
	"WINDOWS_CORE_2025_x86_64", "WINDOWS_FULL_2025_x86_64",
}

func typedVariants() []Variant {
	var all []Variant
	for _, f := range families {
		all = append(all, f.variants...)
	}
	return slices.DeleteFunc(all, func(v Variant) bool { return v.AMIType == "" })
}

// AMITypes lists the values of amiType that name a stock image and that pulumi-aws v6 accepts.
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
	if slices.ContainsFunc(tooNewAMITypes, names) {
		return Variant{}, fmt.Errorf("pulumi-aws v6 does not accept %s; give that image's id as amiId instead", text)
	}
	return Variant{}, fmt.Errorf("%q does not name a stock image; give amiId, or use one of %s",
		text, strings.Join(AMITypes(), ", "))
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
