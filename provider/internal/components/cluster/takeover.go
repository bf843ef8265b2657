package cluster

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// takeover makes an add-on of the copy of CoreDNS that EKS installed with the cluster, and never upgrades.
// It waits for an upgrade, since until then that copy is right, and the program may bring an add-on of its own.
type takeover struct {
	// stage is "" unless there is a takeover.
	stage string
	// leftBehind means that this update upgrades the cluster, and finds CoreDNS to be no add-on.
	leftBehind bool
	// failed means that the stack has the add-on, and that EKS could not create it.
	failed    bool
	failedARN input.Value[string]
}

// dnsSighting is what AWS and the stack have of the add-on.
type dnsSighting struct {
	IsAddon   bool                `pulumi:"isAddon"`
	IsSaved   bool                `pulumi:"isSaved"`
	Failed    bool                `pulumi:"failed"`
	FailedARN input.Value[string] `pulumi:"failedArn"`
}

const afterConflict = "put your Corefile in corednsAddonOptions.configurationValues.corefile and set " +
	"resolveConflictsOnCreate there to OVERWRITE, or set corednsAddonOptions.enabled to false and upgrade it yourself"

func resolveTakeover(s *component.Scope, args Args, plane controlplane.ControlPlane) takeover {
	last := state.CoreDNSTakeover.Last(s).V
	t := planTakeover(args, plane, last, func() dnsSighting { return findCoreDNS(s, plane.Name) })
	state.CoreDNSTakeover.Set(s, input.NonZero(input.Of(t.stage)))
	if s.Err() != nil {
		return t
	}
	if t.failed {
		s.Report(input.Warning.At(args.CoreDNS, "EKS could not make an add-on of the running CoreDNS, and this "+
			"update tries again. After a ConfigurationConflict, %s", afterConflict))
	} else if t.leftBehind && t.stage != "" {
		s.Note("CoreDNS is upgraded too: the first node group of this stack that can run it makes it an add-on. "+
			"If the groups are in another stack, declare a coredns Addon there. If this update adds a coredns add-on "+
			"of your own, set corednsAddonOptions.enabled to false. An edited Corefile is not overwritten: "+
			"EKS stops with ConfigurationConflict; then %s", afterConflict)
	}
	return t
}

func findCoreDNS(s *component.Scope, cluster input.Value[string]) (seen dnsSighting) {
	// The update goes on to create the add-on, so this answer must not be kept.
	seen.IsAddon = lookup.Anew(s, func(s *component.Scope) bool {
		return lookup.Addon(s, cluster, addon.CoreDNS).Known()
	})
	if seen.IsSaved = seen.IsAddon && addon.IsSaved(s, addon.CoreDNS); seen.IsSaved {
		seen.Failed, seen.FailedARN = addon.FindFailedCoreDNS(s)
	}
	return seen
}

// planTakeover looks only at an upgrade, and from then on until the add-on has worked.
func planTakeover(args Args, plane controlplane.ControlPlane, last string, look func() dnsSighting) takeover {
	if input.IsFalse(args.CoreDNS.V.Enabled) || slices.Contains(args.AddonsToRemove.V, addon.CoreDNS) {
		return takeover{}
	}
	tracks := plane.Defaults.TrackCoreAddons
	// Options, or a cluster with no copy, lead to the add-on without any takeover.
	asksForAddon := tracks && args.CoreDNS.Given && last == ""
	usesCopy := plane.HasSelfManagedAddons && !args.InAutoMode() && !asksForAddon
	isDue := usesCopy && isUpgraded(plane.Last.Facts.ControlPlane, plane.ControlPlane)
	if last == addon.TakenOver || last == "" && !isDue {
		return takeover{stage: last}
	}
	switch seen := look(); {
	case !seen.IsAddon && !tracks:
		return takeover{stage: last, leftBehind: isDue}
	case !seen.IsAddon:
		return takeover{stage: addon.TakingOver, leftBehind: isDue}
	case last == "" || !seen.IsSaved:
		// Something else has made the add-on, such as the stack that has the groups.
		return takeover{}
	case seen.Failed:
		return takeover{stage: last, failed: true, failedARN: seen.FailedARN}
	}
	return takeover{stage: addon.TakenOver}
}

func isUpgraded(last, now clusterinfo.ControlPlane) bool {
	return input.Equal(last.Endpoint, now.Endpoint) && input.Differ(last.Version, now.Version) &&
		now.Version.V.Minor() > last.Version.V.Minor()
}

// spare keeps the add-on from overwriting what somebody has edited in the cluster, unless the program says so.
func (t takeover) spare(options clusterinfo.AddonOptions) clusterinfo.AddonOptions {
	options.OnCreate = options.OnCreate.OrIf(t.stage != "", "NONE")
	options.OnUpdate = options.OnUpdate.OrIf(t.stage != "", "PRESERVE")
	return options
}

// checkLeftBehind is for the defaults under which nothing takes CoreDNS over.
func (t takeover) checkLeftBehind(args Args) (problems input.Problems) {
	if t.leftBehind {
		problems.Warn(args.CoreDNS, "CoreDNS is no add-on in this cluster, so this upgrade leaves it at its old "+
			"version; to have it upgraded, set enabled here to true, with resolveConflictsOnCreate NONE and "+
			"resolveConflictsOnUpdate PRESERVE if its Corefile may have been edited")
	}
	return problems
}
