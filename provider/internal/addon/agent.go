package addon

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/memory"
)

// EnsureAgent installs the Pod Identity agent, once, unless the cluster has it from elsewhere or needs none.
// It returns the add-on if it is this stack's.
func EnsureAgent(s *component.Scope, cluster clusterinfo.Info) urn.URN {
	// pulumi-eks never installed the agent, so there is nothing classic to stay true to.
	cluster.DefaultsName = input.Of(defaults.Secure.Name)
	a, needed := planAgent(cluster)
	if !needed {
		return ""
	}
	placed := cluster.RecallShared(s)
	type key string
	return component.Once(s, key(cluster.SharedKey()), func() urn.URN {
		found := lookup.Addon(s, cluster.Name, Agent)
		a.mayBeInstalled = !found.Absent()
		owner := memory.AddonOwner(a.child, cluster.Name, !found.Known())
		ownership := memory.Recall(s, owner, placed, cluster.SharedAliases(a.mayBeInstalled, owner.Name()))
		if ownership.Foreign {
			s.Report(checkForeignAgent(cluster.PodIdentityAgent.V))
			return ""
		}
		// If a failed destroy took the Hold and left the agent, the next update would take the agent for another's.
		a.after = append(slices.Clip(a.after), ownership.Deps...)
		return build(s, cluster, a, placed).Addon.V.URN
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
