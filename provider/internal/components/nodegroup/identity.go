package nodegroup

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/nodeos"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/impact"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/joining"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/nodeimage"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/running"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/securitygroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// BuildRole creates a role with what a node needs to join a cluster.
func BuildRole(
	s *component.Scope, cluster clusterinfo.Info,
	governance role.Governance, extra input.Value[[]string], roleTags tags.Tags,
) role.Role {
	spec := planRole(cluster, governance, roleTags, lookup.Partition(s))
	reportNewPath(s, cluster, spec.RolePath)
	return role.Build(s, spec.WithExtra(extra, cluster.NodePolicies))
}

func planRole(
	cluster clusterinfo.Info, governance role.Governance, roleTags tags.Tags, partition role.Partition,
) role.Spec {
	spec := role.Spec{
		Purpose:    rolePurpose,
		Service:    role.EC2,
		Policies:   input.Of([]string{"AmazonEKSWorkerNodePolicy", "AmazonEC2ContainerRegistryReadOnly"}),
		Governance: governance.Over(cluster.Governance),
		Tags:       roleTags,
	}
	if !cluster.CNI.V.HasOwnRole.V {
		spec.Policies.V = append(spec.Policies.V, role.CNIPolicy)
		ipv6 := role.CNIPolicyForIPv6(partition).If(cluster.ServesIPv6())
		spec.Inline = map[string]input.Value[string]{"cni-ipv6": ipv6}
	}
	return spec
}

// resolveRole identifies the role that the program gives. It is the zero Role if it gives none.
func (o Options) resolveRole(s *component.Scope, profile clusterinfo.Profile) (given role.Role) {
	switch {
	case !o.NodeRole.Absent():
		given = role.ResolveRef(s, o.NodeRole)
	case !o.NodeRoleARN.Absent():
		given = role.ResolveARN(s, o.NodeRoleARN)
	case !profile.Ref.Absent() || !profile.Name.Absent():
		given = role.ResolveProfile(s, profile.Ref, profile.Name)
	default:
		role.ReportExtra(s, o.ExtraPolicies)
		return role.Role{}
	}
	s.Report(o.checkGivenRole(given))
	return given
}

func (o Options) checkGivenRole(given role.Role) input.Problems {
	problems := o.CheckUnused()
	if len(o.ExtraPolicies.V) > 0 {
		problems.Refuse(o.ExtraPolicies, "go only on a role that this group creates, and it runs under another; "+
			"if that is the Cluster's, set extraNodePolicies there, and otherwise attach them to your role")
	}
	if given.Distrusts(role.EC2) {
		problems.Refuse(given.Name, "the role's trust policy does not name EC2, so no node can assume it; "+
			"allow sts:AssumeRole for ec2.amazonaws.com")
	}
	return problems
}

// expectRole must come before the group's first child.
func (g spec) expectRole(s *component.Scope, given role.Role, system nodeos.OS) {
	if !input.IsFalse(g.ManageNodeAccess) {
		access.Expect(s, access.NodeOf(given, system))
	}
}

// buildIdentity gives a group with no role one of its own, and lets the role in.
// It lists all that must exist before the first node does.
func (g spec) buildIdentity(s *component.Scope, nodeRole role.Role, system nodeos.OS) (role.Role, []urn.URN) {
	if nodeRole.Name.Absent() {
		nodeRole = BuildRole(s, g.cluster, g.Governance, g.ExtraPolicies, g.allTags())
	}
	node := access.NodeOf(nodeRole, system)
	needed := slices.Concat(g.cluster.NodesNeed.V, node.ARN.Deps)
	if input.IsFalse(g.ManageNodeAccess) {
		return nodeRole, needed
	}
	return nodeRole, append(needed, access.Ensure(s, g.cluster, node))
}

const rolePurpose, profileSuffix = "instanceRole", "-instanceProfile"

// BuildProfile creates an instance profile for a role.
func BuildProfile(
	s *component.Scope, cluster clusterinfo.Info, nodeRole role.Role, path input.Value[string], profileTags tags.Tags,
) component.Child {
	last := state.Profile.Settled(s)
	reportNewPath(s, cluster, path)
	isSame := input.Equal(last.Name, nodeRole.ExpectedName())
	if last.Name.Given && (!isSame || state.AfterFailure(s)) {
		// keepFormer needs the answers from before the profile has another role, as a preview gets them.
		lookup.ForCheck(s, input.Path(s.Name), func(s *component.Scope) input.Value[[]running.Nodes] {
			return input.Of(running.FindUnmanaged(s, cluster.Name))
		})
	}
	return declareProfile(s, nodeRole, path, profileTags)
}

// reportNewPath refuses one under running instances, since it replaces their profile and their role.
func reportNewPath(s *component.Scope, cluster clusterinfo.Info, path input.Value[string]) {
	if !input.Differ(state.Profile.Settled(s).Path, path.Or("/")) {
		return
	}
	name := input.Read[string](s.SavedChild(profileToken, s.Name+profileSuffix).Get("name"))
	for _, nodes := range running.FindUnmanaged(s, cluster.Name) {
		if nodes.Profile == name {
			s.Report(input.Refusal.At(input.Path(cmp.Or(path.Path, "rolePath")), "would delete the instance profile "+
				"under %s; change it back, and declare a new group with this path, "+
				"or scale this one to zero first", impact.Count(input.Of(len(nodes.Instances)))))
		}
	}
}

func declareProfile(
	s *component.Scope, nodeRole role.Role, path input.Value[string], profileTags tags.Tags,
	options ...pulumi.ResourceOption,
) component.Child {
	kept := planProfileRole(state.Profile.Settled(s), nodeRole)
	kept.Path = path.Or("/")
	state.Profile.Set(s, kept)
	return component.New(s, iam.NewInstanceProfile, s.Name+profileSuffix, &iam.InstanceProfileArgs{
		Role: output.String(nodeRole.ExpectedName()),
		Path: output.String(path),
		Tags: output.StringMap(profileTags),
	}, append(options, pulumi.ReplacementTrigger(output.String(kept.Trigger)))...)
}

// planProfileRole replaces the profile of a role that was recreated under the same name.
// Deleting the role took it out of the profile, and the AWS provider sees no change that would put it back.
func planProfileRole(last state.ProfileRole, nodeRole role.Role) state.ProfileRole {
	now := state.ProfileRole{
		Name:    nodeRole.ExpectedName(),
		ID:      nodeRole.UniqueID.Expected(),
		Trigger: last.Trigger.Or("first"),
	}
	if input.Equal(last.Name, now.Name) && (nodeRole.Name.Unknown || input.Differ(last.ID, now.ID)) {
		now.Trigger = input.Value[string]{V: now.ID.V, Meta: input.Meta{Given: true, Unknown: now.ID.Unknown}}
	}
	return now
}

// Provisioned is the identity of nodes that a controller launches, and that are in no group.
type Provisioned struct {
	Role role.Role
	// ProfileName waits for all that must exist before a node does, and until the last has gone.
	ProfileName input.Value[string]
}

// ResolveProvisioned chooses and checks the subnets of such nodes, as a group's are.
func ResolveProvisioned(
	s *component.Scope, cluster clusterinfo.Info, subnets, securityGroups input.Value[[]string], rules JoiningOptions,
) input.Value[[]string] {
	// pulumi-eks has no such nodes, so there is nothing classic to stay true to.
	cluster.DefaultsName = input.Of(defaults.ForNewClusters.Name)
	s.Report(checkCluster(cluster, input.Of(nodeos.Default)))
	securitygroup.ReportMissing(s, cluster.VpcID, input.Items(securityGroups)...)
	g := spec{kind: provisioned, subnetIDs: subnets, cluster: cluster}
	chosen := g.resolveSubnets(s, nodeimage.Hardware{})
	// The controller replaces the nodes that no longer fit, so an edit of either input launches nodes as a roll does.
	inputOf := func(path string) string { return path[:strings.IndexAny(path+".", ".[")] }
	launches := state.IsNew(s) || state.IsEdited(s, inputOf(subnets.Path), inputOf(securityGroups.Path))
	joining.Report(s, cluster, joining.Nodes{
		Options: rules, Kind: g.kind.toJudge(), Launches: launches, Subnets: chosen,
		SecurityGroups: input.First(securityGroups, input.List(cluster.PrimarySecurityGroupID)),
		Machines:       joining.Machines{Template: input.Of(awsread.Template{})},
	})
	return chosen
}

// BuildProvisioned creates their role, lets it into the cluster, and puts it in an instance profile.
func BuildProvisioned(
	s *component.Scope, cluster clusterinfo.Info,
	governance role.Governance, policies input.Value[[]string], allTags tags.Tags,
) Provisioned {
	created := BuildRole(s, cluster, governance, policies, allTags)
	nodeRole, needed := spec{cluster: cluster}.buildIdentity(s, created, nodeos.Default)
	path := governance.Over(cluster.Governance).RolePath
	profile := BuildProfile(s, cluster, nodeRole.After(needed...), path, allTags)
	return Provisioned{Role: nodeRole, ProfileName: profile.ID()}
}
