package podidentity

import (
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

const token = "aws:eks/podIdentityAssociation:PodIdentityAssociation"

// declare waits for the agent: credentials reach a pod only if both that and the association exist when it starts.
func declare(
	s *component.Scope, cluster clusterinfo.Info, a Args, roleARN input.Value[string], agent urn.URN,
	options ...pulumi.ResourceOption,
) component.Child {
	options = append(options, output.DependsOn(agent), cluster.DeleteFirst(s))
	var newer pulumi.Map
	if awsversion.Has(s.AWS, awsversion.RoleChaining) {
		newer = pulumi.Map{
			"targetRoleArn":      output.String(a.TargetRoleARN),
			"disableSessionTags": output.Bool(a.DisableSessionTags.OrIf(!a.SessionPolicy.Absent(), true)),
			"policy":             output.String(a.SessionPolicy),
		}
		if a.TargetRoleARN.Absent() {
			// EKS keeps the old target when an update names none, and pods would keep its permissions.
			options = append(options, pulumi.ReplaceOnChanges([]string{"targetRoleArn"}))
		}
	}
	if a.hadPolicy && a.SessionPolicy.Absent() {
		// An update that names no policy may leave the old one in force.
		options = append(options, pulumi.ReplaceOnChanges([]string{"policy"}))
	}
	if a.Namespace.Secret || a.ServiceAccount.Secret {
		// EKS makes this of both.
		options = append(options, pulumi.AdditionalSecretOutputs([]string{"externalId"}))
	}
	return component.NewWith(s, token, s.Name, &eks.PodIdentityAssociationArgs{
		ClusterName:    output.String(cluster.Name),
		Namespace:      output.String(a.Namespace),
		ServiceAccount: output.String(a.ServiceAccount),
		RoleArn:        output.String(roleARN),
		Tags:           output.StringMap(a.AllTags(cluster)),
	}, newer, options...)
}

// reportSecondRole refuses a service account that another component of this deployment has already given a role.
func (c Controller) reportSecondRole(s *component.Scope, cluster clusterinfo.Info) {
	type key struct{ cluster, namespace, name string }
	if cluster.Key() == "" || !c.Namespace.Known() || !c.ServiceAccount.Known() {
		return
	}
	if other := component.TakenBy(s, key{cluster.Key(), c.Namespace.V, c.ServiceAccount.V}, s.Name); other != "" {
		s.Report(input.Refusal.At(c.ServiceAccount, "also has the PodIdentity %s, and EKS allows it one role; "+
			"list all its policies in one of them", other))
	}
}

// reportRenamed refuses, in a preview, to create an association that this stack has under another URN.
// The AWS provider cannot look one up.
func (c Controller) reportRenamed(s *component.Scope, cluster clusterinfo.Info, created component.Child) {
	spell := func() string { return c.Namespace.V + "." + c.ServiceAccount.V }
	account := input.Derive(spell, c.Namespace, c.ServiceAccount)
	isOwn := input.Equal(state.Account.Last(s), account)
	state.Account.Set(s, account)
	if !s.Preview() || isOwn || !account.Known() || !cluster.ARN.Known() || !created.ID().Unknown {
		return
	}
	// An association's ARN has its cluster's account, region and name.
	inCluster := strings.Replace(cluster.ARN.V, ":cluster/", ":podidentityassociation/", 1) + "/"
	for _, saved := range s.SavedWith(token, "serviceAccount", c.ServiceAccount.V) {
		text := func(output string) string { return input.Read[string](saved.Outputs.Get(output)) }
		isSame := text("namespace") == c.Namespace.V && strings.HasPrefix(text("associationArn"), inCluster)
		if isSame && saved.URN != created.URN() {
			s.Report(input.Refusal.At(c.ServiceAccount, "has an association from another PodIdentity of this stack, "+
				"which would be deleted only after EKS had refused this one. If it was renamed or moved, give it the "+
				"resource option aliases; otherwise remove that one in an update of its own"))
		}
	}
}
