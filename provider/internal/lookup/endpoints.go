package lookup

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// serviceNames lists what a service such as ecr.api may be called in the provider's region.
// In China and the isolated regions, some names begin with the partition's own domain and others do not.
func serviceNames(s *component.Scope, service input.Value[string]) input.Value[[]string] {
	partition, region := Partition(s), Region(s)
	return input.Derive(func() []string {
		suffix := "." + region.V + "." + service.V
		return slices.Compact([]string{"com.amazonaws" + suffix, partition.V.ReverseDnsPrefix + suffix})
	}, service, partition, region)
}

// EndpointService finds a service that takes VPC endpoints of a type, Interface or Gateway.
func EndpointService(
	s *component.Scope, service, endpointType input.Value[string],
) input.Value[ec2.LookupVpcEndpointServiceResult] {
	args := input.Map(serviceNames(s, service), func(names []string) ec2.LookupVpcEndpointServiceArgs {
		return ec2.LookupVpcEndpointServiceArgs{
			ServiceType: &endpointType.V,
			Filters:     []ec2.GetVpcEndpointServiceFilter{{Name: "service-name", Values: names}},
		}
	})
	return ask(s, "a VPC endpoint service", ec2.LookupVpcEndpointService, args)
}

// Endpoint finds a VPC's working endpoint for a service. It is unknown if there are several.
func Endpoint(s *component.Scope, vpcID, service input.Value[string]) input.Value[ec2.LookupVpcEndpointResult] {
	names := serviceNames(s, service)
	return ask(s, "a VPC endpoint", readOnlyEndpoint, input.Derive(func() ec2.LookupVpcEndpointArgs {
		return ec2.LookupVpcEndpointArgs{
			VpcId:   &vpcID.V,
			State:   new("available"),
			Filters: []ec2.GetVpcEndpointFilter{{Name: "service-name", Values: names.V}},
		}
	}, names, vpcID))
}

// readOnlyEndpoint answers with nothing where the provider refuses to choose. It has no lookup that lists endpoints.
func readOnlyEndpoint(
	ctx *pulumi.Context, args *ec2.LookupVpcEndpointArgs, options ...pulumi.InvokeOption,
) (*ec2.LookupVpcEndpointResult, error) {
	found, err := ec2.LookupVpcEndpoint(ctx, args, options...)
	if err != nil && strings.Contains(err.Error(), "multiple EC2 VPC Endpoints matched") {
		return &ec2.LookupVpcEndpointResult{}, nil
	}
	return found, err
}

// EndpointWithID describes a VPC endpoint as it is now.
func EndpointWithID(s *component.Scope, id input.Value[string]) input.Value[ec2.LookupVpcEndpointResult] {
	args := input.Map(id, func(id string) ec2.LookupVpcEndpointArgs { return ec2.LookupVpcEndpointArgs{Id: &id} })
	return ask(s, "a VPC endpoint", ec2.LookupVpcEndpoint, args)
}
