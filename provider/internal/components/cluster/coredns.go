package cluster

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// buildCoreDNS comes last, because EKS reports the add-on ready only once its pods run.
// It returns the add-on's options and its version if the first node group is to install it instead.
func buildCoreDNS(
	s *component.Scope, args Args, plane controlplane.ControlPlane, cluster clusterinfo.Info, own compute,
) (leftToNodes input.Value[clusterinfo.AddonOptions], version input.Value[string]) {
	if s.Err() != nil {
		// The Cluster would seem to have lost its compute.
		return leftToNodes, version
	}
	dns := planCoreDNS(args, own)
	install := func() { addon.BuildCore(s, cluster, addon.CoreDNS, dns.options, own.resources...) }
	// Until it has been ready on this very cluster, a Cluster with no compute must not wait for the add-on:
	// the groups that could run it wait for the Cluster.
	readyAt := state.CoreDNSReadyAt.Last(s)

	if classic.Is(plane.Defaults) {
		if dns.blindly {
			install()
		} else {
			s.Report(args.checkNoCoreDNS())
		}
		return leftToNodes, version
	}
	switch installs := resolveInstall(s, plane, dns.choice); {
	case installs && dns.canRun:
		install()
		state.CoreDNSReadyAt.Set(s, cluster.Endpoint)
	case installs && input.Equal(readyAt, cluster.Endpoint):
		s.Report(args.checkComputeStays(plane.Last))
		install()
		state.CoreDNSReadyAt.Set(s, readyAt)
	default:
		var problems input.Problems
		leftToNodes, problems = planLateCoreDNS(args, plane, installs)
		s.Report(problems)
	}
	if leftToNodes.Given {
		version = addon.ResolveCoreVersion(s, cluster, addon.CoreDNS, args.CoreDNS.V.Version)
	}
	if leftToNodes.Given && cluster.Name.Unknown {
		s.Note("the first node group of this stack that can run CoreDNS installs it; " +
			"if the groups are in another stack, declare a coredns Addon there")
	}
	return leftToNodes, version
}

type coreDNS struct {
	choice
	options clusterinfo.AddonOptions
	// canRun means that the Cluster has somewhere of its own to run it.
	canRun bool
	// blindly means that pulumi-eks would install it.
	blindly bool
}

func planCoreDNS(args Args, own compute) coreDNS {
	options := args.CoreDNS.V
	off := input.IsFalse(options.Enabled)
	canRun := own.runsSystemPods || own.runsDNSOnFargate || args.InAutoMode() && args.CoreDNS.Given && !off
	hasCompute := args.fargateOn() || args.InAutoMode() || !args.SkipDefaultNodeGroup.V
	dns := coreDNS{
		choice:  args.choiceOf(addon.CoreDNS, options.Enabled.If(canRun || off), canRun),
		options: options,
		canRun:  canRun,
		blindly: options.Enabled.V || !options.Configuration.Absent() || hasCompute && !off,
	}
	if given := options.Configuration; own.runsDNSOnFargate {
		dns.options.Configuration = input.Part(given, addon.Overlay(map[string]any{"computeType": "Fargate"}, given.V))
	}
	return dns
}

// planLateCoreDNS leaves the add-on to the first node group, if the cluster is to have it at all.
func planLateCoreDNS(
	args Args, plane controlplane.ControlPlane, installed bool,
) (input.Value[clusterinfo.AddonOptions], input.Problems) {
	off := input.IsFalse(args.CoreDNS.V.Enabled)
	removed := slices.Contains(args.AddonsToRemove.V, addon.CoreDNS)
	missing := !plane.HasSelfManagedAddons && !args.InAutoMode() && !removed
	if installed || !off && (args.CoreDNS.Given || missing) {
		return input.Of(args.CoreDNS.V), nil
	}
	return input.Value[clusterinfo.AddonOptions]{}, args.checkNoCoreDNS()
}

func (args Args) checkNoCoreDNS() input.Problems {
	return checkUnused(args.CoreDNS.V.Version.Meta, args.CoreDNS.V.Configuration.Meta)
}

// checkComputeStays is for a Cluster that has CoreDNS installed, and nothing of its own to run it on.
func (args Args) checkComputeStays(last controlplane.LastUpdate) (problems input.Problems) {
	if last.Facts.HasCompute.V {
		problems.Warn(args.CoreDNS, "CoreDNS loses the Cluster's own compute in this update, and has nowhere to run "+
			"unless a node group is running already; add one in an update of its own first")
	}
	return problems
}
