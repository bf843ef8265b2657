package network

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// S3 is reached through a gateway on a subnet's route table, and other services through an interface in the VPC.
const S3 = "s3"

// NodeServices are those that nodes, and pods that get credentials, call.
// https://docs.aws.amazon.com/eks/latest/userguide/private-clusters.html
var NodeServices = []string{"ec2", "ecr.api", "ecr.dkr", S3, "sts", "eks-auth"}

// Endpoints describes the VPC endpoints that a Cluster makes.
type Endpoints struct {
	Services input.Value[[]string] `pulumi:"services"`
	// SubnetIDs are the subnets whose route tables get the gateway.
	SubnetIDs input.Value[[]string] `pulumi:"subnetIds"`
}

// Ranges lists a VPC's IPv4 blocks, in order.
func Ranges(vpc ec2.LookupVpcResult) (ranges []string) {
	for _, association := range vpc.CidrBlockAssociations {
		if association.State == "associated" {
			ranges = append(ranges, association.CidrBlock)
		}
	}
	slices.Sort(ranges)
	return ranges
}

// serves is true while it cannot be told.
func (e Endpoints) serves(subnet Subnet, service string) bool {
	isRouted := service != S3 || e.SubnetIDs.Unknown || slices.Contains(e.SubnetIDs.V, subnet.V.Id)
	return slices.Contains(e.Services.V, service) && isRouted
}

// Need is what something calls from some subnets.
type Need struct {
	// Who is the subject of a warning, such as "nodes".
	Who       string
	SubnetIDs input.Value[[]string]
	Services  []string
	// Anywhere means that one subnet with a way out is enough.
	Anywhere bool
}

// ReportEndpoints names, in a preview, the endpoints that are missing for subnets with no way out.
// It only warns, since they may be in another VPC whose DNS this one shares.
func ReportEndpoints(s *component.Scope, at input.Source, need Need, made Endpoints) {
	if !s.Preview() || len(need.Services) == 0 {
		return
	}
	s.Report(lookup.ForCheck(s, at, func(s *component.Scope) input.Value[input.Problems] {
		isolated := FindIsolated(s, need.SubnetIDs)
		if need.Anywhere && len(isolated) < len(need.SubnetIDs.V) {
			return input.Value[input.Problems]{}
		}
		isMissing := component.Each(s, need.Services, func(service string) bool {
			return slices.ContainsFunc(isolated, func(subnet Subnet) bool {
				return !made.serves(subnet, service) && findMissing(s, subnet, service)
			})
		})
		return input.Of(need.check(at, isMissing))
	}).V)
}

// FindIsolated lists those of some subnets that are known to have no default route.
func FindIsolated(s *component.Scope, ids input.Value[[]string]) []Subnet {
	known := FindSubnets(s, ids).V
	routes := FindRoutes(s, known)
	return slices.DeleteFunc(known, func(subnet Subnet) bool { return !routes.IsIsolated(subnet) })
}

func findMissing(s *component.Scope, subnet Subnet, service string) bool {
	found := lookup.Endpoint(s, input.Of(subnet.V.VpcId), input.Of(service))
	return !found.Unknown && !reaches(found.V, lookup.RouteTable(s, subnet.V).V.Id)
}

// reaches reports whether a service's usual name leads to an endpoint from a route table's subnets.
func reaches(endpoint ec2.LookupVpcEndpointResult, routeTable string) bool {
	return endpoint.PrivateDnsEnabled || slices.Contains(endpoint.RouteTableIds, routeTable)
}

// check takes an answer for each of the services.
func (need Need) check(at input.Source, isMissing []bool) (problems input.Problems) {
	var missing []string
	for i, service := range need.Services {
		if isMissing[i] {
			missing = append(missing, service)
		}
	}
	if len(missing) > 0 {
		problems.Warn(at, "%s would run in subnets with no default route, and no VPC endpoint serves them for %s; "+
			"add a NAT gateway, or have the Cluster's vpcEndpoints make those", need.Who, strings.Join(missing, ", "))
	}
	return problems
}
