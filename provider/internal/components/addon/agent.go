package addon

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/migrate"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// EnsureAgent installs the Pod Identity agent, once, unless the cluster has it from elsewhere or needs none.
// It returns the add-on if it is this stack's.
func EnsureAgent(s *component.Scope, cluster clusterinfo.Info) urn.URN {
	// pulumi-eks never installed the agent, so there is nothing classic to stay true to.
	cluster.DefaultsName = input.Of(defaults.Secure.Name)
	a, needed := planAgent(cluster)
	// An association that was adopted is served by an agent from elsewhere.
	if !needed || state.KeepAdopted(s, Agent) {
		return ""
	}
	placed := cluster.ResolvePlace(s)
	type key string
	return component.Once(s, key(cluster.SharedKey()), func() urn.URN {
		found := lookup.Addon(s, cluster.Name, Agent)
		names := cluster.SharedNames(!found.Absent(), "-"+Agent)
		today := resolveNewest(s, cluster, a)
		stateNames := cluster.SharedNames(!found.Absent(), "-"+Agent+"-owner")
		revise := func(last state.SharedIntent) state.SharedIntent {
			isOurs := !found.Known() || input.Equal(last.Ours, cluster.Name)
			if last.Ours.Given && last.AddonVersion.For.Absent() && today.For.Known() {
				last.AddonVersion = input.Read[state.Choice](migrate.AddonVersion(s, names))
			}
			kept := last.AddonVersion.Keep(today)
			return state.SharedIntent{Ours: cluster.Name.If(isOurs), AddonVersion: kept}
		}
		shared, stored := state.Shared(s, stateNames, cluster.SharedOptions(), revise)
		if shared.Ours.Absent() {
			s.Report(checkForeignAgent(cluster.PodIdentityAgent.V))
			return ""
		}
		a.chosen, a.after = shared.AddonVersion.Value, append(slices.Clip(a.after), stored)
		a.placed = pulumi.Composite(placed, component.Aliases(names[1:]...))
		return build(s, cluster, a).Addon.V.URN
	})
}

func planAgent(cluster clusterinfo.Info) (a spec, needed bool) {
	options := cluster.PodIdentityAgent.V
	a = planCore(cluster, cluster.SharedPrefix()+"-"+Agent, Agent, settingsOf(options))
	// Another stack may have found this one's agent and be relying on it.
	a.preserve = input.Of(true)
	// Auto Mode's nodes have the agent built in. A CNI add-on beside it means that there are other nodes too.
	hasOtherNodes := !cluster.AutoMode.V || cluster.CNI.Given && !cluster.CNI.V.Missing.V
	return a, input.MayBeTrue(options.Enabled.Or(hasOtherNodes))
}

func checkForeignAgent(options clusterinfo.AddonOptions) (problems input.Problems) {
	if options.Version.Given || options.Configuration.Given {
		problems.Refuse(input.Path("podIdentityAgentOptions"),
			"something else has installed the agent; configure it there, or remove it first")
	}
	return problems
}
