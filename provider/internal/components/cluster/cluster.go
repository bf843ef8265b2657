// Package cluster builds the Cluster component: a control plane, and all that it needs before node groups can join.
package cluster

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/nodegroup"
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
	if state.IsAdopted(s) {
		args = planImported(args)
	}
	aws := awsversion.Resolve(s, awsversion.Major{})
	asked, endpoints := preflight(s, args)
	sayWhatFollows(s, args, asked.Last)
	controlplane.SayWhatDefaultsAdd(s, asked)
	c := resolveSpec(s, args, controlplane.Build(s, asked), aws, endpoints)
	base := c.buildBase(s, endpoints)
	grants := access.Resolve(s, planGrants(args, c.grants, c.plane.Adopted, base), findLastEntries(s))
	c.saveChoices(s, base)
	admitted := c.buildAccess(s, grants, base.kubernetes)
	ready := c.buildForNodes(s, base, admitted)
	c.reportServerless(s, base.fargate)
	own := c.buildCompute(s, base, ready, admitted)
	dns := c.buildCoreDNS(s, own)
	capabilityRoles := buildCapabilities(s, args.Capabilities.V, c.info)
	// This keeps the cluster busy for many minutes, in which EKS refuses some other changes to it.
	buildLogin(s, args.IdentityProvider, c.info)
	reportAbandoned(s, args.Name)
	outputs := c.findOutputs(s, built{base, admitted, ready, own, dns})
	outputs.CapabilityRoleARNs = capabilityRoles
	return outputs
}

// spec is all that is settled once the engine has answered for the control plane.
type spec struct {
	Args
	plane  controlplane.ControlPlane
	aws    awsversion.Major
	grants access.Args
	addons nodeAddons
	// info is what node groups and add-ons are told, as far as that is settled before they exist.
	info clusterinfo.Info
}

func resolveSpec(
	s *component.Scope, args Args, plane controlplane.ControlPlane, aws awsversion.Major, endpoints vpcendpoint.Plan,
) spec {
	args, ignored := classic.PlanInputs(plane.Defaults, args)
	grants, problems := args.PlanMappings(plane.Defaults)
	s.Report(args.checkMode(plane.Mode), ignored, problems)
	if plane.Name.Unknown {
		s.Report(args.CheckCreator(findCreator(s, args)))
	}
	addons := resolveNodeAddons(s, args, plane)

	info := args.placedIn(plane.Network)
	info.Component, info.AWSProvider = s.Self().URN(), s.AWSProvider
	info.AWSVersion = aws.If(s.AWSProvider.Absent())
	info.EKSCluster, info.ControlPlane = plane.Ref, plane.ControlPlane
	info.SecurityGroup = plane.SecurityGroup.Ref
	info.DefaultsName = input.Of(plane.Defaults.Name)
	info.FormerNames = input.NonEmpty(input.Of(s.FormerNames()))
	info.Governance, info.IgnoreRules = args.Governance, args.IgnoreRules
	info.Tags, info.NodeSecurityGroupTags = args.Tags, args.NodeSecurityGroupTags
	info.Credentials = input.First(args.Credentials, input.Of(clusterinfo.FindProviderCredentials(s)))
	info.Proxy, info.PublicIPAddress = args.Proxy, args.PublicIPAddress
	info.BarredRoles = grants.FindBarredRoles(s)
	info.FargateNamespaces = planFargateNamespaces(planFargate(s.Name, args))
	info.MappedRoles = grants.FindMappedRoles(s, plane.ARN)
	info.CNI = input.Of(addons.forNodes)
	info.PodIdentityAgent, info.Endpoints = args.PodIdentityAgent, endpoints.Made
	info.AddonRefresh = addon.ResolveRefresh(s, args.AddonRefresh, plane.Defaults)
	info.NodePolicies, info.ImageRefresh = args.ExtraNodePolicies, args.ImageRefresh
	info.HasOIDCProvider = input.Of(true).If(input.MayBeTrue(args.CreateOIDCProvider))
	info.CreatorHasNoEntry = input.Of(true).If(!args.CreatorIsAdmin.Or(true).V)
	info.Announce(s, plane.Replaced)
	return spec{args, plane, aws, grants, addons, info}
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

func (c spec) buildBase(s *component.Scope, endpoints vpcendpoint.Plan) (b base) {
	s.Parallel(
		func() { b.kubernetes = c.buildKubernetesProvider(s) },
		func() { b.oidcProvider = buildOIDCProvider(s, c.CreateOIDCProvider, c.info) },
		func() { controlplane.FinishSecurityGroups(s, c.NetworkArgs, c.info, c.plane.SecurityGroup) },
		func() {
			if s.Report(securitygroup.CheckNodeTags(c.info)); !c.plane.SecurityGroup.Skipped {
				b.nodeSecurity = securitygroup.BuildForNodes(s, c.info, securitygroup.ResolveNodeTags(s, c.info))
			}
		},
		func() { b.nodeRoles = c.buildNodeRoles(s) },
		func() { b.imageOS = findImageOS(s, c.Args, c.plane.Defaults) },
		func() { b.fargate = buildFargateRoles(s, c.Args, c.info) },
		func() { b.hybridRole = buildHybridRole(s, c.Args, c.info) },
		func() { b.endpoints = vpcendpoint.Build(s, endpoints, c.Tags) },
	)
	return b
}

// saveChoices makes the choices of the later steps now, since the Cluster's last save must come before them all.
// Those steps choose again, and get the same answers. A preview saves nothing, and so leaves it to them.
func (c spec) saveChoices(s *component.Scope, b base) {
	if s.Preview() {
		return
	}
	choose := func(name string, installs bool, version input.Value[string]) func() {
		return func() {
			if installs {
				addon.ResolveCore(s, c.info, name, version)
			}
		}
	}
	hasGroup := c.hasDefaultGroup(c.plane.Defaults)
	mayInstallDNS := hasGroup || len(b.fargate) > 0 || c.CoreDNS.Given || c.addons.takeover.stage != ""
	s.Parallel(
		choose(addon.CNI, c.addons.cni, c.CNI.V.Version),
		choose(addon.KubeProxy, c.addons.kubeProxy, c.KubeProxy.V.Version),
		choose(addon.CoreDNS, mayInstallDNS && !input.IsFalse(c.CoreDNS.V.Enabled), c.CoreDNS.V.Version),
		func() {
			if hasGroup {
				options, _ := planDefaultGroup(c.Args, c.plane.Defaults, true, clusterinfo.Profile{}, findSecurity(b))
				nodegroup.ResolveChoices(s, c.info, options)
			}
		},
	)
	state.Save(s)
}

// forNodes is what comes between access and the first node.
type forNodes struct {
	profile        clusterinfo.Profile
	storageClasses map[string]input.Value[input.Ref]
	cni            component.Child
	// needed must exist before any node does.
	needed input.Value[[]urn.URN]
}

// buildForNodes installs only the add-ons that run on every node, and so wait for none.
func (c spec) buildForNodes(s *component.Scope, b base, admitted admission) (ready forNodes) {
	provider := output.Provider(b.kubernetes.Ref())
	var cni, kubeProxy, agent, policy urn.URN
	s.Parallel(
		func() { ready.profile = c.buildProfile(s, b.nodeRoles, admitted.all) },
		func() {
			ready.storageClasses = declareStorageClasses(s, planStorageClasses(c.Args), provider, admitted.all)
		},
		func() {
			if c.addons.cni {
				options := c.CNI.V.WithPodSubnets(c.addons.podSubnets, c.info.Region())
				options.UsePodIdentity = input.First(input.Of(true).If(c.addons.keepsRole), options.UsePodIdentity)
				nested := s.Nest(addon.CNIToken, s.Name+"-"+addon.CNI, provider)
				installed := addon.BuildCNI(nested, c.info, options, admitted.all)
				nested.Complete(installed)
				ready.cni, cni = nested.Self(), installed.Addon.V.URN
			}
		},
		func() {
			if c.addons.kubeProxy {
				kubeProxy = addon.BuildCore(s, c.info, addon.KubeProxy, c.KubeProxy.V)
			}
		},
		func() {
			if c.PodIdentityAgent.Given {
				agent = addon.EnsureAgent(s, c.info)
			}
		},
		func() {
			// Windows nodes need this policy, and so do security groups for pods.
			needs := c.addons.cni && (c.CNI.V.PodENI.V || c.addons.forNodes.Windows.V)
			if needs && c.ServiceRole.Absent() && c.plane.Defaults.ResourceController {
				policy = role.BuildAttachment(s, c.plane.ServiceRole, "AmazonEKSVPCResourceController").URN()
			}
		},
	)
	needed := []urn.URN{cni, kubeProxy, agent, policy, admitted.configMap.URN()}
	needed = slices.DeleteFunc(needed, func(resource urn.URN) bool { return resource == "" })
	ready.needed = input.Of(append(needed, b.endpoints...))
	return ready
}
