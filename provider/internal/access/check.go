package access

import (
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// The rules here are those of https://docs.aws.amazon.com/eks/latest/userguide/creating-access-entries.html.
var (
	principalARN     = regexp.MustCompile(`^arn:[a-z-]+:iam::\d{12}:(root|(role|user)/\S+)$`)
	accessPolicyARN  = regexp.MustCompile(`^arn:[a-z-]+:eks::aws:cluster-access-policy/\S+$`)
	reservedUsername = regexp.MustCompile(`^(system|eks|aws|amazon|iam):`)
	sessionNameFirst = regexp.MustCompile(`^[^:]*\{\{SessionName(Raw)?\}\}`)
)

// Check refuses what can be known to fail before the cluster is touched.
func (g Grants) Check(s *component.Scope) {
	seen := map[string]string{}
	for _, key := range input.Keys(g.Entries) {
		entry := g.Entries.V[key]
		entry.check(s)
		// Two principals that are yet to be created are the same if they come from the same role.
		identity := entry.PrincipalARN.V
		if entry.PrincipalARN.Unknown {
			identity = string(role.InStack(s, entry.PrincipalARN).Origin)
		}
		if earlier, repeated := seen[identity]; repeated && identity != "" {
			s.Refuse(entry.PrincipalARN, "is also the principal of %s, and EKS allows one entry for each; merge the two", earlier)
		}
		seen[identity] = g.Entries.At(key).Path
	}
	for _, mapping := range g.RoleMappings.V {
		checkMapped(s, row(mapping), "role")
	}
	for _, mapping := range g.UserMappings.V {
		checkMapped(s, row(mapping), "user")
	}
}

func checkMapped(s *component.Scope, mapping row, kind string) {
	arn, name := mapping.ARN, mapping.Username
	if name.Known() && (name.V == "" || name.V != strings.TrimSpace(name.V)) {
		s.RefuseIfStrict(name, "is empty, or has white space around it; give the name that Kubernetes should know")
	}
	match := principalARN.FindStringSubmatch(arn.V)
	if arn.Known() && (match == nil || match[2] != kind && (kind != "user" || match[1] != "root")) {
		s.RefuseIfStrict(arn, "must be an IAM %s's ARN, as in arn:aws:iam::111122223333:%[1]s/name", kind)
	}
}

func (e Entry) check(s *component.Scope) {
	tags.Check(s.Collector, e.Tags)
	switch principal := e.PrincipalARN; {
	case !principal.Known():
	case !principalARN.MatchString(principal.V):
		s.Refuse(principal, "must be the ARN of an IAM role or user, with its path; for a session, give the role that it assumes")
	case strings.Contains(principal.V, ":role/aws-service-role/"):
		s.Refuse(principal, "is a service-linked role, which cannot have an access entry; remove this item")
	}
	if e.Type.Known() && e.Type.V != Standard {
		e.checkNode(s)
	}
	if reservedUsername.MatchString(e.Username.V) {
		s.Refuse(e.Username, "cannot begin with system:, eks:, aws:, amazon: or iam:; leave it out to let EKS choose")
	}
	if sessionNameFirst.MatchString(e.Username.V) {
		s.Refuse(e.Username, "needs a colon before {{SessionName}}, as in team:{{SessionName}}")
	}
	for _, group := range input.Items(e.Groups) {
		if strings.HasPrefix(group.V, "system:") {
			s.Refuse(group, "an access entry cannot have a system: group. For an administrator, add accessPolicies with "+
				"AmazonEKSClusterAdminPolicy; for nodes, set type to EC2_LINUX")
		}
	}
	attached := map[string]bool{}
	for _, key := range input.Keys(e.Policies) {
		policy := e.Policies.V[key]
		policy.check(s)
		if policy.ARN.Known() && attached[policy.ARN.V] {
			s.RefuseIfStrict(policy.ARN, "a policy attaches to an entry once; list all its namespaces in one item")
		}
		attached[policy.ARN.V] = true
	}
}

func (e Entry) checkNode(s *component.Scope) {
	role.CheckARN(s.Collector, e.PrincipalARN)
	if caller := lookup.Caller(s); caller.Known() && principalARN.MatchString(e.PrincipalARN.V) && !role.SameAccount(e.PrincipalARN.V, caller.V.Arn) {
		s.Refuse(e.PrincipalARN, "an entry of type %v needs a role in the cluster's account", e.Type)
	}
	forbidden := []input.Meta{e.Username.Meta, e.Groups.If(len(e.Groups.V) > 0).Meta}
	if e.Type.V != AutoMode {
		forbidden = append(forbidden, e.Policies.If(len(e.Policies.V) > 0).Meta)
	}
	for _, field := range forbidden {
		if field.Given {
			s.Refuse(field, "cannot be set on an entry of type %v, whose permissions EKS decides; remove it", e.Type)
		}
	}
}

func (p Policy) check(s *component.Scope) {
	if p.ARN.Known() && !accessPolicyARN.MatchString(p.ARN.V) {
		s.Refuse(p.ARN, "must be an EKS access policy, not an IAM policy, as in arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy")
	}
	switch scope := p.Scope.V; {
	case scope.Type.V == "cluster" && len(scope.Namespaces.V) > 0:
		s.Refuse(scope.Namespaces, "cannot go with type cluster; set type to namespace, or remove them")
	case scope.Type.V == "namespace" && len(scope.Namespaces.V) == 0 && !scope.Namespaces.Unknown:
		s.Refuse(scope.Namespaces, "type namespace needs at least one; list them, or set type to cluster")
	}
}

// RefuseCreator refuses an entry for the deployer of a new cluster, to whom EKS gives one itself.
func (g Grants) RefuseCreator(s *component.Scope) {
	for _, entry := range g.Entries.V {
		principal, caller := entry.PrincipalARN, lookup.Caller(s)
		if !principal.Known() || !caller.Known() || !role.SameAccount(principal.V, caller.V.Arn) {
			continue
		}
		// A session's ARN ends in assumed-role/name/session, without the role's path.
		assumed := strings.Contains(principal.V, ":role/") && strings.Contains(caller.V.Arn, ":assumed-role/"+role.NameOf(principal.V)+"/")
		if assumed || principal.V == caller.V.Arn {
			s.Refuse(principal, "is the deployer, who gets an administrator's entry from EKS when the cluster is created; "+
				"remove this item, or set bootstrapClusterCreatorAdminPermissions to false")
		}
	}
}
