package clusterinfo

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

const (
	// Token is the Cluster component's type.
	Token = "eks:index:Cluster"
	// ResourceSuffix follows the component's name in the name of its EKS cluster.
	ResourceSuffix = "-eksCluster"

	resourceType = "aws:eks/cluster:Cluster"
)

// Target says which cluster a component belongs to.
type Target struct {
	Cluster     input.Value[input.Either[input.Ref, Core]] `pulumi:"cluster,open" ref:"eks:index:Cluster"`
	ClusterName input.Value[string]                        `pulumi:"clusterName"`
}

// Core is what we read of a Cluster's core output.
type Core struct {
	Placement
	Profile Profile `pulumi:"nodeGroupOptions"`
}

// Resolve describes a component's cluster, and settles its doubts by that cluster's defaults.
func Resolve(s *component.Scope, target Target) Info {
	ref, core := target.Cluster.V.Simple, target.Cluster.V.Object
	var info Info
	switch {
	case target.Cluster.Absent() && target.ClusterName.Absent():
		s.Refuse(target.Cluster, "is required: give the Cluster or its core output, or clusterName for a cluster made elsewhere")
		info = fromElsewhere(s, input.Unknown[string](), defaults.Secure)
	case target.Cluster.Absent():
		info = ByName(s, target.ClusterName, defaults.Secure)
	case ref.Known() && !s.InStack(ref.V.URN):
		s.Refuse(ref, "belongs to another stack; export the cluster's name from there and give it as clusterName")
		info = fromElsewhere(s, input.Unknown[string](), defaults.Secure)
	case ref.Known():
		info = FromComponent(s, ref.V.URN)
	case core.V.EKSCluster.Known():
		info = fromCore(s, core.V)
	case core.V.EKSCluster.Absent():
		s.Refuse(core, "must be a Cluster, its core output, or an object whose cluster field is the EKS cluster resource; or give clusterName instead")
		fallthrough
	default:
		// In a first preview core is unknown as a whole, but it still says which Cluster it came from.
		info = ByName(s, input.Unknown[string](target.Cluster), defaults.Secure)
	}
	if input.Differ(target.ClusterName, info.Name) {
		s.RefuseIfStrict(target.ClusterName, "names another cluster than cluster does; remove one of them")
		info.Name = target.ClusterName
	}
	s.SetStrict(info.Defaults().Strict)
	return info
}

// ByName describes a cluster by name. One that has no birth tag, and is no Cluster of this stack, gets the given defaults.
func ByName(s *component.Scope, name input.Value[string], untagged defaults.Set) Info {
	// The name of a cluster in this stack leads to that cluster, which knows about the update under way.
	// So does a name that is written out, if the program waits for the cluster.
	origins := name.Meta
	if name.Known() {
		origins = name.After(s.DependsOn...).Meta
	}
	components := s.DependenciesOfType(origins, Token)
	var bare []urn.URN
	for _, resource := range s.DependenciesOfType(origins, resourceType) {
		if parent := componentAround(resource); parent == "" {
			bare = append(bare, resource)
		} else if !slices.Contains(components, parent) {
			components = append(components, parent)
		}
	}
	var candidates []Info
	for _, candidate := range components {
		candidates = append(candidates, FromComponent(s, candidate))
	}
	for _, candidate := range bare {
		candidates = append(candidates, fromResource(s, candidate, untagged))
	}
	candidates = slices.DeleteFunc(candidates, func(info Info) bool { return input.Differ(info.Name, name) })
	if at := slices.IndexFunc(candidates, func(info Info) bool { return name.Known() && info.Name.Known() }); at >= 0 {
		return candidates[at]
	}
	if len(candidates) == 1 {
		return candidates[0]
	}
	return fromElsewhere(s, name, untagged)
}

// FromComponent reads what a Cluster of this stack has published.
func FromComponent(s *component.Scope, cluster urn.URN) Info {
	published := component.Read[struct {
		Core  Core               `pulumi:"core"`
		Facts input.Value[Facts] `pulumi:"facts"`
	}](s, cluster)
	core := published.Core
	if published.Facts.Absent() && core.EKSCluster.Known() {
		// A targeted update can leave a Cluster with the outputs that pulumi-eks gave it.
		return core.over(fromResource(s, core.EKSCluster.V.URN, defaults.Classic))
	}
	info := Info{Placement: core.Placement, Facts: published.Facts.V, Profile: core.Profile, Component: cluster}
	info.Name = info.Name.After(core.EKSCluster.V.URN)
	info.DefaultsName = input.Of(cmp.Or(info.DefaultsName.V, defaults.Secure.Name))
	return info
}

// FromEKS describes a cluster given as its EKS resource.
func FromEKS(s *component.Scope, ref input.Value[input.Ref]) Info {
	switch {
	case !ref.Known() || !s.InStack(ref.V.URN):
		return ByName(s, input.IDOf(ref), defaults.Classic)
	case componentAround(ref.V.URN) != "":
		return FromComponent(s, componentAround(ref.V.URN))
	}
	return fromResource(s, ref.V.URN, defaults.Classic)
}

func fromCore(s *component.Scope, core Core) Info { return core.over(FromEKS(s, core.EKSCluster)) }

// over lets a core that the program built or edited have its way.
func (core Core) over(info Info) Info {
	if !core.SubnetIDs.Absent() {
		info.SubnetIDs, info.PublicSubnetIDs, info.PrivateSubnetIDs = core.SubnetIDs, core.PublicSubnetIDs, core.PrivateSubnetIDs
	}
	info.PublicSubnetIDs = input.First(core.PublicSubnetIDs, info.PublicSubnetIDs)
	info.PrivateSubnetIDs = input.First(core.PrivateSubnetIDs, info.PrivateSubnetIDs)
	info.VpcID = input.First(core.VpcID, info.VpcID)
	info.SecurityGroup, info.Profile = core.SecurityGroup, core.Profile
	info.Tags, info.NodeSecurityGroupTags = core.Tags, core.NodeSecurityGroupTags
	return info
}

func fromResource(s *component.Scope, resource urn.URN, untagged defaults.Set) Info {
	state := component.Read[State](s, resource)
	info := state.Describe(s).info(s, untagged)
	info.EKSCluster = input.Of(input.Ref{URN: resource, ID: info.Name})
	return info
}

func fromElsewhere(s *component.Scope, name input.Value[string], untagged defaults.Set) Info {
	if lookup.Cluster(s, name).Absent() && (!s.Preview() || len(name.Deps) == 0) {
		s.Refuse(name, "there is no EKS cluster named %q in the provider's account and region; deploy it first, or check the provider", name)
	}
	return describeRunning(s, name).info(s, untagged)
}

func (d Described) info(s *component.Scope, untagged defaults.Set) Info {
	return Info{
		Placement: Placement{VpcID: d.VpcID, SubnetIDs: d.SubnetIDs},
		Facts: Facts{
			ControlPlane: d.ControlPlane,
			DefaultsName: input.Of(cmp.Or(d.Birth.V, untagged.Name)),
			AWSProvider:  s.AWSProvider,
			Credentials:  input.Of(ProviderCredentials(s)),
		},
	}
}

// componentAround returns the Cluster whose child an EKS cluster is, or else "".
func componentAround(resource urn.URN) urn.URN {
	parentType, nested := strings.CutSuffix(string(resource.QualifiedType()), urn.TypeDelimiter+resourceType)
	name, named := strings.CutSuffix(resource.Name(), ResourceSuffix)
	if !nested || !named || !strings.HasSuffix(parentType, Token) {
		return ""
	}
	return urn.New(resource.Stack(), resource.Project(), "", tokens.Type(parentType), name)
}
