package vpcendpoint

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
)

// LookAhead starts the lookups of Resolve and Build.
func LookAhead(
	s *component.Scope, o input.Value[Options], vpcID input.Value[string], nodeSubnets input.Value[[]string],
) {
	if o.Absent() {
		return
	}
	network.LookAhead(s, vpcID, input.First(o.V.SubnetIDs, nodeSubnets), true)
	lookup.Ahead(s,
		func(s *component.Scope) { lookup.VPC(s, vpcID) },
		func(s *component.Scope) { lookup.Region(s) },
	)
}
