package network

import (
	"fmt"
	"maps"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// Enclosed is what runs in those subnets of a VPC that have no default route.
type Enclosed struct {
	Subnets   []Subnet
	Instances []string
}

// FindEnclosed looks through all of a VPC, since a group may have subnets that its cluster does not list.
// It finds the instances that match some filters, or with none, all.
func FindEnclosed(s *component.Scope, vpcID input.Value[string], filters input.Value[lookup.Filters]) Enclosed {
	isolated := FindIsolated(s, lookup.SubnetsOf(s, vpcID))
	if len(isolated) == 0 {
		return Enclosed{}
	}
	inside := lookup.Filters{}
	maps.Copy(inside, filters.V)
	for _, subnet := range isolated {
		inside["subnet-id"] = append(inside["subnet-id"], subnet.V.Id)
	}
	return Enclosed{isolated, lookup.Instances(s, input.Of(inside, filters)).V}
}

// String is a clause about the instances, of which there must be one.
func (e Enclosed) String() string {
	return fmt.Sprintf("instances such as %s (%d in all) run in subnets with no default route",
		e.Instances[0], len(e.Instances))
}
