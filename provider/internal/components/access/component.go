package access

import (
	"strconv"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/kubename"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/adoption"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// TeamArgs are the inputs of Access.
type TeamArgs struct {
	clusterinfo.Target
	// The ARN of an IAM role or user, with its path. Give this or `permissionSet`.
	PrincipalARN input.Value[string] `pulumi:"principalArn" change:"replaces the entry"`
	// The name of an IAM Identity Center permission set that is assigned in this account. Its role is looked up.
	PermissionSet input.Value[string] `pulumi:"permissionSet" change:"replaces the entry"`
	// EKS access policies, which apply in `namespaces`. Each is `ClusterAdmin`, `Admin`, `AdminView`, `Edit` or `View`,
	// or any policy's whole name or ARN.
	Policies input.Value[[]string] `pulumi:"policies" change:"in place"`
	// The namespaces in which `policies` apply. Each may end in `*`. Default: the whole cluster.
	Namespaces input.Value[[]string] `pulumi:"namespaces" change:"replaces the policies' associations, which takes them away for some seconds"`
	// More access policies, which apply in the whole cluster whatever `namespaces` says.
	ClusterPolicies input.Value[[]string] `pulumi:"clusterPolicies" change:"in place"`
	// Groups for your own RBAC bindings.
	Groups input.Value[[]string] `pulumi:"kubernetesGroups" change:"in place"`
	// The name that Kubernetes knows the principal by. Default: one that EKS derives from the ARN.
	Username input.Value[string] `pulumi:"username" change:"in place"`
	// Tags for the entry. They win over the cluster's.
	Tags tags.Tags `pulumi:"tags" change:"in place"`
	// Takes over the entry that the principal has. That update changes nothing in AWS, and is refused if the program
	// differs from the entry. Default: `false`.
	Adopt input.Value[bool] `pulumi:"adopt,plain" change:"no effect once the entry is in the stack"`
}

// TeamOutputs are the outputs of Access.
type TeamOutputs struct {
	// The ARN of the principal that has the entry.
	PrincipalARN input.Value[string] `pulumi:"principalArn"`
}

// Construct builds the Access component: one principal's entry and its policies.
func Construct(s *component.Scope, args TeamArgs) TeamOutputs {
	s.Register()
	cluster := clusterinfo.Resolve(s, args.Target, clusterinfo.OwnDefaults{})
	s.Report(args.check(cluster))
	principal := input.First(args.PrincipalARN, resolvePermissionSet(s, args.PermissionSet))
	granted, problems := planGrant(args, principal, lookup.Partition(s))
	entry := entryOf(granted)
	entry.Groups, entry.Tags = args.Groups.Or([]string{}), tags.Merge(cluster.Tags, args.Tags)
	s.Report(problems, entry.checkPrincipal(), entry.checkIdentity())

	asItem := Args{Entries: input.Of(map[string]Entry{s.Name: entry})}
	var before []Entry
	if last := state.Granted.Last(s); last.Principal.Given {
		before = []Entry{entryOf(last)}
		s.Report(asItem.CheckEdits(before, false))
	}
	named := asItem.resolveNamed(s, before)
	if cluster.Component != "" && cluster.Name.Unknown && !cluster.CreatorHasNoEntry.V {
		s.Report(asItem.CheckCreator(lookup.Caller(s)))
	}
	if live := adoption.Resolve(s, cluster.Name); live.Given {
		entry.Tags.Path, entry.Policies.Path = args.Tags.Path, args.Policies.Path
		s.Report(entry.checkAdopted(live.V))
	}
	state.Granted.Set(s, granted)
	made := buildDeclared(s, cluster, declaration{Entry: entry.withUsername(named), name: s.Name})
	return TeamOutputs{PrincipalARN: principal.After(made)}
}

func (args TeamArgs) check(cluster clusterinfo.Info) input.Problems {
	problems := tags.Check(args.Tags)
	problems.Add(tags.CheckRoom("the access entry", 0, cluster.Tags, args.Tags))
	problems.Exclusive(args.PrincipalARN, args.PermissionSet)
	if input.First(args.PrincipalARN, args.PermissionSet).Absent() {
		problems.Refuse(args.PrincipalARN, "is required, unless permissionSet names one of IAM Identity Center")
	}
	if input.NonEmpty(input.Concat(args.Policies, args.ClusterPolicies, args.Groups)).Absent() {
		problems.Refuse(args.Policies, "the principal could sign in and do nothing; "+
			"give policies, such as [View], or kubernetesGroups")
	}
	switch namespaces := args.Namespaces; {
	case namespaces.Known() && len(namespaces.V) == 0:
		problems.Refuse(namespaces, "is empty; list some, or remove it to grant the policies in the whole cluster")
	case namespaces.Given && input.NonEmpty(args.Policies).Absent():
		problems.Refuse(namespaces, "limits only policies; give some, or remove it")
	}
	for _, namespace := range input.Items(args.Namespaces) {
		problems.Add(kubename.CheckNamespacePattern(namespace))
	}
	if cluster.Mode.V == clusterinfo.ConfigMap {
		problems.Refuse(input.Path("cluster"), "is in authentication mode CONFIG_MAP, which has no access entries; "+
			"set its authenticationMode to API_AND_CONFIG_MAP")
	}
	return problems
}

func planGrant(
	args TeamArgs, principal input.Value[string], partition role.Partition,
) (_ state.Grant, problems input.Problems) {
	scoped, scopedProblems := planPolicyARNs(args.Policies, partition)
	wide, wideProblems := planPolicyARNs(args.ClusterPolicies, partition)
	problems.Add(scopedProblems, wideProblems)
	seen := map[string]bool{}
	for _, policy := range append(input.Items(scoped), input.Items(wide)...) {
		if policy.Known() && seen[policy.V] {
			problems.Refuse(policy, "is listed twice, and a policy attaches to an entry once; remove one")
		}
		seen[policy.V] = true
	}
	return state.Grant{
		Principal: principal, Username: args.Username,
		Policies: scoped, Namespaces: args.Namespaces, ClusterPolicies: wide,
	}, problems
}

// entryOf spells a grant as an item of accessEntries.
func entryOf(granted state.Grant) Entry {
	everywhere := input.Of(PolicyScope{Type: input.Of("cluster")}, input.Path(granted.Namespaces.Path))
	scope := everywhere
	if namespaces := granted.Namespaces; !namespaces.Absent() {
		scope = input.Value[PolicyScope]{V: PolicyScope{input.Of("namespace"), namespaces}, Meta: namespaces.Meta}
	}
	policies := map[string]Policy{}
	add := func(prefix string, arns input.Value[[]string], scope input.Value[PolicyScope]) {
		for i, policy := range input.Items(arns) {
			policies[prefix+strconv.Itoa(i)] = Policy{ARN: policy, Scope: scope}
		}
	}
	add("policy", granted.Policies, scope)
	add("clusterPolicy", granted.ClusterPolicies, everywhere)
	return Entry{PrincipalARN: granted.Principal, Username: granted.Username, Policies: input.Of(policies)}
}
