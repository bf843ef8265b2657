// Package cluster builds the Cluster component: a control plane, and all that it needs before node groups can join.
package cluster

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/vpcendpoint"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Construct builds the component. The order is the graph that a destroy runs backwards:
// control plane, access, the add-ons that nodes need, compute, and then the add-ons that need nodes.
func Construct(s *component.Scope, args Args) Outputs {
	s.Register()
	state.Open(s, "-lateState")
	aws := awsversion.Resolve(s, awsversion.Major{})
	spec, endpoints := preflight(s, args)
	plane := controlplane.Build(s, spec)
	s.Report(args.checkMode(plane.Mode))
	if plane.Name.Unknown {
		s.Report(args.CheckCreator(findCreator(s, args)))
	}

	args, ignored := classic.PlanInputs(plane.Defaults, args)
	grants, problems := args.PlanMappings(plane.Defaults)
	s.Report(ignored, problems)
	args.AddonRefresh = addon.ResolveRefresh(s, args.AddonRefresh, plane.Defaults)
	addons := resolveNodeAddons(s, args, plane)
	cluster := findInfo(s, args, plane, grants, addons)
	cluster.AWSVersion = aws.If(s.AWSProvider.Absent())
	cluster.Endpoints = endpoints.Made
	cluster.NoteCreation(s)
	if plane.Replaced {
		cluster.NoteReplacement(s)
	}

	base := buildBase(s, args, plane, cluster, endpoints)
	granted := access.ResolveAdopted(s, planGrants(args, grants, plane.Origin, base))
	saveChoices(s, args, cluster, addons, base)
	admitted := buildAccess(s, args, plane, cluster, granted, base.kubernetes)
	ready := buildForNodes(s, args, plane, cluster, addons, base, admitted)
	cluster.NodesNeed = input.Of(append(ready.needed, base.endpoints...))

	own := buildCompute(s, args, cluster, base, ready.profile, admitted)
	cluster.HasCompute = input.Of(own.runsSystemPods || own.runsDNSOnFargate)
	cluster.CoreDNS, cluster.CoreDNSVersion = buildCoreDNS(s, args, plane, cluster, own)
	// This keeps the cluster busy for many minutes, in which EKS refuses some other changes to it.
	buildLogin(s, args.IdentityProvider, cluster)
	return findOutputs(s, args, cluster, built{aws, plane, base, admitted, ready, own})
}

// findInfo is what node groups and add-ons are told of the cluster, as far as that is settled before they exist.
func findInfo(
	s *component.Scope, args Args, plane controlplane.ControlPlane, grants access.Args, addons nodeAddons,
) clusterinfo.Info {
	info := args.placedIn(plane.Network)
	info.Component, info.AWSProvider = s.Self().URN(), s.AWSProvider
	info.EKSCluster, info.ControlPlane = plane.Ref, plane.ControlPlane
	info.SecurityGroup = plane.SecurityGroup.Ref
	info.DefaultsName = input.Of(plane.Defaults.Name)
	info.FormerNames = input.NonEmpty(input.Of(s.FormerNames()))
	info.Governance = args.Governance
	info.Tags, info.NodeSecurityGroupTags = args.Tags, args.NodeSecurityGroupTags
	info.Credentials = input.First(args.Credentials, input.Of(clusterinfo.FindProviderCredentials(s)))
	info.Proxy, info.PublicIPAddress = args.Proxy, args.PublicIPAddress
	info.BarredRoles = grants.FindBarredRoles(s)
	info.FargateNamespaces = planFargateNamespaces(planFargate(s.Name, args))
	info.MappedRoles = grants.FindMappedRoles(s, plane.ARN)
	info.CNI = input.Of(addons.forNodes)
	info.PodIdentityAgent, info.AddonRefresh = args.PodIdentityAgent, args.AddonRefresh
	info.NodePolicies = args.ExtraNodePolicies
	info.HasOIDCProvider = input.Of(true).If(input.MayBeTrue(args.CreateOIDCProvider))
	info.CreatorHasNoEntry = input.Of(true).If(!args.CreatorIsAdmin.Or(true).V)
	return info
}

// placedIn describes a cluster of which only the network is known.
func (args Args) placedIn(placed controlplane.Network) (info clusterinfo.Info) {
	info.VpcID, info.SubnetIDs, info.ControlPlaneZones = placed.VpcID, placed.SubnetIDs, placed.Zones
	info.PublicSubnetIDs, info.PrivateSubnetIDs = args.PublicSubnetIDs, args.PrivateSubnetIDs
	return info
}

// base is what needs the cluster, but no access to it.
type base struct {
	kubernetes, oidcProvider component.Child
	nodeSecurity             securitygroup.Nodes
	nodeRoles                nodeRoles
	fargate                  []fargateProfile
	imageOS                  nodeos.OS
	hybridRole               role.Role
	endpoints                []urn.URN
}

func buildBase(
	s *component.Scope, args Args, plane controlplane.ControlPlane, cluster clusterinfo.Info,
	endpoints vpcendpoint.Plan,
) (b base) {
	s.Parallel(
		func() { b.kubernetes = buildKubernetesProvider(s, args, cluster, plane) },
		func() { b.oidcProvider = buildOIDCProvider(s, args.CreateOIDCProvider, cluster) },
		func() { controlplane.FinishSecurityGroups(s, args.NetworkArgs, cluster, plane.SecurityGroup) },
		func() { b.nodeSecurity = buildNodeSecurity(s, cluster, plane.SecurityGroup.Skipped) },
		func() { b.nodeRoles = buildNodeRoles(s, args, cluster, plane.History.Ever) },
		func() { b.imageOS = findImageOS(s, args, plane.Defaults) },
		func() { b.fargate = buildFargateRoles(s, args, cluster) },
		func() { b.hybridRole = buildHybridRole(s, args, cluster) },
		func() { b.endpoints = vpcendpoint.Build(s, endpoints, args.Tags) },
	)
	return b
}

func buildNodeSecurity(s *component.Scope, cluster clusterinfo.Info, skipped bool) securitygroup.Nodes {
	if skipped {
		return securitygroup.Nodes{}
	}
	groupTags, problems := securitygroup.PlanNodeTags(cluster)
	s.Report(problems)
	return securitygroup.BuildForNodes(s, cluster, groupTags)
}

// forNodes is what comes between access and the first node.
type forNodes struct {
	profile        clusterinfo.Profile
	storageClasses map[string]input.Value[input.Ref]
	cni            component.Child
	// needed must exist before any node does.
	needed []urn.URN
}

func buildForNodes(
	s *component.Scope, args Args, plane controlplane.ControlPlane, cluster clusterinfo.Info,
	addons nodeAddons, b base, admitted admission,
) (ready forNodes) {
	provider := output.Provider(b.kubernetes.Ref())
	s.Parallel(
		func() { ready.profile = buildProfile(s, args, cluster, b.nodeRoles, admitted.all) },
		func() {
			ready.storageClasses = declareStorageClasses(s, planStorageClasses(args), provider, admitted.all)
		},
		func() {
			ready.cni, ready.needed = buildNodeAddons(s, args, cluster, addons, plane.ServiceRole, provider, admitted)
		},
	)
	return ready
}
