package sandbox

import (
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
)

// SetRoutes gives a subnet other routes, as its owner might between two updates. Nil is the VPC's main table.
func (s *Sandbox) SetRoutes(subnetID string, routes []Object) error {
	defer s.store.Lock()()
	subnet, err := network.Subnet(s.store, subnetID)
	if err == nil {
		subnet.Routes, subnet.Table = routes, ""
	}
	return err
}

// AddSubnet adds a subnet and returns its id. Only VPC is needed: the rest defaults to a free range in zone a.
func (s *Sandbox) AddSubnet(subnet Subnet) string { return network.AddSubnet(s.store, subnet) }

// ServiceName is the full name of an endpoint service, such as "ecr.api".
func (s *Sandbox) ServiceName(service string) string { return network.ServiceName(s.store, service) }
