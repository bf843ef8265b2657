package awsread

import (
	"cmp"
	"context"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
)

func (c *Client) ec2() *ec2.Client { return ec2.NewFromConfig(c.config) }

// Filters are EC2's. A thing matches if it has one of the values of each.
type Filters map[string][]string

func (f Filters) list() (all []types.Filter) {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		all = append(all, types.Filter{Name: &name, Values: f[name]})
	}
	return all
}

func tagsOf(tags []types.Tag) map[string]string {
	all := map[string]string{}
	for _, tag := range tags {
		all[value(tag.Key)] = value(tag.Value)
	}
	return all
}

// Network describes a VPC. A call that fails costs only its own fact.
func (c *Client) Network(ctx context.Context, vpc string) (n account.Network) {
	inVPC := Filters{"vpc-id": {vpc}}.list()
	var optionsID string
	var optionSets account.Fact[[]account.DHCP]
	var resolution, hostnames account.Fact[bool]
	together(
		func() {
			out, err := call(ctx, c, c.ec2().DescribeVpcs, &ec2.DescribeVpcsInput{VpcIds: []string{vpc}})
			found, err := only(value(out).Vpcs, err)
			n.VPC, optionsID = FactOf(vpcOf(found), err), value(found.DhcpOptionsId)
		},
		func() { resolution = FactOf(c.dnsSwitch(ctx, vpc, types.VpcAttributeNameEnableDnsSupport)) },
		func() { hostnames = FactOf(c.dnsSwitch(ctx, vpc, types.VpcAttributeNameEnableDnsHostnames)) },
		// A region has few option sets, and asking for them all spares a round.
		func() { optionSets = FactOf(c.optionSets(ctx)) },
		func() { n.Subnets = FactOf(c.subnets(ctx, inVPC)) },
		func() { n.RouteTables = FactOf(c.routeTables(ctx, inVPC)) },
		func() { n.NATGateways = FactOf(c.natGateways(ctx, inVPC)) },
		func() { n.Endpoints = FactOf(c.vpcEndpoints(ctx, inVPC)) },
		func() { n.ACLs = FactOf(c.acls(ctx, inVPC)) },
		func() { n.SecurityGroups = FactOf(c.securityGroups(ctx, inVPC)) },
	)
	n.DNS = account.Then(resolution, func(resolves bool) account.Fact[account.DNS] {
		return account.Map(hostnames, func(names bool) account.DNS {
			return account.DNS{Resolution: resolves, Hostnames: names}
		})
	})
	n.DHCP = account.Then(n.VPC, func(account.VPC) account.Fact[account.DHCP] {
		return account.Then(optionSets, func(all []account.DHCP) account.Fact[account.DHCP] {
			at := slices.IndexFunc(all, func(options account.DHCP) bool { return options.ID == optionsID })
			switch {
			case at >= 0:
				return account.Known(all[at])
			case optionsID == "default":
				return account.Absent[account.DHCP]()
			}
			return account.Unread[account.DHCP]("EC2 does not show the option set to this account")
		})
	})
	return n
}

func vpcOf(found types.Vpc) account.VPC {
	blocks := []string{value(found.CidrBlock)}
	for _, more := range found.CidrBlockAssociationSet {
		if value(more.CidrBlockState).State == types.VpcCidrBlockStateCodeAssociated &&
			value(more.CidrBlock) != blocks[0] {
			blocks = append(blocks, value(more.CidrBlock))
		}
	}
	return account.VPC{ID: value(found.VpcId), Owner: value(found.OwnerId), CIDRs: account.Prefixes(blocks...)}
}

func (c *Client) dnsSwitch(ctx context.Context, vpc string, name types.VpcAttributeName) (bool, error) {
	out, err := call(ctx, c, c.ec2().DescribeVpcAttribute, &ec2.DescribeVpcAttributeInput{VpcId: &vpc, Attribute: name})
	answer := value(out).EnableDnsSupport
	if name == types.VpcAttributeNameEnableDnsHostnames {
		answer = value(out).EnableDnsHostnames
	}
	if value(answer).Value == nil {
		return false, cmp.Or(err, errEmptyAnswer)
	}
	return *answer.Value, nil
}

func (c *Client) optionSets(ctx context.Context) ([]account.DHCP, error) {
	return allPages(func(token *string) ([]account.DHCP, *string, error) {
		page, err := call(ctx, c, c.ec2().DescribeDhcpOptions, &ec2.DescribeDhcpOptionsInput{NextToken: token})
		return convert(value(page).DhcpOptions, func(found types.DhcpOptions) account.DHCP {
			options := account.DHCP{ID: value(found.DhcpOptionsId)}
			for _, setting := range found.DhcpConfigurations {
				for _, server := range setting.Values {
					if value(setting.Key) == "domain-name-servers" {
						options.Servers = append(options.Servers, strings.Split(value(server.Value), ",")...)
					}
				}
			}
			return options
		}), value(page).NextToken, err
	})
}

func (c *Client) subnets(ctx context.Context, filters []types.Filter) ([]account.Subnet, error) {
	return allPages(func(token *string) ([]account.Subnet, *string, error) {
		in := &ec2.DescribeSubnetsInput{Filters: filters, NextToken: token}
		page, err := call(ctx, c, c.ec2().DescribeSubnets, in)
		return convert(value(page).Subnets, func(found types.Subnet) account.Subnet {
			subnet := account.Subnet{
				ID: value(found.SubnetId), VPC: value(found.VpcId), Zone: value(found.AvailabilityZone),
				CIDR:            account.Prefix(value(found.CidrBlock)),
				PublicAddresses: value(found.MapPublicIpOnLaunch), Free: int(value(found.AvailableIpAddressCount)),
			}
			for _, block := range found.Ipv6CidrBlockAssociationSet {
				if value(block.Ipv6CidrBlockState).State == types.SubnetCidrBlockStateCodeAssociated {
					subnet.IPv6CIDR = account.Prefix(value(block.Ipv6CidrBlock))
				}
			}
			return subnet
		}), value(page).NextToken, err
	})
}

func (c *Client) routeTables(ctx context.Context, filters []types.Filter) ([]account.RouteTable, error) {
	return allPages(func(token *string) ([]account.RouteTable, *string, error) {
		in := &ec2.DescribeRouteTablesInput{Filters: filters, NextToken: token}
		page, err := call(ctx, c, c.ec2().DescribeRouteTables, in)
		return convert(value(page).RouteTables, func(found types.RouteTable) account.RouteTable {
			table := account.RouteTable{ID: value(found.RouteTableId), Routes: convert(found.Routes, routeOf)}
			for _, association := range found.Associations {
				if table.Main = table.Main || value(association.Main); association.SubnetId != nil {
					table.Subnets = append(table.Subnets, *association.SubnetId)
				}
			}
			return table
		}), value(page).NextToken, err
	})
}

func routeOf(r types.Route) account.Route {
	target := cmp.Or(r.GatewayId, r.NatGatewayId, r.TransitGatewayId, r.NetworkInterfaceId, r.InstanceId,
		r.VpcPeeringConnectionId, r.EgressOnlyInternetGatewayId, r.LocalGatewayId, r.CarrierGatewayId, r.CoreNetworkArn)
	return account.Route{
		Destination: account.Prefix(value(cmp.Or(r.DestinationCidrBlock, r.DestinationIpv6CidrBlock))),
		Target:      cmp.Or(value(target), "a target of another kind"),
		Blackhole:   r.State == types.RouteStateBlackhole,
	}
}

func (c *Client) natGateways(ctx context.Context, filters []types.Filter) ([]account.NATGateway, error) {
	return allPages(func(token *string) ([]account.NATGateway, *string, error) {
		in := &ec2.DescribeNatGatewaysInput{Filter: filters, NextToken: token}
		page, err := call(ctx, c, c.ec2().DescribeNatGateways, in)
		return convert(value(page).NatGateways, func(found types.NatGateway) account.NATGateway {
			nat := account.NATGateway{
				ID: value(found.NatGatewayId), Subnet: value(found.SubnetId), State: string(found.State),
				Private: found.ConnectivityType == types.ConnectivityTypePrivate,
			}
			for _, address := range found.NatGatewayAddresses {
				if public, err := netip.ParseAddr(value(address.PublicIp)); err == nil {
					nat.Addresses = append(nat.Addresses, public)
				}
			}
			return nat
		}), value(page).NextToken, err
	})
}

func (c *Client) vpcEndpoints(ctx context.Context, filters []types.Filter) ([]account.Endpoint, error) {
	return allPages(func(token *string) ([]account.Endpoint, *string, error) {
		in := &ec2.DescribeVpcEndpointsInput{Filters: filters, NextToken: token}
		page, err := call(ctx, c, c.ec2().DescribeVpcEndpoints, in)
		return convert(value(page).VpcEndpoints, func(found types.VpcEndpoint) account.Endpoint {
			_, service, _ := strings.Cut(value(found.ServiceName), "."+c.Region()+".")
			return account.Endpoint{
				// EC2 answers in lower case, although its model has capitals.
				ID: value(found.VpcEndpointId), Service: service, State: strings.ToLower(string(found.State)),
				PrivateDNS: value(found.PrivateDnsEnabled), Subnets: found.SubnetIds, RouteTables: found.RouteTableIds,
				SecurityGroups: convert(found.Groups, func(g types.SecurityGroupIdentifier) string {
					return value(g.GroupId)
				}),
			}
		}), value(page).NextToken, err
	})
}

func (c *Client) acls(ctx context.Context, filters []types.Filter) ([]account.ACL, error) {
	return allPages(func(token *string) ([]account.ACL, *string, error) {
		in := &ec2.DescribeNetworkAclsInput{Filters: filters, NextToken: token}
		page, err := call(ctx, c, c.ec2().DescribeNetworkAcls, in)
		return convert(value(page).NetworkAcls, aclOf), value(page).NextToken, err
	})
}

func aclOf(found types.NetworkAcl) account.ACL {
	acl := account.ACL{
		ID:      value(found.NetworkAclId),
		Subnets: convert(found.Associations, func(a types.NetworkAclAssociation) string { return value(a.SubnetId) }),
	}
	slices.SortFunc(found.Entries, func(a, b types.NetworkAclEntry) int {
		return cmp.Compare(value(a.RuleNumber), value(b.RuleNumber))
	})
	for _, e := range found.Entries {
		entries := &acl.Ingress
		if value(e.Egress) {
			entries = &acl.Egress
		}
		*entries = append(*entries, account.ACLEntry{
			Ports: portsOf(e.Protocol, value(e.PortRange).From, value(e.PortRange).To),
			Peer:  account.Prefix(value(cmp.Or(e.CidrBlock, e.Ipv6CidrBlock))),
			Allow: e.RuleAction == types.RuleActionAllow,
		})
	}
	return acl
}

func portsOf(protocol *string, from, to *int32) account.Ports {
	return account.Ports{Protocol: value(protocol), From: int(value(from)), To: int(value(to))}
}

func (c *Client) securityGroups(ctx context.Context, filters []types.Filter) ([]account.SecurityGroup, error) {
	return allPages(func(token *string) ([]account.SecurityGroup, *string, error) {
		in := &ec2.DescribeSecurityGroupsInput{Filters: filters, NextToken: token, MaxResults: aws.Int32(1000)}
		page, err := call(ctx, c, c.ec2().DescribeSecurityGroups, in)
		return convert(value(page).SecurityGroups, securityGroupOf), value(page).NextToken, err
	})
}

func securityGroupOf(found types.SecurityGroup) account.SecurityGroup {
	return account.SecurityGroup{
		ID: value(found.GroupId), Name: value(found.GroupName), Tags: tagsOf(found.Tags),
		Ingress: convert(found.IpPermissions, permissionOf),
		Egress:  convert(found.IpPermissionsEgress, permissionOf),
	}
}

// AssociatedGroup asks for the group first, so that no further permission is needed for one that is gone, or that
// the VPC has gained since its own were listed.
func (c *Client) AssociatedGroup(ctx context.Context, vpc, id string) (account.SecurityGroup, error) {
	byID := &ec2.DescribeSecurityGroupsInput{Filters: Filters{"group-id": {id}}.list()}
	out, err := call(ctx, c, c.ec2().DescribeSecurityGroups, byID)
	found, err := only(value(out).SecurityGroups, err)
	if err != nil || value(found.VpcId) == vpc {
		return securityGroupOf(found), err
	}
	filters := Filters{"group-id": {id}, "vpc-id": {vpc}, "state": {"associating", "associated"}}.list()
	_, err = only(allPages(func(token *string) ([]types.SecurityGroupVpcAssociation, *string, error) {
		in := &ec2.DescribeSecurityGroupVpcAssociationsInput{Filters: filters, NextToken: token}
		page, err := call(ctx, c, c.ec2().DescribeSecurityGroupVpcAssociations, in)
		return value(page).SecurityGroupVpcAssociations, value(page).NextToken, err
	}))
	return securityGroupOf(found), err
}

func permissionOf(found types.IpPermission) account.Permission {
	blocks := slices.Concat(
		convert(found.IpRanges, func(r types.IpRange) string { return value(r.CidrIp) }),
		convert(found.Ipv6Ranges, func(r types.Ipv6Range) string { return value(r.CidrIpv6) }),
	)
	return account.Permission{
		Ports:       portsOf(found.IpProtocol, found.FromPort, found.ToPort),
		CIDRs:       account.Prefixes(blocks...),
		Groups:      convert(found.UserIdGroupPairs, func(p types.UserIdGroupPair) string { return value(p.GroupId) }),
		PrefixLists: convert(found.PrefixListIds, func(p types.PrefixListId) string { return value(p.PrefixListId) }),
	}
}
