package access

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// The rules here are those of https://docs.aws.amazon.com/eks/latest/userguide/creating-access-entries.html.
var (
	principalARN     = regexp.MustCompile(`^arn:[a-z-]+:iam::\d{12}:(root|(role|user)/\S+)$`)
	accessPolicyARN  = regexp.MustCompile(`^arn:[a-z-]+:eks::aws:cluster-access-policy/\S+$`)
	reservedUsername = regexp.MustCompile(`^(system|eks|aws|amazon|iam):`)
	sessionNameFirst = regexp.MustCompile(`^[^:]*\{\{SessionName(Raw)?\}\}`)
)

// Principals is what is known of the principals of accessEntries, besides their ARNs.
type Principals struct {
	// Origins holds, by key, the role of this stack that each comes from.
	Origins map[string]urn.URN
	// Deployer is the ARN of the AWS provider's identity, if an entry for nodes must be in its account.
	Deployer input.Value[string]
}

// FindPrincipals gathers what Check needs.
func (a Args) FindPrincipals(s *component.Scope) Principals {
	found := Principals{Origins: map[string]urn.URN{}}
	for key, entry := range a.Entries.V {
		found.Origins[key] = role.FindInStack(s, entry.PrincipalARN).Origin
		if entry.isForNodes() {
			found.Deployer = lookup.Caller(s)
		}
	}
	return found
}

// FindDeployer gives the ARN of the AWS provider's identity. It is absent if there is no entry to compare it with.
func (a Args) FindDeployer(s *component.Scope) input.Value[string] {
	if len(a.Entries.V) == 0 {
		return input.Value[string]{}
	}
	return lookup.Caller(s)
}

// Check refuses what can be known to fail before the cluster is touched.
func (a Args) Check(principals Principals) (problems input.Problems) {
	seen := map[string]string{}
	for _, key := range input.Keys(a.Entries) {
		entry := a.Entries.V[key]
		problems.Add(entry.check(principals.Deployer))
		// Two principals that are yet to be created are the same if they come from the same role.
		identity := entry.PrincipalARN.V
		if entry.PrincipalARN.Unknown {
			identity = string(principals.Origins[key])
		}
		if earlier, repeated := seen[identity]; repeated && identity != "" {
			problems.Refuse(entry.PrincipalARN, "is also the principal of %s, "+
				"and EKS allows one entry for each; merge the two", earlier)
		}
		seen[identity] = a.Entries.At(key).Path
	}
	for _, mapping := range a.RoleMappings.V {
		problems.Add(mapping.check(mapping.ARN, "role"))
	}
	for _, mapping := range a.UserMappings.V {
		problems.Add(mapping.check(mapping.ARN, "user"))
	}
	return problems
}

func (i Identity) check(principal input.Value[string], kind string) (problems input.Problems) {
	if name := i.Username; name.Known() && (name.V == "" || name.V != strings.TrimSpace(name.V)) {
		problems.RefuseUnlessRunning(name, "is empty, or has white space around it; "+
			"give the name that Kubernetes should know")
	}
	match := principalARN.FindStringSubmatch(principal.V)
	fits := match != nil && (match[2] == kind || kind == "user" && match[1] == "root")
	if principal.Known() && !fits {
		problems.RefuseUnlessRunning(principal,
			"must be an IAM %s's ARN, as in arn:aws:iam::111122223333:%[1]s/name", kind)
	}
	return problems
}

func (e Entry) isForNodes() bool { return e.Type.Known() && e.Type.V != Standard }

func (e Entry) check(deployer input.Value[string]) input.Problems {
	problems := slices.Concat(tags.Check(e.Tags), e.checkPrincipal())
	if e.isForNodes() {
		problems.Add(e.checkForNodes(deployer))
	}
	problems.Add(e.checkIdentity(), e.checkPolicies())
	return problems
}

func (e Entry) checkPrincipal() (problems input.Problems) {
	switch principal := e.PrincipalARN; {
	case !principal.Known():
	case !principalARN.MatchString(principal.V):
		problems.Refuse(principal, "must be the ARN of an IAM role or user, with its path; "+
			"for a session, give the role that it assumes")
	case strings.Contains(principal.V, ":role/aws-service-role/"):
		problems.Refuse(principal, "is a service-linked role, which cannot have an access entry; remove this item")
	case strings.Contains(principal.V, ":role/AWSReservedSSO_"):
		// That is the ARN which aws-auth needs, and it is often carried over to an entry.
		problems.RefuseUnlessRunning(principal, "lacks the path that an IAM Identity Center role has and an entry "+
			"needs, /aws-reserved/sso.amazonaws.com/ and often a region; give the ARN that `aws iam get-role` shows")
	}
	return problems
}

func (e Entry) checkForNodes(deployer input.Value[string]) input.Problems {
	principal := e.PrincipalARN
	problems := role.CheckARN(principal)
	if deployer.Known() && principalARN.MatchString(principal.V) && !arn.SameAccount(principal.V, deployer.V) {
		problems.Refuse(principal, "an entry of type %v needs a role in the cluster's account", e.Type)
	}
	groups, policies := e.Groups.If(len(e.Groups.V) > 0), e.Policies.If(len(e.Policies.V) > 0 && e.Type.V != AutoMode)
	for _, field := range []input.Meta{e.Username.Meta, groups.Meta, policies.Meta} {
		if field.Given {
			problems.Refuse(field, "cannot be set on an entry of type %v, whose permissions EKS decides; "+
				"remove it", e.Type)
		}
	}
	return problems
}

func (e Entry) checkIdentity() (problems input.Problems) {
	if reservedUsername.MatchString(e.Username.V) {
		problems.Refuse(e.Username, "cannot begin with system:, eks:, aws:, amazon: or iam:; "+
			"leave it out to let EKS choose")
	}
	if sessionNameFirst.MatchString(e.Username.V) {
		problems.Refuse(e.Username, "needs a colon before {{SessionName}}, as in team:{{SessionName}}")
	}
	for _, group := range input.Items(e.Groups) {
		if strings.HasPrefix(group.V, "system:") {
			problems.Refuse(group, "an access entry cannot have a system: group. For an administrator, "+
				"add accessPolicies with AmazonEKSClusterAdminPolicy; for nodes, set type to EC2_LINUX")
		}
	}
	return problems
}

func (e Entry) checkPolicies() (problems input.Problems) {
	attached := map[string]bool{}
	for _, key := range input.Keys(e.Policies) {
		policy := e.Policies.V[key]
		problems.Add(policy.check())
		if policy.ARN.Known() && attached[policy.ARN.V] {
			problems.RefuseUnlessRunning(policy.ARN, "a policy attaches to an entry once; "+
				"list all its namespaces in one item")
		}
		attached[policy.ARN.V] = true
	}
	return problems
}

func (p Policy) check() input.Problems {
	problems := p.checkNames()
	if p.ARN.Known() && !accessPolicyARN.MatchString(p.ARN.V) {
		problems.Refuse(p.ARN, "must be an EKS access policy, not an IAM policy, "+
			"as in arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy")
	}
	switch scope := p.Scope.V; {
	case scope.Type.V == "cluster" && len(scope.Namespaces.V) > 0:
		problems.Refuse(scope.Namespaces, "cannot go with type cluster; set type to namespace, or remove them")
	case scope.Type.V == "namespace" && input.NonEmpty(scope.Namespaces).Absent():
		problems.Refuse(scope.Namespaces, "type namespace needs at least one; list them, or set type to cluster")
	}
	return problems
}

// CheckCreator refuses an entry for the deployer of a new cluster, to whom EKS gives one itself.
func (a Args) CheckCreator(deployer input.Value[string]) (problems input.Problems) {
	for _, entry := range a.Entries.V {
		principal := entry.PrincipalARN
		if principal.Known() && deployer.Known() && isSelf(principal.V, deployer.V) {
			problems.Refuse(principal, "is the deployer, who gets an administrator's entry from EKS when the cluster "+
				"is created; remove this item, or set bootstrapClusterCreatorAdminPermissions to false")
		}
	}
	return problems
}

// isSelf reports whether a caller is a principal, or a session of it. A session's ARN lacks the role's path.
func isSelf(principal, caller string) bool {
	assumes := strings.HasPrefix(arn.Parse(caller).Resource, "assumed-role/"+arn.Name(principal)+"/")
	return principal == caller || assumes && arn.IsRoleIn(principal, caller)
}
