package account

import (
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
)

// imageNames are how the publishers name each family's images. An image built on one usually keeps that in its name.
var imageNames = []struct {
	os      boot.OS
	pattern *regexp.Regexp
}{
	{boot.AL2023, regexp.MustCompile(`amazon-eks-node-al2023-.*?-(1\.\d+)`)},
	{boot.AL2, regexp.MustCompile(`amazon-eks-(?:arm64-|gpu-)?node-(1\.\d+)`)},
	{boot.Bottlerocket, regexp.MustCompile(`bottlerocket-aws-k8s-(1\.\d+)`)},
	{boot.Ubuntu, regexp.MustCompile(`ubuntu-eks(?:-pro)?/k8s_(1\.\d+)`)},
	{boot.Windows, regexp.MustCompile(`EKS_Optimized-(1\.\d+)`)},
}

// Recognize tells an image's system and Kubernetes version from its name and its platform, as far as they show them.
func Recognize(name, platform string) (image boot.Image) {
	for _, family := range imageNames {
		if match := family.pattern.FindStringSubmatch(name); match != nil {
			return boot.Image{OS: family.os, Version: match[1]}
		}
	}
	if strings.EqualFold(platform, "windows") {
		image.OS = boot.Windows
	}
	return image
}

// ImageOfType describes the image that EKS picks for a managed group's AMI type and version.
func ImageOfType(amiType, version string) Image {
	family, _, _ := strings.Cut(amiType, "_")
	systems := map[string]boot.OS{
		"AL2023": boot.AL2023, "AL2": boot.AL2, "BOTTLEROCKET": boot.Bottlerocket, "WINDOWS": boot.Windows,
	}
	image := Image{Image: boot.Image{OS: systems[family], Version: version}, Name: amiType, Arch: "x86_64", Stock: true}
	if strings.Contains(amiType, "ARM_64") {
		image.Arch = "arm64"
	}
	return image
}
