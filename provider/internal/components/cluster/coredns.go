package cluster

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// lateDNS is absent unless the first node group is to install CoreDNS.
type lateDNS struct {
	options input.Value[clusterinfo.AddonOptions]
	version input.Value[string]
	// trigger is absent unless there is a takeover.
	trigger input.Value[string]
}

// buildCoreDNS comes last, because EKS reports the add-on ready only once its pods run.
func (c spec) buildCoreDNS(s *component.Scope, own compute) lateDNS {
	if s.Err() != nil {
		// The Cluster would seem to have lost its compute.
		return lateDNS{}
	}
	dns, readyAt := planCoreDNS(c.Args, own), state.CoreDNSReadyAt.Last(s)
	takeover := c.addons.takeover
	dns.options = takeover.spare(dns.options)
	if c.plane.IsImported && c.CoreDNS.Absent() && takeover.stage == "" {
		dns.byDefault, dns.underClassic = false, false
	}
	if !c.plane.Defaults.TrackCoreAddons {
		if dns.underClassic {
			addon.BuildCore(s, c.info, addon.CoreDNS, dns.options, own.resources...)
		} else {
			s.Report(c.checkNoCoreDNS(), takeover.checkLeftBehind(c.Args))
		}
		return lateDNS{}
	}
	// Until it has been ready on this very cluster, a Cluster with no compute must not wait for the add-on:
	// the groups that could run it wait for the Cluster.
	installs := resolveInstall(s, c.plane, dns.choice)
	if installs && (dns.canRun || input.Equal(readyAt, c.info.Endpoint)) {
		s.Report(c.checkComputeStays(dns, c.plane.Last))
		addon.BuildCore(s, c.info, addon.CoreDNS, dns.options, own.resources...)
		state.CoreDNSReadyAt.Set(s, c.info.Endpoint)
		return lateDNS{}
	}
	options, problems := planLateCoreDNS(c.Args, c.plane, installs || takeover.stage != "")
	if s.Report(problems); !options.Given {
		return lateDNS{}
	}
	options.V = takeover.spare(options.V)
	if c.info.Name.Unknown {
		s.Note("the first node group of this stack that can run CoreDNS installs it; " +
			"if the groups are in another stack, declare a coredns Addon there")
	}
	late := lateDNS{options: options, version: addon.ResolveCore(s, c.info, addon.CoreDNS, c.CoreDNS.V.Version)}
	if takeover.stage != "" {
		late.trigger = addon.ResolveCoreDNSTrigger(s, takeover.failedARN)
	}
	return late
}

type coreDNS struct {
	choice
	options clusterinfo.AddonOptions
	// canRun means that the Cluster has somewhere of its own to run it.
	canRun bool
	// underClassic means that pulumi-eks would install it.
	underClassic bool
}

func planCoreDNS(args Args, own compute) coreDNS {
	options := args.CoreDNS.V
	off := input.IsFalse(options.Enabled)
	canRun := own.runsSystemPods || own.runsDNSOnFargate || args.InAutoMode() && args.CoreDNS.Given && !off
	hasCompute := args.fargateOn() || args.InAutoMode() || !args.SkipDefaultNodeGroup.V
	dns := coreDNS{
		choice:       args.choiceOf(addon.CoreDNS, options.Enabled.If(canRun || off), canRun),
		options:      options,
		canRun:       canRun,
		underClassic: options.Enabled.V || !options.Configuration.Absent() || hasCompute && !off,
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

// checkComputeStays is for a Cluster that has CoreDNS installed. Auto Mode is compute too.
func (args Args) checkComputeStays(dns coreDNS, last controlplane.LastUpdate) (problems input.Problems) {
	if last.Facts.HasCompute.V && !dns.canRun && !args.InAutoMode() {
		problems.Warn(args.CoreDNS, "CoreDNS loses the Cluster's own compute in this update, and has nowhere to run "+
			"unless a node group is running already; add one in an update of its own first")
	}
	return problems
}
