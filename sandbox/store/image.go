package store

import (
	"fmt"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
)

// Image is a machine image.
type Image struct {
	ID string
	// OS is what the image really boots, whatever its name says.
	OS boot.OS
	// Arch is "x86_64" or "arm64", and Flavor is "standard", "nvidia", "neuron" or "fips".
	Arch, Flavor string
	// Version is that of its kubelet, such as "1.35".
	Version    string
	Name       string
	Owner      string
	RootDevice string
	// Deprecated hides the image from a lookup that does not ask for deprecated ones.
	Deprecated bool

	Release int
	// Assumed means that we know only what the program says of it.
	Assumed bool
}

const firstReleaseDate = 20261101

// Official returns the name, owner and root device that the image's publisher would give it.
func (i Image) Official() (name, owner, root string) {
	date := firstReleaseDate + i.Release
	switch i.OS {
	case boot.AL2:
		variant := map[string]string{"arm64standard": "arm64-", "x86_64nvidia": "gpu-"}[i.Arch+i.Flavor]
		return fmt.Sprintf("amazon-eks-%snode-%s-v%d", variant, i.Version, date), "602401143452", "/dev/xvda"
	case boot.Bottlerocket:
		arch := strings.Replace(i.Arch, "arm64", "aarch64", 1)
		variant := strings.TrimSuffix(i.Version+"-"+i.Flavor, "-standard") + "-" + arch
		return "bottlerocket-aws-k8s-" + variant + "-v" + i.ReleaseVersion(), "651937483462", "/dev/xvda"
	case boot.Ubuntu:
		return fmt.Sprintf("ubuntu-eks/k8s_%s/images/hvm-ssd-gp3/ubuntu-noble-24.04-%s-server-%d",
			i.Version, strings.Replace(i.Arch, "x86_64", "amd64", 1), date), "099720109477", "/dev/sda1"
	case boot.Windows:
		name := "Windows_Server-2022-English-Core-EKS_Optimized-" + i.ReleaseVersion()
		return name, "801119661308", "/dev/sda1"
	default:
		name := fmt.Sprintf("amazon-eks-node-al2023-%s-%s-%s-v%d", i.Arch, i.Flavor, i.Version, date)
		return name, "602401143452", "/dev/xvda"
	}
}

// ReleaseVersion is how a managed group names the image's release.
func (i Image) ReleaseVersion() string {
	if i.OS == boot.Bottlerocket {
		return fmt.Sprintf("1.%d.0-0a1b2c3d", 50+i.Release)
	}
	if i.OS == boot.Windows {
		return fmt.Sprintf("%s-2026.11.%02d", i.Version, 1+i.Release)
	}
	return fmt.Sprintf("%s.0-%d", i.Version, firstReleaseDate+i.Release)
}

// Description has kubelet's patch version, on Amazon Linux.
func (i Image) Description() string {
	if i.OS == boot.AL2023 || i.OS == boot.AL2 {
		return "EKS-optimized Kubernetes node, (k8s: " + i.Version + ".0, containerd: 2.1.*)"
	}
	return ""
}

// Devices lists the image's volumes, the root first.
func (i Image) Devices() []string {
	if i.OS == boot.Bottlerocket {
		return []string{i.RootDevice, "/dev/xvdb"}
	}
	return []string{i.RootDevice}
}
