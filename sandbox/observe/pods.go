package observe

import (
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// CanRun tells whether an add-on's pods could be scheduled on some group.
func CanRun(s *store.Store, addon props.Object) bool {
	v := Now(s)
	return slices.ContainsFunc(nodes.Groups(s), func(g nodes.Pool) bool { return v.canRun(g, addon) })
}

func (v *View) canRun(g nodes.Pool, addon props.Object) bool {
	if g.Cluster != addon["clusterName"] || g.Size == 0 || g.Failure != nil || g.Image.OS == boot.Windows {
		return false
	}
	configuration, verdict := addon.Str("configurationValues"), v.Running(g)
	if g.Kind == nodes.Fargate {
		return verdict.Joins() &&
			(addon["addonName"] != clusters.CoreDNS || strings.Contains(configuration, "Fargate")) &&
			slices.ContainsFunc(g.Namespaces, func(namespace string) bool {
				return props.Wildcard(namespace, "kube-system")
			})
	}
	repelled := slices.ContainsFunc(verdict.Taints, func(taint string) bool {
		return !strings.HasPrefix(taint, "CriticalAddonsOnly") && !strings.HasSuffix(taint, ":PreferNoSchedule")
	})
	return verdict.Joins() && (!repelled || strings.Contains(configuration, "tolerations"))
}

// Unreachable lists the pairs of a cluster's groups, a group and itself included, between which security groups
// would stop DNS or a pod's port.
// It takes the lock itself.
func Unreachable(s *store.Store) []string {
	defer s.Lock()()
	var pairs []string
	groups := nodes.Groups(s)
	for _, from := range groups {
		for _, to := range groups {
			cluster := s.Get(kinds.Cluster, from.Cluster)
			if cluster == nil || from.Cluster != to.Cluster {
				continue
			}
			ipv6 := clusters.IsIPv6(cluster.State)
			source := network.HostIn(from.SecurityGroups, from.Subnets, ipv6)
			target := network.HostIn(to.SecurityGroups, to.Subnets, ipv6)
			reachesDNS := network.Reaches(s, source, target, "udp", 53) && network.Reaches(s, source, target, "tcp", 53)
			if !reachesDNS || !network.Reaches(s, source, target, "tcp", 8080) {
				pairs = append(pairs, from.Name+" cannot reach "+to.Name)
			}
		}
	}
	return pairs
}
