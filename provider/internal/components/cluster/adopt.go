package cluster

import (
	"fmt"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/inventory"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/access"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/adoption"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// planImported leaves out, whatever its set of defaults, what a new cluster gets and an adopted one has from elsewhere.
func planImported(args Args) Args {
	args.SkipDefaultNodeGroup = args.SkipDefaultNodeGroup.Or(true)
	args.SkipDefaultSecurityGroups = args.SkipDefaultSecurityGroups.Or(true)
	auto := &args.AutoMode.V
	pools := auto.Compute.V.NodePools
	needsNoRole := !auto.Compute.V.NodeRoleARN.Absent() || pools.Known() && len(pools.V) == 0
	auto.CreateNodeRole = auto.CreateNodeRole.OrIf(needsNoRole, false)
	return args
}

// resolveImport compares all of the Cluster with AWS first, so that a refusal leaves nothing in the stack.
func resolveImport(s *component.Scope, args Args, spec controlplane.Spec) controlplane.Import {
	if s.IsAdopting() && args.Name.Absent() {
		s.Report(input.Refusal.At(args.Name, "is required with adopt; give the cluster's name in EKS"))
	}
	live := adoption.Resolve(s, args.Name)
	if live.Given {
		s.Report(args.checkAdopted(live.V), args.CheckAdopted(live.V, args.Tags))
	}
	reportFargateLeftBehind(s, args, spec.Last)
	found := controlplane.ResolveImport(s, spec, live)
	if live.Given && s.Err() == nil {
		s.Note("adopts the cluster %v as it is. From then on this stack can change and delete it, "+
			"and nothing else should", args.Name)
	}
	return found
}

// reportFargateLeftBehind refuses to switch aws-auth off under an adopted profile. The Cluster gives its role no entry,
// and EKS has given it none if the profile is older than the cluster's entries.
func reportFargateLeftBehind(s *component.Scope, args Args, last controlplane.LastUpdate) {
	mode, name := args.AuthenticationMode, input.IDOf(last.EKSCluster)
	if mode.V != clusterinfo.API || last.Facts.Mode.V != clusterinfo.Mixed || !name.Known() {
		return
	}
	for _, profile := range planFargate(s.Name, args) {
		role := profile.RoleARN
		if role.Known() && state.KeepAdopted(s, profile.storedAs) && lookup.AccessEntry(s, name, role).Absent() {
			s.Report(input.Refusal.At(mode, "the pods on Fargate would lose access, since the role %q has no access "+
				"entry; add it to accessEntries with the type %s, in an update of its own first", role, access.Fargate))
		}
	}
}

func (args Args) checkAdopted(live inventory.Cluster) input.Problems {
	problems := adoption.Later(
		args.SkipDefaultNodeGroup.If(!args.SkipDefaultNodeGroup.V), input.IfTrue(args.CreateInstanceRole),
		input.IfTrue(args.AutoMode.V.CreateNodeRole), args.InstanceRole, args.InstanceRoles,
		args.Endpoints, args.IdentityProvider, args.StorageClasses, args.Capabilities, args.PodSubnetIDs,
		args.CreateOIDCProvider.If(input.MayBeTrue(args.CreateOIDCProvider) && live.OIDCProvider == ""),
	)
	if args.fargateOn() {
		problems.Refuse(args.Fargate, "names no profile to adopt; list each in fargateProfiles, under its name in EKS")
	}
	refuseUnlessOff := func(options input.Meta, enabled input.Value[bool]) {
		if options.Given && !input.IsFalse(enabled) {
			problems.Refuse(options, "would have the Cluster install this add-on; "+
				"adopt it with an Addon, which leaves its settings as they are")
		}
	}
	refuseUnlessOff(args.CNI.Meta, args.CNI.V.Enabled)
	refuseUnlessOff(args.KubeProxy.Meta, args.KubeProxy.V.Enabled)
	refuseUnlessOff(args.CoreDNS.Meta, args.CoreDNS.V.Enabled)
	refuseUnlessOff(args.PodIdentityAgent.Meta, args.PodIdentityAgent.V.Enabled)
	for _, key := range input.Keys(args.FargateProfiles) {
		name := input.Value[string]{V: key, Meta: args.FargateProfiles.At(key)}
		isIt := func(p inventory.Profile) bool { return p.Name == key }
		found, missing := adoption.Pick(live.Profiles, isIt, name, "Fargate profile")
		if problems.Add(missing); found.Given {
			problems.Add(adoption.CheckSettled(name, found.V.Status), args.FargateProfiles.V[key].checkAdopted(found.V))
		}
	}
	return problems
}

func (p FargateProfile) checkAdopted(live inventory.Profile) input.Problems {
	spell := func(namespace string, labels map[string]string) string { return fmt.Sprint(namespace, " ", labels) }
	asked, has := input.Value[[]string]{Meta: p.Selectors.Meta}, []string{}
	for _, selector := range p.Selectors.V {
		asked.V = append(asked.V, spell(selector.Namespace.V, selector.Labels.V))
	}
	for _, selector := range live.Selectors {
		has = append(has, spell(selector.Namespace, selector.Labels))
	}
	return slices.Concat(
		adoption.SameText(p.RoleARN.Or(""), live.RoleARN),
		adoption.SameSet(p.SubnetIDs.Or(nil), live.Subnets),
		adoption.SameSet(asked, has),
	)
}

// reportAbandoned comes last, since only then is it known which children this update keeps.
func reportAbandoned(s *component.Scope, name input.Value[string]) {
	inCluster := func(saved component.Saved) bool {
		return input.Read[string](saved.Outputs.Get("clusterName")) == name.V
	}
	for _, token := range append(access.Tokens(), fargateToken) {
		adoption.ReportAbandoned(s, token, inCluster)
	}
	isProvider := func(saved component.Saved) bool { return saved.URN.Name() == s.Name+oidcSuffix }
	adoption.ReportAbandoned(s, oidcToken, isProvider)
}
