package cluster

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/impact"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/joining"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/running"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/vpcendpoint"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// preflight makes every check that it can before the first child exists,
// and says what the control plane and the VPC's endpoints are to be.
func preflight(s *component.Scope, args Args) (controlplane.Spec, vpcendpoint.Plan) {
	spec := planControlPlane(args)
	spec.Last = component.Previous[controlplane.LastUpdate](s)
	spec.WasProtected = state.Protected.Last(s)
	spec.Prior = controlplane.FindPrior(s, spec.Last)
	args.Args = spec.WithDefaults()
	lookAhead(s, args, spec)
	s.Parallel(
		func() { role.ReportExtra(s, args.ExtraNodePolicies) },
		func() { role.ReportExtra(s, args.NodeGroupOptions.V.ExtraPolicies) },
		func() {
			securitygroup.ReportMissing(s, input.Value[string]{}, input.Items(args.PrivateAccessGroups)...)
		},
		func() { s.Report(args.check(s.Name, findOrigins(s, args)), args.CheckRules()) },
		func() { spec.Network = controlplane.ResolveNetwork(s, args.NetworkArgs, spec.Last) },
	)
	spec.Import = resolveImport(s, args, spec)
	controlplane.Preflight(s, spec)
	reportPodSubnets(s, args, spec)
	reportCapabilities(s, args.Capabilities.V)
	endpoints := vpcendpoint.Resolve(s, args.Endpoints, spec.Network.VpcID, args.placedIn(spec.Network).NodeSubnetIDs())
	was := spec.Last.Core
	last := vpcendpoint.Last{Made: spec.Last.Facts.Endpoints.V, VpcID: was.VpcID, NodeSubnets: was.NodeSubnetIDs()}
	vpcendpoint.ReportShared(s, last, endpoints, args.placedIn(spec.Network).NodeSubnetIDs().If(args.PrivateAccess.V))
	endpoints = vpcendpoint.ResolveFormer(s, last, endpoints)
	resolveMoveToAPI(s, args, spec.Last)
	reportSkippedInUse(s, args.SkipDefaultSecurityGroups, spec.Last)
	mode := args.AuthenticationMode
	leavesAWSAuth := mode.V == clusterinfo.API && input.Differ(spec.Last.Facts.Mode, mode)
	s.Report(args.CheckEdits(findLastEntries(s), leavesAWSAuth))

	set := spec.LikelyDefaults()
	future := args.placedIn(spec.Network)
	future.ControlPlane = clusterinfo.FindRunning(s, input.Unknown[string]()).ControlPlane
	future.Version, future.IPFamily = args.Version.Expected(), args.IPFamily
	future.PublicEndpoint, future.PrivateEndpoint = args.PublicAccess.Or(true), args.PrivateAccess.Or(false)
	future.CNI, future.Tags = input.Of(withPodSubnets(args.CNI.V.ForNodes(set), findPodSubnets(s, args))), args.Tags
	future.DefaultsName, future.Endpoints = input.Of(set.Name), endpoints.Made
	future.Governance, future.NodePolicies = args.Governance, args.ExtraNodePolicies
	future.IgnoreRules = args.IgnoreRules
	reportSite(s, args, future)
	isFirst := spec.Last.EKSCluster.Absent() && !spec.IsImported
	child := s.Name + clusterinfo.ResourceSuffix
	// An update that failed after the control plane may have installed the add-ons.
	if isFirst && (!state.AfterFailure(s) || s.SavedChild(clusterinfo.ResourceType, child).Len() == 0) {
		s.Report(args.checkFirstAddons(set, spec.BootstrapAddons.Or(true).V))
	}
	if classic.Is(set) {
		// pulumi-eks ignores some of the inputs that the remaining checks read.
		return spec, endpoints
	}
	if isFirst {
		s.Report(args.CheckCreator(findCreator(s, args)), args.checkFirstCNI(set))
	}
	reportRoles(s, args)
	if args.hasDefaultGroup(set) {
		nodegroup.Preflight(s, future, args.withShorthand(), args.InstanceRole)
	}
	return spec, endpoints
}

// planControlPlane tells the control plane what the Cluster's other inputs mean for it.
func planControlPlane(args Args) controlplane.Spec {
	// EKS installs its own copies of all the core add-ons, or of none.
	switches := []input.Value[bool]{args.CNI.V.Enabled, args.KubeProxy.V.Enabled, args.CoreDNS.V.Enabled}
	oneIsOff := slices.ContainsFunc(switches, input.IsFalse) && args.Defaults.V != defaults.Classic.Name
	copies := args.SelfManagedAddons.If(!args.AutoMode.V.Enabled.V)
	groupNeedsRole := !args.SkipDefaultNodeGroup.V && !args.groupBringsRole(true)
	return controlplane.Spec{
		Args:            args.Args,
		CreatesNodeRole: args.createsNodeRole(groupNeedsRole),
		BootstrapAddons: copies.OrIf(args.InAutoMode() || oneIsOff, false),
	}
}

// checkFirstCNI is for the update that creates the cluster.
func (args Args) checkFirstCNI(set defaults.Set) (problems input.Problems) {
	if args.hasDefaultGroup(set) && input.IsFalse(args.CNI.V.Enabled) && !input.IsFalse(args.CoreDNS.V.Enabled) {
		problems.Refuse(args.CNI.V.Enabled, "CoreDNS would wait for a CNI, which cannot be installed until this "+
			"Cluster is done; set skipDefaultNodeGroup and declare a node group, "+
			"or set corednsAddonOptions.enabled to false for the first update")
	}
	return problems
}

// checkFirstAddons finds the options that a new cluster would not use, without waiting for its control plane.
func (args Args) checkFirstAddons(set defaults.Set, hasSelfManagedAddons bool) input.Problems {
	plane := controlplane.ControlPlane{Defaults: set, HasSelfManagedAddons: hasSelfManagedAddons}
	args, _ = classic.PlanInputs(set, args)
	cni, kubeProxy := planChoices(args, plane)
	hasDNS := !input.IsFalse(args.CoreDNS.V.Enabled)
	if !set.TrackCoreAddons {
		cni.removed, kubeProxy.removed, hasDNS = false, false, planCoreDNS(args, compute{}).underClassic
	}
	problems := args.checkUnusedOptions(cni.wanted(), kubeProxy.wanted())
	if !hasDNS {
		problems.Add(args.checkNoCoreDNS())
	}
	return problems
}

// lookAhead starts the lookups that the later steps will make, going by the cluster that the last update left.
func lookAhead(s *component.Scope, args Args, spec controlplane.Spec) {
	lookup.Ahead(s, func(s *component.Scope) { lookup.Partition(s) })
	controlplane.LookAhead(s, spec)

	expected := clusterinfo.Info{Placement: spec.Last.Core, Facts: spec.Last.Facts}
	expected.Version = input.First(args.Version, expected.Version)
	expected.DefaultsName = input.Of(spec.LikelyDefaults().Name)
	addon.LookAhead(s, expected)
	vpcendpoint.LookAhead(s, args.Endpoints, expected.VpcID, expected.NodeSubnetIDs())
	if len(planFargate(s.Name, args)) > 0 {
		network.LookAhead(s, expected.VpcID, expected.NodeSubnetIDs(), true)
	}
	joining.LookAhead(s, joining.Expected{VpcID: input.First(args.VpcID, expected.VpcID)})
	if s.IsNew() {
		lookAheadInVPC(s, args)
	}
	if args.hasDefaultGroup(expected.Defaults()) {
		nodegroup.LookAhead(s, expected, args.withShorthand())
	}
}

// lookAheadInVPC is for a new cluster, whose subnets may be all that names its VPC. Nodes need the routes of the
// subnets that the program has not called private or public.
func lookAheadInVPC(s *component.Scope, args Args) {
	lookup.Ahead(s, func(guess *component.Scope) {
		mixed := args.SubnetIDs
		listed := input.First(mixed, args.PrivateSubnetIDs, args.PublicSubnetIDs, args.ControlPlaneSubnetIDs)
		if listed.Absent() && args.VpcID.Absent() {
			listed = lookup.DefaultSubnets(guess)
			mixed = listed
		}
		vpcID := args.VpcID
		if vpcID.Absent() {
			for _, subnet := range network.FindSubnets(guess, listed).V {
				vpcID = input.Of(subnet.V.VpcId)
			}
		}
		joining.LookAhead(s, joining.Expected{VpcID: vpcID})
		network.LookAhead(s, vpcID, mixed, true)
	})
}

// reportSkippedInUse refuses to drop the node security group under other instances than the default group's, which
// takes it over. EC2 would refuse to delete it only after its rules had gone.
func reportSkippedInUse(s *component.Scope, skip input.Value[bool], last controlplane.LastUpdate) {
	was := component.Previous[Outputs](s)
	if !skip.V || was.NodeSecurityGroup.Absent() {
		return
	}
	inGroup := lookup.Filters{"instance.group-id": {was.NodeSecurityGroupID.V}}
	members := lookup.Instances(s, running.OwnedBy(input.IDOf(last.EKSCluster), inGroup)).V
	if own := nodegroup.FindLastScalingGroup(s); own.Known() {
		members = running.Without(members, running.FindMembers(s, own.V))
	}
	if len(members) > 0 {
		s.Report(input.Refusal.At(skip, "would delete the node security group under %s; first take it away from "+
			"their groups, and set this once they have rolled", impact.Count(input.Of(len(members)))))
	}
}
