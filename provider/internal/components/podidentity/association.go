package podidentity

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/awsversion"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/tags"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

const token = "aws:eks/podIdentityAssociation:PodIdentityAssociation"

// association is the plan of a pod identity association.
type association struct {
	Controller
	cluster, roleARN, target input.Value[string]
	disableSessionTags       input.Value[bool]
	tags                     tags.Tags
}

// declare waits for the agent: credentials reach a pod only if both that and the association exist when it starts.
func declare(s *component.Scope, cluster clusterinfo.Info, a association, agent urn.URN) component.Child {
	options := []pulumi.ResourceOption{output.DependsOn(agent), cluster.DeleteFirst(s)}
	var newer pulumi.Map
	if awsversion.Has(s.AWS, awsversion.RoleChaining) {
		newer = pulumi.Map{
			"targetRoleArn":      output.String(a.target),
			"disableSessionTags": output.Bool(a.disableSessionTags),
		}
		if a.target.Absent() {
			// EKS keeps the old target when an update names none, and pods would keep its permissions.
			options = append(options, pulumi.ReplaceOnChanges([]string{"targetRoleArn"}))
		}
	}
	return component.NewWith(s, token, s.Name, &eks.PodIdentityAssociationArgs{
		ClusterName:    output.String(a.cluster),
		Namespace:      output.String(a.Namespace),
		ServiceAccount: output.String(a.ServiceAccount),
		RoleArn:        output.String(a.roleARN),
		Tags:           output.StringMap(a.tags),
	}, newer, options...)
}

// findRival names the PodIdentity of this deployment that came first for the same service account, if any.
func findRival(s *component.Scope, cluster clusterinfo.Info, c Controller) string {
	if cluster.Key() == "" || !c.Namespace.Known() || !c.ServiceAccount.Known() {
		return ""
	}
	type account struct{ cluster, namespace, name string }
	return component.TakenBy(s, account{cluster.Key(), c.Namespace.V, c.ServiceAccount.V}, s.Name)
}

func (c Controller) checkOnlyOne(rival string) (problems input.Problems) {
	if rival != "" {
		problems.Refuse(c.ServiceAccount, "also has the PodIdentity %s, and EKS allows it one role; "+
			"list all its policies in one of them", rival)
	}
	return problems
}

// resolveTaken reports whether a preview would create an association that this stack has under another URN.
// The AWS provider cannot look one up.
func resolveTaken(s *component.Scope, cluster clusterinfo.Info, c Controller, created component.Child) bool {
	spell := func() string { return c.Namespace.V + "." + c.ServiceAccount.V }
	account := input.Derive(spell, c.Namespace, c.ServiceAccount)
	isOwn := input.Equal(state.Account.Last(s), account)
	state.Account.Set(s, account)
	if !s.Preview() || isOwn || !account.Known() || !cluster.ARN.Known() || !created.ID().Unknown {
		return false
	}
	// An association's ARN has its cluster's account, region and name.
	inCluster := strings.Replace(cluster.ARN.V, ":cluster/", ":podidentityassociation/", 1) + "/"
	return slices.ContainsFunc(s.SavedWith(token, "serviceAccount", c.ServiceAccount.V), func(saved component.Saved) bool {
		other := input.Read[struct {
			ARN       string `pulumi:"associationArn"`
			Namespace string `pulumi:"namespace"`
		}](property.New(saved.Outputs))
		return saved.URN != created.URN() && other.Namespace == c.Namespace.V && strings.HasPrefix(other.ARN, inCluster)
	})
}

func (c Controller) checkNotRenamed(taken bool) (problems input.Problems) {
	if taken {
		problems.Refuse(c.ServiceAccount, "has an association from another PodIdentity of this stack, which would "+
			"be deleted only after EKS had refused this one. If it was renamed or moved, give it the resource option "+
			"aliases; otherwise remove that one in an update of its own")
	}
	return problems
}
