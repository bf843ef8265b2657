package cluster

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/controlplane"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/network"
)

// world is a Cluster's inputs, with what its control plane and its lookups would say.
type world struct {
	Args
	Info    clusterinfo.Info `pulumi:"info"`
	Adopted bool             `pulumi:"adopted"`
	// Ever means that an earlier update made the thing in question.
	Ever     bool            `pulumi:"ever"`
	HasNodes bool            `pulumi:"hasNodes"`
	Subnets  network.Subnets `pulumi:"subnets"`
	Routes   network.Routes  `pulumi:"routes"`
}

func (w world) set() defaults.Set { return defaults.Named(w.Defaults.Or(defaults.Secure.Name).V) }

func (w world) plane() controlplane.ControlPlane {
	plane := controlplane.ControlPlane{ControlPlane: w.Info.ControlPlane, Defaults: w.set()}
	plane.Adopted = w.Adopted
	plane.History.Ever.APIMode = w.AuthenticationMode.V == clusterinfo.API
	plane.HasSelfManagedAddons = planControlPlane(w.Args).BootstrapAddons.Or(true).V
	return plane
}
