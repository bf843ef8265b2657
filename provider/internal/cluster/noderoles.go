package cluster

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/iam"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
)

// declareNodeRoles settles the cluster's node roles, and the instance profile that self-managed groups inherit.
func (c *builder) declareNodeRoles() {
	s := c.s
	options := c.NodeGroupOptions.V
	bringsOwn := c.groupBringsOwn(c.set.HonourEveryInput)
	c.profile = clusterinfo.Profile{Ref: options.InstanceProfile, Name: input.First(c.InstanceProfileName, options.InstanceProfileName)}

	// Other groups may have inherited the role, so it outlives the default group.
	created := c.createsNodeRole(!bringsOwn && (!c.SkipDefaultNodeGroup.V || c.set.HonourEveryInput && c.ever[hadNodeRole]))
	if policy := input.NonZero(c.InstanceRolePolicy); policy.Given && !created {
		s.RefuseIfStrict(policy, "has no effect, since the Cluster creates no node role; attach the policy to your own role")
	}
	if c.CreateInstanceRole.V && !created {
		s.RefuseIfStrict(c.CreateInstanceRole, "has no effect beside instanceRole or instanceRoles; remove one of them")
	}
	switch {
	case created:
		c.nodeRoles = []role.Role{c.newNodeRole()}
	case !c.InstanceRole.Absent():
		c.nodeRoles = []role.Role{role.FromRef(s, c.InstanceRole)}
	default:
		c.nodeRoles = component.Each(s, c.InstanceRoles.V, func(ref input.Value[input.Ref]) role.Role { return role.FromRef(s, ref) })
		return
	}
	c.grants.HasDefaultRole = !input.IsFalse(options.ManageNodeAccess)
	c.hasDefaultRole = true
	c.hasProfile = !bringsOwn && (created || c.hasDefaultGroup())
}

// groupBringsOwn reports whether the default group has no use for the cluster's role.
// pulumi-eks makes a role and a profile even for a group that is given a profile.
func (c *builder) groupBringsOwn(profileCounts bool) bool {
	o := c.NodeGroupOptions.V
	return !o.NodeRole.Absent() || !o.NodeRoleARN.Absent() || len(input.GivenIn(o.Governance)) > 0 ||
		profileCounts && (!o.InstanceProfile.Absent() || !o.InstanceProfileName.Absent() || !c.InstanceProfileName.Absent())
}

func (c *builder) createsNodeRole(byDefault bool) bool {
	return c.InstanceRole.Absent() && c.InstanceRoles.Absent() && c.CreateInstanceRole.Or(byDefault).V
}

func (c *builder) newNodeRole() role.Role {
	created := nodegroup.NewRole(c.s, c.info, c.Governance, c.Tags)
	if policy := input.NonZero(c.InstanceRolePolicy); !policy.Absent() {
		created = created.After(component.New(c.s, iam.NewRolePolicy, c.s.Name+"-EKSWorkerCustomPolicy", &iam.RolePolicyArgs{
			Role: output.String(created.Name), Policy: output.String(policy),
		}).URN())
	}
	return created
}

// declareProfile follows access, since running nodes take on a new role as soon as their profile does.
func (c *builder) declareProfile() {
	if !c.hasProfile {
		return
	}
	name := c.profile.Name
	if given := c.NodeGroupOptions.V.InstanceProfile; given.Given {
		c.s.Warn(given, defaults.Ignored)
	}
	var profile component.Child
	if name.Absent() {
		profile = nodegroup.NewProfile(c.s, c.nodeRoles[0].After(c.granted...), c.RolePath, c.info.InheritedTags())
	} else {
		read := func(ctx *pulumi.Context, logical string, id pulumi.IDInput, options ...pulumi.ResourceOption) (*iam.InstanceProfile, error) {
			return iam.GetInstanceProfile(ctx, logical, id, nil, options...)
		}
		id := output.As[pulumi.IDInput](input.Map(name, func(name string) pulumi.ID { return pulumi.ID(name) }))
		profile = component.New(c.s, read, c.s.Name+"-instanceProfile", id)
	}
	c.profile = clusterinfo.Profile{Ref: profile.Ref()}
}
