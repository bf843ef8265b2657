package controlplane

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/upgrade"
)

// LastUpdate is what we read of the outputs that the Cluster's last update left.
type LastUpdate struct {
	EKSCluster input.Value[input.Ref] `pulumi:"eksCluster"`
	Defaults   input.Value[string]    `pulumi:"defaults"`
	Core       clusterinfo.Placement  `pulumi:"core"`
	Facts      clusterinfo.Facts      `pulumi:"facts"`
}

func (last LastUpdate) name() input.Value[string] { return input.IDOf(last.EKSCluster) }

// LikelyDefaults is the set that the cluster will turn out to have.
func (spec Spec) LikelyDefaults() defaults.Set {
	return defaults.Named(input.First(spec.Defaults.IfKnown(), spec.Prior.birth).Or(defaults.ForNewClusters.Name).V)
}

// Preflight makes the checks that otherwise wait for the cluster, wherever the last update tells enough,
// so that an update with no preview also fails before it has changed anything.
func Preflight(s *component.Scope, spec Spec) {
	if !s.Preview() {
		s.Report(spec.checkStep(findBefore(s, spec.Args, spec.Last.name())))
	}
	if name := spec.Last.name(); !spec.isReplaced(name) {
		upgrade.Report(s, spec.moveFrom(findBefore(s, spec.Args, name.If(spec.Version.Known()))))
	}
	reportLaunch(s, spec)
	reportTierExit(s, spec.Args)
	reportEgress(s, spec)
	s.Report(spec.checkProvider(s.AWS))
	s.Report(spec.checkMoves(), defaults.CheckName(spec.Last.Defaults.Or(defaults.Classic.Name).V))
}

// checkMoves stops the edits that would replace the cluster's log group or security group
// before the cluster itself could be compared with them. Undoing the edit would not bring those back.
func (spec Spec) checkMoves() (problems input.Problems) {
	last, now := spec.Last, spec.Network
	if !last.EKSCluster.Given || spec.mayReplace() {
		return nil
	}
	if input.Differ(spec.Name, last.name()) {
		problems.Refuse(spec.Name, "the cluster has %v, and %s", last.name(), spec.whyNotReplaced())
	}
	switch vpc, zones := last.Core.VpcID, last.Facts.ControlPlaneZones; {
	case spec.leavesVPC() && spec.AllowReplacement.V:
		problems.Refuse(spec.placedBy(), "the cluster's VPC is %v, and %s", vpc, spec.whyNotReplaced())
	case spec.leavesVPC():
		problems.Refuse(spec.placedBy(), "lies in %v, but a cluster cannot leave its VPC, %v; "+
			"check the subnets and the AWS provider's account and region, "+
			"or set allowReplacement to true to build the cluster anew in another region", now.VpcID, vpc)
	case input.Differ(now.Zones, zones):
		problems.Refuse(spec.hostedBy(), "EKS keeps the control plane in %v; "+
			"list subnets of exactly those zones in controlPlaneSubnetIds, and nodes can use any others", zones)
	}
	return problems
}

// findBefore describes the cluster as the update finds it, if the program states a version or a mode.
func findBefore(s *component.Scope, a Args, name input.Value[string]) clusterinfo.ControlPlane {
	return clusterinfo.FindRunning(s, name.If(a.Version.Known() || a.AuthenticationMode.Known())).ControlPlane
}

// checkStep refuses a move of the mode or the version that EKS would.
func (a Args) checkStep(running clusterinfo.ControlPlane) (problems input.Problems) {
	if mode := a.AuthenticationMode; input.Differ(mode, running.Mode) {
		switch step := mode.V.Step() - running.Mode.V.Step(); {
		case step < 0:
			problems.Refuse(mode, "the cluster is in %v, and EKS cannot go back; "+
				"keep %[1]v, and grant access with accessEntries", running.Mode)
		case step > 1:
			problems.Refuse(mode, "the cluster is in %v, and EKS cannot skip a step; "+
				"deploy %s first, and then %v", running.Mode, clusterinfo.Mixed, mode)
		}
	}
	problems.Add(a.moveFrom(running).Check())
	return problems
}

func (a Args) moveFrom(running clusterinfo.ControlPlane) upgrade.Move {
	return upgrade.Move{Cluster: running.Name, From: running.Version, To: a.Version, Force: a.ForceUpdateVersion}
}

// LookAhead starts the lookups of a control plane, going by the one that the last update left.
func LookAhead(s *component.Scope, spec Spec) {
	last, name := spec.Last.Core, input.First(spec.Name, spec.Prior.name)
	lookup.Ahead(s,
		func(s *component.Scope) { clusterinfo.FindRunning(s, spec.Last.name()) },
		func(s *component.Scope) { findVPCRanges(s, spec.NetworkArgs, input.First(spec.VpcID, last.VpcID)) },
		func(s *component.Scope) { lookup.LogGroups(s, logGroupName(name).If(planFeatures(spec).LogGroup)) },
		func(s *component.Scope) { lookup.VPC(s, last.VpcID.If(spec.mayAdmitVPC())) },
	)
	if spec.Version.Known() && !input.Equal(spec.Version, spec.Last.Facts.Version) {
		lookup.Ahead(s, func(s *component.Scope) { lookup.ClusterVersions(s) })
	}
	if !input.AnyWritten(spec.placedBy()) {
		lookup.Ahead(s, func(s *component.Scope) { lookup.SubnetsOf(s, last.VpcID) })
		network.LookAhead(s, last.VpcID, last.SubnetIDs, false)
	}
}
