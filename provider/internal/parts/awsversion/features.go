package awsversion

import (
	"github.com/blang/semver"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// Feature is something that pulumi-aws has from the release that it names, by that project's SDKs.
type Feature string

// The features that our inputs need.
const (
	ForcedUpgrade      Feature = "6.78.0"
	RoleChaining       Feature = "7.0.0"
	DeletionProtection Feature = "7.5.0"
	RepairThresholds   Feature = "7.12.0"
	ScalingTier        Feature = "7.13.0"
	UpdateStrategy     Feature = "7.14.0"
	AddonNamespace     Feature = "7.27.0"
	Capabilities       Feature = "7.13.0"
	EgressMode         Feature = "7.37.0"
	WarmPool           Feature = "7.39.0"
	SessionPolicy      Feature = "7.40.0"
	ComponentSettings  Feature = "7.42.0"
	PodGC              Feature = "7.46.0"
	RemoteNetworkEdits Feature = "7.48.0"
	// NewerLimits are those on a volume's throughput and on the types of image. They came at some time before this.
	NewerLimits Feature = "7.48.0"
)

// Has is true of a provider whose version cannot be told, which then answers for itself.
func Has(aws component.AWS, feature Feature) bool {
	release, err := semver.ParseTolerant(aws.AWSRelease)
	return err != nil || release.GTE(semver.MustParse(string(feature)))
}

// Check refuses those of some inputs that were given, if the provider is too old for them.
func Check(aws component.AWS, feature Feature, inputs ...input.Meta) (problems input.Problems) {
	way := "move the stack to v7, with `pulumi config set " + setting + " 7` and the manual's other steps"
	if !aws.AWSProvider.Absent() {
		way = "upgrade the provider " + aws.AWSProvider.V.URN.Name()
	}
	for _, given := range inputs {
		if given.Given && !Has(aws, feature) {
			problems.Refuse(given, "needs pulumi-aws %s or later, and this component is on %s; remove it, or %s",
				feature, aws.AWSRelease, way)
		}
	}
	return problems
}

// CheckSwitch is Check for a switch that an older provider leaves off.
func CheckSwitch(aws component.AWS, feature Feature, on input.Value[bool]) input.Problems {
	return Check(aws, feature, input.IfTrue(on).Meta)
}
