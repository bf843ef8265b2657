package observe

import (
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/policies"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func (v *View) role(arn string) account.Fact[account.Role] {
	return once(v.roles, arn, func() account.Fact[account.Role] {
		r := policies.RoleByARN(v.s, arn)
		if r == nil {
			return account.Absent[account.Role]()
		}
		role := account.Role{
			Name: r.ID, ARN: arn, Trust: account.Known(policies.Text(r.State["assumeRolePolicy"])),
			Policies: account.Known(v.PoliciesOf(r)),
		}
		if boundary := r.State.Str("permissionsBoundary"); boundary != "" {
			role.Boundary = new(ManagedPolicy(v.s, boundary))
		}
		return account.Known(role)
	})
}

// ManagedPolicy has the document of one of the account's own.
func ManagedPolicy(s *store.Store, arn string) account.Policy {
	policy := account.Managed(arn)
	policy.Document = account.Unread[string]("the sandbox has no copy of it")
	if r := s.Get(kinds.Policy, arn); r != nil {
		policy.Document = account.Known(policies.Text(r.State["policy"]))
	}
	return policy
}

func inlinePolicy(name string, document any) account.Policy {
	return account.Policy{Name: name, Document: account.Known(policies.Text(document))}
}

// PoliciesOf lists a role's, attached and inline, whichever resource gives them.
func (v *View) PoliciesOf(role *store.Record) (all []account.Policy) {
	if v.policies == nil {
		v.policies = policiesByRole(v.s)
	}
	arns := role.State.Strs("managedPolicyArns")
	only := v.s.Get(kinds.ExclusivePolicies, role.ID)
	if only != nil {
		arns = only.State.Strs("policyArns")
	}
	for _, arn := range arns {
		all = append(all, ManagedPolicy(v.s, arn))
	}
	for _, inline := range role.State.Objs("inlinePolicies") {
		if inline.Has("policy") { // An empty block only keeps other policies out.
			all = append(all, inlinePolicy(inline.Str("name"), inline["policy"]))
		}
	}
	for _, policy := range v.policies[role.ID] {
		if only == nil || policy.ARN == "" {
			all = append(all, policy)
		}
	}
	return all
}

func policiesByRole(s *store.Store) map[string][]account.Policy {
	byRole := map[string][]account.Policy{}
	add := func(role string, policy account.Policy) { byRole[role] = append(byRole[role], policy) }
	for _, r := range s.All(kinds.RolePolicyAttachment) {
		add(r.State.Str("role"), ManagedPolicy(s, r.State.Str("policyArn")))
	}
	for _, r := range s.All(kinds.PolicyAttachment) {
		for _, role := range r.State.Strs("roles") {
			add(role, ManagedPolicy(s, r.State.Str("policyArn")))
		}
	}
	for _, r := range s.All(kinds.RolePolicy) {
		add(r.State.Str("role"), inlinePolicy(r.State.Str("name"), r.State["policy"]))
	}
	return byRole
}

// podRoles are those that the cluster's service accounts have, by a pod identity or through its OIDC provider.
func (v *View) podRoles(cluster *store.Record) (roles []account.Role) {
	issuer := strings.TrimPrefix(cluster.State.Str("identities.0.oidcs.0.issuer"), "https://")
	associated := map[string]bool{}
	for _, r := range v.s.Live[kinds.PodIdentityAssociation] {
		if r.Cluster == cluster.ID {
			associated[r.State.Str("roleArn")] = true
		}
	}
	for _, r := range v.s.All(kinds.Role) {
		arn, trust := r.State.Str("arn"), policies.Text(r.State["assumeRolePolicy"])
		if associated[arn] || strings.Contains(trust, issuer) {
			roles = append(roles, v.role(arn).V)
		}
	}
	return roles
}
