package addon

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/inventory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/adoption"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// resolveAdopted keeps an add-on that another tool installed as it is, until the program asks for something else.
func resolveAdopted(s *component.Scope, cluster clusterinfo.Info, args Args, a spec) spec {
	if !state.IsAdopted(s) {
		return a
	}
	// Sending preserve would be an update. To leave the add-on in EKS keeps the cluster running just as well.
	isCore := !needsNodes(a.name.V) || a.name.V == CoreDNS
	a.preserve, a.retain = args.Preserve, isCore && args.Preserve.Absent()

	asked := input.Map(a.Configuration, func(values map[string]any) string { return input.Digest(output.JSON(values)) })
	a.keepsText = s.IsAdopting() || input.Equal(asked, state.AdoptedConfiguration.Last(s))
	state.AdoptedConfiguration.Set(s, asked.If(a.keepsText))

	if live := adoption.Resolve(s, cluster.Name); live.Given {
		found, problems := adoption.Pick(live.V.Addons, func(it inventory.Addon) bool { return it.Name == a.name.V },
			a.name, "add-on")
		if s.Report(problems); found.Given {
			s.Report(args.checkAdopted(a, found.V))
			a.installed = input.Of(found.V.Version)
		}
	}
	return a
}

func (args Args) checkAdopted(a spec, live inventory.Addon) input.Problems {
	allTags, workload := a.tags, args.PodIdentity.V
	allTags.Path = args.Tags.Path
	problems := slices.Concat(
		adoption.CheckSettled(a.name, live.Status),
		adoption.Later(args.OnCreate, args.OnUpdate, input.IfTrue(args.Preserve), input.IfTrue(args.CreateRole),
			workload.Policies, workload.InlinePolicy),
		adoption.SameText(args.Version, live.Version),
		adoption.SameText(args.RoleARN.Or(""), live.RoleARN),
		adoption.SameText(a.namespace, live.Namespace),
		adoption.SameMap(allTags, live.Tags),
	)
	values, err := live.Values()
	if asked := args.Configuration.Or(map[string]any{}); err != nil || output.JSON(asked.V) != output.JSON(values) {
		problems.Add(adoption.Differs(asked, "is not the configuration that `aws eks describe-addon` shows"))
	}
	switch len(live.Identities) {
	case 0:
		problems.Add(adoption.Later(args.PodIdentity))
	case 1:
		problems.Add(adoption.SameText(workload.ServiceAccount.Or(""), live.Identities[0].ServiceAccount))
		problems.Add(adoption.SameText(workload.RoleARN.Or(""), live.Identities[0].RoleARN))
	default:
		problems.Refuse(args.PodIdentity, "states one association, and the add-on has %d; "+
			"import it as an aws.eks.Addon instead", len(live.Identities))
	}
	return problems
}
