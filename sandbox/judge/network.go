package judge

import (
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/nodes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// judgeIsolated is for a subnet with no default route.
// https://docs.aws.amazon.com/eks/latest/userguide/private-clusters.html
func (t *trial) judgeIsolated(subnet store.Subnet) {
	missing := network.LacksEndpoints(t.Store, subnet, t.group.SecurityGroups, network.NodeServices...)
	t.problemIf(len(missing) > 0, "subnet %s has no route to AWS's APIs and registries, and no VPC endpoint for %s; "+
		"route 0.0.0.0/0 to a NAT gateway, or add those endpoints, with private DNS and port 443 open to the nodes",
		subnet.Name(), strings.Join(missing, ", "))
	t.problemIf(len(missing) == 0 && !t.cluster.State.Bool("vpcConfig.endpointPrivateAccess"),
		"subnet %s has no route to the cluster's endpoint, which is only public; set endpointPrivateAccess",
		subnet.Name())
	forPods := network.LacksEndpoints(t.Store, subnet, t.group.SecurityGroups, "sts", "eks-auth")
	t.warnIf(len(forPods) > 0, "pods in subnet %s get no credentials through %s",
		subnet.Name(), strings.Join(forPods, ", "))
}

func (t *trial) judgeSubnets() {
	config := t.cluster.State.Obj("vpcConfig")
	for _, subnet := range t.group.Subnets {
		source := network.NATAddress + "/32"
		if network.IsPublic(t.Store, subnet) {
			source = "0.0.0.0/0" // A node's own address could be any.
			addressed := subnet.MapPublicIP
			if asked := t.group.Template.Str("networkInterfaces.0.associatePublicIpAddress"); asked != "" {
				addressed = asked == "true" && (addressed || t.group.Kind == nodes.SelfManaged)
			}
			t.problemIf(!addressed, "nodes get no public address in the public subnet %s; "+
				"use private subnets, or set mapPublicIpOnLaunch on this one", subnet.Name())
		}
		t.problemIf(subnet.VPC != config["vpcId"], "subnet %s is not in the cluster's VPC; "+
			"use one that is", subnet.Name())
		if network.WayOut(t.Store, subnet) == "" {
			t.judgeIsolated(subnet)
		}
		t.judgeNAT(subnet)
		t.problemIf(clusters.IsIPv6(t.cluster.State) && subnet.IPv6CIDR == "", "subnet %s has no IPv6 addresses; "+
			"give it an ipv6CidrBlock", subnet.Name())
		t.problemIf(!config.Bool("endpointPrivateAccess") && !network.Covers(config.Strs("publicAccessCidrs"), source),
			"the only endpoint is public, and its CIDRs leave out the nodes of subnet %s; "+
				"set endpointPrivateAccess", subnet.Name())
	}
}

func (t *trial) judgeSecurityGroups() {
	config := t.cluster.State.Obj("vpcConfig")
	planeSubnets, _ := network.SubnetsOfOneVPC(t.Store, config.Strs("subnetIds"))
	plane := network.HostIn(append(config.Strs("securityGroupIds"), config.Str("clusterSecurityGroupId")), planeSubnets,
		false)
	nodes := network.HostIn(t.group.SecurityGroups, t.group.Subnets, false)
	t.problemIf(!network.Reaches(t.Store, nodes, plane, "tcp", 443),
		"security groups keep nodes from the control plane's port 443; "+
			"allow it, or add the cluster's primary security group to the nodes'")
	t.problemIf(!network.Reaches(t.Store, plane, nodes, "tcp", 10250),
		"security groups keep the control plane from kubelet's port 10250; "+
			"allow it, or add the cluster's primary security group to the nodes'")
	outside := []string{"0.0.0.0/0"}
	if clusters.IsIPv6(t.cluster.State) {
		outside = append(outside, "::/0")
	}
	needsWayOut := slices.ContainsFunc(t.group.Subnets, func(subnet store.Subnet) bool {
		return len(network.LacksEndpoints(t.Store, subnet, nodes.Groups, network.NodeServices...)) > 0
	})
	t.problemIf(needsWayOut && !network.Permits(t.Store, nodes, "egress", network.Host{CIDRs: outside}, "tcp", 443),
		"security groups have no egress to %v; add an egress rule for port 443", outside)
	owned := slices.DeleteFunc(slices.Clone(nodes.Groups), func(id string) bool {
		r := t.Get(kinds.SecurityGroup, id)
		return r == nil || r.State.Obj("tags")[clusters.OwnershipTag+t.cluster.ID] == nil
	})
	t.warnIf(len(owned) != 1,
		"load balancer controllers need one security group with the ownership tag, and find %d", len(owned))
}

// judgeNAT follows a route to a NAT gateway that the program made.
func (t *trial) judgeNAT(subnet store.Subnet) {
	nat := t.Get(kinds.NATGateway, network.WayOut(t.Store, subnet))
	if nat == nil {
		return
	}
	if home, err := network.Subnet(t.Store, nat.State.Str("subnetId")); err == nil {
		// A private one passes traffic on to a transit gateway, which we cannot follow.
		isPublic, next := nat.State["connectivityType"] == "public", network.WayOut(t.Store, *home)
		leads := isPublic == strings.HasPrefix(next, "igw-") && next != "" && !strings.HasPrefix(next, "nat-")
		t.problemIf(!leads, "the NAT gateway %s has no way to the internet from its subnet, %s; "+
			"put a public NAT gateway in a subnet that routes 0.0.0.0/0 to an internet gateway",
			nat.Name(), home.Name())
	}
}

// judgeDNS follows https://docs.aws.amazon.com/eks/latest/userguide/network-reqs.html.
func (t *trial) judgeDNS() {
	config := t.cluster.State.Obj("vpcConfig")
	network, _ := network.VPC(t.Store, config.Str("vpcId"))
	t.problemIf(network.NoDNS || network.NoHostnames && !config.Bool("endpointPublicAccess"),
		"the VPC's DNS cannot resolve the cluster's endpoint; set enableDnsSupport and enableDnsHostnames on it")
}
