// Package podidentity builds PodIdentity, which gives one service account AWS permissions.
package podidentity

import (
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/kubename"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/role"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/tags"
)

// Args are the inputs of PodIdentity.
type Args struct {
	clusterinfo.Target
	role.Workload
	role.Governance
	Namespace          input.Value[string] `pulumi:"namespace,required"`
	TargetRoleARN      input.Value[string] `pulumi:"targetRoleArn"`
	DisableSessionTags input.Value[bool]   `pulumi:"disableSessionTags"`
	Tags               tags.Tags           `pulumi:"tags"`
}

// Outputs are the outputs of PodIdentity.
type Outputs struct {
	RoleARN     input.Value[string]    `pulumi:"roleArn"`
	Association input.Value[input.Ref] `pulumi:"association"`
	ExternalID  input.Value[string]    `pulumi:"externalId"`
}

// Construct builds the component.
func Construct(s *component.Scope, args Args) Outputs {
	s.Register()
	cluster := clusterinfo.Resolve(s, args.Target, clusterinfo.OwnDefaults{})
	args.Workload.Target = args.TargetRoleARN
	s.Report(args.check(), args.checkChain(s.AWS), args.checkAgainst(cluster))
	s.Report(args.checkOnlyOne(findRival(s, cluster, args)))

	allTags := tags.Merge(cluster.Tags, args.Tags)
	var agent urn.URN
	var roleARN input.Value[string]
	s.Parallel(
		func() { roleARN = role.BuildForPods(s, args.Workload, args.Over(cluster.Governance), allTags) },
		func() { agent = addon.EnsureAgent(s, cluster) },
	)
	// The credentials reach a pod only if both the agent and the association exist when it starts.
	association := declare(s, args, cluster.Name, roleARN, allTags, agent)
	s.Report(args.checkNotRenamed(recallTaken(s, cluster, args, association)))
	return Outputs{
		RoleARN:     roleARN.After(association.URN()),
		Association: association.Ref(),
		ExternalID:  association.Output("externalId").If(!args.TargetRoleARN.Absent()).Or(""),
	}
}

func declare(
	s *component.Scope, args Args, cluster, roleARN input.Value[string], allTags tags.Tags, agent urn.URN,
) component.Child {
	options := []pulumi.ResourceOption{output.DependsOn(agent), pulumi.DeleteBeforeReplace(true)}
	var newer pulumi.Map
	if awsversion.Has(s.AWS, awsversion.RoleChaining) {
		newer = pulumi.Map{
			"targetRoleArn":      output.String(args.TargetRoleARN),
			"disableSessionTags": output.Bool(args.DisableSessionTags),
		}
		if args.TargetRoleARN.Absent() {
			// EKS keeps the old target when an update names none, and pods would keep its permissions.
			options = append(options, pulumi.ReplaceOnChanges([]string{"targetRoleArn"}))
		}
	}
	const token = "aws:eks/podIdentityAssociation:PodIdentityAssociation"
	return component.NewWith(s, token, s.Name, &eks.PodIdentityAssociationArgs{
		ClusterName:    output.String(cluster),
		Namespace:      output.String(args.Namespace),
		ServiceAccount: output.String(args.ServiceAccount),
		RoleArn:        output.String(roleARN),
		Tags:           output.StringMap(allTags),
	}, newer, options...)
}

func (args Args) checkChain(aws component.AWS) input.Problems {
	problems := slices.Concat(
		awsversion.Check(aws, awsversion.RoleChaining, args.TargetRoleARN.Meta),
		awsversion.CheckSwitch(aws, awsversion.RoleChaining, args.DisableSessionTags),
		role.CheckARN(args.TargetRoleARN),
	)
	for _, own := range []input.Meta{args.Policies.Meta, args.InlinePolicy.Meta} {
		if own.Given && args.TargetRoleARN.Given {
			problems.Warn(own, "gives pods nothing, since they get only the permissions of targetRoleArn; "+
				"put it on that role")
		}
	}
	return problems
}

func (args Args) check() (problems input.Problems) {
	problems.Add(args.Check(), args.CheckGovernance(), tags.Check(args.Tags))
	problems.Add(kubename.CheckNamespace(args.Namespace))
	if args.RoleARN.Given {
		problems.Add(args.CheckUnused())
	}
	return problems
}

func (args Args) checkAgainst(cluster clusterinfo.Info) input.Problems {
	problems := tags.CheckRoom("the association", 0, cluster.Tags, args.Tags)
	if args.Namespace.Known() && cluster.RunsOnFargate(args.Namespace.V) {
		problems.Warn(args.Namespace, "runs on Fargate, where Pod Identity gives no credentials; "+
			"set createOidcProvider on the cluster, and annotate the service account with a role that trusts it")
	}
	return problems
}

// findRival names the PodIdentity of this deployment that came first for the same service account, if any.
func findRival(s *component.Scope, cluster clusterinfo.Info, args Args) string {
	if cluster.Key() == "" || !args.Namespace.Known() || !args.ServiceAccount.Known() {
		return ""
	}
	type account struct{ cluster, namespace, name string }
	return component.Rival(s, account{cluster.Key(), args.Namespace.V, args.ServiceAccount.V}, s.Name)
}

func (args Args) checkOnlyOne(rival string) (problems input.Problems) {
	if rival != "" {
		problems.Refuse(args.ServiceAccount, "also has the PodIdentity %s, and EKS allows it one role; "+
			"list all its policies in one of them", rival)
	}
	return problems
}

// recallTaken reports whether a preview would create an association that this stack has under another URN.
// The AWS provider cannot look one up, so a Hold that is named after the service account stands for it.
func recallTaken(s *component.Scope, cluster clusterinfo.Info, args Args, association component.Child) bool {
	spell := func() string { return args.Namespace.V + "." + args.ServiceAccount.V }
	account := input.Derive(spell, args.Namespace, args.ServiceAccount)
	isOwn := input.Equal(memory.Last(s, memory.Account).Text, account)
	memory.Keep(s, memory.Account, memory.Text{Text: account})
	if !account.Known() || cluster.Key() == "" {
		return false
	}
	name, alias := component.NameAfter(cluster.SharedPrefix()+memory.AccountSuffix, account)
	placed := pulumi.Composite(cluster.SharedOptions(), alias, output.DependsOn(association.URN()))
	existed := memory.Recall(s, memory.AccountTaken(name), placed)
	return s.Preview() && existed && !isOwn && cluster.Name.Known() && association.ID().Unknown
}

func (args Args) checkNotRenamed(taken bool) (problems input.Problems) {
	if taken {
		problems.Refuse(args.ServiceAccount, "has an association from another PodIdentity of this stack, which would "+
			"be deleted only after EKS had refused this one. If it was renamed or moved, give it the resource option "+
			"aliases; otherwise remove that one in an update of its own")
	}
	return problems
}
