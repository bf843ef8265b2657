// Package awsversion settles which pulumi-aws a component's resources use, and what that version can be sent.
//
// The engine moves a resource to another default provider with no step that shows it, and pulumi-aws has no way back
// from v7. So the version is chosen once, and changes only when the stack asks for it.
package awsversion

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// setting is the key of the stack's configuration that asks for a major version.
const setting = "eks:awsVersion"

const v6, v7 = "6", "7"

// releases has the one that we ask for of each major version. That of v7 must never be older than the one in any
// release of pulumi-eks, or a switch would be a downgrade.
var releases = map[string]string{v6: "6.83.4", v7: "7.51.1"}

// Major is a version's "6" or "7".
type Major = input.Value[string]

func majorOf(release string) Major {
	major, _, _ := strings.Cut(release, ".")
	return input.Of(major)
}

// Resolve settles the version of a component that has just been registered. The cluster's is absent unless that is
// a Cluster of this stack on a default provider.
func Resolve(s *component.Scope, cluster Major) Major {
	var major Major
	if s.AWSProvider.Absent() {
		major = resolveDefault(s, cluster)
		s.AWSRelease = releases[major.V]
	} else {
		s.AWSRelease, major = findExplicit(s)
	}
	state.AWSVersion.Set(s, major)
	return major
}

func resolveDefault(s *component.Scope, cluster Major) Major {
	major, problems := planMajor(findAsked(s), state.AWSVersion.Last(s), cluster, s.SDKVersion)
	s.Report(problems)
	if major.Absent() {
		if major = findMajor(s); !s.IsNew() {
			s.Report(input.Warning.At(input.Path(setting), "is not set, so this component is taken to be on "+
				"pulumi-aws v%v, as the program is. If pulumi-eks 3 deployed it, run `pulumi config set %s 6` "+
				"before any update; if pulumi-eks 4 did, set it to 7", major, setting))
		}
	}
	return input.Of(major.V).If(major.Known())
}

// planMajor is absent if only the program's own pulumi-aws is left to go by. sdk is the calling SDK's version.
func planMajor(asked, last, cluster Major, sdk string) (major Major, problems input.Problems) {
	switch {
	case asked.Given && releases[asked.V] == "":
		problems.Refuse(input.Path(setting), "is %q; set it to 6 or 7", asked)
	case asked.V == v6 && last.V == v7:
		problems.Refuse(input.Path(setting), "is 6, but this component's resources are on pulumi-aws v7, "+
			"which has no way back; remove the setting")
		// A lookup on v6 could fail on the stack's settings, and end the run before this is shown.
		return last, problems
	}
	// A Cluster is on v7 from the moment that a move begins. If that fails, half of this component may be too.
	followed := cluster.If(cluster.V == v7)
	bySDK := input.NonZero(input.Of(map[string]string{"3": v6, "4": v7}[majorOf(sdk).V]))
	return input.First(asked, followed, last, cluster, bySDK), problems
}

// findAsked takes "v7" and "7.x" for "7".
func findAsked(s *component.Scope) Major {
	return input.Map(s.Config(setting), func(text string) string {
		return strings.TrimSuffix(strings.TrimLeft(strings.TrimSpace(text), "vV"), ".x")
	})
}

func findMajor(s *component.Scope) Major {
	return input.Map(lookup.IsV7(s), func(isV7 bool) string {
		if isV7 {
			return v7
		}
		return v6
	})
}

// findExplicit reads a provider of the program's, which is used as it is.
func findExplicit(s *component.Scope) (release string, major Major) {
	type configuration struct {
		Version input.Value[string] `pulumi:"version"`
	}
	if stated := component.Read[configuration](s, s.AWSProvider.V.URN).Version; stated.Known() {
		return stated.V, majorOf(stated.V)
	}
	// A provider that names no version is the newest that is installed.
	major = findMajor(s).Expected()
	return releases[major.V], major
}

// FindShared gives one version to the resources that several components share, whichever of them registers them.
// Only a cluster with no version of its own needs it.
func FindShared(s *component.Scope, last Major) Major {
	return input.First(findAsked(s), last, majorOf(s.AWSRelease))
}

// Release is the one that we ask for of a major version, or "" if there is none.
func Release(major Major) string { return releases[major.V] }

// On puts a resource on the default provider of a major version, if there is one.
func On(major Major) pulumi.ResourceOption {
	if !major.Known() {
		return pulumi.Composite()
	}
	return pulumi.Version(releases[major.V])
}
