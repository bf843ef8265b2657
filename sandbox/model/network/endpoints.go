package network

import (
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var (
	GatewayServices   = []string{"s3", "dynamodb"}
	InterfaceServices = strings.Fields(`autoscaling ec2 ec2messages ecr.api ecr.dkr eks eks-auth elasticfilesystem
		elasticloadbalancing kms logs monitoring s3 secretsmanager sqs ssm ssmmessages sts xray`)
	// ownDomainServices are those whose names begin with the partition's domain, where that is not the usual one.
	ownDomainServices = []string{"ec2", "ecr.api", "ecr.dkr", "sts", "autoscaling", "elasticloadbalancing"}
)

// ServiceName is the full name of an endpoint service, such as "ecr.api".
func ServiceName(s *store.Store, service string) string {
	prefix := "com.amazonaws"
	if slices.Contains(ownDomainServices, service) {
		prefix = s.ReverseDomain()
	}
	return prefix + "." + s.Region + "." + service
}

// NodeServices are those without which no node becomes ready.
var NodeServices = []string{"ec2", "ecr.api", "ecr.dkr", "s3"}

// LacksEndpoints lists those of some services that a host in a subnet cannot reach inside its VPC.
func LacksEndpoints(s *store.Store, subnet store.Subnet, securityGroups []string, services ...string) []string {
	caller := HostIn(securityGroups, []store.Subnet{subnet}, false)
	serves := func(endpoint *store.Record) bool {
		subnets, _ := SubnetsOfOneVPC(s, endpoint.State.Strs("subnetIds"))
		isAnswered := endpoint.State.Bool("privateDnsEnabled") && len(subnets) > 0 &&
			Reaches(s, caller, HostIn(endpoint.State.Strs("securityGroupIds"), subnets, false), "tcp", 443)
		isRouted := slices.Contains(endpoint.State.Strs("routeTableIds"), RouteTableOf(s, subnet))
		return endpoint.State["vpcId"] == subnet.VPC && (isAnswered || isRouted)
	}
	return slices.DeleteFunc(slices.Clone(services), func(service string) bool {
		return slices.ContainsFunc(s.Where(kinds.VPCEndpoint, "serviceName", ServiceName(s, service)), serves)
	})
}
