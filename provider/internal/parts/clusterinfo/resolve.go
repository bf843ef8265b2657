package clusterinfo

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

const (
	// Token is the Cluster component's type.
	Token = "eks:index:Cluster"
	// ResourceSuffix follows the component's name in the name of its EKS cluster.
	ResourceSuffix = "-eksCluster"
	// ResourceType is that resource's type.
	ResourceType = "aws:eks/cluster:Cluster"
)

// Target says which cluster a component belongs to.
type Target struct {
	// The cluster, as the `Cluster` itself or as its `core` output. Give this or `clusterName`.
	Cluster input.Value[input.Either[input.Ref, Core]] `pulumi:"cluster,open" ref:"eks:index:Cluster" type:"CoreData" change:"replaces what this component made, if it names another cluster" section:"Cluster"`
	// The name of a cluster made by another stack or another tool. Its version, network and authentication mode are
	// looked up, so it is enough by itself.
	ClusterName input.Value[string] `pulumi:"clusterName" change:"replaces what this component made, if it names another cluster"`
}

// Core is what we read of a Cluster's core output.
type Core struct {
	Placement
	Profile  Profile             `pulumi:"nodeGroupOptions"`
	Endpoint input.Value[string] `pulumi:"endpoint"`
}

// given is the input that gives the cluster.
func (t Target) given() input.Source {
	if t.Cluster.Absent() {
		return t.ClusterName
	}
	return t.Cluster
}

// Resolve describes the cluster that a target names.
func (t Target) Resolve(s *component.Scope) Info {
	ref, core := t.Cluster.V.Simple, t.Cluster.V.Object
	inStack := s.InStack(ref.V.URN)
	s.Report(t.check(inStack))

	var info Info
	switch untagged := defaults.ForNewClusters; {
	case t.Cluster.Absent() && !t.ClusterName.Absent():
		info = ResolveName(s, t.ClusterName, untagged)
	case ref.Known() && inStack:
		info = FindComponent(s, ref.V.URN)
	case ref.Known() || t.Cluster.Absent():
		info = resolveElsewhere(s, input.Unknown[string](), untagged)
	case core.V.EKSCluster.Known():
		info = core.V.over(ResolveResource(s, core.V.EKSCluster))
		s.Report(core.V.checkSame(info))
	default:
		// In a first preview core is unknown as a whole, but it still says which Cluster it came from.
		info = ResolveName(s, input.Unknown[string](t.Cluster), untagged)
	}
	info, problems := t.planName(info)
	s.Report(problems)
	return info
}

// check needs to know whether a cluster that is given as a resource belongs to this stack.
func (t Target) check(inStack bool) (problems input.Problems) {
	ref, core := t.Cluster.V.Simple, t.Cluster.V.Object
	switch {
	case t.Cluster.Absent() && t.ClusterName.Absent():
		problems.Refuse(t.Cluster, "is required: give the Cluster or its core output, "+
			"or clusterName for a cluster made elsewhere")
	case ref.Known() && !inStack:
		problems.Refuse(ref, "belongs to another stack; "+
			"export the cluster's name from there and give it as clusterName")
	case !t.Cluster.Absent() && !ref.Known() && core.V.EKSCluster.Absent():
		problems.Refuse(core, "must be a Cluster, its core output, "+
			"or an object whose cluster field is the EKS cluster resource; or give clusterName instead")
	}
	return problems
}

// planName lets clusterName win over cluster, as it does in pulumi-eks.
func (t Target) planName(info Info) (_ Info, problems input.Problems) {
	if input.Differ(t.ClusterName, info.Name) {
		problems.RefuseUnlessRunning(t.ClusterName, "names another cluster than cluster does; remove one of them")
		info.Name = t.ClusterName
	}
	return info, problems
}

// ResolveName describes a cluster by name. One that has no birth tag, and is no Cluster of this stack,
// gets the given defaults.
func ResolveName(s *component.Scope, name input.Value[string], untagged defaults.Set) Info {
	candidates := findCandidates(s, name, untagged)
	if len(candidates) > 1 {
		// Clusters in two accounts or regions may share the name.
		if info, found := planCandidate(name, findReachable(s, candidates)); found {
			return info
		}
	}
	if info, found := planCandidate(name, candidates); found {
		return info
	}
	return resolveElsewhere(s, name, untagged)
}

// findCandidates lists the clusters of this stack that a name may mean. They know about the update under way.
func findCandidates(s *component.Scope, name input.Value[string], untagged defaults.Set) (candidates []Info) {
	origins := name.Meta
	if name.Known() {
		// A name that is written out leads to the cluster if the program waits for it.
		origins = name.After(s.DependsOn...).Meta
	}
	components := s.DependenciesOfType(origins, Token)
	var bare []urn.URN
	for _, resource := range s.DependenciesOfType(origins, ResourceType) {
		if parent := componentAround(resource); parent == "" {
			bare = append(bare, resource)
		} else if !slices.Contains(components, parent) {
			components = append(components, parent)
		}
	}
	for _, candidate := range components {
		candidates = append(candidates, FindComponent(s, candidate))
	}
	for _, candidate := range bare {
		candidates = append(candidates, findResource(s, candidate, untagged))
	}
	return candidates
}

// planCandidate picks the cluster that has the name, or else the only one that may get it.
func planCandidate(name input.Value[string], candidates []Info) (_ Info, found bool) {
	var possible []Info
	for _, candidate := range candidates {
		switch {
		case !name.Known() || !candidate.Name.Known():
			possible = append(possible, candidate)
		case name.V == candidate.Name.V:
			return candidate, true
		}
	}
	if len(possible) != 1 {
		return Info{}, false
	}
	return possible[0], true
}

// FindComponent reads what a Cluster of this stack has published.
func FindComponent(s *component.Scope, cluster urn.URN) Info {
	type outputs struct {
		Core  Core               `pulumi:"core"`
		Facts input.Value[Facts] `pulumi:"facts"`
	}
	published := component.Read[outputs](s, cluster)
	core := published.Core
	if published.Facts.Absent() && core.EKSCluster.Known() {
		// A targeted update can leave a Cluster with the outputs that pulumi-eks gave it.
		return core.over(findResource(s, core.EKSCluster.V.URN, defaults.Classic))
	}
	info := Info{Placement: core.Placement, Facts: published.Facts.V, Profile: core.Profile, Component: cluster}
	info.Name = info.Name.After(core.EKSCluster.V.URN)
	info.DefaultsName = input.Of(cmp.Or(info.DefaultsName.V, defaults.ForNewClusters.Name))
	return info
}

// ResolveResource describes a cluster given as its EKS resource.
func ResolveResource(s *component.Scope, ref input.Value[input.Ref]) Info {
	if !ref.Known() || !s.InStack(ref.V.URN) {
		return ResolveName(s, input.IDOf(ref), defaults.Classic)
	}
	if around := componentAround(ref.V.URN); around != "" {
		return FindComponent(s, around)
	}
	return findResource(s, ref.V.URN, defaults.Classic)
}

// over lets a core that the program built or edited have its way.
func (core Core) over(info Info) Info {
	if !core.SubnetIDs.Absent() {
		info.SubnetIDs = core.SubnetIDs
		info.PublicSubnetIDs, info.PrivateSubnetIDs = core.PublicSubnetIDs, core.PrivateSubnetIDs
	}
	info.PublicSubnetIDs = input.First(core.PublicSubnetIDs, info.PublicSubnetIDs)
	info.PrivateSubnetIDs = input.First(core.PrivateSubnetIDs, info.PrivateSubnetIDs)
	info.VpcID = input.First(core.VpcID, info.VpcID)
	info.SecurityGroup, info.Profile = core.SecurityGroup, core.Profile
	info.Tags, info.NodeSecurityGroupTags = core.Tags, core.NodeSecurityGroupTags
	return info
}

// checkSame is for the core of another stack, whose cluster can only be looked up by its name.
func (core Core) checkSame(found Info) (problems input.Problems) {
	if found.EKSCluster.Absent() && input.Differ(core.Endpoint, found.Endpoint) {
		problems.Refuse(core.Endpoint, "is not that of the cluster %v in %v, where this component's AWS provider "+
			"acts; give it a provider for the cluster's account and region", found.Name, found.foundIn)
	}
	return problems
}

func findResource(s *component.Scope, resource urn.URN, untagged defaults.Set) Info {
	info := findInfo(s, FindDescribed(s, component.Read[State](s, resource)), untagged)
	info.EKSCluster = input.Of(input.Ref{URN: resource, ID: info.Name})
	return info
}

func resolveElsewhere(s *component.Scope, name input.Value[string], untagged defaults.Set) Info {
	s.Report(checkExists(name, lookup.Cluster(s, name), s.Preview()))
	info := findInfo(s, FindRunning(s, name), untagged)
	if info.foundIn = info.location(); name.Known() && !info.foundIn.Known() {
		// The update may yet create the cluster.
		info.foundIn = findLocation(s)
	}
	return info
}

// checkExists lets a preview pass over a name that comes from a resource, which the update may yet create.
func checkExists(name input.Value[string], found input.Value[eks.LookupClusterResult], preview bool) input.Problems {
	var problems input.Problems
	if found.Absent() && (!preview || len(name.Deps) == 0) {
		problems.Refuse(name, "there is no EKS cluster named %q in the provider's account and region; "+
			"deploy it first, or check the provider", name)
	}
	return problems
}

// findInfo completes the description of a cluster that has published nothing.
func findInfo(s *component.Scope, d Described, untagged defaults.Set) Info {
	return Info{
		Untagged:  !d.Birth.Known(),
		Placement: Placement{VpcID: d.VpcID, SubnetIDs: d.SubnetIDs},
		Facts: Facts{
			ControlPlane: d.ControlPlane,
			DefaultsName: input.Of(cmp.Or(d.Birth.V, untagged.Name)),
			AWSProvider:  s.AWSProvider,
			Credentials:  input.Of(FindProviderCredentials(s)),
		},
	}
}

// componentAround returns the Cluster whose child an EKS cluster is, or else "".
func componentAround(resource urn.URN) urn.URN {
	parentType, nested := strings.CutSuffix(string(resource.QualifiedType()), urn.TypeDelimiter+ResourceType)
	name, named := strings.CutSuffix(resource.Name(), ResourceSuffix)
	if !nested || !named || !strings.HasSuffix(parentType, Token) {
		return ""
	}
	return urn.New(resource.Stack(), resource.Project(), "", tokens.Type(parentType), name)
}
