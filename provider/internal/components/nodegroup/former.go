package nodegroup

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/running"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// This file keeps what a component has stopped using for as long as nodes still run on it. An update does not wait
// for an instance refresh, and an instance takes up to an hour to follow its profile to another role.

const (
	ownRoleToken    = role.ServiceRoleToken + urn.TypeDelimiter + "aws:iam/role:Role"
	profileToken    = "aws:iam/instanceProfile:InstanceProfile"
	attachmentToken = "aws:iam/rolePolicyAttachment:RolePolicyAttachment"
	inlineToken     = "aws:iam/rolePolicy:RolePolicy"
	scalingToken    = "aws:autoscaling/group:Group"
	keptUntil       = "is kept until the next update after the nodes that use it have gone"
)

// CustomPolicySuffix follows a Cluster's name in that of the inline policy on its node role.
const CustomPolicySuffix = "-EKSWorkerCustomPolicy"

// ownGroups says what becomes of the component's own nodes in this update.
type ownGroups struct {
	// staying is an Auto Scaling group whose old instances outlast the update.
	staying input.Value[string]
	// unmanaged is the group's role, if the program leaves its access to others.
	unmanaged role.Role
	// profile is the instance profile that a self-managed group is given, and role the name of the role that it has.
	profile, role input.Value[string]
}

func (g spec) planOwnGroups(nodeRole role.Role) (own ownGroups) {
	if input.IsFalse(g.ManageNodeAccess) {
		own.unmanaged = nodeRole
	}
	return own
}

func (own ownGroups) parting(roleName string, isSwapped bool) access.Parting {
	switch {
	case own.unmanaged.Name.V == roleName:
		return access.Unmanaged
	case isSwapped:
		return access.Swapped
	}
	return access.Dropped
}

// KeepFormer is for a Cluster with no default group. It returns what must outlast the nodes.
func KeepFormer(s *component.Scope, cluster clusterinfo.Info) []urn.URN {
	return keepFormer(s, cluster, ownGroups{})
}

// keepFormer must follow all else that lets a role in or makes a profile.
func keepFormer(s *component.Scope, cluster clusterinfo.Info, own ownGroups) (kept []urn.URN) {
	former := access.FindFormer(s, cluster)
	if len(former) > 0 && s.Type != clusterinfo.Token {
		state.FormerRoles.Set(s, input.List(former...))
	}
	hadProfile := state.Profile.Last(s).Name.Given || state.IsUnsettled(s)
	var profile savedProfile
	if name := s.Name + profileSuffix; hadProfile && !s.HasChild(name) {
		profile = input.Read[savedProfile](property.New(s.SavedChild(profileToken, name)))
	}
	// Only an update that failed can have given running instances a role that the state does not list.
	inDoubt := own.staying.Given && state.AfterFailure(s) && own.unmanaged.Name.Absent()
	before := findSwapFacts(s, own.profile)
	leavers := before.findLeavers(s, cluster, own)
	state.PassingRoles.Set(s, input.Value[[]string]{})
	if len(former)+len(leavers) == 0 && profile.Name.Absent() && !inDoubt || s.Err() != nil {
		return nil
	}
	all, dependents := findNodes(s, cluster, own)
	if inDoubt {
		former = append(former, findRolesOf(s, cluster, own.staying.V, all.V)...)
	}
	swapped := resolveSwaps(s, before, slices.Concat(former, leavers), all)
	roles := map[string]role.Role{}
	for _, name := range former {
		// The stack's other groups keep their own access, but cannot keep a role that this component made.
		users := dependents
		if findIsOwnRole(s, name) {
			users = all
		}
		_, isKept := roles[name.V]
		if !isKept && (swapped.Has(name.V) || users.mayHave(func(n running.Nodes) bool { return n.HasRole(name.V) })) {
			roles[name.V] = buildFormerRole(s, cluster, name)
			kept = append(kept, access.Keep(s, cluster, roles[name.V], own.parting(name.V, swapped.Has(name.V)))...)
		}
	}
	for _, name := range leavers {
		if _, isKept := roles[name.V]; isKept || !swapped.Has(name.V) || access.HasLetIn(s, cluster, name.V) {
			continue
		}
		isOwn := findIsOwnRole(s, name)
		roles[name.V] = buildFormerRole(s, cluster, name)
		if own.unmanaged.Name.Absent() {
			kept = append(kept, access.Keep(s, cluster, roles[name.V], access.Swapped)...)
		} else if isOwn {
			s.Report(input.Warning.At(input.Path("nodeRole"), "the role %q "+keptUntil+", or have had an hour to "+
				"follow their instance profile to its new role", name))
			kept = append(kept, roles[name.V].ARN.Deps...)
		}
	}
	if profile.Name.Given && all.mayHave(func(n running.Nodes) bool { return n.Profile == profile.Name.V }) {
		nodeRole, isKept := roles[profile.Role.V]
		if !isKept {
			nodeRole = buildFormerRole(s, cluster, profile.Role)
		}
		s.Report(input.Warning.At(input.Path(s.Name+profileSuffix), keptUntil))
		asItIs := pulumi.IgnoreChanges([]string{"path", "tags"})
		kept = append(kept, declareProfile(s, nodeRole, profile.Path, profile.Tags, asItIs).URN())
	}
	return kept
}

// nodeList is unknown if AWS cannot be asked.
type nodeList input.Value[[]running.Nodes]

func (l nodeList) mayHave(isOne func(running.Nodes) bool) bool {
	return l.Unknown || slices.ContainsFunc(l.V, isOne)
}

type savedProfile struct {
	Name input.Value[string] `pulumi:"name"`
	Role input.Value[string] `pulumi:"role"`
	Path input.Value[string] `pulumi:"path"`
	Tags tags.Tags           `pulumi:"tags"`
}

// findIsOwnRole reports whether the component made a role, and has not registered it in this update.
func findIsOwnRole(s *component.Scope, name input.Value[string]) bool {
	child := s.Name + "-" + rolePurpose + "-role"
	return !s.HasChild(child) && input.Read[string](s.SavedChild(ownRoleToken, child).Get("name")) == name.V
}

// buildFormerRole registers such a role again, as it is.
func buildFormerRole(s *component.Scope, cluster clusterinfo.Info, name input.Value[string]) role.Role {
	if !findIsOwnRole(s, name) {
		return role.FindByName(s, name)
	}
	spec := planRole(cluster, role.Governance{}, tags.Tags{}, lookup.Partition(s))
	spec = spec.WithExtra(findAttached(s, name), cluster.NodePolicies)
	spec.AsItIs = true
	kept, inline := role.Build(s, spec), s.Name+CustomPolicySuffix
	if saved := s.SavedChild(inlineToken, inline); saved.Len() > 0 && !s.HasChild(inline) {
		document := input.Read[input.Value[string]](saved.Get("policy"))
		kept = kept.After(role.DeclareInline(s, inline, kept.Name, document).URN())
	}
	return kept
}

// findAttached lists the policies that the component has put on its role. A program that gives another role cannot go
// on listing them.
func findAttached(s *component.Scope, name input.Value[string]) input.Value[[]string] {
	var policies []input.Value[string]
	for _, saved := range s.SavedWith(attachmentToken, "role", name.V) {
		if strings.Contains(string(saved.URN.QualifiedType()), role.ServiceRoleToken) {
			policies = append(policies, input.Read[input.Value[string]](saved.Outputs.Get("policyArn")))
		}
	}
	slices.SortFunc(policies, func(a, b input.Value[string]) int { return strings.Compare(a.V, b.V) })
	return input.List(policies...)
}

// findNodes lists the cluster's nodes, but for those of the component's own that this update deletes. Its dependents
// are those of them that are in no other group of the stack that lets its nodes in itself.
func findNodes(s *component.Scope, cluster clusterinfo.Info, own ownGroups) (all, dependents nodeList) {
	if !cluster.Name.Known() {
		return all, dependents
	}
	staying := []string{own.staying.V}
	if own.unmanaged.Name.Given {
		staying = append(staying, findLastManaged(s).name.V)
	}
	reliant := slices.Clone(staying)
	for _, token := range access.GroupTokens {
		for _, group := range s.SavedOfType(token) {
			if state.NodeRoles.In(group.Outputs).Absent() && group.URN != s.Self().URN() {
				managed := input.Read[ManagedOutputs](property.New(group.Outputs)).NodeGroup
				scaling := input.Read[Data](property.New(group.Outputs)).AutoScalingGroup
				reliant = append(reliant, splitID(input.IDOf(managed)).name.V, input.IDOf(scaling).V)
			}
		}
	}
	saved := func(token string) (names []string) {
		for _, group := range s.SavedOfType(token) {
			// A managed group's ID begins with its cluster, and is all that one whose creation failed has.
			id := input.Read[string](group.Outputs.Get("id"))
			names = append(names, id[strings.Index(id, ":")+1:])
		}
		return names
	}
	outside := func(managed, scaling, except []string) nodeList {
		except = append(except, "")
		managed, scaling = running.Without(managed, except), running.Without(scaling, except)
		return nodeList(lookup.ForCheck(s, input.Path(s.Name), func(s *component.Scope) input.Value[[]running.Nodes] {
			return input.Of(running.FindOutside(s, running.Find(s, cluster.Name), managed, scaling))
		}))
	}
	return outside([]string{findLastManaged(s).name.V}, []string{FindLastScalingGroup(s).V}, staying),
		outside(saved(managedToken), saved(scalingToken), reliant)
}

// findRolesOf names the roles of a group's instances that the component has not let in.
func findRolesOf(
	s *component.Scope, cluster clusterinfo.Info, group string, all []running.Nodes,
) (names []input.Value[string]) {
	members := lookup.ForCheck(s, input.Path(s.Name), func(s *component.Scope) input.Value[[]string] {
		return input.Of(running.FindMembers(s, group))
	})
	for _, nodes := range all {
		name := input.Of(arn.Name(nodes.RoleARN))
		isOwn := len(running.Without(nodes.Instances, members.V)) < len(nodes.Instances)
		if isOwn && !access.HasLetIn(s, cluster, name.V) {
			names = append(names, name)
		}
	}
	return names
}
