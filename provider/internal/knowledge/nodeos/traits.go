package nodeos

import (
	"slices"
	"strings"
)

// Default is the system of a group that names none.
const Default = AL2023

// Traits are what the components need to know of a system. They ask for these, and never test for a system by name.
// The zero value describes an ordinary Linux.
type Traits struct {
	// WindowsKernel means that the nodes need their own kind of access, IPv4, and a Linux node for system pods.
	WindowsKernel bool
	// OwnReleaseNumbers means that a releaseVersion does not begin with the version of Kubernetes.
	OwnReleaseNumbers bool
	// JoinsOnce means that an instance cannot hibernate in a warm pool, or go back to one.
	JoinsOnce bool
	// HasNvidiaPlugin means that its NVIDIA images tell Kubernetes of the GPUs.
	HasNvidiaPlugin bool
	// ClassicVolume means that pulumi-eks spells out a self-managed group's volume even if no input does.
	ClassicVolume bool
}

// Traits returns the system's traits.
func (os OS) Traits() Traits { return os.family().traits }

// NeedsCustomImage reports whether EKS cannot pick the system's image, so that a launch template must name it.
func (os OS) NeedsCustomImage() bool {
	variants := os.family().variants
	return len(variants) > 0 && !slices.ContainsFunc(variants, func(v Variant) bool { return v.AMIType != "" })
}

// KnownToUpstream reports whether pulumi-eks supports the system, so that a running group may follow its rules.
func (os OS) KnownToUpstream() bool { return os.family().hasClassic }

// RemotePort is the port of SSH or RDP.
func (os OS) RemotePort() int {
	if os.Traits().WindowsKernel {
		return 3389
	}
	return 22
}

// UsualDiskSize is the size of the disk that holds pods in the system's stock images, in GiB.
func (os OS) UsualDiskSize() int {
	if os.Traits().WindowsKernel {
		return 50
	}
	return 20
}

// OfAMIType returns the system with whose name an amiType begins, or "".
func OfAMIType(amiType string) OS {
	for _, f := range families {
		if strings.HasPrefix(strings.ToUpper(amiType), strings.ToUpper(string(f.os))) {
			return f.os
		}
	}
	return ""
}

// OfPlatform returns the system that an image's platform gives away, or "". EC2 reports none for Linux.
func OfPlatform(platform string) OS {
	if strings.EqualFold(platform, "windows") {
		return Windows
	}
	return ""
}
