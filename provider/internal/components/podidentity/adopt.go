package podidentity

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/internal/inventory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/adoption"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// resolveImport compares the program with an association that this update adopts, and gives the option that does that.
func (a Args) resolveImport(s *component.Scope, cluster clusterinfo.Info) pulumi.ResourceOption {
	live := adoption.Resolve(s, cluster.Name)
	if live.Absent() {
		return pulumi.Composite()
	}
	isIt := func(it inventory.Identity) bool {
		return it.Namespace == a.Namespace.V && it.ServiceAccount == a.ServiceAccount.V
	}
	found, problems := adoption.Pick(live.V.Identities, isIt, a.ServiceAccount, "association in this namespace for")
	if s.Report(problems); found.Given {
		s.Report(a.checkAdopted(cluster, found.V))
	}
	return adoption.Import(s, cluster.Name, token, s.Name, live.V.Name+","+found.V.ID)
}

func (a Args) checkAdopted(cluster clusterinfo.Info, live inventory.Identity) input.Problems {
	allTags := a.AllTags(cluster)
	allTags.Path = a.Tags.Path
	problems := slices.Concat(
		adoption.Later(input.IfTrue(a.IRSA), a.SessionPolicy),
		adoption.SameText(a.RoleARN.Or(""), live.RoleARN),
		adoption.SameText(a.TargetRoleARN.Or(""), live.TargetRoleARN),
		adoption.Same(a.DisableSessionTags.Or(false), live.DisableSessionTags),
		adoption.SameMap(allTags, live.Tags),
	)
	if live.OwnerARN != "" {
		problems.Refuse(a.ServiceAccount, "has an association that belongs to %q; "+
			"adopt that add-on, with podIdentity", live.OwnerARN)
	}
	if live.HasPolicy {
		problems.Refuse(a.ServiceAccount, "has an association with a session policy, which cannot be adopted; "+
			"import it as an aws.eks.PodIdentityAssociation instead")
	}
	return problems
}
