package joining

import (
	"cmp"
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
)

// placement is where a control plane's interfaces are, and who may reach its public endpoint.
type placement struct {
	RoleARN input.Value[string] `pulumi:"roleArn"`
	VPC     struct {
		Subnets input.Value[[]string] `pulumi:"subnetIds"`
		Groups  input.Value[[]string] `pulumi:"securityGroupIds"`
		CIDRs   input.Value[[]string] `pulumi:"publicAccessCidrs"`
	} `pulumi:"vpcConfig"`
}

// findPlacement prefers the stack's resource, which shows the update under way.
func findPlacement(s *component.Scope, cluster clusterinfo.Info) (p placement) {
	if resource := cluster.EKSCluster.V.URN; s.InStack(resource) {
		type key urn.URN
		return component.Shared(s.Run, key(resource), func() placement {
			return component.Read[placement](s, resource)
		})
	}
	found := lookup.Cluster(s, cluster.Name.If(cluster.Endpoint.Known()))
	live := found.V.VpcConfig
	p.RoleARN = input.Part(found, found.V.RoleArn).If(found.Known())
	p.VPC.Subnets, p.VPC.Groups = input.Part(found, live.SubnetIds), input.Part(found, live.SecurityGroupIds)
	p.VPC.CIDRs = input.Part(found, live.PublicAccessCidrs)
	return p
}

func planCluster(info clusterinfo.Info, p placement) account.Cluster {
	cluster := account.Cluster{
		Name: info.Name.IfKnown().V, Version: string(info.Version.IfKnown().V), Mode: string(info.Mode.IfKnown().V),
		IPv6: info.IPv6(), VPC: info.VpcID.IfKnown().V, Subnets: p.VPC.Subnets.IfKnown().V,
	}
	// Until all of these are known, the user data has stand-ins for them.
	if !input.Join(info.Name, info.Endpoint, info.CA, info.ServiceCIDR).Unknown {
		cluster.Endpoint, cluster.CA, cluster.ServiceCIDR = info.Endpoint.V, info.CA.V, info.ServiceCIDR.V
	}
	if groups := input.Concat(p.VPC.Groups, input.List(info.PrimarySecurityGroupID)); groups.Known() {
		cluster.SecurityGroups = groups.V
	}
	if !info.PrivateEndpoint.Unknown && info.PublicEndpoint.Given {
		cluster.Endpoints = account.Known(account.EndpointAccess{
			Public: info.PublicEndpoint.V, Private: info.PrivateEndpoint.V,
			PublicCIDRs: account.Prefixes(p.VPC.CIDRs.IfKnown().V...),
		})
	}
	return cluster
}

// planCNI knows only of a CNI that a Cluster of this stack installs. That its service account has no role is never
// certain, since Kubernetes can give it one.
func planCNI(info clusterinfo.Info) account.Fact[account.CNI] {
	cni := info.CNI.V
	return account.Fact[account.CNI]{Known: !input.MayBeTrue(cni.Missing) && !input.MayBeTrue(cni.HasOwnRole)}
}

// findNetwork reads the VPC, and adds what the plan knows better.
func findNetwork(s *component.Scope, l look, cluster clusterinfo.Info, nodes Nodes) (n account.Network) {
	described := network.FindSubnets(s, nodes.Subnets).V
	vpcID := cluster.VpcID.IfKnown()
	if len(described) > 0 {
		vpcID = vpcID.Or(described[0].V.VpcId)
	}
	switch {
	case vpcID.Absent():
		return n
	case l.err == nil:
		n = l.Network(vpcID.V)
	default:
		n = account.UnreadNetwork(l.err.Error())
	}
	n.Subnets = planSubnets(n.Subnets, described)
	// Lookups tell less, but work for a deployer as whom the plugin cannot read.
	if nodes.Launches && (!n.RouteTables.Known || !n.DNS.Known) {
		s.Parallel(
			func() { n.RouteTables = findRouteTables(s, nodes.Subnets, described, n.RouteTables) },
			func() { n.DNS = findDNS(s, nodes.Subnets, vpcID, n.DNS) },
		)
	}
	n.Endpoints.V = append(slices.Clip(n.Endpoints.V), planEndpoints(cluster.Endpoints.V, n.RouteTables.V)...)
	return n
}

// planSubnets adds those of the group's that the reader did not list.
func planSubnets(listed account.Fact[[]account.Subnet], described []network.Subnet) account.Fact[[]account.Subnet] {
	all := slices.Clip(listed.V)
	for _, subnet := range described {
		found := subnet.V
		if !slices.ContainsFunc(listed.V, func(other account.Subnet) bool { return other.ID == found.Id }) {
			all = append(all, account.Subnet{
				ID: found.Id, VPC: found.VpcId, Zone: found.AvailabilityZone,
				CIDR: account.Prefix(found.CidrBlock), IPv6CIDR: account.Prefix(found.Ipv6CidrBlock),
				PublicAddresses: found.MapPublicIpOnLaunch, Free: found.AvailableIpAddressCount,
			})
		}
	}
	if len(all) == 0 {
		return listed
	}
	return account.Known(all)
}

func findRouteTables(
	s *component.Scope, at input.Source, subnets []network.Subnet, listed account.Fact[[]account.RouteTable],
) account.Fact[[]account.RouteTable] {
	if listed.Known || len(subnets) == 0 {
		return listed
	}
	found := lookup.ForCheck(s, at, func(s *component.Scope) input.Value[[]account.RouteTable] {
		return input.List(component.Each(s, subnets, func(subnet network.Subnet) input.Value[account.RouteTable] {
			return input.Map(lookup.RouteTable(s, subnet.V), func(table ec2.LookupRouteTableResult) account.RouteTable {
				return planRouteTable(subnet.V.Id, table)
			})
		})...)
	})
	if !found.Known() {
		return listed
	}
	return account.Known(found.V)
}

func planRouteTable(subnet string, found ec2.LookupRouteTableResult) account.RouteTable {
	table := account.RouteTable{ID: found.Id, Subnets: []string{subnet}, Partial: true}
	for _, r := range found.Routes {
		table.Routes = append(table.Routes, account.Route{
			Destination: account.Prefix(cmp.Or(r.CidrBlock, r.Ipv6CidrBlock)),
			Target: cmp.Or(r.GatewayId, r.NatGatewayId, r.TransitGatewayId, r.NetworkInterfaceId, r.VpcEndpointId,
				"a target of another kind"),
		})
	}
	return table
}

func findDNS(
	s *component.Scope, at input.Source, vpcID input.Value[string], dns account.Fact[account.DNS],
) account.Fact[account.DNS] {
	vpc := lookup.ForCheck(s, at, func(s *component.Scope) input.Value[ec2.LookupVpcResult] {
		return lookup.VPC(s, vpcID.If(!dns.Known))
	})
	if !vpc.Known() {
		return dns
	}
	return account.Known(account.DNS{Resolution: vpc.V.EnableDnsSupport, Hostnames: vpc.V.EnableDnsHostnames})
}

// planEndpoints describes those that the Cluster makes, which a preview does not find in the account yet.
func planEndpoints(made network.Endpoints, tables []account.RouteTable) (planned []account.Endpoint) {
	for _, service := range made.Services.V {
		endpoint := account.Endpoint{
			Service: service, State: "available", Planned: true, PrivateDNS: service != network.S3,
		}
		for _, table := range tables {
			isServed := func(subnet string) bool { return account.TableOf(tables, subnet).ID == table.ID }
			if service == network.S3 && (made.SubnetIDs.Unknown || slices.ContainsFunc(made.SubnetIDs.V, isServed)) {
				endpoint.RouteTables = append(endpoint.RouteTables, table.ID)
			}
		}
		planned = append(planned, endpoint)
	}
	return planned
}
