package resume

import (
	"cmp"
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/assume"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// subnetPaths say where each kind names its subnets.
var subnetPaths = []struct {
	kind kinds.Kind
	path string
}{
	{kinds.Cluster, "vpcConfig.subnetIds"}, {kinds.NodeGroup, "subnetIds"},
	{kinds.AutoScalingGroup, "vpcZoneIdentifiers"}, {kinds.FargateProfile, "subnetIds"},
}

// assumeNetwork makes the VPCs and the subnets that the stacks use, and do not make.
func (f *stack) assumeNetwork() {
	for _, cluster := range f.All(kinds.Cluster) {
		f.assumeVPC(cluster.State.Str("vpcConfig.vpcId"), cluster.State.Str(clusters.NetworkPath+".serviceIpv4Cidr"))
	}
	for _, group := range f.All(kinds.SecurityGroup) {
		f.assumeVPC(group.State.Str("vpcId"), "")
	}
	f.below(func(fields props.Object) { f.assumeVPC(fields.Str("vpcId"), "") })
	public, known := f.findPublicSubnets(), map[string]bool{}
	for _, subnet := range f.Subnets {
		known[subnet.ID] = true
	}
	for _, named := range subnetPaths {
		for _, r := range f.All(named.kind) {
			ids := slices.DeleteFunc(r.State.Strs(named.path), func(id string) bool { return known[id] })
			if len(ids) == 0 {
				continue
			}
			// The zones go round, so that a cluster has them all, and the subnets of one tier are in different ones.
			tier := map[bool]int{true: 1}
			slices.SortStableFunc(ids, func(a, b string) int { return tier[public[a]] - tier[public[b]] })
			zones := f.zonesOf(r)
			for i, id := range ids {
				f.assumeSubnet(id, f.vpcOf(r), public[id], zones[i%len(zones)])
				known[id] = true
			}
		}
	}
}

// zonesOf lists those that a resource's subnets are in. The state does not say which is in which.
func (f *stack) zonesOf(r *store.Record) []string {
	zones := r.State.Strs("availabilityZones")
	for _, cluster := range f.clusters {
		if cluster.URN == r.URN {
			zones = anyZone.FindAllString(f.components[cluster.Parent].Str("facts.controlPlaneZones"), -1)
		}
	}
	if len(zones) == 0 {
		return []string{f.Region + "a", f.Region + "b", f.Region + "c"}
	}
	return zones
}

var anyZone = regexp.MustCompile(`[\w-]+`)

// zoneID is one that can host a control plane, which the sandbox's fourth cannot in us-east-1.
func (f *stack) zoneID(zone string) string {
	return network.ZoneID(f.Store, max(slices.Index([]string{"a", "b", "c"}, strings.TrimPrefix(zone, f.Region)), 0))
}

// vpcOf is that of a cluster, or of a group's cluster.
func (f *stack) vpcOf(r *store.Record) string {
	if cluster := f.Get(kinds.Cluster, f.clusterOf(r)); cluster != nil && cluster.State.Has("vpcConfig.vpcId") {
		return cluster.State.Str("vpcConfig.vpcId")
	}
	return assume.HomeVPC(f.Store)
}

// assumeVPC takes a range that the stacks' rules admit, or else one that fits the cluster's services. EKS gives those
// 10.100.0.0/16 unless the VPC is in 10.0.0.0/8.
func (f *stack) assumeVPC(id, serviceRange string) {
	if _, exists := network.VPC(f.Store, id); exists || !strings.HasPrefix(id, "vpc-") {
		return
	}
	var admitted []string
	f.below(func(fields props.Object) { admitted = append(admitted, fields.Strs("vpcBlocks")...) })
	for _, rule := range f.All(kinds.SecurityGroupRule) {
		admitted = append(admitted, rule.State.Strs("cidrBlocks")...)
	}
	usual := []string{"10.0.0.0/16", "172.31.0.0/16"}
	if serviceRange == "10.100.0.0/16" {
		usual = usual[1:]
	}
	blocks := slices.DeleteFunc(account.Prefixes(append(admitted, usual...)...), func(block netip.Prefix) bool {
		return !block.Addr().Is4() || !block.Addr().IsPrivate() || block.Bits() < 16 || block.Bits() > 22 ||
			block.Overlaps(account.Prefix(serviceRange))
	})
	block := append(blocks, account.Prefix("192.168.0.0/16"))[0].Masked()
	f.VPCs = append(f.VPCs, store.VPC{
		ID: id, CIDR: block.String(), IPv6CIDR: "2001:db8::/56", MainRoutes: network.PrivateRoutes,
	})
	f.Rehearsal.Assume(kinds.VPC, id, "is a VPC with DNS, and the range "+block.String())
}

// findPublicSubnets goes by what a Cluster was told, or else by where its groups run. A self-managed group that is
// given a mixed list takes the private ones, while a managed group of pulumi-eks takes all.
func (f *stack) findPublicSubnets() map[string]bool {
	public, private := map[string]bool{}, map[string]bool{}
	mark := func(tier map[string]bool, ids []string) {
		for _, id := range ids {
			tier[id] = true
		}
	}
	f.below(func(fields props.Object) {
		mark(public, fields.Strs("publicSubnetIds"))
		mark(private, fields.Strs("privateSubnetIds"))
	})
	isPrivate := func(id string) bool { return private[id] }
	for _, cluster := range f.All(kinds.Cluster) {
		all := cluster.State.Strs("vpcConfig.subnetIds")
		for _, named := range subnetPaths {
			for _, r := range f.Live[named.kind] {
				if ids := r.State.Strs(named.path); len(ids) < len(all) && f.clusterOf(r) == cluster.ID {
					mark(private, ids)
				}
			}
		}
		if slices.ContainsFunc(all, isPrivate) {
			mark(public, slices.DeleteFunc(all, isPrivate))
		}
	}
	return public
}

func (f *stack) assumeSubnet(id, vpcID string, isPublic bool, zone string) {
	vpc, _ := network.VPC(f.Store, vpcID)
	block, count := account.Prefix(vpc.CIDR), len(f.Subnets)
	subnet := store.Subnet{
		ID: id, VPC: vpcID, Zone: zone, ZoneID: f.zoneID(zone),
		CIDR: cmp.Or(vpc.CIDR, "10.0.0.0/24"), IPv6CIDR: fmt.Sprintf("2001:db8:0:%x::/64", count),
		Routes: network.PrivateRoutes,
	}
	if block.Addr().Is4() && block.Bits() >= 16 && block.Bits() < 24 {
		first := block.Addr().As4()
		first[2] += byte(count % (1 << (24 - block.Bits())))
		subnet.CIDR = netip.PrefixFrom(netip.AddrFrom4(first), 24).String()
	}
	f.Subnets = append(f.Subnets, subnet)
	f.Rehearsal.Assume(kinds.VPCSubnet, id, "is a private subnet with a NAT gateway")
	if isPublic {
		assume.Public(f.Store, &f.Subnets[count])
	}
}
