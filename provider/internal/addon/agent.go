package addon

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/hold"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

type agentKey string

// EnsureAgent installs the Pod Identity agent, once, unless the cluster has it from elsewhere or needs none.
// It returns the add-on if it is this stack's.
func EnsureAgent(s *component.Scope, cluster clusterinfo.Info) urn.URN {
	options := cluster.PodIdentityAgent.V
	// Auto Mode's nodes have the agent built in. A CNI add-on beside it means that there are other nodes too.
	needed := !cluster.AutoMode.V || cluster.CNI.Given && !cluster.CNI.V.Missing.V
	if !input.MayBeTrue(options.Enabled.Or(needed)) {
		return ""
	}
	return component.Once(s, agentKey(cluster.Key()), func() urn.URN {
		prefix, placed := cluster.Shared()
		name := prefix + "-" + Agent
		found := lookup.Addon(s, cluster.Name, Agent)
		if owner := hold.Keep(s, name+"-owner", cluster.Name, input.Of("ours").If(!found.Known()), placed); owner.Known() && owner.V == "" {
			if options.Version.Given || options.Configuration.Given {
				s.Refuse(input.Path("podIdentityAgentOptions"), "something else has installed the agent; configure it there, or remove it first")
			}
			return ""
		}
		// pulumi-eks never installed the agent, so there is nothing classic to stay true to.
		cluster.DefaultsName = input.Of(defaults.Secure.Name)
		a := core(cluster, Agent, settingsOf(options))
		// Another stack may have found this one's agent and be relying on it.
		a.preserve.V = true
		return install(s, cluster, name, a, placed).Addon.V.URN
	})
}
