package cluster

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
)

// origins are the roles of this stack that some ARNs come from.
type origins struct {
	access.Principals
	autoModeRole urn.URN
}

func findOrigins(s *component.Scope, args Args) origins {
	return origins{args.FindPrincipals(s), role.FindInStack(s, args.autoModeRoleARN()).Origin}
}

// check refuses what the inputs alone show to be wrong, before anything is declared.
func (args Args) check(name string, found origins) input.Problems {
	problems := slices.Concat(
		args.Args.Check(name),
		args.Grants.Check(found.Principals),
		args.checkMode(args.AuthenticationMode),
		args.checkAutoModeEntry(found),
		args.checkAddons(),
		args.checkDefaultGroup(),
		args.checkFargate(),
		args.checkKubernetes(),
		role.CheckPolicy(input.NonZero(args.InstanceRolePolicy)),
		args.checkStorageClasses(),
		args.checkTags(),
		args.IdentityProvider.V.check(),
	)
	problems.Exclusive(args.InstanceRole, args.InstanceRoles)
	return problems
}

// checkTags counts what the cluster's tags come to on each child that has tags of its own.
func (args Args) checkTags() input.Problems {
	// EKS gives its own security group a Name and an owner.
	const addedByEKS = 2
	name := tags.Name("")
	problems := slices.Concat(
		tags.Check(args.NodeSecurityGroupTags),
		tags.CheckRoom("the security group", addedByEKS, args.PrimarySecurityGroupTags),
	)
	for _, own := range []tags.Tags{args.SecurityGroupTags, args.NodeSecurityGroupTags} {
		if own.Given {
			problems.Add(tags.CheckRoom("the security group", 0, name, args.Tags, own))
		}
	}
	for _, entry := range args.Entries.V {
		problems.Add(tags.CheckRoom("the access entry", 0, args.Tags, entry.Tags))
	}
	return problems
}

// checkMode refuses the inputs that a mode has no place for. It runs on the stated mode, and again on the cluster's.
func (args Args) checkMode(mode input.Value[clusterinfo.Mode]) (problems input.Problems) {
	const reason = "cannot work in authentication mode %s; %s"
	refuseIf := func(used bool, severity input.Severity, at input.Source, fix string) {
		if used {
			problems.Raise(severity, at, reason, mode.V, fix)
		}
	}
	switch mode.V {
	case clusterinfo.API:
		severity := input.Refusal
		if args.AuthenticationMode.Absent() {
			severity = input.Mistake
		}
		const fix = "move them to accessEntries"
		refuseIf(len(args.RoleMappings.V) > 0, severity, args.RoleMappings, fix)
		refuseIf(len(args.UserMappings.V) > 0, severity, args.UserMappings, fix)
	case clusterinfo.ConfigMap:
		const fix = "set authenticationMode to API_AND_CONFIG_MAP"
		refuseIf(len(args.Entries.V) > 0, input.Refusal, args.Entries, fix)
		refuseIf(args.AutoMode.V.Enabled.V, input.Refusal, args.AutoMode.V.Enabled, fix)
		refuseIf(len(args.Capabilities.V.list()) > 0, input.Refusal, args.Capabilities, fix)
		refuseIf(args.Hybrid.Given, input.Refusal, args.Hybrid, fix)
	}
	return problems
}

func (args Args) autoModeRoleARN() input.Value[string] {
	return args.AutoMode.V.Compute.V.NodeRoleARN.If(args.AutoMode.V.Enabled.V)
}

func (args Args) checkAutoModeEntry(found origins) (problems input.Problems) {
	for _, key := range input.Keys(args.Entries) {
		principal := args.Entries.V[key].PrincipalARN
		sameARN := principal.Known() && principal.V == args.autoModeRoleARN().V
		sameOrigin := found.autoModeRole != "" && found.autoModeRole == found.Origins[key]
		if sameARN || sameOrigin {
			problems.Refuse(principal, "is Auto Mode's node role, which gets its entry from EKS; remove this item")
		}
	}
	return problems
}

// findCreator gives the ARN of whom EKS makes the administrator of a new cluster. It is absent if nobody.
func findCreator(s *component.Scope, args Args) input.Value[string] {
	if !args.CreatorIsAdmin.Or(true).V {
		return input.Value[string]{}
	}
	return args.FindDeployer(s)
}
