// Package clusters has what the services and the judge both know of a cluster: its settings, software and versions.
package clusters

import (
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

const (
	ModePath    = "accessConfig.authenticationMode"
	CreatorPath = "accessConfig.bootstrapClusterCreatorAdminPermissions"
	TierPath    = "controlPlaneScalingConfig.tier"
	EgressPath  = "vpcConfig.controlPlaneEgressMode"
	NetworkPath = "kubernetesNetworkConfig"
	Balancing   = NetworkPath + ".elasticLoadBalancing"

	ConfigMapMode = "CONFIG_MAP"
	APIMode       = "API"
)

func DefaultServiceRange(network store.VPC) string {
	if strings.HasPrefix(network.CIDR, "10.") {
		return "172.20.0.0/16"
	}
	return "10.100.0.0/16"
}

func IsIPv6(cluster props.Object) bool { return cluster.Str(NetworkPath+".ipFamily") == "ipv6" }

// OwnershipTag, followed by a cluster's name, marks what belongs to that cluster.
const OwnershipTag = "kubernetes.io/cluster/"

func NoSuchCluster(name string) error {
	return store.Refuse("ResourceNotFoundException", "No cluster found for name: %s", name)
}
