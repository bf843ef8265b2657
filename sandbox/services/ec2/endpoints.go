package ec2

import (
	"errors"
	"regexp"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

const gatewayEndpoint, interfaceEndpoint = "Gateway", "Interface"

// describeServices keeps xray out of zone c, as AWS keeps many a service out of some zone.
func describeServices(s *store.Store) (described []props.Object) {
	byType := map[string][]string{
		gatewayEndpoint: network.GatewayServices, interfaceEndpoint: network.InterfaceServices,
	}
	for kind, services := range byType {
		for _, service := range services {
			zones := []string{s.Region + "a", s.Region + "b", s.Region + "c"}
			if service == "xray" {
				zones = zones[:2]
			}
			described = append(described, props.Object{
				"serviceName": network.ServiceName(s, service), "serviceType": kind,
				"availabilityZones": zones, "owner": "amazon",
			})
		}
	}
	return described
}

func GetVpcEndpointService(q store.Query) (props.Object, error) {
	if q.Args.Has("service") {
		q.Args["serviceName"] = "com.amazonaws." + q.Region + "." + q.Args.Str("service")
	}
	arguments := map[string]string{"serviceName": "serviceName", "serviceType": "serviceType"}
	return selectOne(q, describeServices(q.Store), arguments, "no matching EC2 VPC Endpoint Service found")
}

func GetVpcEndpoint(q store.Query) (props.Object, error) {
	var described []props.Object
	for _, r := range q.All(kinds.VPCEndpoint) {
		described = append(described, r.State)
	}
	arguments := map[string]string{"id": "id", "vpcId": "vpcId", "serviceName": "serviceName", "state": "state"}
	if found, _ := selectFrom(q, slices.Clone(described), arguments); len(found) > 1 {
		return nil, errors.New("multiple EC2 VPC Endpoints matched; use additional constraints to reduce matches")
	}
	return selectOne(q, described, arguments, "no matching EC2 VPC Endpoint found")
}

var VPCEndpoint = store.Behaviour{
	Patterns: map[string]*regexp.Regexp{"vpcEndpointType": props.Matching(gatewayEndpoint + "|" + interfaceEndpoint)},
	Defaults: props.Object{"vpcEndpointType": gatewayEndpoint},
	Computed: []string{"subnetIds", "securityGroupIds", "routeTableIds"},
	Sets:     []string{"subnetIds", "securityGroupIds", "routeTableIds"},
	ID:       store.FreshID("vpce"),
	Save:     saveEndpoint,
}

func saveEndpoint(c *store.Change) error {
	name, vpcID, tables := c.Next.Str("serviceName"), c.Next.Str("vpcId"), c.Next.Strs("routeTableIds")
	at := slices.IndexFunc(describeServices(c.Store), func(service props.Object) bool {
		if service["serviceName"] != name || service["serviceType"] != c.Next["vpcEndpointType"] {
			return false
		}
		subnets, _ := network.SubnetsOfOneVPC(c.Store, c.Next.Strs("subnetIds"))
		zones := service.Clone().Strs("availabilityZones")
		isElsewhere := func(zone string) bool { return !slices.Contains(zones, zone) }
		return !slices.ContainsFunc(network.ZonesOf(subnets), isElsewhere)
	})
	if at < 0 && c.Rehearsal == nil {
		return store.Refuse("InvalidServiceName", "The service %s does not exist with that type, in all of those zones",
			name)
	}
	if c.Next.Has("subnetIds") {
		subnets, err := network.SubnetsOfOneVPC(c.Store, c.Next.Strs("subnetIds"))
		if err != nil {
			return err
		}
		if len(network.ZonesOf(subnets)) < len(subnets) || subnets[0].VPC != vpcID {
			return store.Refuse("DuplicateSubnetsInSameZone", "An endpoint takes one subnet of its VPC in each zone")
		}
	}
	for _, other := range c.Where(kinds.VPCEndpoint, "serviceName", name) {
		switch {
		case other == c.Record || other.State["vpcId"] != vpcID:
		case other.State.Bool("privateDnsEnabled") && c.Next.Bool("privateDnsEnabled"):
			return store.Refuse("InvalidParameter", "private-dns-enabled cannot be set because there is already "+
				"a conflicting DNS domain for %s in the VPC %s", name, vpcID)
		case props.Overlap(other.State.Strs("routeTableIds"), tables):
			return store.Refuse("RouteAlreadyExists", "The route table already has a route for %s", name)
		}
	}
	c.Next.Fill(props.Object{"state": "available", "arn": c.RegionalARN("ec2", "vpc-endpoint/"+c.Record.ID)})
	return CheckSecurityGroups(c.Store, c.Next.Strs("securityGroupIds"), vpcID)
}

// EndpointMember is a resource that adds one route table or subnet to an endpoint's.
func EndpointMember(key string) *store.Behaviour {
	edit := func(s *store.Store, member props.Object, with ...string) error {
		endpoint := s.Get(kinds.VPCEndpoint, member.Str("vpcEndpointId"))
		if endpoint == nil {
			return store.Refuse("InvalidVpcEndpointId.NotFound", "There is no endpoint '%s'",
				member.Str("vpcEndpointId"))
		}
		others := slices.DeleteFunc(endpoint.State.Strs(key+"s"), func(id string) bool { return id == member[key] })
		endpoint.State.Set(key+"s", append(others, with...))
		return nil
	}
	return &store.Behaviour{
		ID:     store.IDFrom("/", "vpcEndpointId", key),
		Save:   func(c *store.Change) error { return edit(c.Store, c.Next, c.Next.Str(key)) },
		Remove: func(s *store.Store, r *store.Record) error { return edit(s, r.State) },
	}
}
