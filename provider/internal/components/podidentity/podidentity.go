// Package podidentity builds PodIdentity, which gives one service account AWS permissions,
// and does the same for the components that have a controller.
package podidentity

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// Args are the inputs of PodIdentity.
type Args struct {
	Controller
	role.Permissions
	PresetArgs
	// A role, in any account, that pods get in place of the association's own. A role that the component makes is
	// allowed to assume it, and needs no policies. The target must trust that role for `sts:AssumeRole` and
	// `sts:TagSession`. It needs pulumi-aws v7.
	TargetRoleARN input.Value[string] `pulumi:"targetRoleArn" change:"in place; removing it replaces the association"`
	// Leaves out the tags that EKS puts on the pods' sessions. `true` needs pulumi-aws v7. Default: `false`.
	DisableSessionTags input.Value[bool] `pulumi:"disableSessionTags" change:"in place"`
	// A session policy, as JSON. Pods get only what both it and the role allow, so several service accounts can share
	// one role. It turns on `disableSessionTags`, as EKS requires, and needs pulumi-aws 7.40.
	SessionPolicy input.Value[string] `pulumi:"policy" change:"in place; removing it replaces the association"`
	// Takes over the association that the service account has, whose role is `roleArn`. That update changes nothing in
	// AWS, and is refused if the program differs from the association. Default: `false`.
	Adopt input.Value[bool] `pulumi:"adopt,plain" change:"no effect once the association is in the stack"`

	// hadPolicy means that the association has ever been given a session policy.
	hadPolicy bool
}

// Outputs are the outputs of PodIdentity.
type Outputs struct {
	ControllerOutputs
	// The association. Make workloads depend on it, since only pods that start after it get credentials. With `irsa`
	// there is none.
	Association input.Value[input.Ref] `pulumi:"association" ref:"aws:eks/podIdentityAssociation:PodIdentityAssociation"`
	// What the trust policy of `targetRoleArn` can require as `sts:ExternalId`. It is empty with no target.
	ExternalID input.Value[string] `pulumi:"externalId"`
}

// Construct builds the component.
func Construct(s *component.Scope, args Args) Outputs {
	s.Register()
	cluster := clusterinfo.Resolve(s, args.Controller.Target, clusterinfo.OwnDefaults{})
	// A controller that runs may rely on all that it has had, so only a new one is narrowed.
	isNarrow := (state.IsNew(s) || state.IsEdited(s, "preset")) && cluster.Defaults().NarrowControllers
	args.narrow = state.Ever(s, state.NarrowPreset, isNarrow && !args.PresetName.Absent())
	args.hadPolicy = state.Ever(s, state.SessionPolicy, !args.SessionPolicy.Absent())
	known := planPreset(args, cluster)
	args.Controller = args.Or(known.namespace, known.serviceAccount)
	args.Permissions.Target, args.Preset = args.TargetRoleARN, known.policy
	s.Report(args.check(), args.checkChain(s.AWS), args.checkPreset())
	args.Report(s, cluster, args.PresetName.Meta, known.services)

	roleARN, association := args.build(s, cluster, args.resolveImport(s, cluster))
	return Outputs{
		ControllerOutputs: args.planOutputs(roleARN, known),
		Association:       association.Ref(),
		ExternalID:        association.Output("externalId").If(!args.TargetRoleARN.Absent()).Or(""),
	}
}

func (args Args) check() input.Problems {
	problems := args.Check()
	for _, name := range []input.Value[string]{args.Namespace, args.ServiceAccount} {
		if name.Absent() && args.PresetName.Absent() {
			problems.Refuse(name, "is required, unless preset names a controller")
		}
	}
	problems.Exclusive(input.IfTrue(args.IRSA), args.RoleARN)
	if args.RoleARN.Given {
		problems.Add(args.CheckUnused())
	}
	return problems
}

func (args Args) checkChain(aws component.AWS) input.Problems {
	problems := slices.Concat(
		awsversion.Check(aws, awsversion.RoleChaining, args.TargetRoleARN.Meta),
		awsversion.CheckSwitch(aws, awsversion.RoleChaining, args.DisableSessionTags),
		awsversion.Check(aws, awsversion.SessionPolicy, args.SessionPolicy.Meta),
		role.CheckARN(args.TargetRoleARN), role.CheckPolicy(args.SessionPolicy),
	)
	problems.Exclusive(input.IfTrue(args.IRSA), args.SessionPolicy)
	if args.SessionPolicy.Given && input.IsFalse(args.DisableSessionTags) {
		problems.Refuse(args.DisableSessionTags, "must be true beside policy, as EKS requires; remove it")
	}
	problems.Exclusive(input.IfTrue(args.IRSA), args.TargetRoleARN)
	problems.Exclusive(input.IfTrue(args.IRSA), input.IfTrue(args.DisableSessionTags))
	for _, own := range []input.Meta{args.Policies.Meta, args.InlinePolicy.Meta} {
		if own.Given && args.TargetRoleARN.Given {
			problems.Warn(own, "gives pods nothing, since they get only the permissions of targetRoleArn; "+
				"put it on that role")
		}
	}
	return problems
}
