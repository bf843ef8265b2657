package cluster

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/classic"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/policy"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
)

// nodeRoles are the cluster's roles for nodes.
type nodeRoles struct {
	nodeRolesPlan
	roles []role.Role
}

type nodeRolesPlan struct {
	// create means that the Cluster makes the default role.
	create bool
	// isDefault means that there is one role, the default group's, and not the list in instanceRoles.
	isDefault bool
	// hasProfile means that the Cluster creates, or reads, the instance profile of that role.
	hasProfile bool
}

func planNodeRoles(args Args, set defaults.Set, hadRole bool) (plan nodeRolesPlan, problems input.Problems) {
	// pulumi-eks makes a role and a profile even for a group that is given a profile.
	bringsRole := args.groupBringsRole(!classic.Is(set))
	// Other groups may have inherited the role, so it outlives the default group.
	outlives := hadRole && set.KeepNodeRole
	plan.create = args.createsNodeRole(!bringsRole && (!args.SkipDefaultNodeGroup.V || outlives))
	plan.isDefault = plan.create || !args.InstanceRole.Absent()
	plan.hasProfile = plan.isDefault && !bringsRole && (plan.create || args.hasDefaultGroup(set))

	if policy := input.NonZero(args.InstanceRolePolicy); policy.Given && !plan.create {
		problems.RefuseUnlessRunning(policy, "has no effect, since the Cluster creates no node role; "+
			"attach the policy to your own role")
	}
	if args.CreateInstanceRole.V && !plan.create {
		problems.RefuseUnlessRunning(args.CreateInstanceRole, "has no effect beside instanceRole or instanceRoles; "+
			"remove one of them")
	}
	return plan, problems
}

// groupBringsRole reports whether the default group has no use for the cluster's role.
func (args Args) groupBringsRole(profileCounts bool) bool {
	group := args.NodeGroupOptions.V
	namesProfile := group.NamesProfile() || !args.InstanceProfileName.Absent()
	return group.ChoosesRole() || profileCounts && namesProfile
}

func (args Args) createsNodeRole(byDefault bool) bool {
	return args.InstanceRole.Absent() && args.InstanceRoles.Absent() && args.CreateInstanceRole.Or(byDefault).V
}

func (c spec) buildNodeRoles(s *component.Scope) nodeRoles {
	plan, problems := planNodeRoles(c.Args, c.info.Defaults(), c.plane.History.Ever.NodeRole)
	s.Report(problems)
	if plan.create {
		created := nodegroup.BuildRole(s, c.info, c.Governance, c.NodeGroupOptions.V.ExtraPolicies, c.Tags)
		if policy := input.NonZero(c.InstanceRolePolicy); !policy.Absent() {
			inline := role.DeclareInline(s, s.Name+nodegroup.CustomPolicySuffix, created.Name, policy)
			created = created.After(inline.URN())
		}
		return nodeRoles{plan, []role.Role{created}}
	}
	given := c.InstanceRoles.V
	if plan.isDefault {
		given = []input.Value[input.Ref]{c.InstanceRole}
	}
	resolve := func(ref input.Value[input.Ref]) role.Role { return role.ResolveRef(s, ref) }
	return nodeRoles{plan, component.Each(s, given, resolve)}
}

// buildProfile settles the instance profile that self-managed groups inherit.
// It follows access, since running nodes take on a new role as soon as their profile does.
func (c spec) buildProfile(s *component.Scope, node nodeRoles, granted []urn.URN) clusterinfo.Profile {
	group := c.NodeGroupOptions.V
	name := input.First(c.InstanceProfileName, group.InstanceProfileName)
	if !node.hasProfile {
		return clusterinfo.Profile{Ref: group.InstanceProfile, Name: name}
	}
	s.Report(classic.Ignored(group.InstanceProfile.Meta))
	if !name.Absent() {
		return clusterinfo.Profile{Ref: classic.DeclareExistingProfile(s, name).Ref()}
	}
	created := nodegroup.BuildProfile(s, c.info, node.roles[0].After(granted...), c.RolePath, c.info.InheritedTags())
	return clusterinfo.Profile{Ref: created.Ref()}
}

// buildHybridRole gives the zero Role for a cluster with no hybrid nodes.
func buildHybridRole(s *component.Scope, args Args, cluster clusterinfo.Info) role.Role {
	if args.Hybrid.Absent() {
		return role.Role{}
	}
	return role.Build(s, planHybridRole(args.Hybrid.V.TrustAnchorARN, cluster))
}

// planHybridRole is for nodes that get credentials from Systems Manager, or else from a trust anchor.
// https://docs.aws.amazon.com/eks/latest/userguide/hybrid-nodes-creds.html
func planHybridRole(anchor input.Value[string], cluster clusterinfo.Info) role.Spec {
	trust := func(site policy.Site) []policy.Statement {
		if anchor.Absent() {
			return []policy.Statement{policy.Trust("Service", "ssm.amazonaws.com", "AssumeRole").
				If("StringEquals", "aws:SourceAccount", site.Account).
				If("ArnLike", "aws:SourceArn", site.ARN("ssm", "*"))}
		}
		anchored := func(actions string) policy.Statement {
			return policy.Trust("Service", "rolesanywhere.amazonaws.com", actions).
				If("ArnEquals", "aws:SourceArn", anchor.V)
		}
		// The session's name is the node's, so a certificate must not be able to choose another.
		const commonName = "${aws:PrincipalTag/x509Subject/CN}"
		return []policy.Statement{
			anchored("SetSourceIdentity TagSession"),
			anchored("AssumeRole").If("StringEquals", "sts:RoleSessionName", commonName),
		}
	}
	permissions := func(site policy.Site) []policy.Statement {
		statements := []policy.Statement{
			policy.Allow("eks", "DescribeCluster ListAccessEntries").On(site.ClusterARN()),
			policy.Allow("eks-auth", "AssumeRoleForPodIdentity").On(site.ClusterARN()),
		}
		if !anchor.Absent() {
			return statements
		}
		// `nodeadm uninstall` needs these.
		return append(statements,
			policy.Allow("ssm", "DescribeInstanceInformation"),
			policy.Allow("ssm", "DeregisterManagedInstance").On(site.ARN("ssm", "managed-instance/*")).
				If("StringEquals", "ssm:resourceTag/EKSClusterARN", site.ClusterARN()))
	}
	managed := []string{"AmazonEC2ContainerRegistryPullOnly"}
	if anchor.Absent() {
		managed = append(managed, "AmazonSSMManagedInstanceCore")
	}
	return role.Spec{
		Purpose:    "hybridRole",
		Trust:      cluster.Policy(trust, anchor),
		Policies:   input.Of(managed),
		Inline:     map[string]input.Value[string]{"cluster": cluster.Policy(permissions)},
		Governance: cluster.Governance,
		Tags:       cluster.Tags,
	}.WithExtra(cluster.NodePolicies)
}
