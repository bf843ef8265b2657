package addon

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/verify"
)

// LookAhead starts the lookups of the add-ons that a Cluster had after its last update.
func LookAhead(s *component.Scope, last clusterinfo.Info) {
	had := func(name string) bool { return !verify.IsUnproven(s, last.Name.V+":"+name) && last.Name.Known() }
	for name, installed := range map[string]bool{
		CNI:       had(CNI),
		KubeProxy: had(KubeProxy),
		CoreDNS:   had(CoreDNS) || last.CoreDNS.Given,
		Agent:     last.PodIdentityAgent.Given || last.CNI.V.HasOwnRole.V,
	} {
		lookAhead(s, last, input.Of(name).If(installed))
	}
}

// LookAheadForAgent starts the lookups of EnsureAgent.
func LookAheadForAgent(s *component.Scope, cluster clusterinfo.Info) {
	_, needed := planAgent(cluster)
	lookAhead(s, cluster, input.Of(Agent).If(needed))
}

func lookAhead(s *component.Scope, cluster clusterinfo.Info, name input.Value[string]) {
	if !name.Known() {
		return
	}
	lookup.Ahead(s, func(s *component.Scope) { lookup.NewestAddonVersion(s, name, cluster.Version) })
	// Of these two, what is installed matters as well.
	if name.V == CNI || name.V == Agent {
		lookup.Ahead(s, func(s *component.Scope) { lookup.Addon(s, cluster.Name, name.V) })
	}
}
