package resume

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/assume"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// This file takes from doctor's facts what no state has. What doctor could not read is left to be assumed.

func texts[T fmt.Stringer](values []T) (spelled []string) {
	for _, value := range values {
		spelled = append(spelled, value.String())
	}
	return spelled
}

// putUnlessManaged leaves a resource of the stacks as their state has it.
func (f *stack) putUnlessManaged(kind kinds.Kind, id string, state props.Object) {
	if identity := (store.Identity{Kind: kind, ID: id}); !f.Rehearsal.Made[identity] {
		f.PutForCluster("", kind, id, state)
		delete(f.Rehearsal.Assumed, identity)
	}
}

func (f *stack) takeSavedNetwork() {
	saved := f.saved.Site.Network
	vpcID := saved.VPC.V.ID
	if !saved.VPC.Known || len(saved.VPC.V.CIDRs) == 0 {
		return
	}
	if f.Get(kinds.VPC, vpcID) == nil {
		f.takeSavedVPC(saved)
	}
	for _, subnet := range saved.Subnets.V {
		f.FreeAddresses[subnet.ID] = subnet.Free
	}
	for _, nat := range saved.NATGateways.V {
		if nat.State != "available" && nat.State != "pending" {
			f.Gone[nat.ID] = true
			continue
		}
		state := props.Object{"subnetId": nat.Subnet, "connectivityType": "public"}
		if nat.Private {
			state["connectivityType"] = "private"
		} else if len(nat.Addresses) > 0 && f.Get(kinds.NATGateway, nat.ID) == nil {
			state["publicIp"], state["allocationId"] = nat.Addresses[0].String(), "eipalloc-"+props.Digest(17, nat.ID)
			f.PutForCluster("", kinds.ElasticIP, state.Str("allocationId"), props.Object{"publicIp": state["publicIp"]})
		}
		f.putUnlessManaged(kinds.NATGateway, nat.ID, state)
	}
	for _, endpoint := range saved.Endpoints.V {
		f.putUnlessManaged(kinds.VPCEndpoint, endpoint.ID, props.Object{
			"vpcId": vpcID, "serviceName": network.ServiceName(f.Store, endpoint.Service), "state": endpoint.State,
			"privateDnsEnabled": endpoint.PrivateDNS, "subnetIds": endpoint.Subnets,
			"securityGroupIds": endpoint.SecurityGroups, "routeTableIds": endpoint.RouteTables,
		})
	}
	for _, acl := range saved.ACLs.V {
		if f.Get(kinds.DefaultNetworkACL, acl.ID) == nil {
			f.putUnlessManaged(kinds.NetworkACL, acl.ID, props.Object{
				"vpcId": vpcID, "subnetIds": acl.Subnets,
				"ingress": aclEntries(acl.Ingress), "egress": aclEntries(acl.Egress),
			})
		}
	}
	f.takeSavedSecurityGroups(vpcID)
}

func (f *stack) takeSavedVPC(saved account.Network) {
	blocks := texts(saved.VPC.V.CIDRs)
	vpc := store.VPC{
		ID: saved.VPC.V.ID, CIDR: blocks[0], MoreCIDRs: blocks[1:], MainRoutes: network.PrivateRoutes,
		NoDNS: saved.DNS.Known && !saved.DNS.V.Resolution, NoHostnames: saved.DNS.Known && !saved.DNS.V.Hostnames,
	}
	tables := map[string]account.RouteTable{}
	for _, table := range saved.RouteTables.V {
		if table.Main {
			vpc.MainTable, vpc.MainRoutes = table.ID, f.routesOf(table)
		}
		f.putUnlessManaged(kinds.RouteTable, table.ID, props.Object{"vpcId": vpc.ID, "routes": f.routesOf(table)})
		for _, subnet := range table.Subnets {
			tables[subnet] = table
		}
	}
	if !saved.RouteTables.Known {
		f.Rehearsal.Assume(kinds.RouteTable, vpc.ID, "routes every subnet to a NAT gateway")
	}
	f.VPCs = append(slices.DeleteFunc(f.VPCs, func(other store.VPC) bool { return other.ID == vpc.ID }), vpc)
	delete(f.Rehearsal.Assumed, store.Identity{Kind: kinds.VPC, ID: vpc.ID})
	f.Rehearsal.Resumed.VPC = vpc.ID
	for _, found := range saved.Subnets.V {
		if f.Get(kinds.VPCSubnet, found.ID) != nil || found.Zone == "" {
			continue
		}
		subnet := store.Subnet{ID: found.ID, VPC: vpc.ID, Zone: found.Zone, MapPublicIP: found.PublicAddresses}
		subnet.ZoneID = f.zoneID(found.Zone)
		if found.CIDR.IsValid() {
			subnet.CIDR = found.CIDR.String()
		}
		if found.IPv6CIDR.IsValid() {
			subnet.IPv6CIDR = found.IPv6CIDR.String()
		}
		if table, hasOwn := tables[found.ID]; hasOwn {
			subnet.Table, subnet.Routes = table.ID, f.routesOf(table)
		}
		isIt := func(other store.Subnet) bool { return other.ID == found.ID }
		f.Subnets = append(slices.DeleteFunc(f.Subnets, isIt), subnet)
	}
	if options := saved.DHCP; options.Known || options.Absent {
		id := cmp.Or(options.V.ID, "default")
		f.putUnlessManaged(kinds.DHCPOptions, id, props.Object{"domainNameServers": options.V.Servers})
		f.putUnlessManaged(kinds.DHCPAssociation, id+"-"+vpc.ID, props.Object{"vpcId": vpc.ID, "dhcpOptionsId": id})
	}
}

// targetFields are by the start of an ID. Any other is a gateway's.
var targetFields = map[string]string{
	"nat": "natGatewayId", "tgw": "transitGatewayId", "eni": "networkInterfaceId", "vpce": "vpcEndpointId",
	"eigw": "egressOnlyGatewayId", "pcx": "vpcPeeringConnectionId",
}

// routesOf is never nil. Like the provider, it leaves out the local routes and those of gateway endpoints.
func (f *stack) routesOf(table account.RouteTable) []props.Object {
	routes := []props.Object{}
	for _, route := range table.Routes {
		if route.Target == "local" || !route.Destination.IsValid() {
			continue
		}
		prefix, _, _ := strings.Cut(route.Target, "-")
		routes = append(routes, props.Object{
			blockField(route.Destination.Addr().Is4()): route.Destination.String(),
			cmp.Or(targetFields[prefix], "gatewayId"):  route.Target,
		})
		f.Gone[route.Target] = f.Gone[route.Target] || route.Blackhole
	}
	return routes
}

func blockField(isIPv4 bool) string {
	if isIPv4 {
		return "cidrBlock"
	}
	return "ipv6CidrBlock"
}

func aclEntries(entries []account.ACLEntry) (spelled []props.Object) {
	for i, entry := range entries {
		spelled = append(spelled, props.Object{
			"ruleNo": i + 1, "action": map[bool]string{true: "allow", false: "deny"}[entry.Allow],
			"protocol": entry.Protocol, "fromPort": entry.From, "toPort": entry.To,
			blockField(entry.Peer.Addr().Is4()): entry.Peer.String(),
		})
	}
	return spelled
}

func (f *stack) takeSavedSecurityGroups(vpcID string) {
	ingress, egress := network.RulesByGroup(f.Store, "ingress"), network.RulesByGroup(f.Store, "egress")
	for _, group := range f.saved.Site.Network.SecurityGroups.V {
		f.putUnlessManaged(kinds.SecurityGroup, group.ID, props.Object{
			"name": group.Name, "vpcId": vpcID, "tags": group.Tags,
			"ingress": rulesBeside(ingress[group.ID], group.Ingress),
			"egress":  rulesBeside(egress[group.ID], group.Egress),
		})
	}
}

// rulesBeside gives each peer a rule of its own, and leaves out those that a resource of the stacks stands for.
func rulesBeside(managed []network.Rule, permissions []account.Permission) (rules []props.Object) {
	for _, permission := range permissions {
		peers := map[string][]string{
			"cidrBlocks": texts(permission.CIDRs), "securityGroups": permission.Groups,
			"prefixListIds": permission.PrefixLists,
		}
		for _, field := range props.SortedKeys(peers) {
			for _, peer := range peers[field] {
				rule := props.Object{
					"protocol": permission.Protocol, "fromPort": permission.From, "toPort": permission.To,
					field: []string{peer},
				}.Clone()
				if !slices.ContainsFunc(managed, network.NewRule("", rule).Repeats) {
					rules = append(rules, rule)
				}
			}
		}
	}
	return rules
}

func (f *stack) takeSavedRoles() {
	roles := []account.Fact[account.Role]{f.saved.Site.Role, f.saved.Site.CNI.V.Role}
	for _, g := range f.saved.Groups {
		roles = append(roles, g.Role)
		profile := path.Base(g.Profile)
		if g.Profile != "" && g.Role.Known && f.Get(kinds.InstanceProfile, profile) == nil {
			f.putProfile(profile, g.Role.V.Name)
		}
	}
	for _, fact := range roles {
		role := fact.V
		if !fact.Known || !role.Trust.Known || !role.Policies.Known {
			assume.Named(f.Store, props.Object{"arn": role.ARN})
			continue
		}
		var attached []string
		var inline []props.Object
		for _, policy := range role.Policies.V {
			if f.takeSavedPolicy(policy); policy.ARN == "" {
				inline = append(inline, props.Object{"name": policy.Name, "policy": policy.Document.V})
			} else if !f.isAttachedByStack(role.Name, policy.ARN) {
				attached = append(attached, policy.ARN)
			}
		}
		_, inPath, _ := strings.Cut(role.ARN, ":role")
		state := props.Object{
			"name": role.Name, "arn": role.ARN, "path": strings.TrimSuffix(inPath, role.Name),
			"uniqueId": "AROA" + props.Digest(17, role.ARN), "createDate": "2020-01-01T00:00:00Z",
			"assumeRolePolicy": role.Trust.V, "managedPolicyArns": attached, "inlinePolicies": inline,
		}
		if role.Boundary != nil {
			f.takeSavedPolicy(*role.Boundary)
			state["permissionsBoundary"] = role.Boundary.ARN
		}
		f.putUnlessManaged(kinds.Role, role.Name, state)
	}
}

func (f *stack) isAttachedByStack(role, policyARN string) bool {
	return slices.ContainsFunc(f.Where(kinds.RolePolicyAttachment, "role", role), func(r *store.Record) bool {
		return r.State["policyArn"] == policyARN
	})
}

func (f *stack) takeSavedPolicy(policy account.Policy) {
	switch {
	case policy.ARN == "":
	case policy.Document.Known:
		f.putUnlessManaged(kinds.Policy, policy.ARN, props.Object{
			"name": policy.Name, "arn": policy.ARN, "policy": policy.Document.V,
		})
	default:
		assume.Named(f.Store, props.Object{"arn": policy.ARN})
	}
}

func (f *stack) takeSavedAccess() {
	cluster := f.saved.Site.Cluster.Name
	if f.Get(kinds.Cluster, cluster) == nil {
		return
	}
	var rows []access.Row
	for _, row := range f.saved.Site.Rows.V {
		rows = append(rows, access.Row{RoleARN: row.RoleARN, Username: row.Username, Groups: row.Groups})
	}
	f.addRows(cluster, "mapRoles", rows)
	for _, g := range f.saved.Groups {
		if id := cluster + ":" + g.Role.V.ARN; g.Entry.Known && f.Get(kinds.AccessEntry, id) == nil &&
			g.Entry.V.Type != access.AutoEntry {
			f.PutForCluster(cluster, kinds.AccessEntry, id, props.Object{
				"clusterName": cluster, "principalArn": g.Role.V.ARN, "type": g.Entry.V.Type,
			})
		}
	}
	if cni := f.saved.Site.CNI; cni.V.Other {
		f.Planes[cluster].Software[clusters.OtherCNI] = true
	} else if cni.V.ENIConfigs.Known {
		f.ENIConfigs[cluster] = cni.V.ENIConfigs.V
	}
}
