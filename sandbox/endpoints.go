package sandbox

import (
	"errors"
	"regexp"
	"slices"
	"strings"
)

const gatewayEndpoint, interfaceEndpoint = "Gateway", "Interface"

var (
	gatewayServices   = []string{"s3", "dynamodb"}
	interfaceServices = strings.Fields(`autoscaling ec2 ec2messages ecr.api ecr.dkr eks eks-auth elasticfilesystem
		elasticloadbalancing kms logs monitoring s3 secretsmanager sqs ssm ssmmessages sts xray`)
	// ownDomainServices are those whose names begin with the partition's domain, where that is not the usual one.
	ownDomainServices = []string{"ec2", "ecr.api", "ecr.dkr", "sts", "autoscaling", "elasticloadbalancing"}
)

// ServiceName is the full name of an endpoint service, such as "ecr.api".
func (s *Sandbox) ServiceName(service string) string {
	prefix := "com.amazonaws"
	if slices.Contains(ownDomainServices, service) {
		prefix = s.reverseDomain()
	}
	return prefix + "." + s.Region + "." + service
}

func (s *Sandbox) reverseDomain() string {
	labels := strings.Split(s.dnsSuffix, ".")
	slices.Reverse(labels)
	return strings.Join(labels, ".")
}

// describeServices keeps xray out of zone c, as AWS keeps many a service out of some zone.
func (s *Sandbox) describeServices() (described []Object) {
	byType := map[string][]string{gatewayEndpoint: gatewayServices, interfaceEndpoint: interfaceServices}
	for kind, services := range byType {
		for _, service := range services {
			zones := []string{s.Region + "a", s.Region + "b", s.Region + "c"}
			if service == "xray" {
				zones = zones[:2]
			}
			described = append(described, Object{
				"serviceName": s.ServiceName(service), "serviceType": kind,
				"availabilityZones": zones, "owner": "amazon",
			})
		}
	}
	return described
}

func getVpcEndpointService(q query) (Object, error) {
	if q.args.Has("service") {
		q.args["serviceName"] = "com.amazonaws." + q.Region + "." + q.args.Str("service")
	}
	arguments := map[string]string{"serviceName": "serviceName", "serviceType": "serviceType"}
	return q.selectOne(q.describeServices(), arguments, "no matching EC2 VPC Endpoint Service found")
}

func getVpcEndpoint(q query) (Object, error) {
	var described []Object
	for _, r := range q.all(VPCEndpoint) {
		described = append(described, r.State)
	}
	arguments := map[string]string{"id": "id", "vpcId": "vpcId", "serviceName": "serviceName", "state": "state"}
	if found, _ := q.selectFrom(slices.Clone(described), arguments); len(found) > 1 {
		return nil, errors.New("multiple EC2 VPC Endpoints matched; use additional constraints to reduce matches")
	}
	return q.selectOne(described, arguments, "no matching EC2 VPC Endpoint found")
}

var vpcEndpoint = behaviour{
	patterns: map[string]*regexp.Regexp{"vpcEndpointType": matching(gatewayEndpoint + "|" + interfaceEndpoint)},
	defaults: Object{"vpcEndpointType": gatewayEndpoint},
	computed: []string{"subnetIds", "securityGroupIds", "routeTableIds"},
	sets:     []string{"subnetIds", "securityGroupIds", "routeTableIds"},
	id:       freshID("vpce"),
	save:     saveEndpoint,
}

func saveEndpoint(c *change) error {
	name, vpcID, tables := c.next.Str("serviceName"), c.next.Str("vpcId"), c.next.Strs("routeTableIds")
	at := slices.IndexFunc(c.describeServices(), func(service Object) bool {
		if service["serviceName"] != name || service["serviceType"] != c.next["vpcEndpointType"] {
			return false
		}
		subnets, _ := c.subnetsOfOneVPC(c.next.Strs("subnetIds"))
		zones := service.clone().Strs("availabilityZones")
		isElsewhere := func(zone string) bool { return !slices.Contains(zones, zone) }
		return !slices.ContainsFunc(zonesOf(subnets), isElsewhere)
	})
	if at < 0 && c.rehearsal == nil {
		return refuse("InvalidServiceName", "The service %s does not exist with that type, in all of those zones", name)
	}
	if c.next.Has("subnetIds") {
		subnets, err := c.subnetsOfOneVPC(c.next.Strs("subnetIds"))
		if err != nil {
			return err
		}
		if len(zonesOf(subnets)) < len(subnets) || subnets[0].VPC != vpcID {
			return refuse("DuplicateSubnetsInSameZone", "An endpoint takes one subnet of its VPC in each zone")
		}
	}
	for _, other := range c.where(VPCEndpoint, "serviceName", name) {
		switch {
		case other == c.record || other.State["vpcId"] != vpcID:
		case other.State.Bool("privateDnsEnabled") && c.next.Bool("privateDnsEnabled"):
			return refuse("InvalidParameter", "private-dns-enabled cannot be set because there is already "+
				"a conflicting DNS domain for %s in the VPC %s", name, vpcID)
		case overlap(other.State.Strs("routeTableIds"), tables):
			return refuse("RouteAlreadyExists", "The route table already has a route for %s", name)
		}
	}
	c.next.fill(Object{"state": "available", "arn": c.regionalARN("ec2", "vpc-endpoint/"+c.record.ID)})
	return c.checkSecurityGroups(c.next.Strs("securityGroupIds"), vpcID)
}

// endpointMember is a resource that adds one route table or subnet to an endpoint's.
func endpointMember(key string) *behaviour {
	edit := func(s *Sandbox, member Object, with ...string) error {
		endpoint := s.get(VPCEndpoint, member.Str("vpcEndpointId"))
		if endpoint == nil {
			return refuse("InvalidVpcEndpointId.NotFound", "There is no endpoint '%s'", member.Str("vpcEndpointId"))
		}
		others := slices.DeleteFunc(endpoint.State.Strs(key+"s"), func(id string) bool { return id == member[key] })
		endpoint.State.Set(key+"s", append(others, with...))
		return nil
	}
	return &behaviour{
		id:     idFrom("/", "vpcEndpointId", key),
		save:   func(c *change) error { return edit(c.Sandbox, c.next, c.next.Str(key)) },
		remove: func(s *Sandbox, r *record) error { return edit(s, r.State) },
	}
}

// nodeServices are those without which no node becomes ready.
var nodeServices = []string{"ec2", "ecr.api", "ecr.dkr", "s3"}

// lacksEndpoints lists those of some services that a host in a subnet cannot reach inside its VPC.
func (s *Sandbox) lacksEndpoints(subnet Subnet, securityGroups []string, services ...string) []string {
	caller := hostIn(securityGroups, []Subnet{subnet}, false)
	serves := func(endpoint *record) bool {
		subnets, _ := s.subnetsOfOneVPC(endpoint.State.Strs("subnetIds"))
		isAnswered := endpoint.State.Bool("privateDnsEnabled") && len(subnets) > 0 &&
			s.reaches(caller, hostIn(endpoint.State.Strs("securityGroupIds"), subnets, false), "tcp", 443)
		isRouted := slices.Contains(endpoint.State.Strs("routeTableIds"), s.routeTableOf(subnet))
		return endpoint.State["vpcId"] == subnet.VPC && (isAnswered || isRouted)
	}
	return slices.DeleteFunc(slices.Clone(services), func(service string) bool {
		return slices.ContainsFunc(s.where(VPCEndpoint, "serviceName", s.ServiceName(service)), serves)
	})
}

// judgeIsolated is for a subnet with no default route.
// https://docs.aws.amazon.com/eks/latest/userguide/private-clusters.html
func (t *trial) judgeIsolated(subnet Subnet) {
	missing := t.lacksEndpoints(subnet, t.group.SecurityGroups, nodeServices...)
	t.problemIf(len(missing) > 0, "subnet %s has no route to AWS's APIs and registries, and no VPC endpoint for %s; "+
		"route 0.0.0.0/0 to a NAT gateway, or add those endpoints, with private DNS and port 443 open to the nodes",
		subnet.Name(), strings.Join(missing, ", "))
	t.problemIf(len(missing) == 0 && !t.cluster.State.Bool("vpcConfig.endpointPrivateAccess"),
		"subnet %s has no route to the cluster's endpoint, which is only public; set endpointPrivateAccess",
		subnet.Name())
	forPods := t.lacksEndpoints(subnet, t.group.SecurityGroups, "sts", "eks-auth")
	t.warnIf(len(forPods) > 0, "pods in subnet %s get no credentials through %s",
		subnet.Name(), strings.Join(forPods, ", "))
}
