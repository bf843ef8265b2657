package cluster

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/addon"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/components/nodegroup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

// saveChoices makes the choices of the later steps now, since the Cluster's last save must come before them all.
// Those steps choose again, and get the same answers. A preview saves nothing, and so leaves it to them.
func saveChoices(s *component.Scope, args Args, cluster clusterinfo.Info, addons nodeAddons, b base) {
	if s.Preview() {
		return
	}
	choose := func(name string, installs bool, version input.Value[string]) func() {
		return func() {
			if installs {
				addon.ResolveCore(s, cluster, name, version)
			}
		}
	}
	set := cluster.Defaults()
	mayInstallDNS := args.hasDefaultGroup(set) || len(b.fargate) > 0 || args.CoreDNS.Given
	s.Parallel(
		choose(addon.CNI, addons.cni, args.CNI.V.Version),
		choose(addon.KubeProxy, addons.kubeProxy, args.KubeProxy.V.Version),
		choose(addon.CoreDNS, mayInstallDNS && !input.IsFalse(args.CoreDNS.V.Enabled), args.CoreDNS.V.Version),
		func() {
			if args.hasDefaultGroup(set) {
				options, _ := planDefaultGroup(args, set, true, clusterinfo.Profile{}, findSecurity(b))
				nodegroup.ResolveChoices(s, cluster, options)
			}
		},
	)
	state.Save(s)
}
