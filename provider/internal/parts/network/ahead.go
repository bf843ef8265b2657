package network

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// LookAhead starts to describe some subnets of a VPC, with their routes if those will be needed.
func LookAhead(s *component.Scope, vpcID input.Value[string], ids input.Value[[]string], withRoutes bool) {
	for _, id := range input.Items(ids) {
		lookup.Ahead(s, func(s *component.Scope) { lookup.Subnet(s, id) })
		if withRoutes && id.Known() && vpcID.Known() {
			subnet := ec2.LookupSubnetResult{Id: id.V, VpcId: vpcID.V}
			lookup.Ahead(s, func(s *component.Scope) { lookup.Routes(s, subnet) })
		}
	}
}
