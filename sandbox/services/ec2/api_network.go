package ec2

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/observe"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// inVPCs describes one sort of thing in each VPC that the request may be about, from the facts that the judge gets.
func inVPCs(q store.Query, describe func(account.Network) []props.Object) (all []props.Object) {
	view := observe.Now(q.Store)
	isOfOther := func(filter props.Object) bool { return filter["name"] != "vpc-id" }
	byVPC := slices.DeleteFunc(filtersOf(q), isOfOther)
	for _, vpc := range q.VPCs {
		if asked, _ := Matching([]props.Object{{"vpcId": vpc.ID}}, byVPC); len(asked) == 0 { // The filter is valid.
			continue
		}
		for _, item := range describe(view.Network(vpc.ID)) {
			item.Fill(props.Object{"vpcId": vpc.ID, "ownerId": q.Account})
			all = append(all, item)
		}
	}
	return all
}

var associated = props.Object{"state": "associated"}

func DescribeVpcs(q store.Query) (props.Object, error) {
	described := inVPCs(q, func(n account.Network) []props.Object {
		vpc := n.VPC.V
		return []props.Object{{
			"cidrBlock": vpc.CIDRs[0].String(), "state": "available", "isDefault": vpc.ID == network.DefaultVPC,
			"dhcpOptionsId": cmp.Or(n.DHCP.V.ID, "default"),
			"cidrBlockAssociationSet": props.Each(vpc.CIDRs, func(block netip.Prefix) props.Object {
				return props.Object{"cidrBlock": block.String(), "cidrBlockState": associated}
			}),
		}}
	})
	return answerByID(q, "vpcSet", described, "VpcId", "vpcId", "InvalidVpcID.NotFound")
}

func DescribeVpcAttribute(q store.Query) (props.Object, error) {
	vpc, exists := network.VPC(q.Store, q.Args.Str("VpcId"))
	name := q.Args.Str("Attribute")
	isOff, isKnown := map[string]bool{"enableDnsSupport": vpc.NoDNS, "enableDnsHostnames": vpc.NoHostnames}[name]
	switch {
	case !exists:
		return nil, store.Refuse("InvalidVpcID.NotFound", "The vpc ID '%s' does not exist", q.Args.Str("VpcId"))
	case !isKnown:
		return nil, store.Refuse("InvalidParameterValue", "Value (%s) for parameter attribute is invalid", name)
	}
	return props.Object{"vpcId": vpc.ID, name: props.Object{"value": !isOff}}, nil
}

// DescribeDhcpOptions has the sets that some VPC uses.
func DescribeDhcpOptions(q store.Query) (props.Object, error) {
	sets := map[string]props.Object{}
	for _, vpc := range q.VPCs {
		if options := observe.DHCPOptions(q.Store, vpc.ID); options.Known {
			set := props.Object{"dhcpOptionsId": options.V.ID, "ownerId": q.Account}
			if servers := options.V.Servers; len(servers) > 0 {
				set["dhcpConfigurationSet"] = []props.Object{
					{"key": "domain-name-servers", "valueSet": props.Wrapped("value", servers)},
				}
			}
			sets[options.V.ID] = set
		}
	}
	described := props.Each(props.SortedKeys(sets), func(id string) props.Object { return sets[id] })
	return answerByID(q, "dhcpOptionsSet", described, "DhcpOptionsId", "dhcpOptionsId", "InvalidDhcpOptionID.NotFound")
}

func DescribeSubnets(q store.Query) (props.Object, error) {
	view := observe.Now(q.Store)
	described := props.Each(q.Subnets, func(subnet store.Subnet) props.Object {
		one := props.Object{
			"subnetId": subnet.ID, "vpcId": subnet.VPC, "ownerId": q.Account, "state": "available",
			"availabilityZone": subnet.Zone, "availabilityZoneId": subnet.ZoneID, "defaultForAz": subnet.DefaultForZone,
			"cidrBlock": props.Optional(subnet.CIDR), "mapPublicIpOnLaunch": subnet.MapPublicIP,
			"availableIpAddressCount": view.FreeAddresses(subnet),
			"tagSet":                  tagSet(props.Object{"tags": subnet.Tags}.Clone().Map("tags")),
		}
		if subnet.IPv6CIDR != "" {
			one["ipv6CidrBlockAssociationSet"] = []props.Object{
				{"ipv6CidrBlock": subnet.IPv6CIDR, "ipv6CidrBlockState": associated},
			}
		}
		return one
	})
	return answerByID(q, "subnetSet", described, "SubnetId", "subnetId", "InvalidSubnetID.NotFound")
}

// DescribeRoutes answers DescribeRouteTables.
func DescribeRoutes(q store.Query) (props.Object, error) {
	return answer(q, "routeTableSet", inVPCs(q, func(n account.Network) []props.Object {
		return props.Each(n.RouteTables.V, func(table account.RouteTable) props.Object {
			associations := props.Each(table.Subnets, func(id string) props.Object {
				return props.Object{"subnetId": id, "main": false}
			})
			if table.Main {
				associations = append(associations, props.Object{"main": true})
			}
			return props.Object{
				"routeTableId": table.ID, "associationSet": associations,
				"routeSet": props.Each(table.Routes, describeRoute),
			}
		})
	}))
}

// targetFields name a route's target, by the start of its id. Any other is a gateway, as "local" is.
var targetFields = map[string]string{
	"nat": "natGatewayId", "tgw": "transitGatewayId", "eni": "networkInterfaceId", "pcx": "vpcPeeringConnectionId",
	"eigw": "egressOnlyInternetGatewayId",
}

func describeRoute(route account.Route) props.Object {
	prefix, _, _ := strings.Cut(route.Target, "-")
	described := props.Object{cmp.Or(targetFields[prefix], "gatewayId"): route.Target, "state": "active"}
	if route.Blackhole {
		described["state"] = "blackhole"
	}
	return withBlock(described, route.Destination, "destinationCidrBlock", "destinationIpv6CidrBlock")
}

func withBlock(described props.Object, block netip.Prefix, ipv4, ipv6 string) props.Object {
	if block.Addr().Is4() {
		described[ipv4] = block.String()
	} else if block.IsValid() {
		described[ipv6] = block.String()
	}
	return described
}

func DescribeNatGateways(q store.Query) (props.Object, error) {
	return answer(q, "natGatewaySet", inVPCs(q, func(n account.Network) []props.Object {
		return props.Each(n.NATGateways.V, func(nat account.NATGateway) props.Object {
			return props.Object{
				"natGatewayId": nat.ID, "subnetId": props.Optional(nat.Subnet), "state": nat.State,
				"connectivityType": map[bool]string{false: "public", true: "private"}[nat.Private],
				"availabilityMode": map[bool]string{false: "zonal", true: "regional"}[nat.Subnet == ""],
				"natGatewayAddressSet": props.Each(nat.Addresses, func(address netip.Addr) props.Object {
					return props.Object{"publicIp": address.String()}
				}),
			}
		})
	}))
}

func DescribeVpcEndpoints(q store.Query) (props.Object, error) {
	var described []props.Object
	for _, r := range q.All(kinds.VPCEndpoint) {
		endpoint := r.State
		described = append(described, props.Object{
			"vpcEndpointId": r.ID, "vpcId": endpoint["vpcId"], "vpcEndpointType": endpoint["vpcEndpointType"],
			"serviceName": endpoint["serviceName"], "state": endpoint["state"], "tagSet": tagSet(endpoint.Map("tags")),
			"privateDnsEnabled": endpoint.Bool("privateDnsEnabled"), "subnetIdSet": endpoint.Strs("subnetIds"),
			"routeTableIdSet": endpoint.Strs("routeTableIds"),
			"groupSet":        props.Wrapped("groupId", endpoint.Strs("securityGroupIds")),
		})
	}
	return answer(q, "vpcEndpointSet", described)
}

func DescribeNetworkAcls(q store.Query) (props.Object, error) {
	return answer(q, "networkAclSet", inVPCs(q, func(n account.Network) []props.Object {
		return props.Each(n.ACLs.V, func(acl account.ACL) props.Object {
			return props.Object{
				"networkAclId": acl.ID, "default": acl.ID == network.DefaultACL(n.VPC.V.ID),
				"associationSet": props.Wrapped("subnetId", acl.Subnets),
				"entrySet":       append(describeEntries(acl.Egress, true), describeEntries(acl.Ingress, false)...),
			}
		})
	}))
}

var protocolNumbers = map[string]string{"tcp": "6", "udp": "17", "icmp": "1"}

// describeEntries numbers them afresh, and ends with the denial that every ACL has.
func describeEntries(entries []account.ACLEntry, egress bool) (described []props.Object) {
	for i, entry := range entries {
		one := props.Object{
			"ruleNumber": 100 + i, "egress": egress,
			"protocol":   cmp.Or(protocolNumbers[entry.Protocol], entry.Protocol),
			"ruleAction": map[bool]string{false: "deny", true: "allow"}[entry.Allow],
		}
		if entry.Protocol != "-1" {
			one["portRange"] = props.Object{"from": entry.From, "to": entry.To}
		}
		described = append(described, withBlock(one, entry.Peer, "cidrBlock", "ipv6CidrBlock"))
	}
	return append(described, props.Object{
		"ruleNumber": 32767, "egress": egress, "protocol": "-1", "ruleAction": "deny", "cidrBlock": "0.0.0.0/0",
	})
}

func DescribeSecurityGroups(q store.Query) (props.Object, error) {
	described := inVPCs(q, func(n account.Network) []props.Object {
		return props.Each(n.SecurityGroups.V, func(group account.SecurityGroup) props.Object {
			return props.Object{
				"groupId": group.ID, "groupName": group.Name, "tagSet": tagSet(group.Tags),
				"ipPermissions":       props.Each(group.Ingress, describePermission),
				"ipPermissionsEgress": props.Each(group.Egress, describePermission),
			}
		})
	})
	return answerByID(q, "securityGroupInfo", described, "GroupId", "groupId", "InvalidGroup.NotFound")
}

func DescribeSecurityGroupVpcAssociations(q store.Query) (props.Object, error) {
	described := props.Each(q.All(kinds.GroupAssociation), func(r *store.Record) props.Object {
		return props.Object{"groupId": r.State["securityGroupId"], "vpcId": r.State["vpcId"], "state": r.State["state"]}
	})
	return answer(q, "securityGroupVpcAssociationSet", described)
}

func describePermission(rule account.Permission) props.Object {
	byIPv4 := map[bool][]string{}
	for _, block := range rule.CIDRs {
		byIPv4[block.Addr().Is4()] = append(byIPv4[block.Addr().Is4()], block.String())
	}
	described := props.Object{
		"ipProtocol": rule.Protocol, "groups": props.Wrapped("groupId", rule.Groups),
		"ipRanges": props.Wrapped("cidrIp", byIPv4[true]), "ipv6Ranges": props.Wrapped("cidrIpv6", byIPv4[false]),
		"prefixListIds": props.Wrapped("prefixListId", rule.PrefixLists),
	}
	if rule.Protocol != "-1" {
		described["fromPort"], described["toPort"] = rule.From, rule.To
	}
	return described
}
